//! What the game stores beside its saves, and how each thing is restored from a backup, or merged.

use std::cmp::Ordering;

use super::RULEBOOK;
use super::my_box::{Merged, MyBox};
use super::score_pad::ScorePad;
use crate::msg;
use crate::saves::{Key, Library, Outcome, ReadError, StoredKind, compact, compare_progress, read_save};

pub const BOX_KEY: &str = "pipsheet:box";
/// A battle with no game set up, as a save that no list shows.
pub const BATTLE_KEY: &str = "pipsheet:battle";
pub const SCORE_PAD_KEY: &str = "pipsheet:score-pad";

pub static STORED_KINDS: &[StoredKind] = &[
    StoredKind {
        kind: "box",
        key: Key::Exactly(BOX_KEY),
        draft_key: None,
        name: |_| msg!("monster-lands-my-box"),
        restore: |library, _, item| restore_box(library, &item.text),
        merge: |texts| Some(MyBox::merged(&texts.read(|text| MyBox::read(text).ok())?).write()),
    },
    StoredKind {
        kind: "battle",
        key: Key::Exactly(BATTLE_KEY),
        draft_key: None,
        name: |_| msg!("monster-lands-item-battle"),
        restore: |library, _, item| restore_battle(library, &item.text),
        merge: |texts| Some(texts.map(|text| *text).changed_unless(|text| is_blank_battle(text)).to_owned()),
    },
    StoredKind {
        kind: "score-pad",
        key: Key::Exactly(SCORE_PAD_KEY),
        draft_key: None,
        name: |_| msg!("monster-lands-item-score-pad"),
        restore: |library, _, item| library.restore_single(SCORE_PAD_KEY, &item.text, is_blank_pad),
        merge: |texts| Some(ScorePad::merged(&texts.read(|text| ScorePad::read(text))?).write()),
    },
];

fn restore_box(library: &mut Library, text: &str) -> Result<Outcome, ReadError> {
    let incoming = MyBox::read(text)?;
    let mut stored = match library.read(BOX_KEY).map(|stored| MyBox::read(&stored)) {
        None => return Ok(library.store_with(BOX_KEY, &incoming.write(), Outcome::Added)),
        Some(Err(_)) => return Ok(Outcome::UnreadableHere),
        Some(Ok(stored)) => stored,
    };
    Ok(match stored.fill_from(&incoming) {
        merged if merged.has_gained() => library.store_with(BOX_KEY, &stored.write(), merged.into()),
        merged if merged == Merged::default() => Outcome::AlreadyHere,
        merged => merged.into(),
    })
}

impl From<Merged> for Outcome {
    fn from(merged: Merged) -> Self {
        let warning = (!merged.left_out.is_empty()).then_some(msg!("monster-lands-restore-box-full"));
        Self::Merged { has_gained: merged.has_gained(), detail: merged.message(), warning }
    }
}

fn restore_battle(library: &mut Library, text: &str) -> Result<Outcome, ReadError> {
    let incoming = read_save(text, &[&RULEBOOK])?;
    let outcome = match library.read(BATTLE_KEY).map(|stored| read_save(&stored, &[&RULEBOOK])) {
        Some(Err(_)) => return Ok(Outcome::UnreadableHere),
        Some(Ok(stored)) if stored.log().json() == incoming.log().json() => return Ok(Outcome::AlreadyHere),
        Some(Ok(stored)) if !stored.log().is_empty() => match compare_progress(&incoming, &stored) {
            Some(Ordering::Greater) => Outcome::Updated,
            Some(_) => return Ok(Outcome::LaterHere),
            None => return Ok(Outcome::DiffersHere),
        },
        // Opening the page stores a battle with no moves, which is not worth keeping.
        _ => Outcome::Added,
    };
    Ok(library.store_with(BATTLE_KEY, &compact(&incoming), outcome))
}

fn is_blank_battle(text: &str) -> bool {
    read_save(text, &[&RULEBOOK]).is_ok_and(|battle| battle.log().is_empty())
}

fn is_blank_pad(text: &str) -> bool {
    ScorePad::read(text).is_some_and(|pad| pad.is_blank())
}
