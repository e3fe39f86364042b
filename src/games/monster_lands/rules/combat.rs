//! A battle being fought, die by die.

use super::abilities::{Ability, Tile, Weapon};
use super::battle::{Battle, DieKind, Figure, Figures, Foe, Goal};
use super::cards::FoeCard;
use super::moves::{Refusal, Step};
use crate::rules::{By, Face, Keyword, require};

/// T8 and E3 each add this to one die, if the player wants it.
pub(super) const SINGLE_DIE_BONUS: i32 = 3;
const REROLLS: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    MonsterRolling,
    /// Some hits are not cancelled, and the players say what follows.
    Defending,
    Attacking,
    Throwing(DieKind, usize),
    /// The die at this position of its kind is being rolled again.
    Rerolling(DieKind, usize),
    Over(Option<Goal>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Combat {
    pub battle: Battle,
    pub stage: Stage,
    /// The weapon as it lies now. `None` once it is discarded.
    pub weapon: Option<Weapon>,
    pub monster_dice: Vec<Face>,
    /// The hits that the weapon's Defense cancelled.
    pub weapon_defense: Option<i32>,
    /// The weapon as it lay when it attacked.
    pub fired: Option<Weapon>,
    pub rolled: By<DieKind, Vec<Face>, 4>,
    /// From T3, for Ammunition dice.
    pub ammo_rerolls: u8,
    /// From E2, for any die but Magic.
    pub open_rerolls: u8,
}

/// Who fights a battle, with which weapon, and for what. It decides nothing until the battle is settled.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Errand {
    /// Its id on the clan's cards, if it is there.
    pub mercenary: Option<u32>,
    /// The id of the weapon's Path.
    pub path: Option<u32>,
    pub foe: Option<FoeCard>,
    /// Those on the foe's card.
    pub rewards: Figures,
}

/// Of a monster's die.
pub fn is_hit(face: Face) -> bool {
    face.pips() >= 3
}

impl Combat {
    pub fn new(battle: Battle) -> Self {
        Self {
            battle,
            stage: if battle.attack_dice() > 0 { Stage::MonsterRolling } else { Stage::Attacking },
            weapon: battle.weapon,
            monster_dice: Vec::new(),
            weapon_defense: None,
            fired: None,
            rolled: By::default(),
            ammo_rerolls: if battle.has(Ability::T3) { REROLLS } else { 0 },
            open_rerolls: if battle.has(Ability::E2) { REROLLS } else { 0 },
        }
    }

    pub fn awaited_dice(&self) -> Option<usize> {
        match self.stage {
            Stage::MonsterRolling => Some(self.battle.attack_dice()),
            Stage::Throwing(_, count) => Some(count),
            Stage::Rerolling(..) => Some(1),
            _ => None,
        }
    }

    pub fn hits(&self) -> i32 {
        self.monster_dice.iter().filter(|face| is_hit(**face)).count() as i32
    }

    pub fn uncancelled_hits(&self) -> i32 {
        (self.hits() - self.battle.cancels() - self.weapon_defense.unwrap_or(0)).max(0)
    }

    /// Whether it ended under the monster's hits, before any attack.
    pub fn has_fallen(&self) -> bool {
        let has_attacked = self.fired.is_some() || self.rolled.values().any(|faces| !faces.is_empty());
        self.stage == Stage::Over(None) && self.uncancelled_hits() > 0 && !has_attacked
    }

    /// Whether it was won, and its rewards are left for `collect`. One whose move names rewards pays them at once.
    pub fn awaits_rewards(&self) -> bool {
        matches!(self.stage, Stage::Over(Some(_))) && !self.battle.has_rewards()
    }

    /// The hits that W1 deals to every mercenary in the Land. It reads the bare faces.
    pub fn stray_hits(&self) -> usize {
        let is_w1 = self.fired.is_some_and(|weapon| weapon.ability == Ability::W1);
        self.rolled[DieKind::Ammo].iter().filter(|face| is_w1 && **face == Face::One).count()
    }

    /// The hits that the weapon would cancel, if it can defend.
    pub fn defense_on_offer(&self) -> Option<i32> {
        let defense = Tile(self.battle.figures).defense(self.weapon.filter(|_| self.weapon_defense.is_none())?.side);
        (defense > 0).then_some(defense + self.battle.amount_if(Ability::T2, 2))
    }

    /// The weapon, if it can still attack.
    pub fn loaded(&self) -> Option<Weapon> {
        self.weapon.filter(|_| self.fired.is_none())
    }

    pub fn unrolled(&self, kind: DieKind) -> usize {
        let own = |figure| self.battle.figures[figure] as usize;
        let held = match kind {
            DieKind::Strength => own(Figure::Strength),
            DieKind::Magic => own(Figure::Magic),
            DieKind::Persuasion => own(Figure::Persuasion),
            DieKind::Ammo => self.battle.stolen_dice() + self.fired.map_or(0, |weapon| self.battle.ammo_from(weapon)),
        };
        held - self.rolled[kind].len()
    }

