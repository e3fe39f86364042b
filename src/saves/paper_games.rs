//! Games that were played on paper, and entered by their scores. The format is in `docs/backups.md`.

use serde::{Deserialize, Serialize};

use super::history::Finished;
use super::library::Library;
use super::restore::{Key, StoredKind};
use crate::msg;
use crate::play::GameInfo;
use crate::rules::Verdict;

const KEY_PREFIX: &str = "pipsheet:paper-game:";

pub static PAPER_GAMES: StoredKind = StoredKind {
    kind: "paper-game",
    key: Key::Prefix(KEY_PREFIX),
    draft_key: None,
    name: |_| msg!("item-paper-game"),
    restore: |library, id, item| library.restore_single(&paper_game_key(id), &item.text, |_| false),
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PaperGame {
    pub game: String,
    /// In ISO 8601.
    pub played: String,
    pub players: Vec<String>,
    pub scores: Vec<i32>,
    /// For a game that all win or lose together.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub won_together: Option<bool>,
}

pub fn paper_game_key(id: &str) -> String {
    format!("{KEY_PREFIX}{id}")
}

impl Library {
    /// `None` stands for one that cannot be read.
    pub fn paper_games(&self, games: &[&'static GameInfo]) -> Vec<Option<Finished>> {
        let read = |id: &str| {
            let PaperGame { game, played, players, scores, won_together } =
                serde_json::from_str(&self.read(&paper_game_key(id))?).ok()?;
            let game = *games.iter().find(|known| known.is_called(&game))?;
            (players.len() == scores.len() && game.profile.seats.contains(&players.len())).then(|| Finished {
                id: id.to_owned(),
                game,
                title: game.profile.title.to_owned(),
                updated: Some(played),
                is_assisted: false,
                is_bot: vec![false; players.len()],
                names: players,
                scores,
                verdict: won_together.map(|won| if won { Verdict::Won } else { Verdict::Lost }),
                origin: None,
                is_in_pencil: false,
                digest_of_moves: 0,
            })
        };
        self.keys().iter().filter_map(|key| key.strip_prefix(KEY_PREFIX)).map(read).collect()
    }
}
