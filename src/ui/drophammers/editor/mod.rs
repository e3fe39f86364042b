//! Choosing, keeping and editing quests.

use leptos::prelude::*;

use crate::rules::Setup;

pub fn quest_picker(_setup: RwSignal<Setup>) -> AnyView {
    ().into_any()
}

pub fn page(_steps: &[String]) -> Option<AnyView> {
    None
}
