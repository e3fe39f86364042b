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
/// An ending, as in "rerolling" or "relanzar", has no more letters than this, and leaves a stem of no fewer.
const LONGEST_ENDING: usize = 3;
const SHORTEST_STEM: usize = 4;

#[derive(Debug, PartialEq, Eq)]
pub struct Found {
    pub abilities: Vec<Ability>,
    /// Cards that have one of these abilities, though we do not know which.
    pub untied_names: Vec<&'static str>,
}

/// The abilities that have every word in some form, in the reader's language or in English, with or without accents.
/// `own_names` gives what their owner calls the cards that have one.
pub fn search(typed: &str, own_names: impl Fn(Ability) -> String) -> Found {
    let typed = bare(typed);
    let is_named = |name: &str| typed.chars().count() >= LEAST_LETTERS_OF_A_NAME && bare(name).starts_with(&typed);
    let untied: Vec<_> = UNTIED_NAMES.into_iter().filter(|(name, _)| is_named(name)).collect();
    let is_found = |&ability: &Ability| {
        let text =
            bare(&[words_of(ability), Language::ENGLISH.during(|| words_of(ability)), own_names(ability)].join(" "));
        typed.split_whitespace().all(|word| has_word(&text, word))
            || untied.iter().any(|(_, family)| *family == ability.family())
    };
    Found {
        abilities: Ability::all().filter(is_found).collect(),
        untied_names: untied.iter().map(|(name, _)| *name).collect(),
    }
}

/// One rule for endings serves every language, and a search takes two at once. Irregular forms are among an ability's
/// search words.
fn has_word(text: &str, typed: &str) -> bool {
    let joined = typed.replace('-', "");
    let stem_length = joined.chars().count().saturating_sub(LONGEST_ENDING).max(SHORTEST_STEM);
    let stem: String = joined.chars().take(stem_length).collect();
    let singular = joined.strip_suffix(['s', 'S']).filter(|singular| singular.len() > 1);
    let is_form = |word: &str| !stem.is_empty() && word.starts_with(&stem) || Some(word) == singular;
    text.contains(typed) || text.split(|letter: char| !letter.is_alphanumeric()).any(is_form)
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
