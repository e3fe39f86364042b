//! The line that says what to do now, and the quiet warnings beside it.

use super::names::rewards;
use crate::rules::kingdom::{BORDER_LENGTH, Kingdom, Realm, Reward, SeatMove, Stage, Warning};
use crate::rules::{Game, Keyword, Seat};
use crate::words::{counted, list, player_name};

pub const BOT_WAITS: &str = "This bot plays once the people are done.";

pub fn prompt(game: &Kingdom, seat: Seat, names: &[String]) -> String {
    let Some(realm) = game.realm(seat).filter(|_| !game.is_over()) else {
        return format!("The end: {}.", ending(game, names).unwrap_or_default());
    };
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
    if let Some(track) = realm.open_track() {
        let spaces = || realm.sheet().filled_spaces(track);
        let haul = Reward::all().map(|reward| (reward, spaces().filter(|space| space.reward == reward).count() as u8));
        let haul = list(haul.filter(|(_, count)| *count > 0).map(|(reward, count)| rewards(reward, count)), "and");
        let x = if legal.contains(&SeatMove::Leap) || legal.contains(&SeatMove::Extend) {
            "Add an X, call"
        } else {
            "Call"
        };
        return format!(
            "{x} {track} home to close it for {haul}, or {}.",
            if can_act { "act again" } else { "tap Done" }
        );
    }
    let can_hire = legal.iter().any(|mv| matches!(mv, SeatMove::Hire(_)));
    let hire = if can_hire { format!(", or write {} on an adventure", realm.dice().sum()) } else { String::new() };
    match (can_act, realm.actions_left()) {
        (true, 1) => format!("One action left: tap a gold space{hire}."),
        (true, _) => format!("Two actions: tap a gold space{hire}."),
        (false, 0) => "Both actions used. Tap Done.".into(),
        (false, _) => "No action is open to you. Tap Done.".into(),
    }
}

/// Why the round is the last, if it is.
fn ending(game: &Kingdom, names: &[String]) -> Option<String> {
    let Some((seat, realm)) = game.realms().find(|(_, realm)| realm.sheet().ends_the_game()) else {
        return game.is_end_called().then(|| "another player has ended the game".to_owned());
    };
    let fallen = realm.sheet().borders.iter().find(|(_, marks)| marks.attacks >= BORDER_LENGTH);
    let cause = fallen.map_or("all six mines".to_owned(), |(border, _)| format!("five attacks on the {border}"));
    Some(format!("{} has {cause}", player_name(names, seat)))
}

pub fn warnings(game: &Kingdom, realm: &Realm, names: &[String]) -> Vec<String> {
    if game.is_over() {
        return Vec::new();
    }
    let last_round = ending(game, names).map(|cause| format!("Last round: {cause}."));
    let is_about_this_round =
        |warning: &Warning| matches!(warning, Warning::LastChanceHome(_) | Warning::ActionsUnused(_));
    let warnings = realm.warnings().into_iter().filter(|warning| !game.is_last_round() || is_about_this_round(warning));
    last_round.into_iter().chain(warnings.map(warning)).collect()
}

fn warning(warning: Warning) -> String {
    match warning {
        Warning::LastChanceHome(track) => format!("Call adventure {track} home now, or it never can be."),
        Warning::RaidNear(border) => format!("One more attack raids the {border}."),
        Warning::EndNear(border) => format!("One more attack on the {border} ends the game."),
        Warning::OneMineLeft => "One more mine ends the game.".into(),
        Warning::ActionsUnused(count) => format!("{} unused.", counted(count, "action", "actions")),
    }
}

pub fn loose_ends(game: &Kingdom, names: &[String]) -> Vec<String> {
    let left_to_mark = |(seat, realm): (Seat, &Realm)| {
        let name = player_name(names, seat);
        let owed = list(realm.owed().map(|(reward, count)| rewards(reward, count)), "and");
        match realm.stage() {
            Stage::PickingBorder => {
                Some(format!("{name} has yet to mark the bandits' attack and what the dice produce."))
            }
            Stage::Raided(_) => Some(format!("{name} has yet to cross off a die for the raid.")),
            _ => realm.is_owed_anything().then(|| format!("{name} has yet to place {owed}.")),
        }
    };
    game.realms().filter_map(left_to_mark).collect()
}
