//! Where a game's commands go.

use leptos::prelude::*;

use super::autosave::Autosave;
use super::remote::Remote;
use crate::browser::clock;
use crate::msg;
use crate::play::{Actor, Command, Session};
use crate::rules::Role;
use crate::scene::{Notice, Standpoint};
use crate::words::Message;

/// It hears the moves of a tap that is only tried, and says what it thinks of them.
pub type Trial = Callback<Vec<String>, Option<Message>>;

#[derive(Clone, Copy)]
pub enum Keeper {
    ThisBrowser(RwSignal<Session>, Autosave),
    LiveTable(Remote),
    Review(RwSignal<Option<Trial>>),
}

impl Keeper {
    pub fn standpoint(self) -> Standpoint {
        match self {
            Self::ThisBrowser(..) => Standpoint::OneDevice,
            Self::LiveTable(remote) => Standpoint::Table(remote.place.get()),
            Self::Review(trial) => Standpoint::Review { is_trying: trial.read().is_some() },
        }
    }

    pub fn allows(self, notation: &str) -> bool {
        if let Self::LiveTable(remote) = self { remote.allows.run(notation.to_owned()) } else { true }
    }

    /// Every change goes through here, and is stored before it is shown.
    pub fn send(self, actor: Actor, command: Command) -> Result<Option<Role>, Notice> {
        if self.follow_other_tabs() {
            return Err(Notice::Overtaken(msg!("moved-on-in-another-tab")));
        }
        match self {
            Self::ThisBrowser(session, autosave) => {
                let result = session.write().apply(actor, command, Some(&clock::now()));
                result
                    .inspect(|_| autosave.store(&session.read_untracked()))
                    .map_err(|why| Notice::Refusal(why.message()))
            }
            Self::LiveTable(remote) => remote.send.run(command).map(|()| None).map_err(Notice::Refusal),
            Self::Review(trial) => {
                let moves = if let Command::Tap(moves) = command { Some(moves) } else { None };
                let verdict = trial.get_untracked().zip(moves).and_then(|(trial, moves)| trial.run(moves));
                Err(verdict.map_or(Notice::Refusal(msg!("review-changes-nothing")), Notice::Rule))
            }
        }
    }

    /// Takes over the stored game if another tab has written it, and says whether that had other moves.
    pub fn follow_other_tabs(self) -> bool {
        let Self::ThisBrowser(session, autosave) = self else { return false };
        let Some(newer) = autosave.newer_copy(session.read_untracked().rulebook()) else { return false };
        let has_moved_on = newer.log().json() != session.read_untracked().log().json();
        session.write().apply(Actor::Elsewhere, Command::Follow(Box::new(newer)), None).is_ok() && has_moved_on
    }
}
