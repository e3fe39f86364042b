//! The sheets with no referee, for people playing from the printed game.

use std::sync::Arc;

use super::finale::finale;
use super::lists;
use super::map::map;
use super::vitals::vitals;
use crate::drawing::{Icon, Target};
use crate::games::drophammers::rules::quest::Power;
use crate::games::drophammers::rules::{STATED_ENDINGS, SheetCell, Sheets, Stat};
use crate::games::drophammers::sheet::{LAYOUTS, Spot, TableSheet, breakdown, pictures};
use crate::games::drophammers::words::verdict;
use crate::msg;
use crate::rules::pencil::{Cell, Pencil, PencilMove, Takes, Value};
use crate::rules::{Keyword, Seat};
use crate::scene::dialogs::{amount_pad, naming};
use crate::scene::widgets::button;
use crate::scene::{Block, Dialog, GameView, Intent, Opaque, Scene, ShownSheet, Situation, Typed};
use crate::words::{Message, NamedCell};

#[derive(Default)]
pub struct InPencil;

enum Question {
    /// With what the mark that was last tapped holds.
    Map(Option<Message>),
    WhatToWrite(SheetCell),
    HowItEnded,
    Abilities,
}

impl GameView for InPencil {
    type Game = Pencil<Sheets>;

    fn scene(&self, Pencil { marks, .. }: &Self::Game, now: &Situation) -> Scene {
        let table = TableSheet::of_marks(marks.clone(), now.seat(), now.session.names());
        let table = TableSheet { is_anothers: !now.is_played_here(now.seat()), ..table };
        let dialog = |question: &Question, typed: &Typed| match question {
            Question::Map(told) => map(marks, told.as_ref(), None).ok_or(msg!("offer-gone")),
            Question::Abilities => Ok(lists::abilities()),
            Question::WhatToWrite(SheetCell::Portrait) => Ok(lists::dwarves(marks, now.seat(), &|portrait| {
                write(now, SheetCell::Portrait, Value::Number(portrait.index() as u16 + 1))
            })),
            Question::WhatToWrite(cell) => Ok(writing(now, *cell, &marks.get(now.seat(), *cell), typed)),
            Question::HowItEnded => (!now.is_over()).then(endings).ok_or(msg!("offer-gone")),
        };
        let must_ask = marks.known_ending().is_none() && now.may_ask_for(&PencilMove::<SheetCell>::End);
        let mut scene = Scene::in_pencil(now.session);
        Seat::all(scene.tabs.len()).for_each(|seat| scene.tabs[seat.index()].face = pictures::face(marks, seat));
        Scene {
            hand: vitals(table.dwarf()),
            sheet: ShownSheet::of(TableSheet { page: now.view.page, ..table }, &LAYOUTS),
            dialogs: now.dialogs(dialog),
            asks_to_finish: must_ask.then(|| Arc::new(Question::HowItEnded) as Opaque),
            breakdown: breakdown(marks, Some(marks.ending())),
            finale: finale(marks),
            ..scene
        }
    }

    fn tap(&self, Pencil { marks, .. }: &Self::Game, now: &Situation, target: &Target) -> Vec<Intent> {
        match Spot::from_name(&target.cell) {
            Some(Spot::Cell(cell @ SheetCell::Square(_))) => {
                vec![write(now, cell, Value::Number(1 - marks.get(now.seat(), cell).number()))]
            }
            Some(Spot::Cell(SheetCell::Day)) if marks.quest.is_some() => vec![Intent::ask(Question::Map(None))],
            Some(Spot::Cell(cell)) => vec![Intent::ask(Question::WhatToWrite(cell))],
            Some(Spot::Mark(index)) => {
                let day = Value::Number(if marks.day == index + 1 { index } else { index + 1 } as u16);
                let told = Intent::revise(Question::Map(Some(target.rule.clone())));
                vec![told, write(now, SheetCell::Day, day), Intent::explain(target.rule.clone())]
            }
            Some(Spot::Reference) => vec![Intent::ask(Question::Abilities)],
            Some(Spot::NextPage) => vec![Intent::TurnToPage(now.view.page + 1)],
            _ => vec![Intent::explain(target.rule.clone())],
        }
    }
}

fn write(now: &Situation, cell: SheetCell, value: Value) -> Intent {
    Intent::play([PencilMove::Set((!cell.is_shared()).then_some(now.seat()), cell, value)])
}

/// Each answer is written down, and ends the game.
fn endings() -> Dialog {
    let answer = |(number, ending)| {
        let moves = [PencilMove::Set(None, SheetCell::Ending, Value::Number(number)), PencilMove::End];
        button(None, verdict(ending), [Intent::Close, Intent::play(moves)])
    };
    Dialog::new(
        msg!("drophammers-how-did-it-end"),
        [Block::group("actions menu", (1..).zip(STATED_ENDINGS).map(answer))],
    )
}

/// Asks what to write in place of what a cell holds.
fn writing(now: &Situation, cell: SheetCell, held: &Value, typed: &Typed) -> Dialog {
    let (title, set) = (cell.title(), |value| vec![Intent::Close, write(now, cell, value)]);
    match (cell.takes(), held) {
        _ if cell == SheetCell::Stat(Stat::Power) => {
            let powers = Power::all().map(|power| msg!("drophammers-power-option", power));
            let option = |(number, label): (u16, Message)| button(None, label, set(Value::Number(number)));
            Dialog::new(title, [Block::group("menu", (0..).zip([msg!("none")].into_iter().chain(powers)).map(option))])
        }
        (Takes::NumberOrCross(range), _) => {
            let slain_at_zero = |hp| set(if hp == 0 { Value::Cross } else { Value::Number(hp) });
            let erase = button(Icon::TRASH, msg!("erase"), set(Value::Number(0)));
            amount_pad(title, typed, [held.number(), *range.end()], &slain_at_zero, Some(erase))
        }
        (Takes::UpTo(most), _) => amount_pad(title, typed, [held.number(), most], &|n| set(Value::Number(n)), None),
        (Takes::Text(_), held) => {
            let name = if let Value::Text(name) = held { name.as_str() } else { "" };
            naming(title, typed, name, |name| set(Value::Text(name)))
        }
    }
}
