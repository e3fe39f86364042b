//! Which slot of the form is open. An answer opens the next that is blank.

use super::field::{Field, Slot};
use crate::games::monster_lands::my_box::KnownFoe;
use crate::games::monster_lands::rules::{Battle, Figure, Foe, Roster};
use crate::games::monster_lands::scene::companion::Companion;
use crate::games::monster_lands::scene::draft::{Answers, Draft};
use crate::scene::Intent;

/// The rare figures, and those of a tile that the sheets do not track.
pub const MORE: [Figure; 7] =
    [Figure::Bonus, Figure::Venoms, Figure::VenomBonus, Figure::Traps, Figure::Cancels, Figure::Warded, Figure::Robbed];
pub const OF_TILE: [Figure; 4] = [Figure::Ammo, Figure::Defense, Figure::WornAmmo, Figure::WornDefense];

/// What the slots and their pickers share.
pub struct Slots<'a> {
    pub field: &'a Field<'a>,
    pub companion: &'a Companion<'a>,
    pub draft: &'a Draft,
    pub battle: Battle,
    pub open: Slot,
    pub foes: Vec<KnownFoe>,
    pub roster: Roster,
}

impl<'a> Slots<'a> {
    pub fn new(field: &'a Field<'a>) -> Self {
        let (companion, draft) = (field.companion, &field.drafts.current);
        let (foes, roster) = (companion.my_box.known_foes(companion.game), companion.game.roster(companion.seat));
        let slots = Self { field, companion, draft, battle: draft.plan.0, open: Slot::Talents, foes, roster };
        // A reward is left open by an Undo from the aftermath.
        let chosen = field.focus.slot.filter(|slot| !Figure::REWARDS.map(Slot::Figure).contains(slot));
        Self { open: chosen.or_else(|| slots.blank_after(draft, None)).unwrap_or(slots.open), ..slots }
    }

    /// The slot on the form that stands for the open one.
    pub fn open_on_form(&self) -> Slot {
        match self.open {
            Slot::Figure(figure) if MORE.contains(&figure) => Slot::More,
            Slot::Figure(figure) if OF_TILE.contains(&figure) => Slot::Weapon,
            Slot::TileNumbers => Slot::Weapon,
            slot => slot,
        }
    }

    /// What it takes to change the form and stay in the slot.
    pub fn change(&self, change: &dyn Fn(&mut Draft)) -> Intent {
        self.field.drafts.keep(&self.changed(change))
    }

    /// What it takes to answer the open slot and move on.
    pub fn answer(&self, change: &dyn Fn(&mut Draft)) -> Vec<Intent> {
        let draft = self.changed(change);
        let next = match self.open {
            Slot::Figure(figure) if MORE.contains(&figure) => Slot::More,
            Slot::Figure(figure) if OF_TILE.contains(&figure) => Slot::TileNumbers,
            Slot::Weapon if draft.plan.0.weapon.is_some() => Slot::TileNumbers,
            slot => self.blank_after(&draft, Some(slot)).unwrap_or(slot),
        };
        vec![self.field.drafts.keep(&draft), self.field.open(next)]
    }

    /// Answers that an Undo has left behind were for another battle than the one now described.
    fn changed(&self, change: &dyn Fn(&mut Draft)) -> Draft {
        Draft { answers: Answers::default(), ..self.field.drafts.with(change) }
    }

    fn blank_after(&self, draft: &Draft, answered: Option<Slot>) -> Option<Slot> {
        let (&Companion { game, seat, ref my_box, .. }, battle) = (self.companion, &draft.plan.0);
        let (is_new_foe, is_monster, has_no_dice) =
            (!battle.has_target(), battle.foe == Foe::Monster, !battle.has_dice());
        let knows_mercenaries = !self.roster.mercenaries.is_empty() || !my_box.mercenaries.is_empty();
        let has_just_given_kill = answered == Some(Slot::Figure(Figure::Kill));
        let in_order = [
            (Slot::Foe, is_new_foe && draft.foe.is_none() && !self.foes.is_empty()),
            (Slot::Figure(Figure::Capture), is_new_foe && is_monster),
            (Slot::Figure(Figure::Kill), is_new_foe && is_monster),
            (Slot::Figure(Figure::Attack), has_just_given_kill && battle.figures[Figure::Attack] == 0),
            (Slot::Figure(Figure::Conquer), is_new_foe && !is_monster),
            (Slot::Mercenary, has_no_dice && knows_mercenaries),
            (Slot::Figure(Figure::Strength), has_no_dice),
            (Slot::Weapon, game.has_weapon(seat) && battle.weapon.is_none() && draft.armament(game, seat).is_none()),
            (Slot::Talents, true),
        ];
        let start =
            answered.map_or(Some(0), |answered| Some(in_order.iter().position(|(slot, _)| *slot == answered)? + 1))?;
        in_order[start..].iter().find(|(_, is_blank)| *is_blank).map(|(slot, _)| *slot)
    }
}
