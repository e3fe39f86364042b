//! The dice of a table at each one's own pace, which are stored and handed out as each sheet reaches them.

use super::keys::random_token;
use super::problem::Problem;
use super::state::Server;
use crate::live::{Fault, Table};
use crate::msg;
use crate::play::{Command, LiveCode, dice, fixed_seed};
use crate::rules::{Chance, require};
use sqlx::{query, query_as};

/// What a command on a sheet needs to know of its table.
#[derive(Clone, Copy)]
pub struct AtOwnPace {
    pub table: LiveCode,
    pub has_finished: bool,
}

impl AtOwnPace {
    /// The seed for a sheet's command. It gives the dice of the next roll if that has been reached, and no others.
    pub async fn seed_for(self, server: &Server, sheet: &Table, ask: &Command) -> Result<Option<String>, Problem> {
        require(!self.has_finished, Problem::new(Fault::Refused, msg!("live-over-for-all")))?;
        let (Command::Roll, Some(Chance::Dice(count))) = (ask, sheet.session().awaited()) else { return Ok(None) };
        let earlier = sheet.session().rolls().flat_map(|roll| roll.faces());
        let earlier = String::from_iter(earlier.map(|face| face.pips().to_string()));
        let faces = self.roll(server, sheet.session().referee().round() + 1, count).await?;
        Ok(Some(fixed_seed(&(earlier + &faces), "")))
    }

    /// Whoever reaches a round first draws its dice, on whichever server.
    async fn roll(self, server: &Server, round: u32, count: usize) -> Result<String, Problem> {
        let (seed, code) = (random_token()?, self.table.to_string());
        let drawn = String::from_iter((0..count).map(|n| dice::face(&seed, n).pips().to_string()));
        let storing = query("INSERT INTO pace_rolls VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
        server.database.pool.execute(storing.bind(&*code).bind(i64::from(round)).bind(drawn)).await?;
        let reading = query_as("SELECT faces FROM pace_rolls WHERE code = $1 AND round = $2");
        let stored = server.database.pool.fetch(reading.bind(&*code).bind(i64::from(round))).await?.pop();
        stored.map(|(faces,)| faces).ok_or_else(Problem::no_such_table)
    }
}
