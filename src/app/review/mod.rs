//! The review of a finished game. Only this file comes with the app.

mod frame;

use leptos::prelude::*;

use super::opened::{GamePage, Opened};
use crate::ui::lazy::{Fetched, wasm_split};

#[wasm_split(pages, fallible)]
fn fetch() -> Fetched<GamePage> {
    Ok(|opened| view! { <frame::Review opened /> }.into_any())
}

pub fn page(opened: Opened) -> AnyView {
    opened.show_in(fetch())
}
