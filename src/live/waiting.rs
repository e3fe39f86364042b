//! Whom a table waits for, and what a player has missed.

use super::table::Table;
use crate::msg;
use crate::play::{Mode, PhoneId, Session};
use crate::rules::{Role, Seat};
use crate::words::{LogLine, Message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Turn {
    /// Each of these has something to decide. There may be none.
    Of(Vec<Seat>),
    /// A roll or a table's move is due, which any player can make.
    Anyones,
}

/// Whose turn it is in one game, while that is refereed and under way.
pub type TurnOf = fn(&Session) -> Turn;

/// For a game in which a seat has legal moves only while it is waited for.
pub fn turn_by_legal_moves(session: &Session) -> Turn {
    let referee = session.referee();
    let choosers =
        Vec::from_iter(referee.legal().iter().filter_map(|notation| referee.kind_of(notation).ok()?.chooser));
    let seats = Vec::from_iter(Seat::all(session.header().seats().len()).filter(|seat| choosers.contains(seat)));
    if seats.is_empty() { Turn::Anyones } else { Turn::Of(seats) }
}

impl Table {
    pub fn turn(&self, turn_of: TurnOf) -> Turn {
        let (header, arrangement) = (self.session.header(), self.arrangement());
        if self.in_lobby || header.mode == Mode::Pencil || self.session.referee().is_over() {
            return Turn::Of(Vec::new());
        }
        let Some(finished) = self.finished() else { return turn_of(&self.session) };
        let is_playing = |seat: &Seat| arrangement.holder(*seat).is_none_or(|phone| !finished.contains(&phone));
        Turn::Of(Seat::all(header.seats().len()).filter(is_playing).collect())
    }

    pub fn waits_for(&self, phone: PhoneId, turn: &Turn) -> bool {
        self.arrangement().seats_of(phone).any(|own| match turn {
            Turn::Of(seats) => seats.contains(&own),
            Turn::Anyones => true,
        })
    }

    /// The length of the log just after the last move that this phone's seats chose.
    pub fn after_last_move_of(&self, phone: PhoneId) -> usize {
        let own = Vec::from_iter(self.arrangement().seats_of(phone).map(Role::Seat));
        self.session.log().iter().rposition(|entry| own.contains(&entry.role)).map_or(0, |last| last + 1)
    }
}

/// The log from this place on. Each line names its player.
pub fn told_since(session: &Session, from: usize) -> Vec<Message> {
    let names = session.header().given_names();
    let named = |LogLine { seat, message }: &LogLine| match *seat {
        Some(player) => msg!("news-of", player, news = message.clone()).with_names(&names),
        None => message.clone().with_names(&names),
    };
    session.log().iter().skip(from).flat_map(|entry| entry.lines.iter()).map(named).collect()
}
