//! The lesson of Kingdom Dice on the page. Its script follows its first screen.

use std::sync::Arc;

use crate::games::kingdom::scene::lesson::{OPENING, SCRIPT};
use crate::scene::guide::SharedGuide;
use crate::ui::guide::Lesson;
use crate::ui::lazy::{Fetched, wasm_split};

pub static LESSON: Lesson = Lesson { opening: OPENING, fetch_script: || Box::pin(kingdom_script()) };

#[wasm_split(kingdom_lesson, fallible)]
fn kingdom_script() -> Fetched<SharedGuide> {
    Ok(Arc::new(SCRIPT))
}
