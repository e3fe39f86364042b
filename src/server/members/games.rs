//! A group's finished games: those of its tables, and those that members enter from paper.

use std::time::{Duration, SystemTime};

use sqlx::{AnyConnection, Connection, query, query_as, query_scalar};

use super::membership::{Membership, lock_group, members_of, not_yours, run};
use super::seats::owners_of_keys;
use crate::games::RULEBOOKS;
use crate::groups::wire::{MOST_GAMES, Member};
use crate::groups::{members_at_table, members_on_paper, summary, tallied_as};
use crate::live::Fault;
use crate::msg;
use crate::play::{Sitter, to_json};
use crate::rules::require;
use crate::saves::history::Finished;
use crate::saves::paper_games::PaperGame;
use crate::server::caller::Caller;
use crate::server::problem::Problem;
use crate::server::room::Room;
use crate::server::state::{Server, iso_time};
use crate::words::Message;

const PAPER: &str = "paper-";
const LONGEST_ID: usize = 64;
/// For its rows and their indexes.
const BYTES_OF_A_SEAT: u64 = 500;
/// It may be tomorrow where the players are.
const DAY: Duration = Duration::from_secs(86_400);

/// Says whether the table's game is over. Its scores come from replaying its journal, and may change until it is deleted.
pub async fn record_if_over(server: &Server, room: &Room) -> Result<bool, Problem> {
    let (database, code) = (&server.database, room.code.to_string());
    let folded = room.current(database).await?;
    let (Some(played), seq) = (Finished::of(&code, folded.table.session()), i64::from(folded.table.ledger().seq))
    else {
        return Ok(false);
    };
    let sql = "SELECT group_id FROM group_tables WHERE code = $1 AND state <> 'dropped' AND recorded < $2";
    let Some((group,)) = database.pool.fetch::<(String,)>(query_as(sql).bind(&*code).bind(seq)).await?.pop() else {
        return Ok(true);
    };
    let (owners, seats) = (owners_of_keys(database, &group, &folded).await?, folded.table.arrangement().seats);
    drop(folded);

    let mut lease = database.pool.lease_to_write_a_copy().await?;
    let mut transaction = lease.connection().begin().await?;
    lock_group(&mut transaction, &group).await?;
    let sql = "UPDATE group_tables SET state = 'over', recorded = $2 WHERE code = $1 AND state <> 'dropped' AND recorded < $2";
    if query(sql).bind(&*code).bind(seq).execute(&mut *transaction).await?.rows_affected() > 0 {
        let members = plain_members(&mut transaction, &group).await?;
        let holder = |sitter: &Sitter| {
            let (_, player) = owners.iter().find(|(phone, _)| sitter.phone == Some(*phone))?;
            members.iter().find(|member| member.id == *player)
        };
        let seated = members_at_table(&played.names, &Vec::from_iter(seats.iter().map(holder)), &members);
        store(&mut transaction, (&group, ""), &played, &seated).await?;
    }
    transaction.commit().await?;
    Ok(true)
}

pub async fn enter(
    server: &Server,
    connection: &mut AnyConnection,
    (caller, own): (&Caller, &Membership),
    id: &str,
    game: &PaperGame,
) -> Result<(), Problem> {
    let played = checked(id, game).map_err(|why| Problem::new(Fault::Unreadable, why))?;
    if entered_by(connection, &own.group, &played.id).await?.is_some() {
        return Ok(());
    }
    server.space.check_play(caller.address)?;
    check_room(connection, &own.group).await?;
    let members = plain_members(connection, &own.group).await?;
    store(connection, (&own.group, &own.player), &played, &members_on_paper(&played.names, &members)).await?;
    server.space.count_play(caller.address, BYTES_OF_A_SEAT * played.names.len() as u64);
    Ok(())
}

