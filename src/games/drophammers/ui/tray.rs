//! The dock's dice: the hand to pick from, the roll that is due, and the choices that are not on a sheet.

use leptos::prelude::*;

use super::picked::Picked;
use super::taps;
use crate::games::drophammers::rules::{Die, Gain, HP_PER_LEVEL, Journey, JourneyMove, Phase, SeatMove};
use crate::games::drophammers::sheet::icons;
use crate::rules::{Game, Keyword, Seat};
use crate::t;
use crate::ui::icon::{Icon, Pips};
use crate::ui::in_play::{DiceDue, InPlay, WrongDie};
use crate::ui::pen::pen_class;
use crate::words::player_name;

/// A chain of bonus dice has no limit, but the page has.
const MOST_DICE_SHOWN: usize = 24;

#[component]
pub fn DiceTray(play: InPlay, game: Memo<Journey>, picked: Picked) -> impl IntoView {
    let viewed = play.view.seat;
    // Who may take the Lead Die, or what a level may give.
    let picks = Memo::new(move |_| {
        let game = game.read();
        let leads = game.party().map(|(seat, _)| (seat, SeatMove::Lead));
        let levels = Gain::all().map(|gain| (viewed.get(), SeatMove::Level(gain)));
        let is_open = |(seat, mv): &(Seat, SeatMove)| taps::is_open(play, &game, &JourneyMove::Seat(*seat, mv.clone()));
        leads.chain(levels).filter(|_| !play.is_review()).filter(is_open).collect::<Vec<_>>()
    });
    let due = Memo::new(move |_| {
        game.with(|game| if let Phase::Rolling(due) = game.phase() { game.dice_for(due) } else { 0 })
    });
    view! {
        <div class="tray" role="group" aria-label=t!("drophammers-dice-tray")>
            {move || picks.get().into_iter().map(|(seat, mv)| view! { <Pick play seat mv /> }).collect_view()}
            <DiceDue play count=due />
            {move || (due.get() == 0).then(|| view! { <Hand play game picked /> })}
        </div>
    }
}

#[component]
fn Pick(play: InPlay, seat: Seat, mv: SeatMove) -> impl IntoView {
    let name = if let SeatMove::Level(gain) = mv { format!("level.{gain}") } else { format!("lead.{seat}") };
    let (icon, label) = match mv {
        SeatMove::Level(Gain::Die) => (Icon::DICE, t!("drophammers-gain-die")),
        SeatMove::Level(Gain::Hp) => (icons::HEART, t!("drophammers-gain-hp", hp = HP_PER_LEVEL)),
        _ => (Icon::DICE, player_name(&play.players(), seat)),
    };
    let mv = JourneyMove::Seat(seat, mv);
    view! {
        <button class=format!("cell offered pick {}", pen_class(seat)) data-cell=name on:click=move |_| play.tap(&mv)>
            {icon}
            <bdi>{label}</bdi>
        </button>
    }
}

#[component]
fn Hand(play: InPlay, game: Memo<Journey>, picked: Picked) -> impl IntoView {
    let viewed = play.view.seat;
    let dice = Memo::new(move |_| game.read().dwarf(viewed.get()).hand.dice.clone());
    let count = Memo::new(move |_| dice.read().len().min(MOST_DICE_SHOWN));
    // The class changes with each new hand, which makes the dice tumble.
    let class = Memo::new(move |_| {
        let tumble =
            if (game.read().round() as usize + viewed.get().index()).is_multiple_of(2) { "even" } else { "odd" };
        format!("roll {tumble} {}", pen_class(viewed.get()))
    });
    let held_die = move |position: usize| {
        view! { <HeldDie play die=Memo::new(move |_| dice.read().get(position).copied()) position picked /> }
    };
    view! {
        <span class=class>
            {move || (0..count.get()).map(held_die).collect_view()}
            <button class="cell all-dice" hidden=move || picked.pickable().le(&1) on:click=move |_| picked.toggle_all()>
                {t!("drophammers-all-dice")}
            </button> <span class="sum">{move || picked.sum()}</span>
        </span>
    }
}

/// A tap picks it up. A real die that is as it was rolled can then be corrected too, by a tap on its right face.
#[component]
fn HeldDie(play: InPlay, die: Memo<Option<Die>>, position: usize, picked: Picked) -> impl IntoView {
    let pips = Memo::new(move |_| die.get().map_or(0, |die| die.pips));
    let on_tap = move |_| {
        picked.toggle(position);
        let as_rolled = die.get_untracked().filter(|die| !die.is_fixed && !die.is_changed);
        let seat = play.view.seat.get_untracked();
        let wrong = as_rolled.and_then(|die| play.session.read_untracked().real_die_of(seat, die.pips));
        play.view.correcting.set(wrong.map(WrongDie::Rolled));
    };
    view! {
        <button
            class="cell hand-die"
            class:offered=move || { picked.pickable() > 0 && picked.sum().is_none() }
            data-pips=pips
            aria-label=move || die.get().map(|die| t!("drophammers-die-label", lead = die.is_fixed, pips = die.pips))
            aria-pressed=move || picked.has(position).to_string()
            on:click=on_tap
        >
            {move || view! { <Pips count=pips.get() /> }}
        </button>
    }
}
