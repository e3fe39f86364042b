//! The dock's buttons, which stay in reach of a thumb.

use super::real_dice::faces_wanted;
use crate::drawing::Icon;
use crate::msg;
use crate::play::Command;
use crate::rules::{Chance, Role};
use crate::scene::block::Block;
use crate::scene::intent::Intent;
use crate::scene::parts::Scene;
use crate::scene::situation::Situation;
use crate::scene::view::Popup;
use crate::scene::widgets::icon_button;
use crate::words::Message;

/// The hint, undo, redo and the main button.
pub fn controls(now: &Situation, scene: &Scene) -> Vec<Block> {
    let hint = now.offers_hints().then(|| icon_button(Icon::BULB, msg!("hint"), [Intent::AskForHint]));
    let (undone, redo) = (next_undo(now), redo(now));
    let is_correction = matches!(undo_of(now, undone), Some(Intent::Amend(_)));
    let undo_label = match undone {
        _ if is_correction => msg!("undo-correction"),
        _ if !now.view.entered.is_empty() => msg!("undo-last-die"),
        Some(Role::Chance(_)) => msg!("undo-roll"),
        Some(Role::Seat(player)) if player != now.seat() => msg!("undo-move-of", player),
        _ => msg!("undo"),
    };
    let stepper = |icon, class: &'static str, label, intent: Option<Intent>| {
        let is_idle = intent.is_none();
        icon_button(icon, label, intent).known_as(class).class(class).state("aria-disabled", is_idle)
    };
    // A tap too many costs nothing that Redo cannot give back, unless it takes back a roll.
    let is_undo_free = !is_correction && !matches!(undone, Some(Role::Chance(_)));
    let undo = stepper(Icon::UNDO, "undo", undo_label, undo_of(now, undone)).flag("data-repeats", is_undo_free);
    let redo = stepper(Icon::REDO, "redo", msg!("redo"), redo).repeating();
    let (label, intent, is_live) = main_button(now, scene);
    let main = Block::text("button", "button primary main", label).prose().state("aria-disabled", !is_live);
    if now.only_looks() {
        return Vec::from_iter((now.is_over() || now.view.is_explaining).then(|| main.on_tap(intent)));
    }
    hint.into_iter().chain([undo, redo, main.on_tap(intent)]).collect()
}

/// A real die that has just been corrected or tapped in goes first.
pub fn undo(now: &Situation) -> Option<Intent> {
    undo_of(now, next_undo(now))
}

pub fn redo(now: &Situation) -> Option<Intent> {
    let correction = now.view.corrections.to_redo(now.session, &now.view.entered);
    correction.map(Intent::Amend).or(now.session.can_redo().then_some(Intent::Send(Command::Redo)))
}

fn undo_of(now: &Situation, undone: Option<Role>) -> Option<Intent> {
    if let Some(correction) = now.view.corrections.to_undo(now.session, &now.view.entered) {
        return Some(Intent::Amend(correction));
    }
    match now.view.entered.split_last() {
        Some((_, earlier)) => Some(Intent::Enter(earlier.to_vec())),
        None => undone.map(|_| Intent::Send(Command::Undo(now.seat()))),
    }
}

/// Whose tap Undo would take back.
fn next_undo(now: &Situation) -> Option<Role> {
    now.table().map_or_else(|| now.session.next_undo(now.seat()).map(|undo| undo.role), |table| table.next_undo)
}

/// Its label, what it asks for, and whether it looks ready. One that does not still says why when it is pressed.
fn main_button(now: &Situation, scene: &Scene) -> (Message, Option<Intent>, bool) {
    let (view, step, roll) = (now.view, &scene.step, Some(Intent::Send(Command::Roll)));
    let is_pencil_at_rest = now.is_pencil() && view.entered.is_empty();
    match (faces_wanted(now, scene), now.session.awaited().filter(|_| !scene.leaves_roll_aside)) {
        _ if view.is_explaining => (msg!("play-on"), Some(Intent::Explaining(false)), true),
        _ if view.correcting.is_some() => (msg!("cancel"), Some(Intent::Correct(None)), true),
        _ if now.is_over() => (msg!("results"), Some(Intent::Popup(Some(Popup::Results))), true),
        _ if view.bots_pace.is_some() => (msg!("hurry"), Some(Intent::Hurry), true),
        _ if now.table().is_some_and(|table| table.awaits_dice) => (msg!("rolling"), roll, false),
        (Some(count), _) if !is_pencil_at_rest => {
            (msg!("die-of", next = view.entered.len() + 1, count), Some(Intent::refuse(msg!("tap-the-face"))), false)
        }
        (None, Some(Chance::Dice(_) | Chance::Sided(_))) => (msg!("roll"), roll, true),
        _ if scene.step_asks.is_some() => (step.label.clone(), scene.step_asks.clone().map(Intent::Ask), true),
        // A draw does not hold the game up, so its own view offers it.
        _ => {
            let is_live = step.is_legal && step.moves.iter().all(|mv| now.may_ask_for(mv));
            (step.label.clone(), (!step.moves.is_empty()).then(|| scene.playing(&step.moves)), is_live)
        }
    }
}
