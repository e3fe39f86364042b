//! Knowing a member by their device, and what the queries of a group's rows share.

use sqlx::{AnyConnection, query, query_as};

use crate::groups::wire::Member;
use crate::live::Fault;
use crate::msg;
use crate::play::checked_name;
use crate::rules::require;
use crate::server::caller::Caller;
use crate::server::database::Database;
use crate::server::keys::{Hashed, is_token};
use crate::server::problem::Problem;
use crate::words::printable;

/// The caller's place in one group, as it was when the call began.
pub struct Membership {
    pub group: String,
    pub player: String,
}

/// A member with the key by which they sit down.
pub struct Keyed {
    pub member: Member,
    pub key: Hashed,
}

impl Membership {
    /// Anyone else learns nothing, not even that there is such a group.
    pub async fn of(database: &Database, caller: &Caller, group: &str) -> Result<Self, Problem> {
        let secret = caller.device_secret().filter(|_| is_token(group)).map(Hashed::of).ok_or_else(no_such_group)?;
        let sql = "SELECT members.player FROM members JOIN devices ON devices.player = members.player
            WHERE group_id = $1 AND secret_hash = $2";
        let found = database.pool.fetch(query_as(sql).bind(group).bind(secret.as_str())).await?.pop();
        found.map(|(player,)| Self { group: group.to_owned(), player }).ok_or_else(no_such_group)
    }

    /// Locks the group, and says whether this is its owner. It fails if they have been removed meanwhile.
    pub async fn lock(&self, connection: &mut AnyConnection) -> Result<bool, Problem> {
        let owner = lock_group(connection, &self.group).await?.ok_or_else(no_such_group)?;
        let is_member = members_of(connection, &self.group).await?.iter().any(|keyed| keyed.member.id == self.player);
        require(is_member, no_such_group()).map(|()| owner == self.player)
    }
}

/// Makes every other change of this group wait for the transaction, on any server. It gives the owner.
pub async fn lock_group(connection: &mut AnyConnection, group: &str) -> sqlx::Result<Option<String>> {
    let locking = query_as("UPDATE player_groups SET owner = owner WHERE id = $1 RETURNING owner").bind(group);
    Ok(locking.fetch_all(connection).await?.pop().map(|(owner,)| owner))
}

/// In the order in which they joined.
pub async fn members_of(connection: &mut AnyConnection, group: &str) -> sqlx::Result<Vec<Keyed>> {
    let asking = query_as("SELECT player, name, key_hash FROM members WHERE group_id = $1 ORDER BY joined").bind(group);
    let keyed = |(id, name, key): (String, String, String)| {
        Ok(Keyed { member: Member { id, name: stored(&name)? }, key: Hashed::from_stored(key) })
    };
    asking.fetch_all(connection).await?.into_iter().map(keyed).collect()
}

/// Runs statements that each take the same texts.
pub async fn run(connection: &mut AnyConnection, statements: &[&'static str], texts: &[&str]) -> sqlx::Result<()> {
    for sql in statements {
        texts.iter().fold(query(*sql), |query, text| query.bind(*text)).execute(&mut *connection).await?;
    }
    Ok(())
}

/// Reads a column that holds JSON.
pub fn stored<T: serde::de::DeserializeOwned>(json: &str) -> sqlx::Result<T> {
    serde_json::from_str(json).map_err(|error| sqlx::Error::Decode(error.into()))
}

/// A group's or a member's, as it is kept.
pub fn sound_name(typed: &str) -> Result<String, Problem> {
    let name = checked_name(typed).map_err(|why| Problem::new(Fault::Unreadable, why))?;
    require(!name.is_empty(), Problem::new(Fault::Unreadable, msg!("server-name-needed"))).map(|()| printable(&name))
}

pub fn no_such_group() -> Problem {
    Problem::new(Fault::NotFound, msg!("server-no-such-group"))
}

pub fn not_yours() -> Problem {
    Problem::new(Fault::Forbidden, msg!("server-owners-only"))
}