    /// The attack so far, without the bonuses that are optional or only count toward a kill.
    pub fn total(&self) -> i32 {
        let per_ammo_die = self.battle.bonus_per_ammo_die(self.fired);
        let worth =
            |kind, face: &Face| (i32::from(face.pips()) + if kind == DieKind::Ammo { per_ammo_die } else { 0 }).max(0);
        let dice: i32 =
            self.rolled.iter().flat_map(|(kind, faces)| faces.iter().map(move |face| worth(kind, face))).sum();
        dice + self.battle.flat_bonus() + self.fired.map_or(0, |weapon| self.battle.weapon_bonus(weapon))
    }

    pub(super) fn has_e3(&self) -> bool {
        self.battle.has(Ability::E3) && self.battle.foe == Foe::Monster
    }

    /// How many of T8 and E3 have a die to go on.
    pub fn single_die_bonuses(&self) -> i32 {
        let has_rolled = |kind| !self.rolled[kind].is_empty();
        let e3 = self.has_e3() && [DieKind::Strength, DieKind::Magic, DieKind::Ammo].into_iter().any(has_rolled);
        i32::from(e3) + i32::from(self.battle.has(Ability::T8) && has_rolled(DieKind::Ammo))
    }

    /// Whether stopping now can give this outcome.
    pub fn reaches(&self, goal: Goal) -> bool {
        let total = self.total() + if goal == Goal::Kill { self.battle.kill_bonus(self.fired) } else { 0 };
        let window = self.battle.window(goal);
        self.battle.foe.goals().contains(&goal)
            && (0..=self.single_die_bonuses()).any(|used| window.contains(&(total + used * SINGLE_DIE_BONUS)))
    }

    pub fn check(&self, step: Step) -> Result<(), Refusal> {
        match (step, self.stage) {
            (Step::Defend, Stage::Defending) => require(self.defense_on_offer().is_some(), Refusal::CannotDefend),
            (Step::FightOn | Step::Fall, Stage::Defending) | (Step::Stop(None), Stage::Attacking) => Ok(()),
            (Step::Throw(kind, count), Stage::Attacking) => {
                require((1..=self.unrolled(kind)).contains(&count), Refusal::NoSuchDice(kind))
            }
            (Step::Fire, Stage::Attacking) => require(self.loaded().is_some(), Refusal::CannotFire),
            (Step::Reroll(kind, face), Stage::Attacking) => {
                let ammo_only = if kind == DieKind::Ammo { self.ammo_rerolls } else { 0 };
                require(kind != DieKind::Magic && ammo_only + self.open_rerolls > 0, Refusal::NoReroll(kind))?;
                require(self.rolled[kind].contains(&face), Refusal::NoSuchDice(kind))
            }
            (Step::Stop(Some(goal)), Stage::Attacking) => require(self.reaches(goal), Refusal::NotReached(goal)),
            _ => Err(Refusal::NotAtThisStage),
        }
    }

    /// Dice are listed one at a time, though several may be thrown together.
    pub fn legal(&self) -> Vec<Step> {
        let throws = DieKind::all().map(|kind| Step::Throw(kind, 1));
        let rerolls = DieKind::all().flat_map(|kind| Face::all().map(move |face| Step::Reroll(kind, face)));
        let stops = Goal::all().map(Some).chain([None]).map(Step::Stop);
        let steps =
            [Step::Defend, Step::FightOn, Step::Fall, Step::Fire].into_iter().chain(throws).chain(rerolls).chain(stops);
        steps.filter(|step| self.check(*step).is_ok()).collect()
    }

    pub fn play(&mut self, step: Step) -> Result<(), Refusal> {
        self.check(step)?;
        match step {
            Step::Defend => {
                self.weapon_defense = self.defense_on_offer();
                self.weapon = self.weapon.and_then(Weapon::after_use);
                self.weigh_hits();
            }
            Step::FightOn => self.stage = Stage::Attacking,
            Step::Fall => self.stage = Stage::Over(None),
            Step::Throw(kind, count) => self.stage = Stage::Throwing(kind, count),
            Step::Fire => (self.fired, self.weapon) = (self.weapon, self.weapon.and_then(Weapon::after_use)),
            Step::Reroll(kind, face) => {
                self.stage =
                    Stage::Rerolling(kind, self.rolled[kind].iter().position(|rolled| *rolled == face).unwrap_or(0));
            }
            Step::Stop(goal) => self.stage = Stage::Over(goal),
        }
        Ok(())
    }

    pub fn roll(&mut self, faces: &[Face]) -> Result<(), Refusal> {
        let count = self.awaited_dice().ok_or(Refusal::NotAtThisStage)?;
        require(faces.len() == count, Refusal::DiceCount(count))?;
        match std::mem::replace(&mut self.stage, Stage::Attacking) {
            Stage::Throwing(kind, _) => self.rolled[kind].extend(faces),
            Stage::Rerolling(kind, position) => {
                // T3's go first, since E2's can do all that they can.
                let is_of_t3 = kind == DieKind::Ammo && self.ammo_rerolls > 0;
                *(if is_of_t3 { &mut self.ammo_rerolls } else { &mut self.open_rerolls }) -= 1;
                self.rolled[kind][position] = faces[0];
            }
            _ => {
                self.monster_dice = faces.to_vec();
                self.weigh_hits();
            }
        }
        Ok(())
    }

    fn weigh_hits(&mut self) {
        self.stage = if self.uncancelled_hits() > 0 { Stage::Defending } else { Stage::Attacking };
    }
}
