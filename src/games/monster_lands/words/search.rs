//! Finding abilities by their words, or by the name on a card.

use super::names::{ability_effect, ability_label};
use crate::games::monster_lands::rules::{Ability, Family};
use crate::rules::unicode::without_accents;
use crate::rules::{Keyword, folded};
use crate::t;
use crate::words::Language;

/// The rulebook names these cards, and our copy does not say which ability each has.
const UNTIED_NAMES: [(&str, Family); 5] = [
    ("Arwareen", Family::Talent),
    ("Barbadum", Family::Talent),
    ("Nezubelin", Family::Land),
    ("Vazdrar", Family::Equipment),
    ("Muzar", Family::Equipment),
];
/// Fewer letters would find a name by chance.
const LEAST_LETTERS_OF_A_NAME: usize = 3;

#[derive(Debug, PartialEq, Eq)]
pub struct Found {
    pub abilities: Vec<Ability>,
    /// Cards that have one of these abilities, though we do not know which.
    pub untied_names: Vec<&'static str>,
}

/// The abilities that have every word, in the reader's language or in English, with or without accents.
/// `own_names` gives what their owner calls the cards that have one.
pub fn search(typed: &str, own_names: impl Fn(Ability) -> String) -> Found {
    let typed = bare(typed);
    let is_named = |name: &str| typed.chars().count() >= LEAST_LETTERS_OF_A_NAME && bare(name).starts_with(&typed);
    let untied: Vec<_> = UNTIED_NAMES.into_iter().filter(|(name, _)| is_named(name)).collect();
    let is_found = |&ability: &Ability| {
        let text =
            bare(&[words_of(ability), Language::ENGLISH.during(|| words_of(ability)), own_names(ability)].join(" "));
        typed.split_whitespace().all(|word| text.contains(word))
            || untied.iter().any(|(_, family)| *family == ability.family())
    };
    Found {
        abilities: Ability::all().filter(is_found).collect(),
        untied_names: untied.iter().map(|(name, _)| *name).collect(),
    }
}

fn words_of(ability: Ability) -> String {
    let family = t!("monster-lands-family", family = ability.family());
    let other_words = t!("monster-lands-ability-search-words", ability);
    [ability_label(ability).text(), ability_effect(ability).text(), family, other_words].join(" ")
}

/// A keyboard's apostrophe is straight, and ours may not be.
fn bare(text: &str) -> String {
    without_accents(&folded(text)).replace('’', "'")
}
