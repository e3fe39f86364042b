//! The Fluent files that have been loaded, and formatting a message from them.

use std::cell::{Cell, RefCell};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::language::Language;
use super::pseudo;
use crate::rules::unicode::{lower_case, upper_case, without_accents};

/// Each language's tag and all its messages. The page has none built in, and fetches those that it needs.
#[cfg(not(target_arch = "wasm32"))]
static BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));
#[cfg(target_arch = "wasm32")]
static BUILT_IN: &[(&str, &str)] = &[];

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    static BUNDLES: RefCell<Vec<(Language, Bundle)>> = const { RefCell::new(Vec::new()) };
    static IS_PSEUDO: Cell<bool> = const { Cell::new(false) };
}

fn with_bundle<T>(language: Language, work: impl FnOnce(&mut Bundle) -> T) -> T {
    BUNDLES.with_borrow_mut(|bundles| {
        let position = bundles.iter().position(|(own, _)| *own == language).unwrap_or_else(|| {
            bundles.push((language, new_bundle(language)));
            bundles.len() - 1
        });
        work(&mut bundles[position].1)
    })
}

fn new_bundle(language: Language) -> Bundle {
    let mut bundle = FluentBundle::new(language.tag.parse().into_iter().collect());
    // Only players' text needs the invisible marks, and only on the page: see `isolated`.
    bundle.set_use_isolating(false);
    bundle.set_transform(IS_PSEUDO.get().then_some(pseudo::transform));
    bundle.add_function("CAPITAL", capital).ok();
    bundle.add_function("INITIAL", initial).ok();
    for (_, fluent) in BUILT_IN.iter().filter(|(tag, _)| *tag == language.tag) {
        bundle.add_resource_overriding(parsed(fluent));
    }
    bundle
}

/// A test holds every file to have no errors.
fn parsed(fluent: &str) -> FluentResource {
    FluentResource::try_new(fluent.to_owned()).unwrap_or_else(|(rest, _)| rest)
}

/// `{ CAPITAL($name) }` starts a sentence with a name that is usually in lower case.
fn capital<'a>(given: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(text)] = given else { return FluentValue::Error };
    let (first, rest) = text.split_at(text.chars().next().map_or(0, char::len_utf8));
    (upper_case(first) + rest).into()
}

/// `{ INITIAL($name) -> [i] e *[other] y }` chooses a word by the first letter that is heard, so past an h.
fn initial<'a>(given: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(text)] = given else { return "".into() };
    let letters = lower_case(&without_accents(text));
    letters
        .chars()
        .find(|letter| letter.is_ascii_alphanumeric() && *letter != 'h')
        .map(String::from)
        .unwrap_or_default()
        .into()
}

pub fn add_catalogue(language: Language, fluent: &str) {
    with_bundle(language, |bundle| bundle.add_resource_overriding(parsed(fluent)));
}

/// Called before any message is loaded, it makes each accented and longer, so that text from anywhere else stands out.
pub fn use_pseudo_language() {
    IS_PSEUDO.set(true);
}

pub(super) fn format(id: &str, args: &FluentArgs) -> String {
    with_bundle(Language::spoken(), |bundle| {
        let (pattern, mut errors) = (bundle.get_message(id).and_then(|found| found.value()), Vec::new());
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(args), &mut errors).into_owned());
        debug_assert!(text.is_some() && errors.is_empty(), "the message {id} failed: {errors:?}");
        text.unwrap_or_else(|| id.to_owned())
    })
}
