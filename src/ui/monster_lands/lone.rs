//! A battle with no game set up. It is a game of its own that no list shows, so it has undo and survives a reload.

use leptos::prelude::*;

use super::refereed;
use crate::browser::random;
use crate::play::{BATTLE_KEY, Header, Mode, Notes, Session, find_game};
use crate::rules::monster_lands::{Campaign, FULL_TABLE, PROFILE};
use crate::ui::keeper::Keeper;
use crate::ui::pages::set_title;
use crate::ui::table::Table;

const TITLE: &str = "Battle";
/// Once the log is this long and no battle is under way, the old battles are forgotten.
const MOVES_KEPT: usize = 500;

pub fn page() -> Option<AnyView> {
    set_title(TITLE);
    let keeper = Keeper::get();
    let is_worth_keeping = |session: &Session| {
        let game = session.referee().state::<Campaign>();
        game.is_some_and(|game| session.log().len() < MOVES_KEPT || game.bout_under_way().is_some())
    };
    let stored = keeper.peek(|shelf| shelf.read(BATTLE_KEY)).and_then(|text| Session::read_text(&text).ok());
    let session = stored.filter(is_worth_keeping).or_else(fresh)?;
    let text = session.compact();
    keeper.change(|shelf| shelf.write(BATTLE_KEY, &text));
    let table = Table::open_unlisted(BATTLE_KEY, text, session);
    table.watch().map(|game| refereed::view(table, game))
}

/// A full table, so that every affinity is in the game.
fn fresh() -> Option<Session> {
    let mut header = Header::new(find_game(PROFILE.id)?, Mode::Rules, vec![String::new(); FULL_TABLE]);
    header.notes.set(Notes::TITLE, TITLE);
    header.notes.set(Notes::SEED, &random::token());
    Session::new(header).ok()
}
