//! The daily board: taking a member's game, and showing a day.

use std::time::{Duration, SystemTime};

use sqlx::{AnyConnection, query, query_as};

use crate::games::{DAILY_SETUPS, entry_of};
use crate::groups::daily_score;
use crate::groups::wire::{DAYS_ON_BOARD, DailyEntry, DailyScore};
use crate::live::Fault;
use crate::msg;
use crate::play::to_json;
use crate::rules::require;
use crate::server::caller::Caller;
use crate::server::calls::read_posted;
use crate::server::database::Database;
use crate::server::effort::Effort;
use crate::server::members::membership::{Membership, no_such_group, stored};
use crate::server::players::Known;
use crate::server::problem::Problem;
use crate::server::state::{Server, iso_time};

const HOUR: Duration = Duration::from_secs(3600);
/// A day begins this many hours before it does at Greenwich in the first place on Earth, and ends this many after
/// that in the last.
const HOURS_TO_BEGIN: u32 = 14;
const HOURS_TO_END: u32 = 36;

/// The first game that a player hands in for a day stands, so starting over gains nothing.
pub async fn hand_in(server: &Server, caller: &Caller, file: &[u8]) -> Result<DailyScore, Problem> {
    let device = Known::of_caller(&server.database, caller).await?;
    require(device.is_member, no_such_group())?;
    let (game, _) = Effort::of(0, file.len()).spend_in_turn(|| read_posted(file)).await?;
    let (now, refused) = (SystemTime::now(), |why| Problem::new(Fault::Refused, why));
    let is_on_board = |start: &SystemTime| *start < now + HOUR * HOURS_TO_BEGIN && *start > now - time_on_board();
    let start = game.header().daily().and_then(start_of).filter(is_on_board);
    let start = start.ok_or_else(|| refused(msg!("server-not-a-daily-game")))?;
    let (day, score) = daily_score(&game, entry_of(DAILY_SETUPS, game.header().game)).map_err(refused)?;
    let score = DailyScore { is_late: score.is_late || now > start + HOUR * HOURS_TO_END, ..score };

    let (pool, game) = (&server.database.pool, game.header().game.profile.id);
    let storing = query("INSERT INTO daily_scores VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING");
    pool.execute(storing.bind(&*device.player).bind(day).bind(game).bind(to_json(&score))).await?;
    let reading = query_as("SELECT result FROM daily_scores WHERE player = $1 AND day = $2 AND game = $3");
    let first = pool.fetch::<(String,)>(reading.bind(&*device.player).bind(day).bind(game)).await?.pop();
    first.map_or(Ok(score), |(result,)| Ok(stored(&result)?))
}

/// A game's scores are left out until the caller has one of their own.
pub async fn board(connection: &mut AnyConnection, own: &Membership, day: &str) -> sqlx::Result<Vec<DailyEntry>> {
    let sql =
        "SELECT members.player, game, result FROM members JOIN daily_scores ON daily_scores.player = members.player
        WHERE group_id = $1 AND day = $2 ORDER BY joined";
    let rows: Vec<(String, String, String)> = query_as(sql).bind(&*own.group).bind(day).fetch_all(connection).await?;
    let entry = |(member, game, result): &(String, String, String)| {
        let has_played = rows.iter().any(|(player, played, _)| *player == own.player && played == game);
        Ok(DailyEntry {
            member: member.clone(),
            game: game.clone(),
            result: has_played.then(|| stored(result)).transpose()?,
        })
    };
    rows.iter().map(entry).collect()
}

pub async fn forget_old_days(database: &Database) -> sqlx::Result<()> {
    let oldest = iso_time(SystemTime::now() - time_on_board() - HOUR * 24);
    database.pool.execute(query("DELETE FROM daily_scores WHERE day < $1").bind(oldest)).await
}

/// At Greenwich, if it is a date such as `2027-03-01`.
pub fn start_of(day: &str) -> Option<SystemTime> {
    humantime::parse_rfc3339(&format!("{day}T00:00:00Z")).ok()
}

fn time_on_board() -> Duration {
    HOUR * (24 * DAYS_ON_BOARD + HOURS_TO_END)
}
