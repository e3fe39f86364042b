//! Dialogs that change one thing in "my box", when their button is pressed and not before. A game and the box's own
//! page both show them.

pub(super) mod fields;

use self::fields::Filled;
use super::pieces::{alert, aside};
use super::stored_box;
use crate::games::monster_lands::my_box::{Card, KeptTile, MOST_IN_KIT, MyBox, Named, NotKept};
use crate::games::monster_lands::rules::{Ability, CardId, FoeCard, KIT_STATS, Mercenary, Rate, SheetCell, Tile};
use crate::games::monster_lands::words::{ability_effect, ability_label, rate_name, stat_name};
use crate::msg;
use crate::rules::Keyword;
use crate::saves::Library;
use crate::scene::widgets::{button, form};
use crate::scene::{Dialog, Intent, Typed};
use crate::words::{Message, quoted};

#[derive(Clone)]
pub enum Editing {
    /// One that is in the box, which knows it by its id.
    Card(CardId),
    Mercenary(CardId),
    /// One that is not in the box yet, as far as it is known.
    NewCard(Box<Card>),
    NewMercenary(Mercenary),
    Tile(Ability),
    Rates,
    Kit,
}

/// # Errors
/// If the card that it edits has left the box.
pub fn editor(editing: &Editing, library: &Library, typed: &Typed) -> Result<Dialog, Message> {
    let (my_box, gone) = (stored_box::contents(library), msg!("monster-lands-card-gone"));
    let card =
        |held, id| keeping(msg!("monster-lands-card"), fields::card(typed, held), id, library, typed, &|_, _| None);
    let mercenary = |held, id| {
        keeping(msg!("monster-lands-mercenary"), fields::mercenary(typed, held), id, library, typed, &|_, _| None)
    };
    Ok(match editing {
        &Editing::Card(id) => card(my_box.find(id).ok_or(gone)?, Some(id)),
        Editing::NewCard(first) => card(first, None),
        &Editing::Mercenary(id) => mercenary(my_box.find(id).ok_or(gone)?, Some(id)),
        Editing::NewMercenary(first) => mercenary(first, None),
        &Editing::Tile(weapon) => {
            let held = my_box.kept_tile(weapon);
            let (name, numbers) =
                (fields::name(typed, &held.name), fields::numbers(typed, &held.numbers, &Tile::FIGURES));
            let fields = [vec![aside(ability_effect(weapon))], name.fields, numbers.fields].concat();
            let value = name.value.zip(numbers.value).map(|(name, numbers)| KeptTile { name, numbers });
            setting(ability_label(weapon), Filled { fields, value }, library, |my_box, tile| {
                my_box.set_tile(weapon, tile)
            })
        }
        Editing::Rates => {
            let held = Rate::all().map(|rate| (rate_name(rate), SheetCell::Rate(rate).most(), my_box.rates[rate]));
            setting(
                msg!("monster-lands-scoring-rates"),
                fields::counts(typed, held.collect()),
                library,
                |my_box, numbers| {
                    Rate::all().zip(numbers).for_each(|(rate, number)| my_box.rates[rate] = number);
                },
            )
        }
        Editing::Kit => {
            let held = KIT_STATS.into_iter().zip(my_box.kit).map(|(stat, held)| (stat_name(stat), MOST_IN_KIT, held));
            setting(msg!("monster-lands-kit"), fields::counts(typed, held.collect()), library, |my_box, numbers| {
                my_box.kit.iter_mut().zip(numbers).for_each(|(held, number)| *held = number);
            })
        }
    })
}

/// A foe that a game has met. `note` is what it takes to tell the game which card that was.
pub(super) fn new_foe(first: &Card, library: &Library, typed: &Typed, note: &dyn Fn(FoeCard) -> Intent) -> Dialog {
    let then = |id, name: &str| Some(note(FoeCard { id, name: name.to_owned() }));
    keeping(msg!("monster-lands-card"), fields::card(typed, first), None, library, typed, &then)
}

/// For the things of which a box has a fixed number.
fn setting<T>(title: Message, filled: Filled<T>, library: &Library, set: impl FnOnce(&mut MyBox, T)) -> Dialog {
    let save =
        filled.value.map(|value| [stored_box::changed(library, |my_box| set(my_box, value)), Some(Intent::Close)]);
    Dialog::new(title, [form(filled.fields, msg!("save"), save.into_iter().flatten().flatten())])
}

/// Puts a card in the box, in place of the one that is being edited. A namesake is replaced only after asking.
/// `then` is given the id and the name that it has there.
fn keeping<T: Named>(
    title: Message,
    filled: Filled<T>,
    edited: Option<CardId>,
    library: &Library,
    typed: &Typed,
    then: &dyn Fn(CardId, &str) -> Option<Intent>,
) -> Dialog {
    let Filled { mut fields, value } = filled;
    let (mut save, mut problem, mut replace) = (vec![fields::try_in_vain()], None, None);
    match (value, stored_box::read(library).ok()) {
        (None, _) => {}
        (Some(_), None) => problem = Some(msg!("monster-lands-not-kept-unreadable")),
        (Some(card), Some(before)) => {
            let mut after = MyBox::clone(&before);
            let saving = |after: &MyBox, id| {
                [stored_box::store(after), Intent::Close].into_iter().chain(then(id, card.name())).collect::<Vec<_>>()
            };
            match after.keep(card.clone(), edited) {
                Ok(id) => save = saving(&after, id),
                Err(why) => {
                    if let NotKept::NameTaken(other) = &why
                        && let Ok(id) = after.keep_over(card.clone(), edited, other)
                    {
                        let label = msg!("monster-lands-replace", name = quoted(other));
                        replace = Some(button(None, label, saving(&after, id)));
                    }
                    problem = Some(explain(&why));
                }
            }
        }
    }
    let has_tried = fields::has_tried(typed);
    fields.push(alert(problem.filter(|_| has_tried)));
    fields.extend(replace.filter(|_| has_tried));
    Dialog::new(title, [form(fields, msg!("save"), save)])
}

fn explain(why: &NotKept) -> Message {
    match why {
        NotKept::Unnamed => msg!("monster-lands-not-kept-unnamed"),
        NotKept::Unsound => msg!("monster-lands-capture-not-below-kill"),
        NotKept::Full => msg!("monster-lands-not-kept-full"),
        NotKept::NameTaken(name) => msg!("monster-lands-name-taken", name = quoted(name)),
    }
}
