//! The dock's dice: the hand to pick from, the roll that is due, and the choices that are not on a sheet.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::board::die;
use crate::browser::page;
use crate::rules::drophammers::{Gain, Journey, JourneyMove, Phase, SeatMove};
use crate::rules::{Game, Seat};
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
            let dice = game.dwarf(seat).hand.dice.iter().filter(|_| game.phase() == Phase::Placing(seat));
            dice.map(|die| die.pips).collect()
        });
        let positions = RwSignal::new(Vec::new());
        Effect::watch(move || hand.get(), move |_, _, _| positions.write().clear(), false);
        let picked = Self { positions, hand };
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
    let names = table.names();
    // Most moves leave the tray as it is, and drawing dice is dear.
    let in_tray = Memo::new(move |_| {
        let (game, seat) = (game.read(), table.seat.get());
        (seat, game.phase(), game.dwarf(seat).hand.dice.clone(), game.dwarf(seat).levels_owed)
    });
    let content = move || {
        let (game, seat) = (game.read_untracked(), in_tray.read().0);
        let option = |seat: Seat, emblem: &str, label: String, mv: SeatMove| {
            let mv = JourneyMove::Seat(seat, mv);
            game.check(&mv).is_ok().then(|| {
                view! {
                    <button class=format!("cell offered pick {}", pen_class(seat)) on:click=move |_| table.tap(&mv)>
                        {icon(emblem)}<bdi>{label}</bdi>
                    </button>
                }
            })
        };
        match game.phase() {
            Phase::ChoosingLead => game
                .party()
                .map(|(seat, _)| option(seat, "dice", player_name(&names, seat), SeatMove::Lead))
                .collect_view()
                .into_any(),
            Phase::Levelling => [("dice", "One more die", Gain::Die), ("heart", "5 more HP", Gain::Hp)]
                .into_iter()
                .map(|(emblem, label, gain)| option(seat, emblem, label.to_owned(), SeatMove::Level(gain)))
                .collect_view()
                .into_any(),
            Phase::Rolling(due) => {
                let (held, entered) = (&game.dwarf(seat).hand.dice, table.entered.read());
                let blanks = game.dice_for(due).saturating_sub(entered.len());
                let faces = held.iter().map(|die| die.pips).chain(entered.iter().map(|face| face.pips())).map(die);
                let dice = faces.chain((0..blanks).map(|_| icon("die-blank"))).take(MOST_DICE_SHOWN);
                view! { <span class="dice-due">{dice.collect::<Vec<_>>()}</span> }.into_any()
            }
            _ => hand(&game, seat, picked),
        }
    };
    view! { <div class="tray" role="group" aria-label="Dice">{content}</div> }.into_any()
}

fn hand(game: &Journey, seat: Seat, picked: Picked) -> AnyView {
    let (dice, is_their_turn) = (&game.dwarf(seat).hand.dice, game.phase() == Phase::Placing(seat));
    let tumble = if game.round().is_multiple_of(2) { "roll even" } else { "roll odd" };
    let buttons = dice.iter().take(MOST_DICE_SHOWN).enumerate().map(|(position, held)| {
        let label = format!("{}, {}", if held.is_fixed { "Lead Die" } else { "Die" }, held.pips);
        view! {
            <button
                class=move || if is_their_turn && picked.sum().is_none() { "cell hand-die offered" } else { "cell hand-die" }
                aria-label=label
                aria-pressed=move || picked.has(position).to_string()
                on:click=move |_| picked.toggle(position)
            >
                {die(held.pips)}
            </button>
        }
    });
    let all = (is_their_turn && dice.len() > 1)
        .then(|| view! { <button class="cell all-dice" on:click=move |_| picked.toggle_all()>"All"</button> });
    view! { <span class=tumble>{buttons.collect::<Vec<_>>()}{all}<span class="sum">{move || picked.sum()}</span></span> }
        .into_any()
}
