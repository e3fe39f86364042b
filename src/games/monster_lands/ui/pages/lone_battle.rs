//! A battle with no game set up. It is a game of its own that no list shows, so it has undo and survives a reload.

use leptos::prelude::*;

use crate::browser::random;
use crate::games::monster_lands::rules::{Campaign, FULL_TABLE};
use crate::games::monster_lands::scene::LoneBattle;
use crate::games::monster_lands::stored::BATTLE_KEY;
use crate::games::monster_lands::{GAME, RULEBOOK};
use crate::play::{Header, Mode, Session};
use crate::saves::{compact, read_save};
use crate::scene::Views;
use crate::t;
use crate::ui::in_play::{GameFrame, InPlay, StoredAs};
use crate::ui::library::LibraryHandle;
use crate::ui::page::set_title;

/// Once the log is this long and no battle is under way, the old battles are forgotten.
const MOVES_KEPT: usize = 500;

static VIEWS: Views = Views::of::<LoneBattle>();

pub fn page() -> Option<AnyView> {
    set_title(Some(&t!("monster-lands-battle")));
    let library = LibraryHandle::get();
    let stored = library.peek(|library| library.read(BATTLE_KEY)).and_then(|text| read_save(&text, &[&RULEBOOK]).ok());
    let session = stored.filter(is_worth_keeping).or_else(new_session)?;
    let text = compact(&session);
    library.change(|library| library.write(BATTLE_KEY, &text));
    let play = InPlay::open(StoredAs::Unlisted(BATTLE_KEY), text, session, &VIEWS);
    Some(view! { <GameFrame play /> }.into_any())
}

fn is_worth_keeping(session: &Session) -> bool {
    let game = session.referee().state::<Campaign>();
    game.is_some_and(|game| session.log().len() < MOVES_KEPT || game.combat_under_way().is_some())
}

/// It has five clans, so that every affinity is in the game.
fn new_session() -> Option<Session> {
    let mut header = Header::new(&GAME, Mode::Rules, vec![String::new(); FULL_TABLE]);
    header.notes.seed = Some(random::token());
    Session::new(&RULEBOOK, header).ok()
}
