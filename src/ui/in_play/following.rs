//! Moving the view to where the next tap is.

use leptos::prelude::*;

use super::handle::InPlay;
use super::remote::Remote;
use super::seats::Tab;
use crate::browser::feel::show_preferences;
use crate::rules::Seat;

/// After each change, turns to a seat that has something to do, people before bots.
pub fn follow_play(play: InPlay, tabs: Signal<Vec<Tab>>) {
    let (last_round, last_moves) = (StoredValue::new(None), StoredValue::new(None));
    let turn = move |()| {
        let (round, moves) = play.session.with_untracked(|session| (session.referee().round(), session.log().len()));
        // A change to the notes, such as a hint's, leaves the view where the player put it.
        if last_moves.write_value().replace(moves) == Some(moves) {
            return;
        }
        let (tabs, viewed) = (tabs.read_untracked(), play.view.seat.get_untracked());
        let is_new_round = last_round.write_value().replace(round).is_none_or(|before| round > before);
        let from = if is_new_round { Seat::FIRST } else { viewed };
        let due = from.clockwise(tabs.len()).filter(|seat| tabs[seat.index()].is_due);
        let person = || viewed.clockwise(tabs.len()).find(|seat| !play.is_bot(*seat));
        let next = due.min_by_key(|seat| play.is_bot(*seat)).or_else(person).unwrap_or(viewed);
        play.view.turn_to(next);
    };
    // Turning within the tap spares drawing the old seat's sheet first. The effect covers other tabs' moves.
    play.view.after_change.set_value(Some(Callback::new(turn)));
    let moves = Memo::new(move |_| play.session.read().log().len());
    Effect::new(move || moves.with(|_| untrack(|| turn(()))));
}

/// The same at a live table, where friends' moves must not pull the view away. It turns only when the game starts or
/// stops waiting for one of this phone's seats. A watcher follows every seat, and so does anyone with `shows_friends`.
pub fn follow_own_seats(play: InPlay, remote: Remote, tabs: Signal<Vec<Tab>>, shows_friends: bool) {
    let count = tabs.read_untracked().len();
    let is_own = move |seat: &Seat| play.is_played_here(*seat);
    show_preferences(Seat::all(count).find(is_own).unwrap_or(Seat::FIRST).index() + 1);
    let follows_all = shows_friends || !Seat::all(count).any(|seat| is_own(&seat));
    let due = Memo::new(move |_| {
        let due = Seat::all(count).zip(tabs.get()).filter(|(seat, tab)| tab.is_due && (follows_all || is_own(seat)));
        (play.session.read().referee().round(), due.map(|(seat, _)| seat).collect::<Vec<_>>())
    });
    Effect::new(move || {
        let (seats, (_, due)) = (play.view.seat.get_untracked().clockwise(count), due.get());
        let next = seats.clone().filter(|seat| due.contains(seat)).min_by_key(|seat| !is_own(seat));
        next.or(seats.clone().find(is_own)).into_iter().for_each(|seat| play.view.turn_to(seat));
        remote.is_own_turn.set(due.iter().any(is_own));
    });
}
