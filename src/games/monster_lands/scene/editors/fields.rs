//! The fields of cards, tiles and counts. Each shows what has been typed in it, or else what is held now.

use crate::games::monster_lands::my_box::{Card, Named, Numbers};
use crate::games::monster_lands::rules::{Abilities, Ability, Affinity, Family, Fault, Figure, Foe, Mercenary};
use crate::games::monster_lands::scene::pieces::ability_toggles;
use crate::games::monster_lands::sheet::icons;
use crate::games::monster_lands::words::{affinity_title, fault, figure_name};
use crate::msg;
use crate::play::name_problem;
use crate::rules::Keyword;
use crate::scene::widgets::{Control, checkbox, field, name_field, toggle};
use crate::scene::{Block, Intent, Typed};
use crate::words::Message;

const NAME: &str = "name";
const FOE: &str = "foe";
const AFFINITY: &str = "affinity";
const FOR_BOX: &str = "for-box";
const TRIED: &str = "tried";

pub struct Filled<T> {
    pub fields: Vec<Block>,
    /// `None` while a field shows a problem.
    pub value: Option<T>,
}

/// What a form's button does while it cannot save. A problem that is no field's is told only after that.
pub fn try_in_vain() -> Intent {
    switch(TRIED, true)
}

pub fn has_tried(typed: &Typed) -> bool {
    typed.has(TRIED)
}

pub fn switch(name: &str, is_on: bool) -> Intent {
    Intent::type_in(name, if is_on { "on" } else { "" })
}

pub fn is_on(typed: &Typed, name: &str, is_usual: bool) -> bool {
    typed.get(name).map_or(is_usual, |text| !text.is_empty())
}

pub fn keep_in_box(typed: &Typed) -> Block {
    checkbox(FOR_BOX, msg!("monster-lands-keep-in-box"), msg!("monster-lands-keep-in-box-detail"), typed)
}

pub fn is_for_box(typed: &Typed) -> bool {
    typed.has(FOR_BOX)
}

pub fn name(typed: &Typed, held: &str) -> Filled<String> {
    let text = typed.get(NAME).unwrap_or(held);
    let value = name_problem(text.trim()).is_none().then(|| text.trim().to_owned());
    Filled { fields: vec![name_field(NAME, msg!("name"), text)], value }
}

/// Each is given by its label, the most that it can be, and what it holds. An empty one has not been entered.
pub fn counts(typed: &Typed, held: Vec<(Message, u16, Option<u16>)>) -> Filled<Vec<Option<u16>>> {
    let (mut fields, mut numbers) = (Vec::new(), Vec::new());
    for (position, (label, most, held)) in held.into_iter().enumerate() {
        let name = format!("count-{position}");
        let text = text_of(typed, &name, held.map(i32::from));
        let number = read(&text, |number| (0..=most.into()).contains(number));
        let problem = number.is_none().then(|| msg!("type-whole-number", most));
        fields.push(field(&name, label, Control::Number(0), &text, problem));
        numbers.push(number.map(|entered| entered.map(|number| number as u16)));
    }
    Filled { fields: vec![Block::group("number-fields", fields)], value: numbers.into_iter().collect() }
}

/// These figures and no others.
pub fn numbers(typed: &Typed, held: &Numbers, which: &[Figure]) -> Filled<Numbers> {
    let text = |figure: Figure| text_of(typed, figure.word(), held.0[figure]);
    let number = |figure: Figure| read(&text(figure), |number| figure.range().contains(number));
    let (mut fields, mut value) = (Vec::new(), Some(Numbers::default()));
    for &figure in which {
        let checked = match (figure, number(figure), number(Figure::Kill)) {
            (_, None, _) => Err(Fault::OutOfRange(figure)),
            (Figure::Capture, Some(capture), Some(Some(kill))) if capture.unwrap_or(0) >= kill => {
                Err(Fault::CaptureNotBelowKill)
            }
            (_, Some(number), _) => Ok(number),
        };
        let problem = checked.as_ref().err().map(fault);
        fields.push(field(figure.word(), figure_name(figure), Control::Number(0), &text(figure), problem));
        match (&mut value, checked) {
            (Some(numbers), Ok(number)) => numbers.0[figure] = number,
            _ => value = None,
        }
    }
    Filled { fields: vec![Block::group("number-fields", fields)], value }
}

