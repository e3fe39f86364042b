//! Keeping the view in step with a game that anyone may have changed, and working out its scene.

use std::cmp::Reverse;

use super::ending::still_ends;
use super::game_view::Views;
use super::guide::guided_scene;
use super::intent::Intent;
use super::parts::Scene;
use super::situation::{Situation, Standpoint};
use super::view::{Notice, Popup, View};
use crate::msg;
use crate::play::Session;
use crate::rules::Seat;

/// A view, and the scene that it shows.
#[derive(Clone)]
pub struct Staged {
    pub view: View,
    pub scene: Scene,
    seen: Seen,
    /// What the game waited for when the view last followed it.
    followed: Option<Awaited>,
}

/// Enough of a situation to tell what has changed since.
#[derive(Clone, PartialEq)]
struct Seen {
    moves: usize,
    rolls: usize,
    is_over: bool,
    uses_real_dice: bool,
    played_here: Vec<bool>,
    standpoint: Standpoint,
}

#[derive(Clone, PartialEq)]
struct Awaited {
    round: u32,
    seats: Vec<Seat>,
    own_seats: Vec<Seat>,
    /// At a live table it is 0, since a friend's move must not pull the view away.
    moves: usize,
}

impl Staged {
    /// `before` is the last one for this game, if it has been on the screen. `None` if the views are another game's.
    pub fn of(views: &Views, now: &Situation, before: Option<&Self>) -> Option<Self> {
        let (mut view, seen) = (now.view.clone(), Seen::of(now));
        forget_what_has_passed(&mut view, now, &seen, before.map(|before| &before.seen));
        if let Some(player) = before.and_then(|before| lost_seat(&seen, &before.seen)) {
            view.dialogs.retain(|_| player != view.seat);
            view.notice = now.table().map(|_| Notice::Overtaken(msg!("seat-lost", player)));
        }
        if view.last_tapped.is_some() && before.is_some_and(|before| before.seen != seen) {
            ask_again(&mut view, views, now);
        }
        let scene_of = |view: &View| guided_scene(&Situation { view, ..*now }, views.scene);
        let mut scene = scene_of(&view)?;

        let was_raised = before.is_some_and(|before| before.seen.is_over || before.scene.raises.is_some());
        let mut has_changed = settle_dialogs(&mut view, &scene, was_raised);
        let mut followed = before.and_then(|before| before.followed.clone());
        // A dialog is about the seat in view.
        if view.dialogs.is_empty() && !now.is_review() {
            let (awaited, viewed) = (Awaited::of(now, &scene), view.seat);
            if followed.as_ref() != Some(&awaited) {
                follow(&mut view, now, &awaited, followed.as_ref());
            }
            has_changed |= view.seat != viewed;
            followed = Some(awaited);
        }
        if seen.is_over && before.is_none_or(|before| !before.seen.is_over) && view.dialogs.is_empty() {
            has_changed |= turn_to_winner(&mut view, now);
        }
        if has_changed {
            scene = scene_of(&view)?;
        }
        Some(Self { view, scene, seen, followed })
    }

    /// For a player who has been on another page. What they had picked up or typed is as they left it.
    #[must_use]
    pub fn for_return(mut self) -> Self {
        (self.view.notice, self.view.is_explaining, self.view.bots_pace) = (None, false, None);
        self.view.popup.take_if(|popup| matches!(popup, Popup::Menu | Popup::Ending));
        self.seen.is_over = false;
        self
    }
}

impl Seen {
    fn of(now @ &Situation { session, standpoint, .. }: &Situation) -> Self {
        Self {
            moves: session.log().len(),
            rolls: session.rolls().len(),
            is_over: session.referee().is_over(),
            uses_real_dice: session.uses_real_dice(),
            played_here: Seat::all(session.players().len()).map(|seat| now.is_played_here(seat)).collect(),
            standpoint: standpoint.clone(),
        }
    }
}

impl Awaited {
    fn of(now: &Situation, scene: &Scene) -> Self {
        let all = || Seat::all(scene.tabs.len());
        let own_seats: Vec<_> = all().filter(|seat| now.is_played_here(*seat)).collect();
        let follows_all = now.table().is_none() || own_seats.is_empty();
        let is_followed = |seat: &Seat| scene.tabs[seat.index()].is_due && (follows_all || own_seats.contains(seat));
        Self {
            round: now.session.referee().round(),
            seats: all().filter(is_followed).collect(),
            moves: if now.table().is_some() { 0 } else { now.session.log().len() },
            own_seats,
        }
    }
}

