//! A whole game in a link, which needs no server. Only this file comes with the app.

mod receiving;
mod sending;

use leptos::prelude::*;

use super::opened::{GamePage, Opened};
use crate::ui::lazy::{Fetched, Lazy, wasm_split};

#[wasm_split(links, fallible)]
fn fetch_sending() -> Fetched<GamePage> {
    Ok(|opened| view! { <sending::SendGame opened /> }.into_any())
}

#[wasm_split(links, fallible)]
fn fetch_receiving() -> Fetched<fn(String) -> AnyView> {
    Ok(|packed| view! { <receiving::ReceiveGame packed /> }.into_any())
}

/// Of a link's last step. A whole game of four takes a few thousand.
const MOST_CHARACTERS: usize = 100_000;

pub fn send_page(opened: Opened) -> AnyView {
    opened.show_in(fetch_sending())
}

pub fn received_page(packed: String) -> AnyView {
    view! {
        <Lazy part=fetch_receiving() let:page>
            {page(packed.clone())}
        </Lazy>
    }
    .into_any()
}