/// Only a paper game can go, by whoever entered it or by the owner.
pub async fn delete(connection: &mut AnyConnection, own: &Membership, id: &str, is_owner: bool) -> Result<(), Problem> {
    require(id.strip_prefix(PAPER).is_some_and(is_sound_id), not_yours())?;
    require(is_owner || entered_by(connection, &own.group, id).await?.is_none_or(|by| by == own.player), not_yours())?;
    let statements = [
        "DELETE FROM group_games WHERE group_id = $1 AND id = $2",
        "DELETE FROM group_scores WHERE group_id = $1 AND game_id = $2",
    ];
    Ok(run(connection, &statements, &[&own.group, id]).await?)
}

pub async fn check_room(connection: &mut AnyConnection, group: &str) -> Result<(), Problem> {
    let counting = query_scalar("SELECT COUNT(*) FROM group_games WHERE group_id = $1").bind(group);
    let games: i64 = counting.fetch_one(connection).await?;
    require(
        (games as usize) < MOST_GAMES,
        Problem::new(Fault::TooManyGames, msg!("server-too-many-games", most = MOST_GAMES)),
    )
}

/// It is held to what the form would take.
fn checked(id: &str, game: &PaperGame) -> Result<Finished, Message> {
    let unsound = || msg!("server-bad-paper-game", longest = LONGEST_ID);
    let rulebook = RULEBOOKS.iter().find(|known| known.game.is_called(&game.game));
    let rulebook =
        rulebook.filter(|_| is_sound_id(id) && game.players.len() == game.scores.len()).ok_or_else(unsound)?;
    let time = humantime::parse_rfc3339(&game.played).ok().filter(|time| *time < SystemTime::now() + DAY);
    let mut form = game.as_form(rulebook);
    form.played = time.map(iso_time);
    let game = form.game().map_err(|problems| problems.into_iter().next().map_or_else(unsound, |(_, why)| why))?;
    game.finished(&format!("{PAPER}{id}"), RULEBOOKS).ok_or_else(unsound)
}

fn is_sound_id(id: &str) -> bool {
    (1..=LONGEST_ID).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

async fn entered_by(connection: &mut AnyConnection, group: &str, id: &str) -> sqlx::Result<Option<String>> {
    let asking = query_scalar("SELECT entered_by FROM group_games WHERE group_id = $1 AND id = $2");
    asking.bind(group).bind(id).fetch_optional(connection).await
}

async fn plain_members(connection: &mut AnyConnection, group: &str) -> sqlx::Result<Vec<Member>> {
    Ok(members_of(connection, group).await?.into_iter().map(|keyed| keyed.member).collect())
}

/// A game that is stored again gets its new scores. When it ended, and who sat where at the time, stay as they were.
async fn store(
    connection: &mut AnyConnection,
    (group, entered_by): (&str, &str),
    played: &Finished,
    seated: &[Option<&Member>],
) -> sqlx::Result<()> {
    let (summary, time) = (summary(played), played.updated.as_deref().unwrap_or_default());
    let is_new = self::entered_by(connection, group, &played.id).await?.is_none();
    let storing =
        "INSERT INTO group_games VALUES ($1, $2, $3, $4, $5) ON CONFLICT (group_id, id) DO UPDATE SET summary = $5";
    run(connection, &[storing], &[group, &played.id, time, entered_by, &to_json(&summary)]).await?;
    for ((number, seat), member) in (1_i64..).zip(&summary.seats).zip(seated) {
        let scored = |sql| {
            let (score, is_contest) = (seat.score.map(i64::from), i64::from(summary.is_contest));
            query(sql)
                .bind(group)
                .bind(&*played.id)
                .bind(number)
                .bind(score)
                .bind(i64::from(seat.has_won))
                .bind(is_contest)
        };
        let writing = match member.filter(|_| is_new) {
            Some(member) => scored("INSERT INTO group_scores VALUES ($1, $2, $3, $7, $8, $9, $4, $5, $6)")
                .bind(&*member.id)
                .bind(tallied_as(played))
                .bind(time),
            None => scored(
                "UPDATE group_scores SET score = $4, wins = $5, contests = $6
                WHERE group_id = $1 AND game_id = $2 AND seat = $3",
            ),
        };
        writing.execute(&mut *connection).await?;
    }
    Ok(())
}
