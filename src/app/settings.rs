//! The settings of this browser.

use leptos::prelude::*;

use crate::t;
use crate::ui::language::LanguageChoice;
use crate::ui::lazy::{Fetched, Lazy, wasm_split};
use crate::ui::page::{Heading, Page};

#[component]
pub fn SettingsPage() -> impl IntoView {
    view! {
        <Lazy part=fetch_settings() let:draw>
            {draw()}
        </Lazy>
    }
}

#[wasm_split(pages, fallible)]
fn fetch_settings() -> Fetched<fn() -> AnyView> {
    Ok(|| view! { <Settings /> }.into_any())
}

#[component]
fn Settings() -> impl IntoView {
    view! {
        <Page title=t!("settings")>
            <Heading text=t!("settings") />
            <LanguageChoice />
        </Page>
    }
}
