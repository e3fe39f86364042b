//! The call that sends what has changed on a device, and asks for what has changed elsewhere.

use std::net::IpAddr;

use sqlx::Connection;

use super::batches::Checked;
use super::devices::Known;
use super::news::Page;
use super::problem::{Outcome, ensure};
use super::rows::{covers, head_of};
use super::seats;
use crate::msg;
use crate::server::keys::Hashed;
use crate::server::state::Server;
use crate::sync::wire::{Exchange, Exchanged, MOST_TABLE_KEYS, PlayerFault, Versions};

/// An exchange that is well formed. It holds no table's key.
pub struct Offer {
    player: String,
    seen: Versions,
    batch: Option<Checked>,
    keys: Vec<Hashed>,
}

impl Offer {
    pub fn new(Exchange { player, seen, batch, table_keys }: Exchange) -> Outcome<Self> {
        let are_few = table_keys.len() <= MOST_TABLE_KEYS;
        ensure(are_few, PlayerFault::TooLarge, || msg!("server-too-many-table-keys", most = MOST_TABLE_KEYS))?;
        let keys = table_keys.iter().map(|key| Hashed::of(key)).collect();
        Ok(Self { player, seen, batch: batch.map(Checked::new).transpose()?, keys })
    }

    pub async fn exchange(self, server: &Server, address: IpAddr, device: &Known) -> Outcome<Exchanged> {
        let Self { player, seen, batch, keys } = self;
        ensure(player == device.player, PlayerFault::OtherPlayer, || msg!("server-other-player"))?;
        let answer = |head, news, seen| Ok(Exchanged { head, news, seen, devices: device.devices });
        if !keys.is_empty() {
            seats::add_keys(server, address, device, &keys).await?;
        }
        if let Some(batch) = &batch
            && let Some(head) = batch.store(server, (address, device), &seen).await?
        {
            return answer(head.clone(), Vec::new(), head);
        }

        // Most calls end here, with no turn to wait for.
        let head = head_of(server.database.pool.lease().await?.connection(), &player).await?;
        if head == seen {
            return answer(head, Vec::new(), seen);
        }

        let mut lease = server.database.pool.lease_to_read_a_copy().await?;
        let mut snapshot = lease.connection().begin_with(server.database.start_of_snapshot()).await?;
        let head = head_of(&mut snapshot, &player).await?;
        // A device that is ahead has met a restored server, and news would take it back in time.
        if !covers(&head, &seen) {
            return answer(head, Vec::new(), seen);
        }
        let own = batch.as_ref().map(|batch| &batch.stamp);
        let page = Page::read(&mut snapshot, &player, (&seen, &head), own).await?;
        answer(head, page.news, page.seen)
    }
}
