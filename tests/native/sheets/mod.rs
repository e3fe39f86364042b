//! The sheets as drawings.

mod changes;
mod geometry;
mod snapshots;
mod text;
mod warnings;

use pipsheet::drawing::{Layouts, Sheet};
use pipsheet::games::drophammers::rules::Journey;
use pipsheet::games::drophammers::sheet::TableSheet;
use pipsheet::games::kingdom::rules::Kingdom;
use pipsheet::games::kingdom::sheet::RealmSheet;
use pipsheet::games::monster_lands::rules::Campaign;
use pipsheet::games::monster_lands::sheet::ClanSheet;
use pipsheet::games::{drophammers, kingdom, monster_lands};
use pipsheet::play::Session;
use pipsheet::rules::Seat;

use crate::support::after;

/// The first seat's sheet in a refereed game.
pub fn sheet_of(session: &Session) -> (Box<dyn Sheet>, &'static Layouts) {
    let (referee, players, seat) = (session.referee(), &session.players(), Seat::FIRST);
    if let Some(game) = referee.state::<Kingdom>() {
        return (Box::new(RealmSheet::refereed(game, seat, players, true)), &kingdom::sheet::LAYOUTS);
    }
    if let Some(game) = referee.state::<Journey>() {
        return (Box::new(TableSheet::refereed(game, seat, players)), &drophammers::sheet::LAYOUTS);
    }
    let (marks, name) = (referee.state::<Campaign>().unwrap().sheets().clone(), players.first().cloned());
    (
        Box::new(ClanSheet { marks, seat, name, is_refereed: true, is_read_only: false, notice: None }),
        &monster_lands::sheet::LAYOUTS,
    )
}
