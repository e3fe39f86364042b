//! The storage keys of the things that have no module of their own.

pub const BATTLE_KEY: &str = "pipsheet:battle";
pub const SCORE_PAD_KEY: &str = "pipsheet:preference:score-pad";

pub fn preference_key(name: &str) -> String {
    format!("pipsheet:preference:{name}")
}
