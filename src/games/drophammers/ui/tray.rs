//! The dock's dice: the hand to pick from, the roll that is due, and the choices that are not on a sheet.

use leptos::prelude::*;

use super::picked::Picked;
use super::sheet::dice::{MOST_DICE_SHOWN, die};
use super::{icons, taps};
use crate::games::drophammers::rules::{Die, Gain, HP_PER_LEVEL, Journey, JourneyMove, Phase, SeatMove};
use crate::rules::{Game, Keyword, Seat};
use crate::t;
use crate::ui::icon::Icon;
use crate::ui::in_play::InPlay;
use crate::ui::sheet::{Watcher, pen_class};
use crate::words::player_name;

struct Tray {
    /// Who may take the Lead Die, or what a level may give.
    picks: Vec<(Seat, SeatMove)>,
    /// While a roll is due: the pips held, the real ones tapped in so far, and a 0 for each die to come.
    due: Vec<u8>,
    /// At other times: the dice held, and whether each is picked up.
    hand: Vec<(Die, bool)>,
    /// How many of them may be picked up.
    pickable: usize,
    sum: Option<u32>,
    /// It changes with each new hand, which makes the dice tumble.
    is_even_hand: bool,
}

impl Tray {
    fn of(play: InPlay, game: &Journey, picked: Picked) -> Self {
        let (viewed, entered) = (play.view.seat.get(), play.view.entered.read());
        let held = game.dwarf(viewed).hand.dice.iter();
        let (due, hand) = match game.phase() {
            Phase::Rolling(due) => {
                let blanks = std::iter::repeat_n(0, game.dice_for(due).saturating_sub(entered.len()));
                let pips = held.map(|die| die.pips).chain(entered.iter().map(|face| face.pips()));
                (pips.chain(blanks).collect(), Vec::new())
            }
            _ => (Vec::new(), held.enumerate().map(|(position, die)| (*die, picked.has(position))).collect()),
        };
        let leads = game.party().map(|(seat, _)| (seat, SeatMove::Lead));
        let levels = Gain::all().map(|gain| (viewed, SeatMove::Level(gain)));
        let is_open = |(seat, mv): &(Seat, SeatMove)| taps::is_open(play, game, &JourneyMove::Seat(*seat, mv.clone()));
        Self {
            picks: leads.chain(levels).filter(|_| !play.is_review()).filter(is_open).collect(),
            due,
            hand,
            pickable: picked.pickable(),
            sum: picked.sum(),
            is_even_hand: (game.round() as usize + viewed.index()).is_multiple_of(2),
        }
    }
}

#[component]
pub fn DiceTray(play: InPlay, game: Memo<Journey>, picked: Picked) -> impl IntoView {
    let tray = Watcher::new(move || Tray::of(play, &game.read(), picked));
    let picks = tray.watch(|tray| tray.picks.clone()).draw(move |picks| {
        picks.iter().cloned().map(|(seat, mv)| view! { <Pick play seat mv /> }).collect_view().into_any()
    });
    view! {
        <div class="tray" role="group" aria-label=t!("drophammers-dice-tray")>
            {picks}
            <DiceDue tray />
            <Hand tray picked />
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
fn DiceDue(tray: Watcher<Tray>) -> impl IntoView {
    let count = tray.watch(|tray| tray.due.len().min(MOST_DICE_SHOWN));
    let draw = move |position: usize| die(&tray.watch(move |tray| tray.due.get(position).copied()));
    view! {
        <span class="dice-due" {..count.map(|count| *count > 0).shows()}>
            {count.keep_drawn(draw)}
        </span>
    }
}

#[component]
fn Hand(tray: Watcher<Tray>, picked: Picked) -> impl IntoView {
    let count = tray.watch(|tray| tray.hand.len().min(MOST_DICE_SHOWN));
    let draw = move |position: usize| {
        let held = move |tray: &Tray| tray.hand.get(position).copied();
        let class = tray.watch(move |tray| match held(tray) {
            None => String::new(),
            Some(_) if tray.pickable > 0 && tray.sum.is_none() => "cell hand-die offered".to_owned(),
            Some(_) => "cell hand-die".to_owned(),
        });
        let shown = tray.watch(move |tray| held(tray).map(|(die, _)| die));
        let label = shown.map(|die| {
            die.map(|die| t!("drophammers-die-label", lead = die.is_fixed, pips = die.pips)).unwrap_or_default()
        });
        let is_picked = tray.watch(move |tray| held(tray).is_some_and(|(_, is_picked)| is_picked));
        let pips = tray.watch(move |tray| held(tray).map(|(die, _)| die.pips));
        view! {
            <button
                on:click=move |_| picked.toggle(position)
                {..class.class()}
                {..label.label()}
                {..pips.when_some().map(u8::to_string).attribute("data-pips")}
                {..is_picked.aria("aria-pressed")}
                {..pips.map(Option::is_some).shows()}
            >
                {die(&pips)}
            </button>
        }
        .into_any()
    };
    let tumble = tray.watch(|tray| tray.is_even_hand).either("roll even", "roll odd");
    let sum = tray.watch(|tray| tray.sum.map(|sum| sum.to_string()).unwrap_or_default());
    view! {
        <span {..tumble.class()} {..count.map(|count| *count > 0).shows()}>
            {count.keep_drawn(draw)}
            <button
                class="cell all-dice"
                on:click=move |_| picked.toggle_all()
                {..tray.watch(|tray| tray.pickable > 1).shows()}
            >
                {t!("drophammers-all-dice")}
            </button>
            <span class="sum" {..sum.text()}></span>
        </span>
    }
}
