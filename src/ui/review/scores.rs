//! The findings for a game with no expert: each seat's score over the rounds.

use leptos::prelude::*;

use super::{Line, Reel, chart};
use crate::rules::Seat;
use crate::ui::parts::blocks::section;

pub fn panel(reel: Reel) -> AnyView {
    let whole = reel.whole.read_value();
    let rounds = whole.scores_by_round().unwrap_or_default();
    let line = |(seat, name): (Seat, &String)| Line {
        name: name.clone(),
        seat,
        values: rounds.iter().map(|scores| scores[seat.index()]).collect(),
    };
    let lines: Vec<_> = Seat::all(whole.names().len()).zip(whole.names()).map(line).collect();
    section("Scores", vec![chart(reel, "Scores", &lines)])
}
