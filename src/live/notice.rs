//! What is said to a player who is not looking at their table.

use super::table::Table;
use super::waiting::{Turn, told_since};
use crate::msg;
use crate::play::PhoneId;
use crate::rules::{Seat, Verdict};
use crate::words::{Message, printable, winners};

/// A locked screen has room for no more, and a push service for under 4 KiB.
const MOST_LINES: usize = 3;
const LONGEST_LINE: usize = 160;

#[derive(Clone, Debug)]
pub struct Notice {
    /// It is the same for as long as the table waits for the same thing, so that nobody is told twice.
    pub occasion: String,
    pub title: String,
    lines: Vec<Message>,
}

impl Table {
    /// `None` if the table neither waits for this phone nor has ended.
    pub fn notice_for(&self, phone: PhoneId, turn: &Turn) -> Option<Notice> {
        let (referee, from) = (self.session.referee(), self.after_last_move_of(phone));
        let (round, title) = (referee.round(), self.session.header().edition().title);
        let (occasion, headline) = match turn {
            _ if referee.is_over() => {
                return Some(Notice { occasion: "over".to_owned(), title, lines: vec![self.ending()] });
            }
            _ if !self.waits_for(phone, turn) => return None,
            _ if self.finished().is_some() => ("sheet".to_owned(), msg!("notice-own-pace")),
            Turn::Of(_) => (format!("turn {round} {from}"), msg!("notice-your-turn", round)),
            Turn::Anyones => (format!("anyone {round} {from}"), msg!("notice-anyones-move")),
        };
        let missed = told_since(&self.session, from);
        let latest = missed[missed.len().saturating_sub(MOST_LINES)..].to_vec();
        Some(Notice { occasion, title, lines: [vec![headline], latest].concat() })
    }

    /// The same from a friend, in this seat, who is tired of waiting.
    pub fn nudge_for(&self, phone: PhoneId, turn: &Turn, player: Seat) -> Option<Notice> {
        let mut notice = self.notice_for(phone, turn).filter(|_| self.waits_for(phone, turn))?;
        notice.lines.insert(0, msg!("notice-nudge", player).with_names(&self.session.header().given_names()));
        Some(notice)
    }

    fn ending(&self) -> Message {
        match self.session.referee().verdict() {
            None => winners(&self.session.names(), &self.session.referee().scores(), self.session.header().ranking()),
            Some(Verdict::Won) => msg!("notice-won"),
            Some(Verdict::Completed) => msg!("notice-completed"),
            Some(Verdict::Lost) => msg!("notice-lost"),
            Some(Verdict::Unscored) => msg!("notice-unscored"),
        }
    }
}

impl Notice {
    /// In the language being spoken. No name can start a line of its own.
    pub fn body(&self) -> String {
        let line = |message: &Message| String::from_iter(printable(&message.text()).chars().take(LONGEST_LINE));
        Vec::from_iter(self.lines.iter().map(line)).join("\n")
    }
}
