//! Dwarves and Drophammers on the page.

mod editor;
mod map;

use super::catalog::Screens;

pub static SCREENS: Screens = Screens {
    emblem: "hammer",
    play: |_| None,
    print: |_| Vec::new(),
    setup: Some(editor::quest_picker),
    page: editor::page,
};
