//! The findings of a quest: each dwarf's HP, XP and damage over its rounds.

use leptos::prelude::*;

use crate::bots::drophammers::review::{Standing, standings};
use crate::rules::Seat;
use crate::ui::parts::blocks::{block, line, live, section};
use crate::ui::parts::toggle;
use crate::ui::review::{Line, Reel, chart};

type Measure = (&'static str, fn(&Standing) -> u32, &'static str);

const MEASURES: [Measure; 4] = [
    ("HP", |dwarf| dwarf.hp, "At the end of each round."),
    ("XP", |dwarf| dwarf.xp, "It falls when it is spent."),
    ("Damage dealt", |dwarf| dwarf.dealt, "In all, without the pips that were more than a kill needed."),
    ("Damage taken", |dwarf| dwarf.taken, "The HP lost in all, after blocks."),
];

pub fn panel(reel: Reel) -> AnyView {
    let rounds = reel.record().and_then(|(journey, moves)| standings(journey, &moves)).unwrap_or_default();
    let chosen = RwSignal::new(0);
    let choice = |(index, (name, ..)): (usize, &Measure)| {
        toggle((*name).to_owned(), "", Box::new(move || chosen.get() == index), Box::new(move || chosen.set(index)))
    };
    let drawn = live(move || {
        let ((title, measure, note), names) = (MEASURES[chosen.get()], reel.table.names());
        let values = |seat: Seat| rounds.iter().map(|party| measure(&party[seat.index()]).cast_signed()).collect();
        let lines = Seat::all(names.len()).zip(names).map(|(seat, name)| Line { name, seat, values: values(seat) });
        vec![chart(reel, title, &lines.collect::<Vec<_>>()), line("aside", note)].into_any()
    });
    section("Round by round", vec![block("toggles", MEASURES.iter().enumerate().map(choice).collect()), drawn])
}
