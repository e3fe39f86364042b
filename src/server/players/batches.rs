//! Checking a batch, and storing all of it or none.

use std::collections::HashSet;
use std::net::IpAddr;

use sqlx::{AnyConnection, AssertSqlSafe, Connection, query, query_scalar};

use super::devices::Known;
use super::problem::{Outcome, ensure};
use super::rows::{BYTES_BESIDE_AN_ITEM, ROWS_AT_ONCE, add_bytes, are_level, check_room, head_of, latest, listed};
use crate::msg;
use crate::play::to_json;
use crate::saves::is_private;
use crate::server::database::bytes_of_row;
use crate::server::state::Server;
use crate::sync::wire::PlayerFault::{PlayerFull, TooLarge, Unreadable};
use crate::sync::wire::{Batch, Change, MOST_KEY_BYTES, MOST_TEXT_BYTES, Stamp, Versions};

const KEY_PREFIX: &str = "pipsheet:";
const MOST_CHANGES: usize = 20_000;
const MOST_WRITER_BYTES: usize = 64;
/// Every call and answer lists them all.
const MOST_WRITERS: usize = 5_000;

/// A batch that is well formed, as it would be stored.
pub struct Checked {
    pub stamp: Stamp,
    items: Vec<Item>,
}

struct Item {
    key: String,
    content: Option<String>,
    bytes: i64,
}

impl Checked {
    pub fn new(Batch { stamp, changes }: Batch) -> Outcome<Self> {
        let is_name = (1..=MOST_WRITER_BYTES).contains(&stamp.writer.len()) && !stamp.writer.contains(char::is_control);
        let is_stamp = is_name && i64::try_from(stamp.number).is_ok();
        ensure(is_stamp, Unreadable, || msg!("server-bad-stamp", longest = MOST_WRITER_BYTES))?;
        ensure(changes.len() <= MOST_CHANGES, TooLarge, || msg!("server-too-many-changes", most = MOST_CHANGES))?;
        let keys: HashSet<_> = changes.iter().map(|change| &change.key).collect();
        ensure(keys.len() == changes.len(), Unreadable, || msg!("server-key-twice"))?;
        let items = changes.into_iter().map(Item::new).collect::<Outcome<_>>()?;
        Ok(Self { stamp, items })
    }

    /// Gives the new head once the batch is committed, or `None` if it was not its turn.
    pub async fn store(
        &self,
        server: &Server,
        (address, device): (IpAddr, &Known),
        seen: &Versions,
    ) -> Outcome<Option<Versions>> {
        let (player, Stamp { writer, number }) = (&*device.player, &self.stamp);
        let mut lease = server.database.pool.lease_to_write_a_copy().await?;
        let mut transaction = lease.connection().begin().await?;
        let bytes = device.lock(&mut transaction).await?;
        let mut head = head_of(&mut transaction, player).await?;
        if !are_level(seen, &head) || *number <= latest(&head, writer) {
            transaction.rollback().await?;
            return Ok(None);
        }

        let mut growth = self.growth(&mut transaction, player).await?;
        if head.insert(writer.clone(), *number).is_none() {
            ensure(head.len() <= MOST_WRITERS, PlayerFull, || msg!("server-too-many-writers"))?;
            growth += bytes_of_row(&[player, writer]) as i64;
        }
        check_room(server, address, bytes, growth)?;
        self.write(&mut transaction, player).await?;
        add_bytes(&mut transaction, player, growth).await?;
        transaction.commit().await?;
        server.space.count_copy(address, growth);
        Ok(Some(head))
    }

    /// Its bytes, less those of the items that it would replace.
    async fn growth(&self, connection: &mut AnyConnection, player: &str) -> sqlx::Result<i64> {
        let mut growth = self.items.iter().map(|item| item.bytes).sum();
        for items in self.items.chunks(ROWS_AT_ONCE) {
            let keys = listed(items.len(), |row| format!("${}", row + 2));
            let sql = format!("SELECT bytes FROM items WHERE player = $1 AND key IN ({keys})");
            let asking = query_scalar(AssertSqlSafe(sql)).bind(player);
            let asking = items.iter().fold(asking, |asking, item| asking.bind(&*item.key));
            let replaced: Vec<i64> = asking.fetch_all(&mut *connection).await?;
            growth -= replaced.iter().sum::<i64>();
        }
        Ok(growth)
    }

    async fn write(&self, connection: &mut AnyConnection, player: &str) -> sqlx::Result<()> {
        let stamped = |sql: String| {
            query(AssertSqlSafe(sql)).bind(player).bind(&*self.stamp.writer).bind(self.stamp.number as i64)
        };
        for items in self.items.chunks(ROWS_AT_ONCE) {
            let values = |row| format!("($1, $2, $3, ${}, ${}, ${})", 3 * row + 4, 3 * row + 5, 3 * row + 6);
            let writing = stamped(format!(
                "INSERT INTO items (player, writer, number, key, bytes, content) VALUES {}
                ON CONFLICT (player, key) DO UPDATE
                SET writer = $2, number = $3, bytes = excluded.bytes, content = excluded.content",
                listed(items.len(), values)
            ));
            let writing = items
                .iter()
                .fold(writing, |writing, item| writing.bind(&*item.key).bind(item.bytes).bind(item.content.as_deref()));
            writing.execute(&mut *connection).await?;
        }
        let sql = "INSERT INTO writers VALUES ($1, $2, $3) ON CONFLICT (player, name) DO UPDATE SET number = $3";
        stamped(sql.to_owned()).execute(connection).await.map(drop)
    }
}

impl Item {
    fn new(Change { key, text }: Change) -> Outcome<Self> {
        let is_key = key.starts_with(KEY_PREFIX) && key.len() <= MOST_KEY_BYTES;
        ensure(is_key, Unreadable, || msg!("server-bad-key", longest = MOST_KEY_BYTES))?;
        ensure(!is_private(&key), Unreadable, || msg!("server-private-key"))?;
        let fits = text.as_ref().is_none_or(|text| text.len() <= MOST_TEXT_BYTES);
        ensure(fits, TooLarge, || msg!("server-text-too-large", mebibytes = MOST_TEXT_BYTES >> 20))?;
        let (key, content) = (to_json(&key), text.map(|text| to_json(&text)));
        // An index has the key again.
        let bytes = BYTES_BESIDE_AN_ITEM + 2 * key.len() + content.as_ref().map_or(0, String::len);
        Ok(Self { key, content, bytes: bytes as i64 })
    }
}
