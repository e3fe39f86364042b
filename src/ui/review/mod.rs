//! The review of a finished game. Only this file comes with the page.

mod chart;
mod frame;
mod reel;
mod scores;

pub use chart::{Line, chart};
pub use reel::Reel;

use leptos::prelude::*;

use super::catalog::Screens;
use super::lazy::{SplitLoaderError, lazy, wasm_split};
use crate::play::Session;

type Page = fn(String, Session, &'static Screens) -> AnyView;

#[wasm_split(extras, fallible)]
fn fetch() -> Result<Page, SplitLoaderError> {
    Ok(frame::page)
}

pub fn page(id: String, session: Session, screens: &'static Screens) -> AnyView {
    let unopened = StoredValue::new(Some((id, session)));
    lazy(fetch(), move |page| unopened.write_value().take().map(|(id, session)| page(id, session, screens)).into_any())
}
