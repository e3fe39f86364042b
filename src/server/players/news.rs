//! One page of what a device has not seen.

use sqlx::{AnyConnection, query_as};

use super::problem::Outcome;
use super::rows::{BYTES_BESIDE_AN_ITEM, latest, user_text};
use crate::sync::wire::{Batch, Change, Stamp, Versions};

/// A larger batch has a page to itself.
const PAGE_BYTES: i64 = 1 << 20;
const MORE_BATCHES_THAN_FIT: i64 = PAGE_BYTES / BYTES_BESIDE_AN_ITEM as i64 + 1;

pub struct Page {
    pub news: Vec<Batch>,
    /// What the device has seen with those.
    pub seen: Versions,
    room: i64,
}

/// One writer's batches after a number, but for one that the device has sent itself.
struct Unseen<'a> {
    player: &'a str,
    writer: &'a str,
    after: i64,
    own: i64,
}

impl Page {
    /// `head` must cover `seen`, and come from the same snapshot.
    pub async fn read(
        connection: &mut AnyConnection,
        player: &str,
        (seen, head): (&Versions, &Versions),
        own: Option<&Stamp>,
    ) -> Outcome<Self> {
        let own_number = |writer: &str| own.filter(|own| own.writer == writer).map_or(0, |own| own.number as i64);
        let mut behind = Vec::from_iter(head.iter().filter(|(writer, number)| latest(seen, writer) < **number));
        // So that the first page counts the device's own batch as seen.
        behind.sort_by_key(|(writer, _)| own_number(writer) == 0);

        let mut page = Self { news: Vec::new(), seen: seen.clone(), room: PAGE_BYTES };
        page.seen.retain(|_, number| *number > 0);
        for (writer, last) in behind {
            let unseen = Unseen { player, writer, after: latest(seen, writer) as i64, own: own_number(writer) };
            if !page.add(connection, &unseen).await? {
                break;
            }
            page.seen.insert(writer.clone(), *last);
        }
        Ok(page)
    }

    /// Adds as many batches as fit, and says whether that was all.
    async fn add(&mut self, connection: &mut AnyConnection, unseen: &Unseen<'_>) -> Outcome<bool> {
        let (sizes, mut last) = (unseen.sizes(connection).await?, None);
        for &(number, bytes) in &sizes {
            if bytes > self.room && self.room < PAGE_BYTES {
                break;
            }
            (self.room, last) = (self.room - bytes, Some(number));
        }
        if let Some(last) = last {
            self.news.extend(unseen.up_to(connection, last).await?);
            self.seen.insert(unseen.writer.to_owned(), last as u64);
        }
        Ok(last == sizes.last().map(|(number, _)| *number))
    }
}

impl Unseen<'_> {
    /// The number and the bytes of each.
    async fn sizes(&self, connection: &mut AnyConnection) -> sqlx::Result<Vec<(i64, i64)>> {
        let sql = "SELECT number, CAST(SUM(bytes) AS BIGINT) FROM items
            WHERE player = $1 AND writer = $2 AND number > $3 AND number <> $4 GROUP BY number ORDER BY number LIMIT $5";
        let asking = query_as(sql).bind(self.player).bind(self.writer).bind(self.after).bind(self.own);
        asking.bind(MORE_BATCHES_THAN_FIT).fetch_all(connection).await
    }

    async fn up_to(&self, connection: &mut AnyConnection, last: i64) -> Outcome<Vec<Batch>> {
        let sql = "SELECT number, key, content FROM items
            WHERE player = $1 AND writer = $2 AND number > $3 AND number <> $4 AND number <= $5 ORDER BY number";
        let asking = query_as(sql).bind(self.player).bind(self.writer).bind(self.after).bind(self.own);
        let rows: Vec<(i64, String, Option<String>)> = asking.bind(last).fetch_all(connection).await?;
        let change = |(_, key, content): &(i64, String, Option<String>)| {
            Ok(Change { key: user_text(key)?, text: content.as_deref().map(user_text).transpose()? })
        };
        let batch = |rows: &[(i64, String, Option<String>)]| {
            let stamp = Stamp { writer: self.writer.to_owned(), number: rows[0].0 as u64 };
            Ok(Batch { stamp, changes: rows.iter().map(change).collect::<Outcome<_>>()? })
        };
        rows.chunk_by(|one, next| one.0 == next.0).map(batch).collect()
    }
}
