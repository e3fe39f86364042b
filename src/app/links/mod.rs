//! A whole game in a link, which needs no server. Only this file comes with the app.

mod challenge;
mod receiving;
mod sending;

use leptos::prelude::*;

use super::opened::{GamePage, Opened};
use crate::ui::lazy::{Fetched, Lazy, wasm_split};

/// It is given the link's last step.
type LinkPage = fn(String) -> AnyView;

struct Pages {
    send: GamePage,
    send_challenge: GamePage,
    received: LinkPage,
    challenge: LinkPage,
}

#[wasm_split(links, fallible)]
fn pages() -> Fetched<&'static Pages> {
    Ok(&Pages {
        send: |opened| view! { <sending::SendGame opened /> }.into_any(),
        send_challenge: |opened| view! { <sending::SendGame opened is_challenge=true /> }.into_any(),
        received: |packed| view! { <receiving::ReceiveGame packed /> }.into_any(),
        challenge: |packed| view! { <challenge::ReceiveChallenge packed /> }.into_any(),
    })
}

pub fn send_page(opened: Opened) -> AnyView {
    opened.show_in(async { Ok(pages().await?.send) })
}

pub fn send_challenge_page(opened: Opened) -> AnyView {
    opened.show_in(async { Ok(pages().await?.send_challenge) })
}

pub fn received_page(packed: String) -> AnyView {
    view! { <Lazy part=pages() children=move |pages: &Pages| (pages.received)(packed.clone()) /> }.into_any()
}

pub fn challenge_page(packed: String) -> AnyView {
    view! { <Lazy part=pages() children=move |pages: &Pages| (pages.challenge)(packed.clone()) /> }.into_any()
}
