//! All that a lesson needs for its first screen. Its script is fetched later.

use crate::play::{Header, Mode, Rulebook, Session};
use crate::rules::Setup;
use crate::words::Message;

pub struct Opening {
    /// What the game is about, which comes before any move.
    pub goal: Message,
    /// A digit for each die that the script rolls.
    pub dice: &'static str,
    pub setup: fn() -> Setup,
    /// The names of any further seats, which the learner plays too.
    pub companions: &'static [&'static str],
}

impl Opening {
    /// `seed` gives the dice for playing on.
    pub fn session(&self, rulebook: &'static Rulebook, learner: String, seed: &str) -> Option<Session> {
        let mut players = vec![learner];
        players.extend(self.companions.iter().map(|name| (*name).to_owned()));
        let mut header = Header::new(rulebook.game, Mode::Rules, players);
        (header.start.setup, header.notes.guided) = ((self.setup)(), Some(true));
        Some(Session::new(rulebook, header).ok()?.with_fixed_dice(self.dice, seed))
    }
}
