//! The line that says what to do now, and the quiet warnings beside it.

use super::names::rewards_list;
use crate::games::kingdom::rules::{BORDER_LENGTH, Kingdom, Realm, SeatMove, Stage, Warning};
use crate::msg;
use crate::rules::{Game, Seat};
use crate::words::{Arg, Message};

pub fn prompt(game: &Kingdom, seat: Seat) -> Message {
    let Some(realm) = game.realm(seat).filter(|_| !game.is_over()) else {
        return ending(game).unwrap_or(msg!("game-over"));
    };
    match realm.stage() {
        Stage::Starting => msg!("kingdom-prompt-start"),
        Stage::PickingBorder => msg!("kingdom-prompt-seven"),
        Stage::Raided(border) => msg!("kingdom-prompt-raid", border),
        Stage::Acting if realm.is_owed_anything() => msg!("kingdom-prompt-place", rewards = owed(realm)),
        Stage::Acting => choices(realm),
        Stage::Done => match game.still_playing() {
            Some(player) => msg!("kingdom-prompt-waiting", player),
            None => msg!("kingdom-prompt-roll"),
        },
    }
}

fn owed(realm: &Realm) -> Arg {
    rewards_list(|reward| realm.owed_of(reward))
}

fn choices(realm: &Realm) -> Message {
    let legal = realm.legal();
    let can_act = legal.iter().any(|mv| mv.action().is_some());
    if let Some(track) = realm.open_track() {
        let spaces = || realm.sheet().filled_spaces(track);
        let rewards = rewards_list(|reward| spaces().filter(|space| space.reward == reward).count() as u8);
        return if legal.contains(&SeatMove::Leap) || legal.contains(&SeatMove::Extend) {
            msg!("kingdom-prompt-x-or-home", track, rewards, can_act)
        } else {
            msg!("kingdom-prompt-home", track, rewards, can_act)
        };
    }
    let can_hire = legal.iter().any(|mv| matches!(mv, SeatMove::Hire(_)));
    match realm.actions_left() {
        0 => msg!("kingdom-prompt-actions-used"),
        actions if can_hire => msg!("kingdom-prompt-act-or-hire", actions, sum = realm.dice().sum()),
        actions if can_act => msg!("kingdom-prompt-act", actions),
        _ => msg!("kingdom-prompt-no-action"),
    }
}

/// Why this round is the last, or was.
fn ending(game: &Kingdom) -> Option<Message> {
    let over = game.is_over();
    let Some((player, realm)) = game.realms().find(|(_, realm)| realm.sheet().ends_the_game()) else {
        return game.is_end_called().then(|| msg!("kingdom-end-called", over));
    };
    Some(match realm.sheet().borders.iter().find(|(_, marks)| marks.attacks >= BORDER_LENGTH) {
        Some((border, _)) => msg!("kingdom-end-attacks", over, player, border),
        None => msg!("kingdom-end-mines", over, player),
    })
}

pub fn warnings(game: &Kingdom, seat: Seat) -> Vec<Message> {
    let own = game.warnings(seat).into_iter().map(warning);
    about_the_end(game, seat).into_iter().chain(own).filter(|_| !game.is_over()).collect()
}

/// Those of the warnings that belong to no one place on the sheet.
pub fn notices(game: &Kingdom, seat: Seat) -> Vec<Message> {
    let unused = game.warnings(seat).into_iter().filter(|each| matches!(each, Warning::ActionsUnused(_))).map(warning);
    about_the_end(game, seat).into_iter().chain(unused).filter(|_| !game.is_over()).collect()
}

/// Why this round is the last, or else which other seats could soon make it so.
fn about_the_end(game: &Kingdom, seat: Seat) -> Option<Message> {
    let others: Vec<_> = game.nearly_ending().filter(|other| *other != seat).collect();
    ending(game).or_else(|| match others[..] {
        [] => None,
        [player] => Some(msg!("kingdom-warning-other-ends", player)),
        _ => Some(msg!("kingdom-warning-others-end", count = others.len())),
    })
}

fn warning(warning: Warning) -> Message {
    match warning {
        Warning::LastChanceHome(track) => msg!("kingdom-warning-home", track),
        Warning::RaidNear(border) => msg!("kingdom-warning-raid", border),
        Warning::EndNear(border) => msg!("kingdom-warning-attack", border),
        Warning::OneMineLeft => msg!("kingdom-warning-mine"),
        Warning::ActionsUnused(count) => msg!("kingdom-warning-unused", count),
    }
}

pub fn loose_ends(game: &Kingdom) -> Vec<Message> {
    let left_to_mark = |(player, realm): (Seat, &Realm)| match realm.stage() {
        Stage::PickingBorder => Some(msg!("kingdom-yet-to-mark-attack", player)),
        Stage::Raided(_) => Some(msg!("kingdom-yet-to-lose-die", player)),
        _ => realm.is_owed_anything().then(|| msg!("kingdom-yet-to-place", player, rewards = owed(realm))),
    };
    game.realms().filter_map(left_to_mark).collect()
}
