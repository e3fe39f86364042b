//! The findings of a quest: each dwarf's HP, XP and damage over its rounds.

use leptos::prelude::*;

use crate::games::drophammers::bots::review::{Standing, standings};
use crate::rules::Seat;
use crate::ui::controls::{Section, Toggle};
use crate::ui::review::{Line, LineChart, Replay};
use crate::words::Message;
use crate::{msg, t};

struct Measure {
    name: Message,
    note: Message,
    read: fn(&Standing) -> u32,
}

static MEASURES: [Measure; 4] = [
    Measure { name: msg!("drophammers-hp"), note: msg!("drophammers-review-hp-note"), read: |dwarf| dwarf.hp },
    Measure { name: msg!("drophammers-xp"), note: msg!("drophammers-review-xp-note"), read: |dwarf| dwarf.xp },
    Measure {
        name: msg!("drophammers-review-dealt"),
        note: msg!("drophammers-review-dealt-note"),
        read: |dwarf| dwarf.dealt,
    },
    Measure {
        name: msg!("drophammers-review-taken"),
        note: msg!("drophammers-review-taken-note"),
        read: |dwarf| dwarf.taken,
    },
];

#[component]
pub fn Findings(replay: Replay) -> impl IntoView {
    let rounds = replay.record().and_then(|(journey, moves)| standings(journey, &moves)).unwrap_or_default();
    let chosen = RwSignal::new(0);
    let toggle = move |(index, measure): (usize, &Measure)| {
        let is_on = Signal::derive(move || chosen.get() == index);
        view! { <Toggle label=measure.name.text() is_on on_tap=move || chosen.set(index) /> }
    };
    let chart = move || {
        let (Measure { name, note, read }, names) = (&MEASURES[chosen.get()], replay.whole.read_value().names());
        let values = |seat: Seat| rounds.iter().map(|party| read(&party[seat.index()]).cast_signed()).collect();
        let lines =
            Seat::all(names.len()).zip(names).map(|(seat, name)| Line { name, seat, values: values(seat) }).collect();
        view! {
            <LineChart replay title=name.text() lines />
            <p class="aside">{note.text()}</p>
        }
    };
    view! {
        <Section title=t!("drophammers-round-by-round")>
            <div class="toggles">{MEASURES.iter().enumerate().map(toggle).collect_view()}</div>
            {chart}
        </Section>
    }
}
