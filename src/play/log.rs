//! A game's moves in order, which knows its rolls and its taps.

use std::ops::{Deref, Range};

use super::entry::Entry;
use super::notes::to_json;
use crate::rules::{Role, Seat};

/// Moves in notation, each with whether the app rolled it.
pub type Moves = Vec<(String, bool)>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    entries: Vec<Entry>,
    /// Kept, because all of it is stored after every tap.
    json: String,
    /// Where the chance moves are, so that no tap has to search for them.
    rolls: Vec<usize>,
}

/// What one touch played, which is what Undo takes back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tap {
    /// Whose it was.
    pub role: Role,
    pub(super) span: Range<usize>,
    /// Other seats' moves in that span are no part of it.
    only: Option<Seat>,
}

impl Deref for Log {
    type Target = [Entry];

    fn deref(&self) -> &[Entry] {
        &self.entries
    }
}

impl Log {
    /// The moves as the inside of a JSON list.
    pub fn json(&self) -> &str {
        &self.json
    }

    /// The positions of the chance moves.
    pub fn roll_positions(&self) -> &[usize] {
        &self.rolls
    }

    /// The tap that played these positions.
    pub fn tap_at(&self, span: Range<usize>) -> Option<Tap> {
        Some(Tap { role: self.get(span.clone())?.first()?.role, span, only: None })
    }

    /// The moves of a tap, and all the others.
    pub fn parted(&self, Tap { span, only, .. }: &Tap) -> (Vec<&Entry>, Vec<&Entry>) {
        let (mut taken, mut kept) = (Vec::new(), Vec::new());
        for (position, entry) in self.iter().enumerate() {
            let is_of = |seat| entry.role == Role::Seat(seat) || entry.is_chance() && entry.chooser == Some(seat);
            let is_taken = span.contains(&position) && only.is_none_or(is_of);
            if is_taken { &mut taken } else { &mut kept }.push(entry);
        }
        (taken, kept)
    }

    /// The latest tap among the moves that count. Where seats are independent, the viewed one's comes first.
    pub(super) fn last_tap(&self, viewed: Seat, independent: bool, counts: impl Fn(&Entry) -> bool) -> Option<Tap> {
        let counted = || self.iter().enumerate().rev().filter(|(_, entry)| counts(entry));
        let taps = || counted().filter(|(_, entry)| entry.is_tap());
        // The app's dice go by their place in the log, so none may be taken from before another's.
        let own = counted()
            .filter(|(_, entry)| entry.is_tap() || entry.is_chance())
            .take_while(|(_, entry)| independent && matches!(entry.role, Role::Seat(_)))
            .find(|(_, entry)| entry.role == Role::Seat(viewed));
        // With no tap of its own, the seat takes back the table's latest: a slip on Done must not cost the whole roll.
        let (last, &Entry { role, .. }) = own.or_else(|| taps().next())?;

        let before = self[..last].iter().rposition(|entry| entry.role == role);
        let first = before.filter(|position| self[*position].leads_on).unwrap_or(last);
        let only = if let (Role::Seat(seat), true) = (role, independent) { Some(seat) } else { None };
        Some(Tap { role, span: first..self.len(), only })
    }

    pub(super) fn push(&mut self, entry: Entry) {
        self.json.extend([if self.entries.is_empty() { "" } else { "," }, &to_json(&entry.notation)]);
        self.rolls.extend(entry.is_chance().then_some(self.entries.len()));
        self.entries.push(entry);
    }

    pub(super) fn set_by_app(&mut self, position: usize, by_app: bool) {
        self.entries[position].by_app = by_app && self[position].is_chance();
    }

    pub(super) fn set_for_bot(&mut self, seat: Seat, for_bot: bool) {
        self.entries.iter_mut().filter(|entry| entry.chooser == Some(seat)).for_each(|entry| entry.for_bot = for_bot);
    }
}

pub fn as_moves<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Moves {
    entries.into_iter().map(|entry| (entry.notation.clone(), entry.by_app)).collect()
}
