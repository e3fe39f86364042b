//! A companion for Monster Lands: Heavy Weapons and 5th Player. See `docs/rules/monster-lands.md`.
//!
//! It enforces the expansion's rules. The base game's numbers are unknown to it, so players enter them.

mod abilities;
mod actions;
mod battle;
mod campaign;
mod cards;
mod clan;
mod combat;
mod fighting;
mod market;
mod moves;
mod notation;
mod openings;
mod recent;
mod roster;
mod scoring;

pub mod odds;

pub use abilities::{Abilities, Ability, Family, Side, Tile, Weapon};
pub use battle::{Affinity, Battle, DieKind, Fault, Figure, Figures, Foe, Goal};
pub use campaign::{Campaign, FORGE, Forge, GLORY_TO_END, KIT, KIT_STATS, SHORT_GAME};
pub use cards::{CardId, FoeCard};
pub use clan::{Clan, Path, Place, SheetCell, Sheets, Stat};
pub use combat::{Combat, Errand, Stage, is_hit};
pub use market::{Lodge, Offer};
pub use moves::{Armament, Building, CampaignMove, ClanMove, Event, Outcome, Purchase, Refusal, Step};
pub use openings::Opening;
pub use recent::{Fought, RecentBattles};
pub use roster::{MOST_MERCENARIES, Mercenary, Roster, RosterMove};
pub use scoring::{Rate, Rates};

use crate::rules::{Profile, Setup};

/// The Second Gate, the Affinity Link and the printed affinity table come with this many clans.
pub const FULL_TABLE: usize = 5;

pub static PROFILE: Profile = Profile {
    id: "monster-lands",
    title: "Monster Lands",
    seats: 2..=FULL_TABLE,
    revision: 1,
    house_rules: &[SHORT_GAME],
    has_bots: false,
    setup_keys: &[FORGE, KIT],
    usual_setup: Setup::new,
};