fn forget_what_has_passed(view: &mut View, now: &Situation, seen: &Seen, before: Option<&Seen>) {
    if !has_seat(now.session, view.seat) {
        view.turn_to(Seat::FIRST);
        view.dialogs.clear();
    }
    view.pointer.take_if(|pointer| pointer.at_move != seen.moves);
    if seen.is_over != before.is_some_and(|before| before.is_over) && !now.is_review() {
        view.show_popup(seen.is_over.then_some(Popup::Results));
    }
    if view.popup == Some(Popup::Ending) && !still_ends(now) {
        (view.popup, view.notice) = (None, Some(Notice::Overtaken(msg!("end-for-all-overtaken"))));
    }
    let has_other_rolls = before.is_some_and(|before| before.rolls != seen.rolls);
    // Half a roll is void once anyone's roll has landed.
    if has_other_rolls || now.real_dice_due().is_none_or(|count| view.entered.len() >= count) {
        view.entered.clear();
    }
    view.correcting.take_if(|_| has_other_rolls || !seen.uses_real_dice);
    let has_changed = before.is_some_and(|before| before != seen);
    view.notice.take_if(|notice| match notice {
        Notice::Refusal(_) => has_changed && view.last_tapped.is_none(),
        Notice::Rule(_) => has_other_rolls && !now.is_review(),
        Notice::Overtaken(_) => false,
    });
}

/// A seat that is removed is not lost, though it renumbers the rest.
fn lost_seat(seen: &Seen, before: &Seen) -> Option<Seat> {
    let is_lost = |seat: &Seat| before.played_here[seat.index()] && !seen.played_here[seat.index()];
    Seat::all(seen.played_here.len()).filter(|_| seen.played_here.len() == before.played_here.len()).find(is_lost)
}

fn has_seat(session: &Session, seat: Seat) -> bool {
    seat.index() < session.players().len()
}

/// A refusal on the sheet stays only if the same tap would be refused now, and gives today's reason.
fn ask_again(view: &mut View, views: &Views, now: &Situation) {
    if let (Some(Notice::Refusal(_)), Some(target)) = (&view.notice, &view.last_tapped) {
        view.notice = match views.intents_at(&Situation { view, ..*now }, target).pop() {
            Some(Intent::Tell(refusal @ Notice::Refusal(_))) => Some(refusal),
            _ => None,
        };
    }
}

/// Says whether it has opened or closed any.
fn settle_dialogs(view: &mut View, scene: &Scene, was_raised: bool) -> bool {
    let gone = scene.dialogs.iter().enumerate().find_map(|(position, shown)| Some((position, shown.as_ref().err()?)));
    if let Some((position, why)) = gone {
        view.dialogs.truncate(position);
        view.notice = Some(Notice::Overtaken(why.clone()));
    }
    let raised = scene.raises.clone().filter(|_| !was_raised);
    raised.map(|question| view.ask(question)).is_some() || gone.is_some()
}

/// Turns to where the next tap is: this screen's own seats before friends' and bots'.
fn follow(view: &mut View, now: &Situation, awaited: &Awaited, before: Option<&Awaited>) {
    let is_new_round = before.is_none_or(|before| awaited.round > before.round);
    let is_own = |seat: &Seat| awaited.own_seats.contains(seat);
    if view.is_seat_chosen && now.table().is_some() {
        let is_newly_due = |seat: &Seat| is_new_round || before.is_none_or(|before| !before.seats.contains(seat));
        if !awaited.seats.iter().any(|seat| is_own(seat) && is_newly_due(seat)) {
            return;
        }
    }
    let (count, viewed) = (now.session.players().len(), view.seat);
    let from = if is_new_round && now.table().is_none() { Seat::FIRST } else { viewed };
    let due = from.clockwise(count).filter(|seat| awaited.seats.contains(seat)).min_by_key(|seat| !is_own(seat));
    view.turn_to(due.or_else(|| viewed.clockwise(count).find(is_own)).unwrap_or(viewed));
    view.is_seat_chosen = false;
}

/// Of the seats that are played here, the one with the best score. Says whether the view has turned.
fn turn_to_winner(view: &mut View, now: &Situation) -> bool {
    let (worths, viewed) = (now.session.worths(), view.seat);
    let own_seats = viewed.clockwise(worths.len()).filter(|seat| now.is_played_here(*seat) && !now.is_review());
    if let Some(best) = own_seats.min_by_key(|seat| Reverse(worths[seat.index()])) {
        view.turn_to(best);
    }
    view.seat != viewed
}
