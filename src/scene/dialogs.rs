//! The dialogs that any game may ask with. Each is given what the game holds now, so it never acts on an old value.

use super::block::Block;
use super::intent::Intent;
use super::parts::Dialog;
use super::view::Typed;
use super::widgets::{button, form, name_field, problem_line};
use crate::drawing::Icon;
use crate::msg;
use crate::play::name_problem;
use crate::words::Message;

const MOST_DIGITS: usize = 4;
const AMOUNT: &str = "amount";
/// The last of the pad's totals that was refused.
const TRIED: &str = "tried";
const NAME: &str = "name";

/// A pad that sets a running total, or adds to or takes from it. `more` is a button beside the three that give a total.
pub fn amount_pad(
    name: Message,
    typed: &Typed,
    [held, most]: [u16; 2],
    write: &dyn Fn(u16) -> Vec<Intent>,
    more: Option<Block>,
) -> Dialog {
    let digits = typed.get(AMOUNT).unwrap_or_default();
    let amount = digits.parse::<u16>().ok();
    let key = |digit: u8| {
        let longer = (digits.len() < MOST_DIGITS).then(|| Intent::type_in(AMOUNT, format!("{digits}{digit}")));
        button(None, digit, longer).repeating().with("data-key", digit)
    };
    let clear = button(None, msg!("clear"), [Intent::type_in(AMOUNT, "")]).with("data-key", "Backspace");
    let keys = (1..=9).chain([0]).map(key).chain([clear, Block::text("output", "handwriting", digits)]);

    // With nothing typed, the two signs step by one.
    let step = amount.unwrap_or(1);
    let set = amount.map_or(msg!("amount-set"), |amount| msg!("amount-set-to", amount));
    let less = (held > 0).then(|| held.saturating_sub(step)).ok_or(msg!("amount-nothing-to-take"));
    let totals = [
        ("less", format!("−{step}"), less),
        ("more", format!("+{step}"), Ok(held.saturating_add(step))),
        ("set", set.text(), amount.ok_or(msg!("amount-not-typed"))),
    ];
    let mut problem = None;
    let totals = totals.map(|(way, label, total)| {
        let total = total.and_then(|total| (total <= most).then_some(total).ok_or(msg!("amount-too-large", most)));
        let intents = total.map(write).unwrap_or_else(|why| {
            problem = problem.take().or((typed.get(TRIED) == Some(way)).then_some(why));
            vec![Intent::type_in(TRIED, way)]
        });
        let total = button(None, label, intents).known_as(way);
        if way == "set" { total.with("data-key", "Enter") } else { total }
    });
    let actions = Block::group("actions even", totals).holding(more);
    let pad = Block::group("amount-pad", [Block::group("number-pad", keys), problem_line(problem), actions]);
    Dialog::new(msg!("amount-title", name, amount = held), [pad])
}

/// Asks for a name in place of the one that is `held`.
pub fn naming(title: Message, typed: &Typed, held: &str, write: impl Fn(String) -> Vec<Intent>) -> Dialog {
    let text = typed.get(NAME).unwrap_or(held);
    let intents = if name_problem(text.trim()).is_none() { write(text.trim().to_owned()) } else { Vec::new() };
    Dialog::new(title, [form([name_field(NAME, msg!("name"), text)], msg!("save"), intents)])
}

/// What each of some things does: its icon, its name and its effect.
pub fn reference(title: Message, entries: impl Iterator<Item = (Icon, Message, Message)>, note: Message) -> Dialog {
    let entry = |(icon, name, effect)| {
        let words = Block::new("p", "").holding([Block::text("strong", "", name), Block::text("span", "", effect)]);
        Block::new("li", "").holding([Block::icon(icon), words])
    };
    Dialog::new(title, [Block::new("ul", "reference").holding(entries.map(entry)), Block::text("p", "aside", note)])
}
