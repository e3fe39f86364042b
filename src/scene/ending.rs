//! Asking before a tap ends a live table's game. The end tells everyone the seed, so it cannot be undone.

use super::block::Block;
use super::intent::Intent;
use super::parts::Dialog;
use super::situation::Situation;
use super::view::Popup;
use super::widgets::button;
use crate::msg;
use crate::play::Actor;
use crate::rules::Role;

/// The same intents, with the one that would end the game held back, and all that follow it.
pub fn asking_first(now: &Situation, mut intents: Vec<Intent>) -> Vec<Intent> {
    let is_answer = now.view.popup == Some(Popup::Ending);
    if let Some(position) = intents.iter().position(|intent| !is_answer && ends_the_game(now, intent)) {
        let held = intents.split_off(position);
        intents.push(Intent::HoldBack(held));
    }
    intents
}

/// Whether what has been held back would still end the game.
pub(super) fn still_ends(now: &Situation) -> bool {
    held_back(now).any(|intent| ends_the_game(now, intent))
}

fn held_back<'a>(now: &Situation<'a>) -> impl Iterator<Item = &'a Intent> {
    now.view.held_back.iter().filter_map(|held| held.downcast_ref::<Vec<Intent>>()).flatten()
}

/// A seat's own move is not asked about: that the game ends with it is up to the rules.
fn ends_the_game(now: &Situation, intent: &Intent) -> bool {
    let (Intent::Send(command), Some(_)) = (intent, now.table()) else { return false };
    let is_tables = |mv: &String| now.session.referee().kind_of(mv).is_ok_and(|kind| kind.role == Role::Table);
    let moves = command.moves();
    !now.is_over() && moves.iter().any(is_tables) && moves.iter().all(|mv| now.may_ask_for(mv)) && {
        let mut after = now.session.clone();
        after.apply(Actor::Program, command.clone(), None).is_ok() && after.referee().is_over()
    }
}

pub fn question(now: &Situation) -> Dialog {
    let play_on = button(None, msg!("not-yet"), [Intent::Popup(None)]);
    let end = [Intent::Popup(None)].into_iter().chain(held_back(now).cloned());
    let actions = Block::group("actions even", [play_on, button(None, msg!("end-for-all"), end).class("primary")]);
    Dialog::new(msg!("end-for-all-title"), [Block::text("p", "", msg!("end-for-all-explained")), actions])
}
