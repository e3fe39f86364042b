//! A battle as the players describe it, and what its abilities add up to.

use std::ops::RangeInclusive;

use super::abilities::{Abilities, Ability, Family, Tile, Weapon};
use crate::rules::{By, Keyword, keywords};

keywords! {
    /// A number read from the table.
    Figure {
        Strength = "strength", Magic = "magic", Persuasion = "persuasion",
        /// What traps, talents and cards of the base game add to the attack.
        Bonus = "bonus",
        Venoms = "venoms",
        /// What each venom adds.
        VenomBonus = "venom-bonus",
        Traps = "traps",
        /// Defense tokens sent out.
        Tokens = "tokens",
        /// Hits cancelled by talents, potions and the like.
        Cancels = "cancels",
        /// Ammunition dice stolen by a neighbour's trick.
        Robbed = "robbed",
        /// The monster's attack dice.
        Attack = "attack",
        /// Attack dice removed by giving up Magic dice, which `Magic` no longer counts.
        Warded = "warded",
        Capture = "capture", Kill = "kill", Conquer = "conquer",
        Glory = "glory", Reputation = "reputation", Gold = "gold", Trophy = "trophy",
        Price = "price", Ammo = "ammo", Defense = "defense", WornAmmo = "worn-ammo", WornDefense = "worn-defense",
    }
}

keywords! {
    Affinity { Fire = "fire", Water = "water", Air = "air", Jungle = "jungle", Forge = "forge" }
}

keywords! {
    Foe { Monster = "monster", Land = "land" }
}

keywords! {
    DieKind { Strength = "strength", Magic = "magic", Persuasion = "persuasion", Ammo = "ammo" }
}

keywords! {
    Goal { Capture = "capture", Kill = "kill", Conquest = "conquest" }
}

pub type Figures = By<Figure, i32, 24>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Battle {
    pub foe: Foe,
    pub figures: Figures,
    /// Talents, equipment, tricks and the monster's own.
    pub abilities: Abilities,
    /// Its tile's numbers are among the figures.
    pub weapon: Option<Weapon>,
    pub monster_affinity: Option<Affinity>,
    pub land_affinity: Option<Affinity>,
}

/// What is wrong with a figure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    OutOfRange(Figure),
    CaptureNotBelowKill,
}

impl Figure {
    /// What a win pays.
    pub const REWARDS: [Self; 4] = [Self::Glory, Self::Reputation, Self::Gold, Self::Trophy];

    /// Generous limits of ours, which only keep out slips of the finger.
    pub const fn range(self) -> RangeInclusive<i32> {
        match self {
            Self::Strength | Self::Magic | Self::Persuasion => 0..=10,
            Self::Ammo | Self::WornAmmo | Self::Robbed => 0..=8,
            Self::Attack | Self::Warded | Self::Venoms | Self::Traps => 0..=20,
            Self::Tokens | Self::Cancels | Self::Defense | Self::WornDefense | Self::VenomBonus => 0..=20,
            Self::Bonus => -99..=99,
            Self::Capture | Self::Kill | Self::Conquer => 0..=199,
            Self::Glory | Self::Reputation | Self::Gold | Self::Trophy | Self::Price => 0..=99,
        }
    }
}

impl Foe {
    /// The numbers on its card: those that the battle needs, and then its rewards.
    pub const fn figures(self) -> &'static [Figure] {
        use Figure::{Attack, Capture, Conquer, Glory, Gold, Kill, Reputation, Trophy};
        match self {
            Self::Monster => &[Capture, Kill, Attack, Glory, Reputation, Gold, Trophy],
            Self::Land => &[Conquer, Glory, Reputation, Gold],
        }
    }

    /// Those that the battle needs.
    pub const fn values(self) -> &'static [Figure] {
        self.figures().split_at(if matches!(self, Self::Monster) { 3 } else { 1 }).0
    }

    pub const fn rewards(self) -> &'static [Figure] {
        self.figures().split_at(self.values().len()).1
    }

    pub const fn goals(self) -> &'static [Goal] {
        match self {
            Self::Monster => &[Goal::Capture, Goal::Kill],
            Self::Land => &[Goal::Conquest],
        }
    }
}

impl Fault {
    pub fn in_ranges(figures: &Figures) -> Option<Self> {
        Figure::all().find(|figure| !figure.range().contains(&figures[*figure])).map(Self::OutOfRange)
    }
}

impl Battle {
    pub fn against(foe: Foe) -> Self {
        let (figures, abilities) = (Figures::default(), Abilities::default());
        Self { foe, figures, abilities, weapon: None, monster_affinity: None, land_affinity: None }
    }

    /// This battle against the foe of another. A Land takes nothing that only a monster has, nor the reverse.
    #[must_use]
    pub fn with_foe_of(mut self, other: &Self) -> Self {
        let is_monster = other.foe == Foe::Monster;
        for &figure in Foe::all().flat_map(Foe::figures) {
            self.figures[figure] = if other.foe.figures().contains(&figure) { other.figures[figure] } else { 0 };
        }
        Ability::of(Family::Monster).for_each(|own| self.abilities.set(own, is_monster && other.abilities.has(own)));
        self.land_affinity.take_if(|_| !is_monster);
        Self { foe: other.foe, monster_affinity: other.monster_affinity.filter(|_| is_monster), ..self }
    }

    /// Its foe's card, and nothing else.
    #[must_use]
    pub fn foe_alone(&self) -> Self {
        Self::against(self.foe).with_foe_of(self)
    }

