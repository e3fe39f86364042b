//! What shared dice add to a game in play.

use leptos::prelude::*;

use super::{INVITE, ending};
use crate::play::Notes;
use crate::ui::parts::blocks::{line, live};
use crate::ui::parts::{button, link_button};
use crate::ui::route::Route;
use crate::ui::table::Frame;

pub fn with_shared_dice(frame: Frame) -> Frame {
    let table = frame.table;
    let (game, code) =
        table.session.with_untracked(|session| (session.header().game, session.header().notes.text(Notes::TABLE)));
    let Some(code) = code else { return frame };

    let is_asking = RwSignal::new(false);
    let ending = live(move || match is_asking.get() {
        true => untrack(|| ending::ask(table, is_asking)),
        false => ().into_any(),
    });
    let invite = Route::OfGame(game, vec![INVITE.to_owned(), code.clone()]);
    let last_round = Memo::new(move |_| table.session.read().header().last_round().unwrap_or(0));
    let caption = live(move || match last_round.get() {
        0 => line("table-caption", &format!("Table {code}")),
        last => line("table-caption ending", &format!("Table {code} · Round {last} is the last")),
    });
    let own_entries = frame.menu;
    let menu = move || {
        vec![
            link_button("link", "Table code", &invite),
            button("flag", "The game ended in round…", move || is_asking.set(true)),
            own_entries.run(),
        ]
    };
    Frame { sheets: vec![caption, ending, frame.sheets].into_any(), menu: menu.into(), ..frame }
}
