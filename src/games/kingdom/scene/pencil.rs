//! The sheet with no referee: tap to mark, tap again to erase.

use std::sync::Arc;

use super::hand::hand;
use super::summing_up::{technologies, with_titles};
use crate::drawing::Target;
use crate::games::kingdom::rules::{Dice, Good, Sheet, SheetCell, Sheets};
use crate::games::kingdom::sheet::{LAYOUTS, Magnified, REFERENCE, RealmSheet, breakdown};
use crate::msg;
use crate::rules::pencil::{Cell, Pencil, PencilMove, Takes, Value};
use crate::scene::widgets::button;
use crate::scene::{Block, Dialog, GameView, Intent, Scene, ShownSheet, Situation, dice};
use crate::words::{Arg, NamedCell};

#[derive(Default)]
pub struct InPencil;

enum Question {
    WhatToWrite(SheetCell),
    Technologies,
}

impl GameView for InPencil {
    type Game = Pencil<Sheets>;

    fn scene(&self, game: &Self::Game, now: &Situation) -> Scene {
        let marks = marks_in_view(game, now);
        let dice = now.session.rolls().next_back().and_then(|roll| roll.faces().try_into().ok()).map(Dice);
        let sheet =
            RealmSheet { marks, ruler: Some(now.viewed_name()), is_pencil: true, dice, ..RealmSheet::default() };
        let dialog = |question: &Question| match *question {
            Question::WhatToWrite(cell @ SheetCell::Space(..)) => sum_pad(now, cell),
            Question::WhatToWrite(cell) => magnifier(Magnified { sheet: sheet.clone(), cell }),
            Question::Technologies => technologies(),
        };
        let scene = Scene::in_pencil(now.session);
        Scene {
            dialogs: now.dialogs(|question, _| Ok(dialog(question))),
            finale: with_titles(scene.finale.clone()),
            sheet: ShownSheet::of(sheet, &LAYOUTS),
            dice: vec![dice::last_roll(now, 2)],
            hand: hand(&marks, |good| Some(spend(now, marks, good))),
            breakdown: breakdown(&game.marks.0),
            ..scene
        }
    }

    fn tap(&self, game: &Self::Game, now: &Situation, target: &Target) -> Vec<Intent> {
        let Some(cell) = SheetCell::from_name(&target.cell) else {
            return Vec::from_iter((target.cell == REFERENCE).then(|| Intent::ask(Question::Technologies)));
        };
        if target.number == 0 && cell.takes() != Takes::UpTo(1) {
            return vec![Intent::Close, Intent::ask(Question::WhatToWrite(cell))];
        }
        let (cell, count) = toggled(&marks_in_view(game, now), cell, target.number.max(1).into());
        vec![Intent::Close, write(now, cell, Value::Number(count))]
    }
}

fn marks_in_view(game: &Pencil<Sheets>, now: &Situation) -> Sheet {
    game.marks.0.get(now.seat().index()).copied().unwrap_or_default()
}

fn write(now: &Situation, cell: SheetCell, value: Value) -> Intent {
    Intent::play([PencilMove::Set(Some(now.seat()), cell, value)])
}

fn spend(now: &Situation, before: Sheet, good: Good) -> Intent {
    let mut after = before;
    after.spend(good);
    let change = after.changes_since(&before).next();
    change.map_or(Intent::refuse(msg!("kingdom-none-to-spend")), |(cell, value)| write(now, cell, value))
}

/// A tap on an empty space marks up to it. A tap on a marked one erases from it, the spent half first.
fn toggled(sheet: &Sheet, cell: SheetCell, number: u16) -> (SheetCell, u16) {
    let is_marked = |cell| sheet.get(cell).number() >= number;
    match cell {
        SheetCell::Produced(good, row) if is_marked(SheetCell::Spent(good, row)) => {
            (SheetCell::Spent(good, row), number - 1)
        }
        _ if is_marked(cell) => (cell, number - 1),
        _ => (cell, number),
    }
}

/// Asks which space of a run to mark or erase.
fn magnifier(run: Magnified) -> Dialog {
    let (title, size) = (run.cell.title(), run.size());
    Dialog { drawing: Some((Arc::new(run), size)), ..Dialog::new(title, []) }
}

/// Asks what to write in a space of an adventure.
fn sum_pad(now: &Situation, cell: SheetCell) -> Dialog {
    let key = |label: Arg, value| button(None, label, [Intent::Close, write(now, cell, value)]);
    let keys = (2..=12).map(Value::Number).chain([Value::Cross]).map(|value| key(value.to_string().into(), value));
    let erase = key(msg!("erase").into(), Value::Number(0));
    Dialog::new(cell.title(), [Block::group("number-pad", keys), Block::group("actions even", [erase])])
}
