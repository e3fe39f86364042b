//! A clan's sheet in play. Taps play `set` moves, which pencil mode and the referee both read.

use super::question::Question;
use crate::drawing::Icon;
use crate::games::monster_lands::rules::{CampaignMove, SheetCell, Sheets, Stat};
use crate::games::monster_lands::sheet::{ClanSheet, LAYOUTS, Tap, icons};
use crate::games::monster_lands::words::stat_name;
use crate::msg;
use crate::rules::Seat;
use crate::rules::pencil::Value;
use crate::scene::dialogs::amount_pad;
use crate::scene::widgets::{button, chip};
use crate::scene::{Block, Dialog, Intent, ShownSheet, Situation, Typed};
use crate::words::{Message, NamedCell, sentences};

pub const WEAPON: SheetCell = SheetCell::Stat(Stat::Weapon);

pub fn sheet(marks: &Sheets, now: &Situation, warnings: &[Message]) -> Option<ShownSheet> {
    let notice = (!warnings.is_empty()).then(|| sentences(warnings.to_vec()).with_names(&now.players()).text());
    let (seat, name, is_refereed) = (now.seat(), Some(now.viewed_name()), !now.is_pencil());
    ShownSheet::of(
        ClanSheet { marks: marks.clone(), seat, name, is_refereed, is_read_only: now.only_looks(), notice },
        &LAYOUTS,
    )
}

/// A clan's Glory, gold and score, for the dock.
pub fn hand(marks: &Sheets, seat: Seat) -> Block {
    let clan = marks.clans.get(seat.index()).copied().unwrap_or_default();
    let stat = |icon, stat| chip(icon, stat_name(stat), clan.stats[stat].into());
    let score = chip(Icon::STAR, msg!("score"), marks.score(&clan));
    Block::group("clan-hand", [stat(Icon::CROWN, Stat::Glory), stat(icons::COIN, Stat::Gold), score])
}

pub fn tap(marks: &Sheets, seat: Seat, tap: Tap) -> Option<Intent> {
    match tap {
        Tap::Step(cell, by) => {
            write(marks, seat, cell, marks.get(seat, cell)?.saturating_add_signed(by).min(cell.most()))
        }
        Tap::Cell(cell) if cell.most() == 1 => write(marks, seat, cell, u16::from(marks.get(seat, cell)? == 0)),
        Tap::Cell(cell) => Some(Intent::ask(Question::WhatToWrite(seat, cell))),
    }
}

/// Asks what to write in place of what a cell holds.
pub fn writing(marks: &Sheets, seat: Seat, cell: SheetCell, typed: &Typed) -> Dialog {
    let set = |number| [Intent::Close].into_iter().chain(write(marks, seat, cell, number)).collect::<Vec<_>>();
    if cell == WEAPON {
        let option = |number| button(None, cell.show(&Value::Number(number)), set(number));
        return Dialog::new(cell.title(), [Block::group("clan-weapons", (0..=cell.most()).map(option))]);
    }
    amount_pad(cell.title(), typed, [marks.get(seat, cell).unwrap_or_default(), cell.most()], &set, None)
}

fn write(marks: &Sheets, seat: Seat, cell: SheetCell, number: u16) -> Option<Intent> {
    (marks.get(seat, cell) != Some(number)).then(|| Intent::play([CampaignMove::Set(Some(seat), cell, number)]))
}