/// The same fields serve a clan's cards and the box.
pub fn mercenary(typed: &Typed, held: &Mercenary) -> Filled<Mercenary> {
    let taken: Vec<_> = Mercenary::DICE.into_iter().filter(|figure| held.dice[*figure] > 0).collect();
    let (name, dice) = (name(typed, &held.name), numbers(typed, &Numbers::of(&held.dice, &taken), &Mercenary::DICE));
    let (toggles, abilities) = abilities(typed, held.abilities, Mercenary::can_have);
    let value = name
        .value
        .zip(dice.value)
        .map(|(name, dice)| in_place_of(held, Mercenary { name, card_id: None, dice: dice.or_zeros(), abilities }));
    Filled { fields: [name.fields, dice.fields, vec![toggles]].concat(), value }
}

/// Only what is in view is kept, so a Land takes nothing from the monster that it was.
pub fn card(typed: &Typed, held: &Card) -> Filled<Card> {
    let foe = typed.get(FOE).and_then(Foe::from_word).unwrap_or(held.foe);
    let kind = |kind: Foe| {
        toggle(icons::of_foe(kind), msg!("monster-lands-foe", foe = kind), kind == foe, [Intent::type_in(FOE, kind)])
    };
    let (name, numbers) = (name(typed, &held.name), numbers(typed, &held.numbers, foe.figures()));
    let mut fields =
        [name.fields, vec![Block::group("ability-toggles", Foe::all().map(kind))], numbers.fields].concat();
    let (mut affinity, mut traits) = (None, Abilities::default());
    if foe == Foe::Monster {
        affinity = typed.get(AFFINITY).map_or(held.affinity, Affinity::from_word);
        let named = Affinity::all().map(|affinity| (affinity.to_string(), affinity_title(affinity).into()));
        let menu =
            Control::Menu([(String::new(), msg!("monster-lands-not-given").into())].into_iter().chain(named).collect());
        let menu =
            field(AFFINITY, msg!("monster-lands-monster-affinity"), menu, affinity.map_or("", Affinity::word), None);
        let (toggles, chosen) = abilities(typed, held.abilities, |ability| ability.family() == Family::Monster);
        fields.extend([menu, toggles]);
        traits = chosen;
    }
    let value = name.value.zip(numbers.value).map(|(name, numbers)| {
        in_place_of(held, Card { name, card_id: None, foe, affinity, abilities: traits, numbers })
    });
    Filled { fields, value }
}

/// A card stays the same card under another name. One that had no name has had no id yet.
fn in_place_of<T: Named>(held: &T, edited: T) -> T {
    if held.name().is_empty() { edited } else { edited.with_id(held.id()) }
}

fn abilities(typed: &Typed, mut chosen: Abilities, is_offered: fn(Ability) -> bool) -> (Block, Abilities) {
    Ability::all().for_each(|ability| chosen.set(ability, is_on(typed, ability.word(), chosen.has(ability))));
    (
        ability_toggles(is_offered, &|ability| chosen.has(ability), &|ability, is_on| switch(ability.word(), is_on)),
        chosen,
    )
}

fn text_of(typed: &Typed, name: &str, held: Option<i32>) -> String {
    typed.get(name).map(str::to_owned).or(held.map(|number| number.to_string())).unwrap_or_default()
}

/// `None` for text that is no number in range, and `Some(None)` for no text.
fn read(text: &str, is_in_range: impl Fn(&i32) -> bool) -> Option<Option<i32>> {
    match text.trim() {
        "" => Some(None),
        text => text.parse().ok().filter(is_in_range).map(Some),
    }
}
