//! How a played game stands, or how it ended.

use super::flow::Flow;
use crate::drawing::{Colour, Type};
use crate::play::{Breakdown, Placing, Session};
use crate::t;
use crate::words::{Message, sentences};

const NAME_SHARE: f32 = 6.4;

impl Flow<'_> {
    /// What is under way, in a line or two.
    pub fn state_of_play(&mut self, session: &Session, facts: impl IntoIterator<Item = Message>) {
        let facts = sentences(facts).with_names(&session.header().given_names());
        self.row([(&*t!("paper-in-progress", facts), Type::bold(12.0).coloured(Colour::Accent).left(), 1.0)], 3.0);
    }

    /// Who won, and a table of the scores.
    pub fn results(&mut self, session: &Session, breakdown: &Breakdown) {
        let headline = breakdown.headline(session).text();
        let style = Type::display(20.0).coloured(Colour::Accent).left();
        // A shared win can name eight players.
        let size = if style.width_of(&headline) > self.rest().width { 12.0 } else { style.size };
        self.row([(&*headline, Type { size, ..style }, 1.0)], 2.0);

        let parts = breakdown.parts.iter().map(|(_, name)| name.text());
        self.score_row((&t!("player"), Type::soft(10.0)), parts.collect(), Type::soft(10.0), t!("total"));
        for Placing { seat, name, points, total } in breakdown.placings(session) {
            let name = (&*name, Type::bold(10.5).coloured(Colour::PenOf(seat)));
            self.score_row(name, points.iter().map(i32::to_string).collect(), Type::plain(10.5), total.to_string());
        }
        if session.header().is_assisted() {
            self.row([(&*t!("assisted-explained"), Type::soft(10.0).left(), 1.0)], 2.0);
        }
    }

    fn score_row(&mut self, (name, name_style): (&str, Type), parts: Vec<String>, style: Type, total: String) {
        let parts = parts.iter().map(|part| (part.as_str(), style, 1.15));
        let cells = [(name, name_style.left(), NAME_SHARE)].into_iter().chain(parts);
        self.ruled_row(cells.chain([(&*total, Type::bold(style.size), 0.8)]), 1.0);
    }
}
