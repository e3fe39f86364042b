//! Reading all that a member is shown of a group.

use std::time::SystemTime;

use serde::Deserialize;
use sqlx::{AnyConnection, query_as};

use super::daily::{board, start_of};
use super::tables::news_of_group;
use crate::groups::edition_in;
use crate::groups::wire::{Counts, Group, Played, Tally};
use crate::live::Fault;
use crate::msg;
use crate::rules::Ranking;
use crate::server::caller::Caller;
use crate::server::members::membership::{Membership, members_of, no_such_group, stored};
use crate::server::problem::Problem;
use crate::server::state::{Server, iso_time};

const USUAL_GAMES: u32 = 10;
const MOST_GAMES_SHOWN: u32 = 1_000;

/// Dates are the reader's own. Without them they are Greenwich's.
#[derive(Deserialize)]
pub struct Wanted {
    /// Of the daily board.
    day: Option<String>,
    /// When the year began, in ISO 8601.
    since: Option<String>,
    /// How many of the latest.
    games: Option<u32>,
}

pub async fn read(server: &Server, caller: &Caller, own: &Membership, wanted: Wanted) -> Result<Group, Problem> {
    let now = iso_time(SystemTime::now());
    let day = wanted.day.unwrap_or_else(|| now[.."YYYY-MM-DD".len()].to_owned());
    let since = wanted.since.unwrap_or_else(|| format!("{}-01-01T00:00:00Z", &now[.."YYYY".len()]));
    let since = start_of(&day).and(humantime::parse_rfc3339(&since).ok()).map(iso_time).ok_or_else(bad_query)?;

    let asking = query_as("SELECT name, link, owner FROM player_groups WHERE id = $1").bind(&*own.group);
    let (name, link, owner): (String, String, String) =
        server.database.pool.fetch(asking).await?.pop().ok_or_else(no_such_group)?;
    let name: String = stored(&name)?;
    // It comes first, since it takes the results of the tables that have ended.
    let tables = news_of_group(server, caller, (own.group.clone(), name.clone())).await?;
    let mut lease = server.database.pool.lease_to_read_a_copy().await?;
    let (connection, games) = (lease.connection(), wanted.games.unwrap_or(USUAL_GAMES).min(MOST_GAMES_SHOWN));
    Ok(Group {
        members: members_of(connection, &own.group).await?.into_iter().map(|keyed| keyed.member).collect(),
        tallies: tallies(connection, &own.group, &since).await?,
        games: latest_games(connection, own, owner == own.player, games).await?,
        daily: board(connection, own, &day).await?,
        id: own.group.clone(),
        you: own.player.clone(),
        name,
        link,
        owner,
        tables,
    })
}

pub fn bad_query() -> Problem {
    Problem::new(Fault::Unreadable, msg!("server-bad-group-query"))
}

/// A member and a game, their games, wins and contests, and their highest and lowest scores.
type Row = (String, String, i64, i64, i64, i64, i64);

async fn tallies(connection: &mut AnyConnection, group: &str, since: &str) -> sqlx::Result<Vec<Tally>> {
    let sql = "SELECT player, game, COUNT(*), CAST(SUM(wins) AS BIGINT), CAST(SUM(contests) AS BIGINT), MAX(score),
        MIN(score)
        FROM group_scores WHERE group_id = $1 AND played >= $2 AND score IS NOT NULL
        AND player IN (SELECT player FROM members WHERE group_id = $1) GROUP BY player, game";
    let mut counts_since = async |since: &str| {
        let rows: Vec<Row> = query_as(sql).bind(group).bind(since).fetch_all(&mut *connection).await?;
        let counts = |(member, game, games, wins, contests, highest, lowest): Row| {
            let best =
                edition_in(&game).map_or(Ranking::High, |own| own.ranking).best(&[highest as i32, lowest as i32]);
            ((member, game), Counts { games: games as u32, wins: wins as u32, contests: contests as u32, best })
        };
        Ok::<_, sqlx::Error>(Vec::from_iter(rows.into_iter().map(counts)))
    };
    let (year, all_time) = (counts_since(since).await?, counts_since("").await?);
    let tally = |(whose, all_time): ((String, String), Counts)| {
        let year = year.iter().find(|(other, _)| *other == whose).map(|(_, counts)| *counts).unwrap_or_default();
        Tally { member: whose.0, game: whose.1, year, all_time }
    };
    Ok(all_time.into_iter().map(tally).collect())
}

async fn latest_games(
    connection: &mut AnyConnection,
    own: &Membership,
    is_owner: bool,
    most: u32,
) -> sqlx::Result<Vec<Played>> {
    let sql = "SELECT id, played, entered_by, summary, (SELECT COUNT(*) FROM group_tables WHERE code = id)
        FROM group_games WHERE group_id = $1 ORDER BY played DESC, id LIMIT $2";
    let played = |(id, played, entered_by, summary, tables): (String, String, String, String, i64)| {
        let may_delete = !entered_by.is_empty() && (is_owner || entered_by == own.player);
        Ok(Played { code: (tables > 0).then(|| id.clone()), id, played, may_delete, summary: stored(&summary)? })
    };
    query_as(sql).bind(&*own.group).bind(i64::from(most)).fetch_all(connection).await?.into_iter().map(played).collect()
}
