//! What the battle form holds, which lasts from one battle to the next.

use leptos::prelude::*;

use crate::games::monster_lands::rules::Figure::{self, *};
use crate::games::monster_lands::rules::{Battle, Foe};
use crate::games::monster_lands::ui::figure_fields::TypedFigures;
use crate::games::monster_lands::ui::stored_box;
use crate::rules::Keyword;
use crate::ui::library::LibraryHandle;

pub const DICE: &[Figure] = &[Strength, Magic, Persuasion, Bonus];
pub const SUPPLIES: &[Figure] = &[Tokens, Cancels, Warded, Venoms, VenomBonus, Traps, Robbed];
pub const REWARDS: &[Figure] = &[Glory, Reputation, Gold, Trophy];
pub const MONSTER: &[Figure] = &[Capture, Kill, Attack];
pub const LAND: &[Figure] = &[Conquer];
pub const WEAPON: &[Figure] = &[Ammo, Defense, WornAmmo, WornDefense];

#[derive(Clone, Copy)]
pub struct BattleDraft {
    /// All but the figures.
    pub choices: RwSignal<Battle>,
    pub typed: TypedFigures,
    /// The Path whose weapon is in the battle.
    pub path: RwSignal<Option<usize>>,
}

impl BattleDraft {
    pub fn new(battle: Battle) -> Self {
        Self { choices: RwSignal::new(battle), typed: TypedFigures::new(&battle.figures), path: RwSignal::default() }
    }

    /// Clears the form for a new battle, with the weapon of this Path.
    pub fn reset(self, path: Option<usize>) {
        let battle = Battle::against(Foe::Monster);
        self.choices.set(battle);
        self.typed.fill(&battle.figures, Figure::ALL);
        self.path.set(path);
    }

    /// The battle, once it has a value to reach and every field in view holds a number.
    pub fn battle(self) -> Option<Battle> {
        let choices = self.choices.get();
        let foe = if choices.foe == Foe::Monster { MONSTER } else { LAND };
        let weapon = if choices.weapon.is_some() { WEAPON } else { &[] };
        let figures = self.typed.figures(&[DICE, SUPPLIES, REWARDS, foe, weapon].concat())?;
        (figures[Kill] + figures[Conquer] > 0).then_some(Battle { figures, ..choices })
    }

    /// Keeps the numbers typed for a weapon in the box, for the next time that it is picked.
    pub fn remember_weapon(self, library: LibraryHandle, battle: &Battle) {
        let Some(weapon) = battle.weapon.filter(|_| self.path.read_untracked().is_none()) else { return };
        stored_box::change(library, |my_box| {
            let mut tile = my_box.tile(weapon.ability).unwrap_or_default();
            WEAPON.iter().for_each(|figure| tile.0[*figure] = battle.figures[*figure]);
            my_box.set_tile(weapon.ability, Some(tile));
        });
    }
}
