//! Who is to be told what, and seeing that they are told once.

use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use sqlx::query_as;

use super::subscriptions;
use crate::games::{TURNS, entry_of};
use crate::live::{Fault, Notice, PhoneId, Table, Turn};
use crate::msg;
use crate::pages::Route;
use crate::play::LiveCode;
use crate::rules::{Seat, require};
use crate::server::background::in_background;
use crate::server::database::{seconds_since_1970, time_before};
use crate::server::keys::Holder;
use crate::server::problem::Problem;
use crate::server::push::Delivery;
use crate::server::room::Room;
use crate::server::state::Server;
use crate::sync::wire::Subscription;
use crate::words::Language;

const HOURS_BETWEEN_NUDGES: u64 = 6;

struct Due {
    to: Holder,
    notice: Notice,
    /// An ending that has been seen counts as told, since a finished game's page soon stops counting as here.
    is_known: bool,
}

pub async fn send_those_due(server: &Arc<Server>, room: &Room) -> Result<(), Problem> {
    for Due { to: Holder { phone, key }, notice, is_known } in due_at(server, room).await? {
        let devices = subscriptions::of_key(&server.database, &key).await?;
        if !devices.is_empty() && claim(server, room.code, phone, &notice).await? && !is_known {
            send(server, room.code, &notice, devices);
        }
    }
    Ok(())
}

async fn due_at(server: &Server, room: &Room) -> Result<Vec<Due>, Problem> {
    let folded = room.current(&server.database).await?;
    let (table, turn) = (&folded.table, turn_at(&folded.table));
    let (changed, is_anyone_here) = {
        let news = room.news.borrow();
        (news.changed, news.seated.iter().any(|phone| news.here.contains(phone)))
    };
    // Whoever is there will do it.
    if turn == Turn::Anyones && is_anyone_here {
        return Ok(Vec::new());
    }
    let (arrangement, is_over) = (table.arrangement(), table.session().referee().is_over());
    let due = |to: Holder| {
        let is_known = room.attend(|attendance| attendance.has_looked(to.phone, changed));
        (arrangement.is_seated(to.phone) && (is_over || !is_known)).then_some(())?;
        Some(Due { notice: table.notice_for(to.phone, &turn)?, to, is_known })
    };
    Ok(folded.secrets.holders().filter_map(due).collect())
}

/// Says whether this server is the first to tell the phone of this occasion.
async fn claim(server: &Server, code: LiveCode, phone: PhoneId, notice: &Notice) -> sqlx::Result<bool> {
    let sql = "INSERT INTO notices_sent VALUES ($1, $2, $3, 0) ON CONFLICT (code, phone)
        DO UPDATE SET occasion = $3 WHERE notices_sent.occasion <> $3 RETURNING phone";
    let claiming = query_as(sql).bind(code.to_string()).bind(i64::from(phone.0)).bind(&*notice.occasion);
    server.database.pool.changes_a_row(claiming).await
}

/// Says whether it was sent, which it is not to a friend who has no notices.
pub async fn nudge(server: &Arc<Server>, room: &Room, from: PhoneId, seat: u8) -> Result<bool, Problem> {
    let folded = room.current(&server.database).await?;
    let (table, arrangement) = (&folded.table, folded.table.arrangement());
    let nudger = arrangement.seats_of(from).next().ok_or(Problem::new(Fault::Forbidden, msg!("live-only-watching")))?;
    let phone = Seat::from_number(seat).and_then(|seat| arrangement.holder(seat)).filter(|phone| *phone != from);
    let friend = folded.secrets.holders().find(|holder| Some(holder.phone) == phone);
    let notice = phone.and_then(|phone| table.nudge_for(phone, &turn_at(table), nudger));
    let (friend, notice) = friend.zip(notice).ok_or(Problem::new(Fault::Refused, msg!("server-not-awaited")))?;
    drop(folded);

    let devices = subscriptions::of_key(&server.database, &friend.key).await?;
    if devices.is_empty() {
        return Ok(false);
    }
    let sql = "INSERT INTO notices_sent VALUES ($1, $2, $3, $4) ON CONFLICT (code, phone)
        DO UPDATE SET occasion = $3, nudged = $4 WHERE notices_sent.nudged < $5 RETURNING phone";
    let claiming = query_as(sql).bind(room.code.to_string()).bind(i64::from(friend.phone.0)).bind(&*notice.occasion);
    let long_ago = time_before(Duration::from_secs(3600 * HOURS_BETWEEN_NUDGES));
    let is_first = server.database.pool.changes_a_row(claiming.bind(seconds_since_1970()).bind(long_ago)).await?;
    require(is_first, Problem::new(Fault::TooFast, msg!("server-nudged-lately", hours = HOURS_BETWEEN_NUDGES)))?;
    send(server, room.code, &notice, devices);
    Ok(true)
}

fn turn_at(table: &Table) -> Turn {
    table.turn(entry_of(TURNS, table.session().header().game))
}

/// Each goes by itself, and nothing waits for it. `public/service-worker.js` reads the message.
fn send(server: &Arc<Server>, code: LiveCode, notice: &Notice, devices: Vec<Subscription>) {
    for device in devices {
        let language = Language::of_tag(&device.language).unwrap_or(Language::ENGLISH);
        let message = json!({
            "title": notice.title,
            "body": language.during(|| notice.body()),
            "language": language.tag,
            "code": code.to_string(),
            "page": Route::Join(Some(code.to_string())).href(),
        });
        in_background(server, |server| async move {
            let Ok(key) = server.web_push.key(&server.database).await else { return };
            if server.web_push.deliver(key, &device, &message.to_string()).await == Delivery::Gone {
                // The next notice finds it gone again.
                subscriptions::forget(&server.database, &device).await.ok();
            }
        });
    }
}
