//! The map, opened out from its strip.

use std::sync::Arc;

use crate::games::drophammers::rules::Sheets;
use crate::games::drophammers::sheet::Map;
use crate::games::drophammers::words::{story_of, title_of};
use crate::scene::{Block, Dialog};
use crate::words::{Arg, Message};

const WIDTH: f32 = 330.0;
const MARKS_PER_ROW: usize = 4;

/// Under it is what waits at the mark that was last tapped, or else the story, and then any warning.
pub fn map(marks: &Sheets, told: Option<&Message>, warning: Option<Message>) -> Option<Dialog> {
    let quest = marks.quest.as_ref()?;
    let words = told.cloned().map_or_else(|| story_of(quest).into(), Arg::Message);
    let words = Block::text("p", "map-words", words).with("aria-live", "polite");
    let warning = warning.map(|warning| Block::text("p", "notice rule", warning));
    let map = Map { quest: Arc::clone(quest), marks: marks.clone(), per_row: MARKS_PER_ROW };
    let (size, dialog) = (map.size_at(WIDTH), Dialog::new(title_of(quest), [words].into_iter().chain(warning)));
    Some(Dialog { drawing: Some((Arc::new(map), size)), ..dialog })
}
