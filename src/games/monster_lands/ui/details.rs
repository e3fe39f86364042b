//! Fetching the battles and the dialogs, with their styles and their words.

use crate::games::monster_lands::scene::Details;
use crate::ui::language::with_words;
use crate::ui::lazy::{Fetched, wasm_split};

const WORDS: &[&str] = &["monster-lands-battles"];

/// No scene uses the code until the words have come too.
pub async fn fetch() -> Fetched<()> {
    with_words(WORDS, announcer()).await.map(|announce| announce())
}

#[wasm_split(monster_lands_details, fallible)]
fn announcer() -> Fetched<fn()> {
    Ok(Details::announce)
}
