//! What a device's cookies mean, and the wishes that change them.

use std::net::IpAddr;

use sqlx::{Connection, query};

use super::devices::{self, Known};
use super::problem::{Outcome, ensure};
use super::{linking, removal};
use crate::msg;
use crate::server::cookies::Cookies;
use crate::server::database::seconds_since_1970;
use crate::server::deadline::in_time;
use crate::server::keys::random_token;
use crate::server::space::Kept;
use crate::server::state::Server;
use crate::sync::wire::{PlayerFault, Recognition, Wish};

/// For the rows of a player and of a few devices.
const BYTES_OF_A_PLAYER: i64 = 1024;

pub async fn recognise(server: &Server, cookies: &Cookies) -> Outcome<Recognition> {
    let device = Known::find(&server.database, cookies.secret.as_deref()).await?;
    if let Some(device) = &device {
        // A database that cannot be written can still be read.
        in_time(device.note_as_seen(&server.database)).await.ok();
    }
    let player = device.as_ref().map(|device| device.player.clone());
    Ok(recognition(cookies, player, device.as_ref()))
}

/// It gives the cookies that the device is to have.
pub async fn grant(server: &Server, address: IpAddr, cookies: Cookies, wish: Wish) -> Outcome<(Cookies, Recognition)> {
    let known = Known::find(&server.database, cookies.secret.as_deref()).await?;
    let (is_off, is_unasked) = match wish {
        Wish::Enrol { .. } if known.is_none() && !cookies.is_off => (true, true),
        Wish::Enrol { .. } => (cookies.is_off, cookies.is_unasked),
        _ => (matches!(wish, Wish::Stop | Wish::Delete), false),
    };
    let mut cookies = cookies;
    let player = match (wish, known.as_ref()) {
        (Wish::Start { device: name } | Wish::Enrol { device: name }, None) => {
            let (player, secret) = in_time(create(server, address, &name)).await?;
            cookies.secret = Some(secret);
            Some(player)
        }
        (Wish::Start { .. } | Wish::Enrol { .. } | Wish::Stop, known) => known.map(|device| device.player.clone()),
        (Wish::Delete, known) => {
            if let Some(device) = known {
                removal::remove_own(server, device).await?;
            }
            cookies.secret = None;
            None
        }
        (Wish::Join { code, device: name, seen }, known) => {
            let joining = linking::Joining { address, code: &code, name: &name, known, seen: &seen };
            let joined = in_time(joining.join(server)).await?;
            if let Some(abandoned) = joined.abandoned {
                // The device must get its secret in any case, and the upkeep finishes what this cannot.
                removal::erase(server, &abandoned).await.ok();
            }
            cookies.secret = joined.secret.or(cookies.secret);
            Some(joined.player)
        }
    };
    (cookies.is_off, cookies.is_unasked) = (is_off, is_unasked);
    let recognition = recognition(&cookies, player, known.as_ref());
    Ok((cookies, recognition))
}

fn recognition(cookies: &Cookies, player: Option<String>, device: Option<&Known>) -> Recognition {
    let device = device.filter(|device| player.as_ref() == Some(&device.player));
    Recognition {
        is_stranger: cookies.secret.is_some() && player.is_none(),
        is_off: cookies.is_off,
        is_unasked: cookies.is_unasked,
        has_no_copy: cookies.is_off && player.is_some() && device.is_none_or(|device| !device.has_copy),
        is_member: device.is_some_and(|device| device.is_member),
        player,
    }
}

/// It gives the new player's id, and the secret of their device.
async fn create(server: &Server, address: IpAddr, name: &str) -> Outcome<(String, String)> {
    server.space.check_copy(address, Kept::Items, BYTES_OF_A_PLAYER)?;
    let is_allowed = server.limits.allows_new_player(address);
    ensure(is_allowed, PlayerFault::TooManyPlayers, || msg!("server-too-many-players"))?;

    let (player, mut lease) = (random_token()?, server.database.pool.lease_to_write_a_copy().await?);
    let mut transaction = lease.connection().begin().await?;
    let adding = query("INSERT INTO players VALUES ($1, $2, $3)").bind(&*player).bind(seconds_since_1970());
    adding.bind(BYTES_OF_A_PLAYER).execute(&mut *transaction).await?;
    let device = devices::add(&mut transaction, &player, name).await?;
    transaction.commit().await?;
    server.space.count_copy(address, BYTES_OF_A_PLAYER);
    Ok((player, device.secret))
}
