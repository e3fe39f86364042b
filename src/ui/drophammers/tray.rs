//! The dock's dice: the hand to pick from, the roll that is due, and the choices that are not on a sheet.

use std::sync::Arc;

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::board::changing_die;
use super::taps;
use crate::browser::page;
use crate::rules::drophammers::{Gain, HP_PER_LEVEL, Journey, JourneyMove, Phase, SeatMove};
use crate::rules::{Game, Keyword, Seat};
use crate::ui::parts::blocks::live;
use crate::ui::parts::icon;
use crate::ui::table::{Table, pen_class};
use crate::words::player_name;

/// A chain of bonus dice has no limit, but a dock has.
const MOST_DICE_SHOWN: usize = 24;

/// The dice picked up, which is view state. A last die is picked up for the player.
#[derive(Clone, Copy)]
pub struct Picked {
    positions: RwSignal<Vec<usize>>,
    /// The pips in the hand in view, while its dwarf may place them.
    hand: Memo<Vec<u8>>,
}

impl Picked {
    pub fn new(table: Table, game: Memo<Journey>) -> Self {
        let hand = Memo::new(move |_| {
            let (game, seat) = (game.read(), table.seat.get());
            let dice = game
                .dwarf(seat)
                .hand
                .dice
                .iter()
                .filter(|_| game.phase() == Phase::Placing(seat) && table.is_played_here(seat));
            dice.map(|die| die.pips).collect()
        });
        let positions = RwSignal::new(Vec::new());
        let picked = Self { positions, hand };
        // Another hand starts with nothing picked up, and a hint with its own dice.
        Effect::new(move || {
            drop((hand.get(), table.seat.get(), table.hinted_dice.read()));
            positions.write().clear();
            std::mem::take(&mut *table.hinted_dice.write_untracked())
                .into_iter()
                .for_each(|pips| picked.pick_by_pips(pips));
        });
        page::on_window("keydown", move |event| {
            let press = event
                .dyn_ref::<KeyboardEvent>()
                .filter(|press| !(page::is_typing(&event) || press.ctrl_key() || press.meta_key()));
            if let Some(pips) = press.and_then(|press| press.key().parse().ok()) {
                picked.pick_by_pips(pips);
            }
        });
        picked
    }

    /// Picks up one more die of these pips, or puts them all down when there is no other.
    fn pick_by_pips(self, pips: u8) {
        let hand = self.hand.get_untracked();
        self.positions.update(|positions| {
            match (0..hand.len()).find(|at| hand[*at] == pips && !positions.contains(at)) {
                Some(next) => positions.push(next),
                None => positions.retain(|at| hand.get(*at) != Some(&pips)),
            }
        });
    }

    fn has(self, position: usize) -> bool {
        position < self.hand.read().len() && (self.hand.read().len() == 1 || self.positions.read().contains(&position))
    }

    pub fn pips(self) -> Vec<u8> {
        self.hand
            .get()
            .into_iter()
            .enumerate()
            .filter(|(position, _)| self.has(*position))
            .map(|(_, pips)| pips)
            .collect()
    }

    pub fn sum(self) -> Option<u32> {
        Some(self.pips().into_iter().map(u32::from).sum()).filter(|sum| *sum > 0)
    }

    fn toggle(self, position: usize) {
        let mut positions = self.positions.write();
        if positions.contains(&position) {
            positions.retain(|picked| *picked != position);
        } else {
            positions.push(position);
        }
    }

    fn toggle_all(self) {
        let count = self.hand.read_untracked().len();
        self.positions.update(|positions| *positions = (0..count).filter(|_| positions.len() < count).collect());
    }
}

pub fn tray(table: Table, game: Memo<Journey>, picked: Picked) -> AnyView {
    view! { <div class="tray" role="group" aria-label="Dice">{picks(table, game)}{dice_due(table, game)}{hand(table, game, picked)}</div> }
        .into_any()
}

