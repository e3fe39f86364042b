//! Renaming a seat, and handing it to a bot and back.

use crate::msg;
use crate::play::bots::Level;
use crate::play::{Command, name_problem};
use crate::rules::{Keyword, Seat, told_apart};
use crate::scene::block::{Block, pen_class};
use crate::scene::intent::Intent;
use crate::scene::parts::Dialog;
use crate::scene::situation::Situation;
use crate::scene::view::Popup;
use crate::scene::widgets::{Control, field, form, name_field};
use crate::words::Message;

const PERSON: &str = "person";
const LEVELS_ON_OFFER: [Level; 4] = [Level::Casual, Level::Keen, Level::Strong, Level::Expert];

/// The word and the name of each who could play a seat. A save may have a bot that is not on offer, and keeps it.
pub fn occupants(seated: Option<Level>) -> impl Iterator<Item = (String, Message)> {
    let levels = Level::all().filter(move |level| LEVELS_ON_OFFER.contains(level) || seated == Some(*level));
    let bots = levels.map(|level| (level.to_string(), msg!("bot-option", level)));
    [(PERSON.to_owned(), msg!("person"))].into_iter().chain(bots)
}

pub fn players(now: &Situation) -> Dialog {
    let (session, typed) = (now.session, &now.view.typed_in_popup);
    let takes_bots = session.header().takes_bots() && !now.is_over();
    let (mut rows, mut changes, mut is_sound) = (Vec::new(), Vec::new(), true);
    let held = session.players();
    let in_field = |seat: Seat| typed.get(&name_key(seat)).unwrap_or(&held[seat.index()]);
    let names: Vec<_> = Seat::all(held.len()).map(|seat| in_field(seat).to_owned()).collect();
    let is_changed = |place: usize| names[place].trim() != held[place].trim();
    for (seat, distinct) in Seat::all(held.len()).zip(told_apart(names.clone(), &is_changed)) {
        let (name, seated) = (in_field(seat), session.header().bot_at(seat));
        let (bot_key, number) = (format!("bot-{seat}"), seat.index() + 1);
        let bot = typed.get(&bot_key).map_or(seated, Level::from_word);
        is_sound &= name_problem(name.trim()).is_none();
        changes.extend(is_changed(seat.index()).then_some(Command::RenameSeat(seat, distinct)));
        changes.extend((bot != seated).then_some(Command::SeatBot(seat, bot)));

        let menu = Control::Menu(occupants(seated).map(|(word, name)| (word, name.into())).collect());
        let menu = field(&bot_key, msg!("seat-is", number), menu, bot.map_or(PERSON, Level::word), None);
        let row = Block::group("player", [name_field(&name_key(seat), msg!("unnamed-player", number), name)]);
        rows.push(row.class(pen_class(seat)).holding(takes_bots.then_some(menu)));
    }
    let note = takes_bots.then(|| Block::text("p", "aside", msg!("players-note")));
    // The results are where a finished game's names are seen.
    let next = (now.is_over() && !changes.is_empty()).then_some(Popup::Results);
    let save = [Intent::Popup(next)].into_iter().chain(changes.into_iter().map(Intent::Send)).filter(|_| is_sound);
    Dialog::new(msg!("players"), [form([Block::group("players", rows)].into_iter().chain(note), msg!("save"), save)])
}

fn name_key(seat: Seat) -> String {
    format!("name-{seat}")
}
