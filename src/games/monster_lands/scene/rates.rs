//! The scoring rates that only the base rulebook has. They come from "my box", or are asked for at the end.

use std::sync::Arc;

use super::editors::fields::{Filled, counts, has_tried, is_for_box, keep_in_box, try_in_vain};
use super::pieces::{alert, aside};
use super::question::Question;
use super::stored_box;
use crate::drawing::Icon;
use crate::games::monster_lands::rules::{CampaignMove, Rate, SheetCell, Sheets};
use crate::games::monster_lands::words::rate_name;
use crate::msg;
use crate::scene::widgets::{button, form};
use crate::scene::{Block, Dialog, Intent, Opaque, Situation, Typed};
use crate::words::Message;

/// The moves that go before the one that ends the game, if the box has every rate that is missing.
pub fn from_box(marks: &Sheets, now: &Situation) -> Vec<String> {
    entering(marks, &known(marks, now)).unwrap_or_default()
}

/// At a live table one phone is enough to ask.
pub fn unprompted(marks: &Sheets, now: &Situation) -> Option<Opaque> {
    let is_asked = now.is_over() && !now.is_review() && now.table().is_none_or(|table| table.is_host);
    (is_asked && !marks.has_rates()).then(|| Arc::new(Question::Rates) as Opaque)
}

/// For beside the sheet.
pub fn opener(now: &Situation) -> Option<Block> {
    (now.is_over() && !now.is_review()).then(|| asking().class("clan-rates"))
}

/// For the results, which have no winner while a rate is missing.
pub fn reminder(marks: &Sheets) -> Vec<Block> {
    Vec::from_iter((!marks.has_rates()).then(asking))
}

fn asking() -> Block {
    let ask = [Intent::ask(Question::Rates)];
    Block::group("actions", [button(Icon::PENCIL, msg!("monster-lands-scoring-rates"), ask)])
}

pub fn dialog(marks: &Sheets, now: &Situation, typed: &Typed) -> Result<Dialog, Message> {
    if !now.is_over() {
        return Err(msg!("offer-gone"));
    }
    let needed = Rate::needed(marks.clans.len());
    let held =
        needed.iter().zip(known(marks, now)).map(|(&rate, held)| (rate_name(rate), SheetCell::Rate(rate).most(), held));
    let Filled { fields, value: numbers } = counts(typed, held.collect());
    let numbers = numbers.unwrap_or_else(|| vec![None]);
    let moves = entering(marks, &numbers);
    let problem = (moves.is_none() && has_tried(typed)).then_some(msg!("monster-lands-rate-missing"));
    let save = moves.map_or(vec![try_in_vain()], |moves| {
        let keep = stored_box::changed(now.library, |my_box| {
            needed.iter().zip(numbers).for_each(|(&rate, number)| my_box.rates[rate] = number);
        });
        let play = (!moves.is_empty()).then(|| Intent::play(moves));
        [Some(Intent::Close), keep.filter(|_| is_for_box(typed)), play].into_iter().flatten().collect()
    });
    let fields = [vec![aside(msg!("monster-lands-rates-note"))], fields, vec![keep_in_box(typed), alert(problem)]];
    let form = form(fields.concat(), msg!("monster-lands-score-the-game"), save);
    Ok(Dialog::new(msg!("monster-lands-scoring-rates"), [form]))
}

/// Each rate that the game needs: its own, or else the box's.
fn known(marks: &Sheets, now: &Situation) -> Vec<Option<u16>> {
    let kept = stored_box::contents(now.library).rates;
    Rate::needed(marks.clans.len()).iter().map(|&rate| marks.rates[rate].or(kept[rate])).collect()
}

/// The moves that give the game these rates, unless one is missing.
fn entering(marks: &Sheets, numbers: &[Option<u16>]) -> Option<Vec<String>> {
    let mut moves = Vec::new();
    for (&rate, &number) in Rate::needed(marks.clans.len()).iter().zip(numbers) {
        let set = CampaignMove::Set(None, SheetCell::Rate(rate), number?);
        moves.extend((marks.rates[rate] != number).then(|| set.to_string()));
    }
    Some(moves)
}
