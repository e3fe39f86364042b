//! Battles and dialogs are most of the game's code, and a new game shows neither. The page fetches them after its sheet.

use std::sync::OnceLock;

use super::battle::{self, Field};
use super::companion::Companion;
use super::question::Question;
use super::{dialogs, rates};
use crate::games::monster_lands::rules::Sheets;
use crate::scene::{Dialog, Scene, Situation, Typed};
use crate::words::Message;

/// Whatever the first screen names comes with it, so it reaches these only through [`Details::at_hand`].
pub struct Details {
    pub(super) battle: fn(&Field, &mut Scene) -> bool,
    pub(super) dialog: fn(&Companion, &Question, &Typed) -> Result<Dialog, Message>,
    pub(super) rates: fn(&Sheets, &Situation, &Typed) -> Result<Dialog, Message>,
}

static DETAILS: Details = Details { battle: battle::show, dialog: dialogs::dialog, rates: rates::dialog };
static ARRIVED: OnceLock<&Details> = OnceLock::new();

impl Details {
    /// For the part of the wasm that holds them to call.
    pub fn announce() {
        ARRIVED.get_or_init(|| &DETAILS);
    }

    /// Until they are, a tap that needs them is kept in the view or the draft, and shows once they have come.
    pub(super) fn at_hand() -> Option<&'static Self> {
        if cfg!(target_arch = "wasm32") { ARRIVED.get().copied() } else { Some(&DETAILS) }
    }
}
