//! The parts of a battle's description. One slot is open at a time, and an answer opens the next that is blank.

use leptos::prelude::*;

use crate::browser::page;
use crate::games::monster_lands::my_box::KnownFoe;
use crate::games::monster_lands::rules::{Battle, Figure, Foe, Mercenary};
use crate::games::monster_lands::ui::companion::Companion;
use crate::games::monster_lands::ui::stored_box;
use crate::games::monster_lands::ui::strip::signed;
use crate::games::monster_lands::words::figure_name;
use crate::t;

/// The rare figures, and those of a tile that the sheets do not track.
pub const MORE: [Figure; 7] =
    [Figure::Bonus, Figure::Venoms, Figure::VenomBonus, Figure::Traps, Figure::Cancels, Figure::Warded, Figure::Robbed];
pub const OF_TILE: [Figure; 4] = [Figure::Ammo, Figure::Defense, Figure::WornAmmo, Figure::WornDefense];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Slot {
    Foe,
    Figure(Figure),
    Traits,
    Mercenary,
    Weapon,
    TileNumbers,
    Talents,
    More,
    ByHand,
}

/// What the slots and their pickers share.
#[derive(Clone, Copy)]
pub struct Slots {
    pub companion: Companion,
    pub open: RwSignal<Slot>,
    pub foes: StoredValue<Vec<KnownFoe>>,
    /// The clan's own, and then those that only the box has.
    pub mercenaries: StoredValue<Vec<Mercenary>>,
}

impl Slot {
    /// The slot on the form that stands for this one.
    fn on_form(self) -> Self {
        match self {
            Self::Figure(figure) if MORE.contains(&figure) => Self::More,
            Self::Figure(figure) if OF_TILE.contains(&figure) => Self::Weapon,
            Self::TileNumbers => Self::Weapon,
            slot => slot,
        }
    }
}

impl Slots {
    pub fn new(companion: Companion) -> Self {
        let (game, my_box) = (companion.game.read_untracked(), stored_box::peek(companion.library));
        let own = game.roster(companion.seat()).mercenaries;
        let spare = my_box.mercenaries.iter().filter(|kept| own.iter().all(|hired| hired.name != kept.name));
        let mercenaries = StoredValue::new(own.iter().chain(spare).cloned().collect());
        let slots = Self {
            companion,
            open: RwSignal::new(Slot::Foe),
            foes: StoredValue::new(my_box.known_foes(&game)),
            mercenaries,
        };
        slots.open.set(slots.blank_after(None).unwrap_or(Slot::Talents));
        slots
    }

    pub fn turn_to(self, slot: Slot) {
        page::catch_focus(".picker button");
        self.open.set(slot);
    }

    pub fn move_on(self, answered: Slot) {
        match answered {
            Slot::Figure(figure) if MORE.contains(&figure) => self.turn_to(Slot::More),
            Slot::Figure(figure) if OF_TILE.contains(&figure) => self.turn_to(Slot::TileNumbers),
            _ => self.blank_after(Some(answered)).into_iter().for_each(|next| self.turn_to(next)),
        }
    }

    fn blank_after(self, answered: Option<Slot>) -> Option<Slot> {
        let (plan, game, seat) = (
            self.companion.drafts.current.read_untracked().plan,
            self.companion.game.read_untracked(),
            self.companion.seat(),
        );
        let Battle { foe, figures, weapon, .. } = plan.battle;
        let (is_new_foe, is_monster) = (!plan.battle.has_target(), foe == Foe::Monster);
        let has_no_dice = !plan.battle.has_dice();
        let has_weapon = game.sheets().clans[seat.index()].stored().is_some() || !game.paths(seat).is_empty();
        let has_just_given_kill = answered == Some(Slot::Figure(Figure::Kill));
        let in_order = [
            (Slot::Foe, is_new_foe && !self.foes.read_value().is_empty()),
            (Slot::Figure(Figure::Capture), is_new_foe && is_monster),
            (Slot::Figure(Figure::Kill), is_new_foe && is_monster),
            (Slot::Figure(Figure::Attack), has_just_given_kill && figures[Figure::Attack] == 0),
            (Slot::Figure(Figure::Conquer), is_new_foe && !is_monster),
            (Slot::Mercenary, has_no_dice && !self.mercenaries.read_value().is_empty()),
            (Slot::Figure(Figure::Strength), has_no_dice),
            (Slot::Weapon, has_weapon && weapon.is_none() && plan.armament.is_none()),
            (Slot::Talents, true),
        ];
        let start =
            answered.map_or(Some(0), |answered| Some(in_order.iter().position(|(slot, _)| *slot == answered)? + 1))?;
        in_order[start..].iter().find(|(_, is_blank)| *is_blank).map(|(slot, _)| *slot)
    }

    /// A slot's name over what it holds.
    pub fn button(self, slot: Slot, name: String, value: Signal<String>) -> AnyView {
        let is_open = Signal::derive(move || self.open.get() == slot || self.open.get().on_form() == slot);
        view! { <SlotButton caption=name.clone() name value is_open on_tap=move || self.turn_to(slot) /> }.into_any()
    }

    pub fn figure_button(self, figure: Figure) -> AnyView {
        let is_open = Signal::derive(move || self.open.get() == Slot::Figure(figure));
        let number = Signal::derive(move || self.companion.drafts.battle().figures[figure]);
        view! { <FigureButton figure number is_open on_tap=move || self.turn_to(Slot::Figure(figure)) /> }.into_any()
    }
}

#[component]
pub fn FigureButton(
    figure: Figure,
    number: Signal<i32>,
    is_open: Signal<bool>,
    #[prop(into)] on_tap: Callback<()>,
) -> impl IntoView {
    let value =
        Signal::derive(move || Some(number.get()).filter(|number| *number != 0).map(signed).unwrap_or_default());
    view! { <SlotButton caption=t!("monster-lands-figure-short", figure) name=figure_name(figure) value is_open on_tap /> }
}

#[component]
fn SlotButton(
    caption: String,
    /// The caption in full.
    #[prop(into)]
    name: String,
    value: Signal<String>,
    is_open: Signal<bool>,
    #[prop(into)] on_tap: Callback<()>,
) -> impl IntoView {
    let label = move || match value.get() {
        value if value.is_empty() => name.clone(),
        value => t!("monster-lands-cell-value", cell = &name, value),
    };
    view! {
        <button
            type="button"
            class="slot"
            aria-label=label
            aria-expanded=move || is_open.get().to_string()
            on:click=move |_| on_tap.run(())
        >
            <small>{caption}</small>
            <b hidden=move || value.read().is_empty() class:wordy=move || value.read().chars().count().gt(&3)>
                {value}
            </b>
        </button>
    }
}
