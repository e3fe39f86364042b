//! Games that were played on paper, and entered by their scores. The format is in `docs/saves.md`.

use serde::{Deserialize, Serialize};

use super::history::Finished;
use super::library::Library;
use super::restore::{Key, StoredKind};
use crate::msg;
use crate::play::{Rulebook, name_problem};
use crate::rules::{Verdict, told_apart};
use crate::words::{Message, isolated};

const HIGHEST_SCORE: u16 = 9999;
const KEY_PREFIX: &str = "pipsheet:paper-game:";

pub static PAPER_GAMES: StoredKind = StoredKind {
    kind: "paper-game",
    key: Key::Prefix(KEY_PREFIX),
    draft_key: None,
    name: |_| msg!("item-paper-game"),
    restore: |library, id, item| library.restore_single(&paper_game_key(id), &item.text, |_| false),
    merge: |_| None,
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
    /// They did not win, but reached the end.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub completed: bool,
}

/// The form for a paper game, as it has been filled in.
pub struct PaperForm {
    pub rulebook: &'static Rulebook,
    /// In ISO 8601, if a day was picked that has come.
    pub played: Option<String>,
    /// A name and a score in each row. A blank row is no player.
    pub rows: Vec<(String, String)>,
    pub ending: Option<Verdict>,
}

/// A part of the form that can be wrong. Rows are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormEntry {
    Day,
    Name(usize),
    Score(usize),
    Ending,
}

impl PaperForm {
    /// # Errors
    /// Each entry that is wrong, and why.
    pub fn game(&self) -> Result<PaperGame, Vec<(FormEntry, Message)>> {
        let (profile, endings) = (self.rulebook.game.profile, self.rulebook.shared_endings);
        let (least, most) = (*profile.seats.start(), *profile.seats.end());
        let mut problems = Vec::from_iter(self.played.is_none().then_some((FormEntry::Day, msg!("paper-game-date"))));
        let rows = || self.rows.iter().map(|(name, score)| (name.trim(), score.trim())).enumerate();
        let (used, blank): (Vec<_>, Vec<_>) = rows().partition(|(_, texts)| *texts != ("", ""));
        let (mut players, mut scores) = (Vec::new(), Vec::new());
        for &(row, (name, score)) in &used {
            let unnamed = name.is_empty().then(|| msg!("paper-game-needs-name", number = row + 1));
            problems.extend(unnamed.or_else(|| name_problem(name)).map(|why| (FormEntry::Name(row), why)));
            players.push(name.to_owned());
            match score.parse::<u16>().ok().filter(|score| *score <= HIGHEST_SCORE) {
                Some(score) => scores.push(score.into()),
                None => problems.push((FormEntry::Score(row), score_needed(name, row))),
            }
        }
        if !profile.seats.contains(&used.len()) {
            let row = used.get(most).or(blank.first()).map_or(0, |(row, _)| *row);
            let why = msg!("start-wrong-seats", game = profile.title, least, most, found = used.len());
            problems.push((FormEntry::Name(row), why));
        }
        let ending = self.ending.filter(|ending| endings.contains(ending));
        problems.extend(
            (ending.is_none() && !endings.is_empty()).then_some((FormEntry::Ending, msg!("paper-game-ending"))),
        );
        Ok(PaperGame {
            game: profile.id.to_owned(),
            played: self.played.clone().filter(|_| problems.is_empty()).ok_or(problems)?,
            players: told_apart(players, &|_| false),
            scores,
            won_together: ending.map(|ending| ending == Verdict::Won),
            completed: ending == Some(Verdict::Completed),
        })
    }
}

fn score_needed(name: &str, row: usize) -> Message {
    let player = if name.is_empty() { msg!("unnamed-player", number = row + 1).text() } else { isolated(name) };
    msg!("paper-game-needs-score", player, most = HIGHEST_SCORE)
}

impl PaperGame {
    /// `None` if it is of no game of these, or has seats that its game cannot have.
    pub fn finished(self, id: &str, rulebooks: &[&'static Rulebook]) -> Option<Finished> {
        let rulebook = rulebooks.iter().find(|known| known.game.is_called(&self.game))?;
        let (game, verdict) = (rulebook.game, self.verdict(rulebook));
        let Self { played, players, scores, .. } = self;
        (players.len() == scores.len() && game.profile.seats.contains(&players.len())).then(|| Finished {
            id: id.to_owned(),
            game,
            edition: game.usual_edition(),
            title: game.name(),
            updated: Some(played),
            is_assisted: vec![false; players.len()],
            is_bot: vec![false; players.len()],
            names: told_apart(players, &|_| false),
            scores,
            verdict,
            origin: None,
            is_in_pencil: false,
            digest_of_moves: 0,
            told_seed: None,
        })
    }

    /// The form that would give it, by which one that comes from elsewhere is checked.
    pub fn as_form(&self, rulebook: &'static Rulebook) -> PaperForm {
        let rows = self.players.iter().cloned().zip(self.scores.iter().map(i32::to_string)).collect();
        PaperForm { rulebook, played: Some(self.played.clone()), rows, ending: self.verdict(rulebook) }
    }

    /// Earlier releases took any ending for any game, so the rules decide whether it has one.
    fn verdict(&self, rulebook: &Rulebook) -> Option<Verdict> {
        (!rulebook.shared_endings.is_empty()).then_some(match self.won_together {
            Some(true) => Verdict::Won,
            Some(false) if self.completed => Verdict::Completed,
            Some(false) => Verdict::Lost,
            None => Verdict::Unscored,
        })
    }
}

pub fn paper_game_key(id: &str) -> String {
    format!("{KEY_PREFIX}{id}")
}

impl Library {
    /// `None` stands for one that cannot be read.
    pub fn paper_games(&self, rulebooks: &[&'static Rulebook]) -> Vec<Option<Finished>> {
        let read = |id: &str| {
            serde_json::from_str::<PaperGame>(&self.read(&paper_game_key(id))?).ok()?.finished(id, rulebooks)
        };
        self.keys().iter().filter_map(|key| key.strip_prefix(KEY_PREFIX)).map(read).collect()
    }
}
