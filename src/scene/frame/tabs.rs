//! The tabs of a game with several seats.

use crate::drawing::{Icon, Type, short_names};
use crate::msg;
use crate::rules::Seat;
use crate::scene::block::{Block, pen_class};
use crate::scene::intent::Intent;
use crate::scene::parts::{Scene, Tab};
use crate::scene::situation::{Holder, Situation};
use crate::scene::widgets::bare_button;

/// As `style/seats.css` sets a name: in handwriting where all fit whole, and otherwise in narrower type.
const HANDWRITTEN_NAME: Type = Type::hand(14.0);
const NARROW_NAME: Type = Type::bold(12.0);
/// The pixels of a tab's share of the row that its name cannot use.
const TAB_EDGES: f32 = 8.0;

/// `width` is that of their row, once it has been measured.
pub fn tabs(now: &Situation, scene: &Scene, width: Option<f32>) -> Block {
    let names = now.session.names();
    let shortened = width.and_then(|width| shortened(&names, width / scene.tabs.len() as f32 - TAB_EDGES));
    let tab = |((seat, tab), name): ((Seat, &Tab), &String)| {
        let shown_name = shortened.as_ref().map_or(name, |names| &names[seat.index()]);
        let shown_name = Block::text("bdi", "seat-name", shown_name).class_if(shortened.is_some(), "narrow");
        seat_tab(now, seat, tab, name, shown_name)
    };
    Block::group("seat-tabs", Seat::all(names.len()).zip(&scene.tabs).zip(&names).map(tab)).roving(msg!("players"))
}

/// Whether a live table waits for a seat of this phone.
pub fn is_own_turn(now: &Situation, scene: &Scene) -> bool {
    let mut seats = Seat::all(scene.tabs.len()).zip(&scene.tabs);
    now.table().is_some() && seats.any(|(seat, tab)| tab.is_due && now.is_played_here(seat))
}

/// `None` while every name fits as it is.
fn shortened(names: &[String], width: f32) -> Option<Vec<String>> {
    let is_plain = |name: &String| {
        HANDWRITTEN_NAME.width_of(name) <= width && names.iter().filter(|other| *other == name).count() == 1
    };
    (!names.iter().all(is_plain)).then(|| short_names(names, NARROW_NAME, width))
}

fn seat_tab(now: &Situation, seat: Seat, tab: &Tab, name: &str, shown_name: Block) -> Block {
    let (Tab { is_due, is_done, note, spoken, holds }, is_bot) = (tab.clone(), now.session.is_bot(seat));
    let is_away = now.table().is_some_and(|table| table.holders.get(seat.index()) == Some(&Holder::Away));
    let is_awaited = now.table().is_some() && is_due;
    let badges = [holds.as_ref().map(|(icon, _)| *icon), is_done.then_some(Icon::TICK)];
    let standing = holds.into_iter().fold(spoken, |standing, (_, thing)| msg!("tab-holding", standing, thing));
    let standing = if is_away || is_awaited { msg!("seat-at-table", standing, is_away) } else { standing };
    let figures = Block::new("span", "seat-standing")
        .holding(is_bot.then(|| Block::icon(Icon::BOT)))
        .holding([Block::text("span", "seat-note", note)])
        .holding(badges.into_iter().flatten().map(Block::icon));
    bare_button("seat-tab", [Intent::TurnTo(seat)])
        .class(pen_class(seat))
        .class_if(is_away, "away")
        .class_if(is_awaited, "awaited")
        .with("title", name)
        .named(msg!("tab-label", player = name, is_bot, standing, is_done))
        .state("aria-pressed", seat == now.seat())
        .holding([shown_name, figures])
}
