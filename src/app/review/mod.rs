//! The review of a finished game. Only this file comes with the app.

mod frame;

use leptos::prelude::*;

use super::opened::Opened;
use crate::ui::lazy::{Fetched, Lazy, wasm_split};

#[wasm_split(pages, fallible)]
fn fetch() -> Fetched<fn(Opened) -> AnyView> {
    Ok(|opened| view! { <frame::Review opened /> }.into_any())
}

pub fn page(opened: Opened) -> AnyView {
    let unshown = StoredValue::new(Some(opened));
    view! {
        <Lazy part=fetch() let:review>
            {unshown.try_update_value(Option::take).flatten().map(review)}
        </Lazy>
    }
    .into_any()
}
