//! The Fluent files that have been loaded, and formatting a message from them.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::pseudo;
use crate::rules::unicode::upper_case;

/// The page starts with the app's own messages, and a game adds its own when it is fetched. Elsewhere all are there.
#[cfg(target_arch = "wasm32")]
const FIRST: &str = include_str!(concat!(env!("OUT_DIR"), "/first.ftl"));
#[cfg(not(target_arch = "wasm32"))]
const FIRST: &str = include_str!(concat!(env!("OUT_DIR"), "/all.ftl"));

thread_local! {
    static BUNDLE: RefCell<FluentBundle<FluentResource>> = RefCell::new(first_bundle());
}

fn first_bundle() -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new("en".parse().into_iter().collect());
    // Only players' text needs the invisible marks, and only on the page: see `isolated`.
    bundle.set_use_isolating(false);
    bundle.add_function("CAPITAL", capital).ok();
    bundle.add_resource_overriding(parsed(FIRST));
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

/// Adds the messages of a Fluent file, unless they are there already.
pub fn add_catalogue(fluent: &str) {
    let first_id =
        fluent.lines().find(|line| line.starts_with(char::is_alphabetic)).and_then(|line| line.split(' ').next());
    if !first_id.is_some_and(|id| BUNDLE.with_borrow(|bundle| bundle.has_message(id))) {
        BUNDLE.with_borrow_mut(|bundle| bundle.add_resource_overriding(parsed(fluent)));
    }
}

/// From now on, every message is accented and longer, so that text from anywhere else stands out.
pub fn use_pseudo_language() {
    BUNDLE.with_borrow_mut(|bundle| bundle.set_transform(Some(pseudo::transform)));
}

pub(super) fn format(id: &str, args: &FluentArgs) -> String {
    BUNDLE.with_borrow(|bundle| {
        let (pattern, mut errors) = (bundle.get_message(id).and_then(|found| found.value()), Vec::new());
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(args), &mut errors).into_owned());
        debug_assert!(text.is_some() && errors.is_empty(), "the message {id} failed: {errors:?}");
        text.unwrap_or_else(|| id.to_owned())
    })
}
