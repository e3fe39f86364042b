//! The printed kit: player sheets two to a page, the shared page, the rules in brief and the map.

mod map;
mod pictured_map;
mod player;
mod reminder;
mod scenery;
mod shared;
mod stop;
mod tracks;

use super::RULEBOOK;
use super::rules::{Journey, Phase};
use super::sheet::TableSheet;
use crate::paper::{Kit, Options, Page};
use crate::play::Session;
use crate::rules::Seat;
use crate::{msg, picture_file};

pub static KIT: Kit = Kit {
    rulebook: &RULEBOOK,
    credit: msg!("drophammers-credit"),
    accent: 0x2c_566e,
    pictures: &[picture_file!("dwarves"), picture_file!("landmarks"), picture_file!("monsters")],
    draw,
    has_half_sheets: false,
    draw_rolls: None,
};

fn draw(session: &Session, _: Options) -> Vec<Page> {
    let Some(marks) = session.marks::<Journey>() else { return Vec::new() };
    let table = TableSheet::of_marks(marks, Seat::FIRST, if session.is_blank() { Vec::new() } else { session.names() });
    let (marks, is_over) = (&table.marks, session.referee().is_over());

    let mut pages = player::pages(session, &table);
    pages.extend(shared::pages(session, &table));
    pages.extend((!is_over).then(|| reminder::page(session)));
    if let Some(quest) = &marks.quest {
        pages.extend(if quest.map.is_some() { pictured_map::pages(quest, marks) } else { map::pages(quest, marks) });
    }
    pages
}

/// A refereed game, from when the Lead Die is given out until the end.
fn under_way(session: &Session) -> Option<&Journey> {
    let game = session.referee().state::<Journey>().filter(|_| !session.is_blank());
    game.filter(|game| !matches!(game.phase(), Phase::ChoosingLead | Phase::Over(_)))
}
