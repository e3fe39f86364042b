//! Tapping in real dice, and correcting one where it lies.

use crate::msg;
use crate::play::Command;
use crate::rules::{Face, Keyword};
use crate::scene::block::Block;
use crate::scene::corrections::Correction;
use crate::scene::intent::Intent;
use crate::scene::parts::Scene;
use crate::scene::situation::Situation;
use crate::scene::view::WrongDie;
use crate::scene::widgets::bare_button;

/// How many real dice the dock asks for, if any.
pub fn faces_wanted(now: &Situation, scene: &Scene) -> Option<usize> {
    now.real_dice_due().filter(|_| !scene.leaves_roll_aside)
}

/// It keeps its place for as long as the game uses real dice, so that the sheet stays still.
pub fn face_pad(now: &Situation, scene: &Scene) -> Option<Block> {
    let is_correcting = now.view.correcting.is_some();
    let is_wanted = faces_wanted(now, scene).is_some() || is_correcting;
    // A quick second tap counts only within a roll. After its last face, or a correction, it would be another die.
    let has_just_corrected = now.view.corrections.to_undo(now.session, &now.view.entered).is_some();
    let repeats = !now.view.entered.is_empty() && !is_correcting && !has_just_corrected;
    let key = |face: Face| {
        let intents =
            if is_wanted { enter_face(now, face) } else { vec![Intent::explain(scene.how_to_correct.clone())] };
        let key = bare_button("", intents).class_if(is_wanted, "due").named(msg!("rolled-face", face));
        key.flag("data-repeats", repeats).state("aria-disabled", !is_wanted).holding([Block::die(face.pips())])
    };
    let is_shown = now.session.uses_real_dice() && !scene.has_own_pad;
    is_shown.then(|| Block::group("face-pad", Face::all().map(key)).roving(msg!("real-dice")))
}

/// Takes a face for the die being corrected, or else for the next that is due.
pub fn enter_face(now: &Situation, face: Face) -> Vec<Intent> {
    let mut faces = now.view.entered.clone();
    let amend = |roll, index| Vec::from_iter(Correction::of(now.session, &faces, roll, index, face).map(Intent::Amend));
    match (now.view.correcting, now.real_dice_due()) {
        (Some(WrongDie::Rolled(die)), _) => amend(Some(die.roll), die.index),
        (Some(WrongDie::Entered(position)), _) => amend(None, position),
        (None, Some(count)) => {
            faces.push(face);
            match faces.len() < count {
                true => vec![Intent::Enter(faces)],
                false => vec![Intent::Enter(Vec::new()), Intent::Send(Command::EnterDice(faces))],
            }
        }
        (None, None) => Vec::new(),
    }
}
