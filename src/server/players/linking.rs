//! Link codes: making one, asking whose it is, and joining by it.

use std::collections::BTreeSet;
use std::net::IpAddr;

use sqlx::{AnyConnection, Connection, query, query_as};

use super::devices::{self, Known};
use super::problem::{Outcome, PlayerProblem, ensure};
use super::rows::{are_level, head_of, lock_player, user_text};
use super::{removal, seats};
use crate::msg;
use crate::play::{LinkCode, to_json};
use crate::saves::{game_key, preference_key};
use crate::server::database::seconds_since_1970;
use crate::server::keys::Hashed;
use crate::server::members;
use crate::server::problem::Problem;
use crate::server::state::Server;
use crate::sync::wire::{Invitation, Inviter, PlayerFault, Versions};

const MOST_DEVICES: i64 = 50;
/// A larger item holds no name that a page wrote.
const MOST_BYTES_OF_A_NAME: i64 = 4096;

pub struct Joining<'a> {
    pub address: IpAddr,
    pub code: &'a str,
    pub name: &'a str,
    pub known: Option<&'a Known>,
    /// What the device has of its own player's copy.
    pub seen: &'a Versions,
}

pub struct Joined {
    pub player: String,
    /// A device that was the player's already keeps its own.
    pub secret: Option<String>,
    /// The player whom it has left, if nothing of theirs is needed any more.
    pub abandoned: Option<String>,
}

pub async fn invite(server: &Server, device: &Known) -> Outcome<Invitation> {
    let code = LinkCode::new(getrandom::u64().map_err(Problem::unavailable)?).to_string();
    let expires = seconds_since_1970() + i64::from(Invitation::MINUTES) * 60;
    let mut lease = server.database.pool.lease_to_write_a_copy().await?;
    let mut transaction = lease.connection().begin().await?;
    device.lock(&mut transaction).await?;
    let sql = "INSERT INTO link_codes VALUES ($1, $2, $3)
        ON CONFLICT (device) DO UPDATE SET hash = excluded.hash, expires = excluded.expires";
    query(sql).bind(&*device.id).bind(Hashed::of(&code).as_str()).bind(expires).execute(&mut *transaction).await?;
    transaction.commit().await?;
    Ok(Invitation { code })
}

pub async fn inviter(server: &Server, address: IpAddr, code: &str, known: Option<&Known>) -> Outcome<Inviter> {
    let (_, player) = look_up(server, address, code).await?;
    let sql = "SELECT COUNT(*), (SELECT content FROM items WHERE player = $1 AND key = $3 AND bytes <= $4)
        FROM items WHERE player = $1 AND substr(key, 1, length($2)) = $2 AND content IS NOT NULL";
    let games = to_json(&game_key(""));
    let asking = query_as(sql).bind(&*player).bind(games.trim_end_matches('"'));
    let asking = asking.bind(to_json(&preference_key("own-name"))).bind(MOST_BYTES_OF_A_NAME);
    let mut lease = server.database.pool.lease_to_read_a_copy().await?;
    let (games, name): (i64, Option<String>) = asking.fetch_one(lease.connection()).await?;
    let name = name.as_deref().map(user_text).transpose()?.and_then(|text| serde_json::from_str(&text).ok());
    Ok(Inviter { name, games: games as usize, is_own: known.is_some_and(|device| device.player == player) })
}

impl Joining<'_> {
    pub async fn join(&self, server: &Server) -> Outcome<Joined> {
        let (code, player) = look_up(server, self.address, self.code).await?;
        let mut lease = server.database.pool.lease_to_write_a_copy().await?;
        let mut transaction = lease.connection().begin().await?;
        // Two servers that take their locks in one order cannot deadlock.
        for player in BTreeSet::from([&player, self.known.map_or(&player, |device| &device.player)]) {
            lock_player(&mut transaction, player).await?;
        }
        let using_up = query("DELETE FROM link_codes WHERE hash = $1").bind(code.as_str());
        if using_up.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Err(bad_code());
        }
        if self.known.is_some_and(|device| device.player == player) {
            transaction.commit().await?;
            return Ok(Joined { player, secret: None, abandoned: None });
        }

        let has_room = devices::count(&mut transaction, &player).await? < MOST_DEVICES;
        ensure(has_room, PlayerFault::TooManyDevices, || msg!("server-too-many-devices", most = MOST_DEVICES as u32))?;
        let added = devices::add(&mut transaction, &player, self.name).await?;
        let (mut bytes, mut abandoned) = (0, None);
        if let Some(earlier) = self.known
            && leave(&mut transaction, earlier).await?
        {
            let copied = seats::copy_keys(&mut transaction, earlier, (&player, &added.id)).await?;
            bytes = seats::account_for(server, &mut transaction, (self.address, &player), copied).await?;
            if devices::count(&mut transaction, &earlier.player).await? == 0 {
                members::move_memberships(&mut transaction, &earlier.player, &player).await?;
            }
            abandoned = self.abandon_if_spent(&mut transaction, &earlier.player).await?;
        }
        transaction.commit().await?;
        server.space.count_copy(self.address, bytes);
        Ok(Joined { player, secret: Some(added.secret), abandoned })
    }

    async fn abandon_if_spent(&self, connection: &mut AnyConnection, player: &str) -> sqlx::Result<Option<String>> {
        let is_spent =
            devices::count(connection, player).await? == 0 && are_level(self.seen, &head_of(connection, player).await?);
        if is_spent {
            removal::shut(connection, player).await?;
        }
        Ok(is_spent.then(|| player.to_owned()))
    }
}

/// It gives `false` if the device has been unlinked meanwhile, and so has nothing to bring.
async fn leave(connection: &mut AnyConnection, device: &Known) -> sqlx::Result<bool> {
    let leaving = query("DELETE FROM devices WHERE id = $1").bind(&*device.id);
    Ok(leaving.execute(connection).await?.rows_affected() > 0)
}

/// A good code's hash, and its player. Someone who is guessing learns nothing of any.
async fn look_up(server: &Server, address: IpAddr, typed: &str) -> Outcome<(Hashed, String)> {
    let mut found = None;
    if let Ok(code) = typed.parse::<LinkCode>() {
        let sql = "SELECT player FROM link_codes JOIN devices ON id = device WHERE hash = $1 AND expires > $2";
        let hash = Hashed::of(&code.to_string());
        let players = server.database.pool.fetch(query_as(sql).bind(hash.as_str()).bind(seconds_since_1970())).await?;
        found = players.into_iter().next().map(|(player,)| (hash, player));
    }
    let guesses = &server.limits.link_codes;
    ensure(!guesses.is_guessing(address), PlayerFault::TooManyGuesses, || msg!("server-too-many-guesses"))?;
    found.ok_or_else(bad_code).inspect_err(|_| guesses.count_wrong(address))
}

fn bad_code() -> PlayerProblem {
    PlayerProblem::new(PlayerFault::BadCode, msg!("server-bad-code"))
}
