//! Sending what this phone points at and plans, and keeping what friends' phones send.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::reactions::Bubbles;
use crate::app::live::calls;
use crate::app::live::link::Link;
use crate::app::live::table::TablePage;
use crate::browser::http::sleep;
use crate::live::{PhoneId, Plan, Signal, Signalled};
use crate::ui::in_play::InPlay;
use crate::ui::task::Task;

const TIME_POINTED_AT: Duration = Duration::from_secs(5);
/// In milliseconds. A few quick taps go together, and a server that restarts forgets every plan.
const BEFORE_SENDING_A_PLAN: u32 = 150;
const BEFORE_SENDING_IT_AGAIN: u32 = 15_000;

pub fn hear_friends(table: TablePage, bubbles: Bubbles) {
    let (link, heard, points) = (table.link, table.connection.heard, StoredValue::new(Vec::<(PhoneId, u32)>::new()));
    let hear = move |Signalled { phone, signal }| {
        let seats = Vec::from_iter(link.outlook.read_untracked().arrangement.seats_of(phone));
        let Some(&first) = seats.first().filter(|_| Some(phone) != untrack(|| link.me())) else { return };
        let is_point = matches!(signal, Signal::Point { .. });
        let forget_earlier = move || {
            let is_replaced = |own: &Signal| matches!(own, Signal::Point { .. }) == is_point;
            let (own, outlook) = (table.signals, link.outlook.read_untracked());
            own.write().retain(|(seat, own)| !(outlook.arrangement.holder(*seat) == Some(phone) && is_replaced(own)));
        };
        match signal {
            Signal::React(reaction) => bubbles.show_unless_muted(link, first, reaction),
            Signal::Plan(_) => {
                forget_earlier();
                table.signals.write().extend(seats.into_iter().map(|seat| (seat, signal.clone())));
            }
            Signal::Point { .. } => {
                forget_earlier();
                table.signals.write().push((first, signal));
                let latest = (phone, count_point(points, phone));
                let expire = move || {
                    if points.try_with_value(|points| points.contains(&latest)) == Some(true) {
                        forget_earlier();
                    }
                };
                set_timeout(expire, TIME_POINTED_AT);
            }
        }
    };
    Effect::new(move || {
        heard.track();
        let all = std::mem::take(&mut *heard.write_untracked());
        all.iter().filter_map(|json| serde_json::from_str(json).ok()).for_each(hear);
    });
}

/// How many times a phone has now pointed.
fn count_point(points: StoredValue<Vec<(PhoneId, u32)>>, phone: PhoneId) -> u32 {
    let mut points = points.write_value();
    let count = 1 + points.extract_if(.., |(own, _)| *own == phone).map(|(_, count)| count).sum::<u32>();
    points.push((phone, count));
    count
}

pub fn show_friends(table: TablePage, play: InPlay) {
    send_points(table.link, play);
    send_plans(table);
}

fn send_points(link: Link, play: InPlay) {
    let point = play.memo(|now, _| {
        let cell = now.view.pointer.as_ref().filter(|pointer| pointer.hinted.is_none())?.cell.clone()?;
        Some(Signal::Point { seat: now.seat().index() as u8 + 1, cell })
    });
    let pointing = Task::new();
    Effect::new(move || match point.get() {
        None => pointing.stop(),
        Some(point) => pointing.start(async move {
            spawn_local(async move { _ = send(link, &point).await });
            sleep(TIME_POINTED_AT.as_millis() as u32).await;
            play.change_view(|view| view.pointer = None);
        }),
    });
}

fn send_plans(TablePage { link, connection, .. }: TablePage) {
    let plan = Memo::new(move |_| {
        let session = link.session.read();
        Plan::read(session.header().notes.draft.as_ref()?).filter(|plan| plan.round == session.referee().round())
    });
    let (sending, friends_have_one) = (Task::new(), StoredValue::new(false));
    Effect::new(move || {
        // Whoever has just come may be on a server that has not had it.
        connection.here.track();
        let plan = plan.get();
        if plan.is_none() && !friends_have_one.get_value() {
            return sending.stop();
        }
        sending.start(async move {
            sleep(BEFORE_SENDING_A_PLAN).await;
            friends_have_one.set_value(true);
            while !send(link, &Signal::Plan(plan.clone().unwrap_or_default())).await || plan.is_some() {
                sleep(BEFORE_SENDING_IT_AGAIN).await;
            }
            friends_have_one.set_value(false);
        });
    });
}

/// Says whether it has gone out.
async fn send(link: Link, signal: &Signal) -> bool {
    let Some(pass) = link.pass.try_get_untracked().flatten() else { return false };
    calls::signal(link.at, &pass, signal).await.is_ok()
}
