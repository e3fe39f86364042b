//! The line that says what to do now, and the quiet warnings beside it.

use super::names::rewards;
use crate::rules::kingdom::{Kingdom, Realm, SeatMove, Stage, Warning};
use crate::rules::{Game, Seat};
use crate::words::{counted, list, player_name};

pub fn prompt(game: &Kingdom, seat: Seat, names: &[String]) -> String {
    let Some(realm) = game.realm(seat).filter(|_| !game.is_over()) else { return "The game is over.".into() };
    match realm.stage() {
        Stage::Starting => "Tap the farm you start with. It comes with 2 food.".into(),
        Stage::PickingBorder => "A 7! Tap the border that the bandits attack.".into(),
        Stage::Raided(border) => format!("The {border} is raided! Tap the production die to cross off."),
        Stage::Acting if realm.is_owed_anything() => {
            format!("Place {}.", list(realm.owed().map(|(reward, count)| rewards(reward, count)), "and"))
        }
        Stage::Acting => choices(realm),
        Stage::Done => match game.still_playing() {
            Some(other) => format!("Waiting for {}.", player_name(names, other)),
            None => "Roll the dice.".into(),
        },
    }
}

fn choices(realm: &Realm) -> String {
    let legal = realm.legal();
    let can_act = legal.iter().any(|mv| mv.action().is_some());
    let follow_ups =
        [(SeatMove::Leap, "pay the scouts' gate"), (SeatMove::Extend, "buy an X"), (SeatMove::Home, "call it home")];
    let mut options: Vec<_> = follow_ups.iter().filter(|(mv, _)| legal.contains(mv)).map(|(_, words)| *words).collect();
    match (options.is_empty(), can_act, realm.actions_left()) {
        (true, true, 1) => "Take one more action, or tap Done.".into(),
        (true, true, _) => "Take up to two actions: tap a gold space.".into(),
        (true, false, 0) => "Both actions used. Tap Done.".into(),
        (true, false, _) => "No action is open to you. Tap Done.".into(),
        (false, ..) => {
            options.push(if can_act { "act again" } else { "tap Done" });
            format!("You may {}.", list(options, "or"))
        }
    }
}

pub fn warnings(game: &Kingdom, realm: &Realm) -> Vec<String> {
    if game.is_over() {
        return Vec::new();
    }
    // No attack follows the last round.
    let matters = |warning: &Warning| !(game.is_last_round() && matches!(warning, Warning::RaidNear(_)));
    let last_round = game.is_last_round().then(|| "This is the last round.".to_owned());
    last_round.into_iter().chain(realm.warnings().into_iter().filter(matters).map(warning)).collect()
}

fn warning(warning: Warning) -> String {
    match warning {
        Warning::LastChanceHome(track) => format!("Call adventure {track} home now, or it never can be."),
        Warning::RaidNear(border) => format!("One more attack raids the {border}."),
        Warning::ActionsUnused(count) => format!("{} unused.", counted(count, "action", "actions")),
    }
}
