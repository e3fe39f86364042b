//! The panel with the dice, the prompt and the main button.

use super::controls::controls;
use super::real_dice::{enter_face, face_pad, faces_wanted};
use super::words::{notice, warnings, words};
use crate::rules::Face;
use crate::scene::block::Block;
use crate::scene::intent::Intent;
use crate::scene::parts::Scene;
use crate::scene::situation::Situation;

pub fn dock(now: &Situation, scene: &Scene) -> Vec<Block> {
    let mut dock = vec![
        Block::group("dock-dice", scene.dice.clone()),
        Block::group("dock-words", words(now, scene)).role("status"),
        notice(now),
        warnings(now, scene),
        Block::group("dock-hand", scene.hand.clone()),
    ];
    dock.extend(face_pad(now, scene).filter(|_| !now.only_looks()));
    dock.push(Block::group("dock-controls", controls(now, scene)));
    dock
}

/// What a digit on the keyboard asks for.
pub fn digit(now: &Situation, scene: &Scene, digit: u8) -> Vec<Intent> {
    match Face::with_pips(digit).filter(|_| !now.only_looks()) {
        Some(face) if faces_wanted(now, scene).is_some() || now.view.correcting.is_some() => enter_face(now, face),
        _ => scene.digit_keys.iter().filter(|(key, _)| *key == digit).map(|(_, intent)| intent.clone()).collect(),
    }
}
