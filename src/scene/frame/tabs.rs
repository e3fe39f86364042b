//! The tabs of a game with several seats.

use super::tab_names::{Fitted, fitted};
use crate::drawing::Icon;
use crate::msg;
use crate::rules::Seat;
use crate::scene::block::{Block, pen_class};
use crate::scene::intent::Intent;
use crate::scene::parts::{Scene, Tab};
use crate::scene::situation::{Holder, Situation};
use crate::scene::widgets::bare_button;

/// `width` is that of their row, once it has been measured.
pub fn tabs(now: &Situation, scene: &Scene, width: Option<f32>) -> Block {
    let names = now.session.names();
    let have_faces = scene.tabs.iter().any(|tab| !tab.face.is_empty());
    let fitted = width.and_then(|width| fitted(&names, now.seat(), width, have_faces));
    let tab = |((seat, tab), name): ((Seat, &Tab), &String)| match fitted.as_ref().map(|all| &all[seat.index()]) {
        None => seat_tab(now, seat, tab, name, name, "seat-name"),
        Some(Fitted { name: short, width }) => seat_tab(now, seat, tab, name, short, "seat-name narrow")
            .with("style", format!("flex-grow:{}", *width as u32)),
    };
    Block::group("seat-tabs", Seat::all(names.len()).zip(&scene.tabs).zip(&names).map(tab)).roving(msg!("players"))
}

/// Whether a live table waits for a seat of this phone.
pub fn is_own_turn(now: &Situation, scene: &Scene) -> bool {
    let mut seats = Seat::all(scene.tabs.len()).zip(&scene.tabs);
    now.table().is_some() && seats.any(|(seat, tab)| tab.is_due && now.is_played_here(seat))
}

fn seat_tab(now: &Situation, seat: Seat, tab: &Tab, name: &str, shown_name: &str, name_class: &'static str) -> Block {
    let (Tab { is_due, is_done, note, spoken, holds, face }, is_bot) = (tab.clone(), now.session.is_bot(seat));
    let is_away = now.table().is_some_and(|table| table.holders.get(seat.index()) == Some(&Holder::Away));
    let is_awaited = now.table().is_some() && is_due;
    let badges = [holds.as_ref().map(|(icon, _)| *icon), is_done.then_some(Icon::TICK)];
    let standing = holds.into_iter().fold(spoken, |standing, (_, thing)| msg!("tab-holding", standing, thing));
    let standing = if is_away || is_awaited { msg!("seat-at-table", standing, is_away) } else { standing };
    let figures = Block::new("span", "seat-standing")
        .holding((!face.is_empty()).then(|| Block::picture(face)))
        .holding(is_bot.then(|| Block::icon(Icon::BOT)))
        .holding([Block::text("span", "seat-note", note)])
        .holding(badges.into_iter().flatten().map(Block::icon));
    let spells_out =
        (seat == now.seat() && shown_name != name).then(|| Intent::explain(msg!("sheet-of", player = seat)));
    bare_button("seat-tab", [Intent::TurnTo(seat)].into_iter().chain(spells_out))
        .class(pen_class(seat))
        .class_if(is_away, "away")
        .class_if(is_awaited, "awaited")
        .with("title", name)
        .named(msg!("tab-label", player = name, is_bot, standing, is_done))
        .state("aria-pressed", seat == now.seat())
        .holding([Block::text("bdi", name_class, shown_name), figures])
}
