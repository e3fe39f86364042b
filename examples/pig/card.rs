//! What Pig hands to the app. It is small enough to come all at once.

use pipsheet::app::{Extras, HomeCard, Screens};
use pipsheet::drawing::{Icon, Picture};
use pipsheet::msg;
use pipsheet::pages::GameBox;
use pipsheet::paper::Kit;
use pipsheet::scene::Views;

use crate::rules::{GAME, RULEBOOK};
use crate::scene::{InPencil, Refereed};

pub static CARDS: [&HomeCard; 1] = [&HomeCard {
    game_box: &GameBox {
        game: &GAME,
        icon: Icon::DICE,
        cover: Picture::FINISH,
        minutes: Some(5),
        needs_box: false,
        pitch: msg!("pig-pitch"),
        credit: msg!("pig-credit"),
        links: &[],
        has_lesson: false,
    },
    files: &[],
    fetch_screens: || Box::pin(async { Ok(&SCREENS) }),
    fetch_extras: || Box::pin(async { Ok(&EXTRAS) }),
    fetch_kit: || Box::pin(async { Ok(&KIT) }),
    extra_words: &[],
}];

static SCREENS: Screens = Screens::plain(&RULEBOOK, Views::of::<Refereed>(), Views::of::<InPencil>());

static EXTRAS: Extras = Extras { page: |_| None, stored_kinds: &[] };

/// It prints nothing.
static KIT: Kit = Kit {
    rulebook: &RULEBOOK,
    credit: msg!("pig-credit"),
    accent: 0,
    pictures: &[],
    draw: |_, _| Vec::new(),
    has_half_sheets: false,
    draw_rolls: None,
};
