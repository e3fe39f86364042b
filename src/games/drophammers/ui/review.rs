//! The findings of a quest: the moments that decided it, and each dwarf's HP, XP and damage over its rounds.

use leptos::prelude::*;

use crate::drawing::Picture;
use crate::games::drophammers::bots::review::{Moment, MomentKind, Review, Standing};
use crate::games::drophammers::rules::quest::Portrait;
use crate::games::drophammers::sheet::pictures;
use crate::rules::Seat;
use crate::ui::controls::{Button, Toggle};
use crate::ui::review::{Finding, Line, LineChart, Overview, Replay, Tour};
use crate::words::{Message, isolated};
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
    let review = replay.record().and_then(|(journey, moves)| Review::of(journey, &moves)).unwrap_or_default();
    let (moments, rounds) = (StoredValue::new(review.moments()), review.standings);
    let wind_to = Callback::new(move |index: usize| show(replay, moments.read_value()[index]));
    let draw = Callback::new(move |index: usize| card(replay, moments.read_value()[index]));
    let tour = match moments.with_value(Vec::len) {
        0 => {
            let (title, detail) = (t!("drophammers-review-no-blows"), t!("review-wind-hint").into_any());
            view! { <Finding badge=pictures::dwarf(Portrait::Redbeard).into_render() title detail /> }.into_any()
        }
        count => view! { <Tour replay count wind_to draw /> }.into_any(),
    };
    view! {
        {tour}
        <Overview title=t!("review-by-round")>
            <Charts replay rounds=rounds.clone() />
        </Overview>
    }
}

fn show(replay: Replay, moment: Moment) {
    replay.seek(moment.position);
    replay.play.change_view(|view| view.turn_to(moment.seat));
}

fn card(replay: Replay, moment: Moment) -> AnyView {
    let (round, player) = (moment.round, isolated(&replay.whole.read_value().names()[moment.seat.index()]));
    let (title, detail) = match moment.kind {
        MomentKind::HardestRound { lost } => {
            (t!("drophammers-review-hardest"), t!("drophammers-review-hardest-detail", round, lost, player))
        }
        MomentKind::FirstFall => (t!("drophammers-review-fall"), t!("drophammers-review-fall-detail", round, player)),
        MomentKind::BestRound { dealt } => {
            (t!("drophammers-review-best"), t!("drophammers-review-best-detail", round, dealt, player))
        }
    };
    let badge = moment.monster.map(pictures::monster).map(Picture::into_render).into_any();
    view! {
        <Finding badge title detail=detail.into_any()>
            <Button label=t!("drophammers-review-show") on_tap=move || show(replay, moment) />
        </Finding>
    }
    .into_any()
}

#[component]
fn Charts(replay: Replay, rounds: Vec<Vec<Standing>>) -> impl IntoView {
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
        <div class="toggles">{MEASURES.iter().enumerate().map(toggle).collect_view()}</div>
        {chart}
    }
}