    #[must_use]
    pub fn without_rewards(mut self) -> Self {
        Figure::REWARDS.into_iter().for_each(|figure| self.figures[figure] = 0);
        self
    }

    /// The same with these rewards on top of its own.
    #[must_use]
    pub fn paying_also(mut self, rewards: &Figures) -> Self {
        for figure in Figure::REWARDS {
            self.figures[figure] = (self.figures[figure] + rewards[figure]).min(*figure.range().end());
        }
        self
    }

    pub fn has_rewards(&self) -> bool {
        *self != self.without_rewards()
    }

    /// Whether it has a value to reach, and so has odds.
    pub fn has_target(&self) -> bool {
        self.figures[if self.foe == Foe::Monster { Figure::Kill } else { Figure::Conquer }] > 0
    }

    /// Whether the mercenary has any dice of its own.
    pub fn has_dice(&self) -> bool {
        [Figure::Strength, Figure::Magic, Figure::Persuasion].into_iter().any(|figure| self.figures[figure] > 0)
    }

    /// A capture value of 0 means that the monster cannot be captured.
    pub fn fault(&self) -> Option<Fault> {
        let is_inverted = self.foe == Foe::Monster && self.figures[Figure::Capture] >= self.figures[Figure::Kill];
        Fault::in_ranges(&self.figures).or(is_inverted.then_some(Fault::CaptureNotBelowKill))
    }

    /// Whether an ability is present and works here.
    pub fn has(&self, ability: Ability) -> bool {
        let is_against_monster = self.foe == Foe::Monster;
        self.abilities.has(ability)
            && match ability.family() {
                Family::Monster => is_against_monster,
                Family::Equipment => !self.has(Ability::M5),
                _ => true,
            }
    }

    pub(super) fn amount_if(&self, ability: Ability, amount: i32) -> i32 {
        if self.has(ability) { amount } else { 0 }
    }

    pub fn venoms(&self) -> i32 {
        if self.has(Ability::M4) { 0 } else { self.figures[Figure::Venoms] }
    }

    /// The dice that the monster rolls, the goblins' extra one included.
    pub fn attack_dice(&self) -> usize {
        let at_home = match self.land_affinity {
            Some(Affinity::Forge) if self.has(Ability::M3) => 2,
            land => i32::from(land.is_some() && land == self.monster_affinity),
        };
        let own = (self.figures[Figure::Attack] + at_home - self.figures[Figure::Warded]).max(0);
        if self.foe == Foe::Monster { (own + self.amount_if(Ability::M1, 1)) as usize } else { 0 }
    }

    /// The hits cancelled without the weapon.
    pub fn cancels(&self) -> i32 {
        let is_gripped = matches!(self.monster_affinity, Some(Affinity::Forge | Affinity::Water | Affinity::Air));
        self.figures[Figure::Tokens]
            + self.figures[Figure::Cancels]
            + if is_gripped { self.amount_if(Ability::E1, 2) } else { 0 }
    }

    /// What is added to the attack whatever is rolled.
    pub(super) fn flat_bonus(&self) -> i32 {
        let conquering = if self.foe == Foe::Land { self.amount_if(Ability::T4, 3) } else { 0 };
        self.figures[Figure::Bonus] + self.venoms() * self.figures[Figure::VenomBonus] + conquering
    }

    /// What firing the weapon adds to the attack, apart from its dice.
    pub(super) fn weapon_bonus(&self, fired: Weapon) -> i32 {
        match (fired.ability, self.foe) {
            (Ability::W3, _) => fired.amount() * self.venoms(),
            (Ability::W4 | Ability::W9, Foe::Land) | (Ability::W8, Foe::Monster) => fired.amount(),
            _ => 0,
        }
    }

    pub(super) fn kill_bonus(&self, fired: Option<Weapon>) -> i32 {
        self.amount_if(Ability::T6, 2) + fired.filter(|weapon| weapon.ability == Ability::W5).map_or(0, Weapon::amount)
    }

    pub(super) fn bonus_per_ammo_die(&self, fired: Option<Weapon>) -> i32 {
        let of_weapon =
            fired.filter(|weapon| matches!(weapon.ability, Ability::W2 | Ability::W6)).map_or(0, Weapon::amount);
        of_weapon + self.amount_if(Ability::T1, 2) + self.amount_if(Ability::M2, -1)
    }

    /// The Ammunition dice that firing a weapon gives.
    pub(super) fn ammo_from(&self, weapon: Weapon) -> usize {
        let on_tile = Tile(self.figures).ammo(weapon.side);
        (on_tile + self.amount_if(Ability::T9, 1) - self.figures[Figure::Robbed]).max(0) as usize
    }

    pub(super) fn stolen_dice(&self) -> usize {
        (self.amount_if(Ability::K1, 1) + self.amount_if(Ability::K2, 2)) as usize
    }

    /// The totals that reach a goal, before any kill-only bonus.
    pub(super) fn window(&self, goal: Goal) -> RangeInclusive<i32> {
        let [capture, kill, conquer] =
            [Figure::Capture, Figure::Kill, Figure::Conquer].map(|figure| self.figures[figure]);
        match goal {
            Goal::Capture => (if capture > 0 { capture } else { kill })..=kill - 1,
            Goal::Kill => kill..=i32::MAX,
            Goal::Conquest => conquer..=i32::MAX,
        }
    }
}
