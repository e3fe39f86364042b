//! The pages that need no game: the score pad, the reference, "my box", set-up and print.

use leptos::prelude::*;

use crate::play::Session;
use crate::rules::Setup;

pub fn page(_steps: &[String]) -> Option<AnyView> {
    None
}

pub fn setup_fields(_setup: RwSignal<Setup>) -> AnyView {
    ().into_any()
}

pub fn print(_session: &Session) -> Vec<AnyView> {
    Vec::new()
}