/// Who takes the Lead Die, or what a level gives.
fn picks(table: Table, game: Memo<Journey>) -> AnyView {
    let options = Memo::new(move |_| {
        let (game, viewed) = (game.read(), table.seat.get());
        let leads = game.party().map(|(seat, _)| (seat, SeatMove::Lead));
        let levels = Gain::all().map(|gain| (viewed, SeatMove::Level(gain)));
        let is_open =
            |(seat, mv): &(Seat, SeatMove)| taps::is_open(table, &game, &JourneyMove::Seat(*seat, mv.clone()));
        leads.chain(levels).filter(|_| !table.is_review()).filter(is_open).collect::<Vec<_>>()
    });
    let option = move |(seat, mv): (Seat, SeatMove)| {
        let name = if let SeatMove::Level(gain) = mv { format!("level.{gain}") } else { format!("lead.{seat}") };
        let (emblem, label) = match mv {
            SeatMove::Level(Gain::Die) => ("dice", "One more die".to_owned()),
            SeatMove::Level(Gain::Hp) => ("heart", format!("{HP_PER_LEVEL} more HP")),
            _ => ("dice", player_name(&table.names(), seat)),
        };
        let mv = JourneyMove::Seat(seat, mv);
        view! {
            <button class=format!("cell offered pick {}", pen_class(seat)) data-cell=name on:click=move |_| table.tap(&mv)>
                {icon(emblem)}<bdi>{label}</bdi>
            </button>
        }
    };
    live(move || options.get().into_iter().map(option).collect_view().into_any())
}

/// While a roll is due: the dice held, the real ones tapped in so far, and a blank for each to come.
fn dice_due(table: Table, game: Memo<Journey>) -> AnyView {
    let dice = Memo::new(move |_| {
        let (game, entered) = (game.read(), table.entered.read());
        let Phase::Rolling(due) = game.phase() else { return Vec::new() };
        let held = game.dwarf(table.seat.get()).hand.dice.iter().map(|die| die.pips);
        let blanks = std::iter::repeat_n(0, game.dice_for(due).saturating_sub(entered.len()));
        held.chain(entered.iter().map(|face| face.pips())).chain(blanks).collect()
    });
    let die = move |_, pips: Signal<Option<u8>>| changing_die(pips);
    view! { <span class="dice-due" hidden=move || dice.read().is_empty()>{dice_from(0, dice, Arc::new(die))}</span> }
        .into_any()
}

fn hand(table: Table, game: Memo<Journey>, picked: Picked) -> AnyView {
    let dice = Memo::new(move |_| {
        let game = game.read();
        let held = game.dwarf(table.seat.get()).hand.dice.iter();
        held.filter(|_| !matches!(game.phase(), Phase::Rolling(_))).map(|die| die.pips).collect::<Vec<_>>()
    });
    let tumble = Memo::new(move |_| {
        let is_even = (game.read().round() as usize + table.seat.get().index()).is_multiple_of(2);
        if is_even { "roll even" } else { "roll odd" }
    });
    let sum = Memo::new(move |_| picked.sum());
    let is_offered = Memo::new(move |_| !picked.hand.read().is_empty() && sum.get().is_none());
    let die = move |position: usize, pips: Signal<Option<u8>>| {
        let label = move || {
            let game = game.read_untracked();
            let is_fixed =
                game.dwarf(table.seat.get_untracked()).hand.dice.get(position).is_some_and(|die| die.is_fixed);
            format!("{}, {}", if is_fixed { "Lead Die" } else { "Die" }, dice.read().get(position).unwrap_or(&0))
        };
        view! {
            <button
                class=move || if is_offered.get() { "cell hand-die offered" } else { "cell hand-die" }
                aria-label=label
                aria-pressed=move || picked.has(position).to_string()
                on:click=move |_| picked.toggle(position)
            >
                {changing_die(pips)}
            </button>
        }
        .into_any()
    };
    view! {
        <span class=move || tumble.get() hidden=move || dice.read().is_empty()>
            {dice_from(0, dice, Arc::new(die))}
            <button class="cell all-dice" hidden=move || picked.hand.read().len() < 2 on:click=move |_| picked.toggle_all()>"All"</button>
            <span class="sum">{move || sum.get()}</span>
        </span>
    }
    .into_any()
}

type DrawDie = Arc<dyn Fn(usize, Signal<Option<u8>>) -> AnyView + Send + Sync>;

/// The dice from this position on. They keep their places and change their faces, since drawing them afresh is dear.
fn dice_from(position: usize, dice: Memo<Vec<u8>>, draw: DrawDie) -> AnyView {
    let pips = Memo::new(move |_| dice.read().get(position).copied().filter(|_| position < MOST_DICE_SHOWN));
    let is_there = Memo::new(move |_| pips.read().is_some());
    live(move || match is_there.get() {
        true => vec![draw(position, pips.into()), dice_from(position + 1, dice, Arc::clone(&draw))].into_any(),
        false => ().into_any(),
    })
}
