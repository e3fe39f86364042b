//! The lesson of Drophammers on the page. Its script follows its first screen.

use std::sync::Arc;

use crate::games::drophammers::scene::lesson::{OPENING, SCRIPT};
use crate::scene::guide::SharedGuide;
use crate::ui::guide::Lesson;
use crate::ui::lazy::{Fetched, wasm_split};

pub static LESSON: Lesson = Lesson { opening: OPENING, fetch_script: || Box::pin(drophammers_script()) };

#[wasm_split(drophammers_lesson, fallible)]
fn drophammers_script() -> Fetched<SharedGuide> {
    Ok(Arc::new(SCRIPT))
}
