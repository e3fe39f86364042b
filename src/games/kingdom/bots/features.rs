//! A position as the network sees it: a row of slots, each of which switches on exactly one input.
//!
//! Any change here needs new weights, from `make weights`.

use super::position::Position;
use crate::games::kingdom::rules::{Action, BORDER_LENGTH, Border, Building, Realm, Reward, Sheet, Stage, Tech, Track};
use crate::rules::{Face, Keyword};

pub const SLOTS: usize = 73;
pub const INPUTS: usize = 630;

/// With this many defenses a border can never be raided, so more change nothing.
const SAFE_DEFENSES: u8 = 3;
const PLENTY_IN_HAND: u8 = 12;

/// The input that each slot switches on.
pub type Features = [u16; SLOTS];

struct Writer {
    features: Features,
    slots: usize,
    inputs: u16,
}

pub fn features(position: &Position) -> Features {
    let mut writer = Writer { features: [0; SLOTS], slots: 0, inputs: 0 };
    writer.production(position.realm.sheet());
    writer.borders(position);
    writer.technologies(&position.realm);
    writer.adventures(position.realm.sheet());
    writer.turn(&position.realm);
    debug_assert_eq!((writer.slots, usize::from(writer.inputs)), (SLOTS, INPUTS));
    writer.features
}

impl Writer {
    /// A slot for a number from 0 to `most`. Anything higher counts as `most`.
    fn count(&mut self, number: u8, most: u8) {
        self.features[self.slots] = self.inputs + u16::from(number.min(most));
        self.slots += 1;
        self.inputs += u16::from(most) + 1;
    }

    fn flag(&mut self, holds: bool) {
        self.count(holds.into(), 1);
    }

    fn one_of<K: Keyword>(&mut self, member: Option<K>) {
        self.count(member.map_or(0, |member| member.index() as u8 + 1), K::ALL.len() as u8);
    }

    fn production(&mut self, sheet: &Sheet) {
        for building in Building::all() {
            let (good, mut at_work) = (building.makes(), 0);
            for (face, row) in sheet.rows.iter() {
                let works = row.built[building] && !row.lost;
                at_work += u8::from(works && !sheet.is_full(good, face));
                self.count(2 * row.goods[good].produced + u8::from(works), 2 * good.spaces(face) + 1);
            }
            self.count(at_work, 6);
            self.count(sheet.in_hand(good), PLENTY_IN_HAND);
        }
        for row in sheet.rows.values() {
            self.count(bits([row.built[Building::Farm], row.built[Building::Mine], row.lost]), 7);
        }
        self.count(sheet.mines() as u8, 6);
    }

    fn borders(&mut self, position: &Position) {
        let (rivals, mut all_attacks) = (&position.rivals, 0);
        for (border, marks) in position.realm.sheet().borders.iter() {
            let worst = marks.attacks.max(rivals.attacks[border]);
            all_attacks += worst;
            self.count(marks.attacks * 4 + marks.defenses.min(SAFE_DEFENSES), BORDER_LENGTH * 4 + SAFE_DEFENSES);
            self.count(worst, BORDER_LENGTH);
        }
        self.count(all_attacks, 16);
        self.count(rivals.count, 2);
        self.count(rivals.mines, 5);
        self.flag(position.is_last_round());
    }

    fn technologies(&mut self, realm: &Realm) {
        Tech::all().for_each(|tech| self.count(realm.sheet().techs[tech], tech.steps()));
        self.count(realm.sheet().techs_owned(), 10);
        self.count(bits([realm.house_rules().distinct_actions, realm.house_rules().free_x_gates]), 3);
    }

    /// A track that has come home has no future, so how far it got is left to the score.
    fn adventures(&mut self, sheet: &Sheet) {
        for (track, adventure) in sheet.adventures.iter() {
            let filled = sheet.next_space(track).map_or(track.spaces().len(), |(position, _)| position) as u8;
            self.count(if adventure.home { 0 } else { filled + 1 }, 10);
            self.count(if adventure.home { 0 } else { adventure.highest().saturating_sub(1) }, 11);
        }
    }

    fn turn(&mut self, realm: &Realm) {
        let (sheet, dice) = (realm.sheet(), realm.dice());
        let (stage, raided): (u8, Option<Border>) = match realm.stage() {
            Stage::Starting => (0, None),
            Stage::Done => (1, None),
            Stage::PickingBorder => (2, None),
            Stage::Raided(border) => (3, Some(border)),
            Stage::Acting => (4 + realm.actions_left(), None),
        };
        self.count(stage, 6);
        self.one_of(raided);

        let can_act = !matches!(realm.stage(), Stage::Starting | Stage::Done) && realm.actions_left() > 0;
        let sum = if can_act { dice.sum() } else { 0 };
        self.count(sum.saturating_sub(1), 11);
        for face in Face::all() {
            let built = &sheet.rows[face].built;
            let lots = 1 + bits([built[Building::Farm], built[Building::Mine]]);
            self.count(if can_act && dice.shows(face) { lots } else { 0 }, 4);
        }
        for track in Track::all() {
            let is_open = !sheet.adventures[track].home && sheet.next_space(track).is_some();
            self.count(if is_open { sum.saturating_sub(sheet.adventures[track].highest()) } else { 0 }, 6);
        }
        self.count(realm.barred_action().filter(|_| can_act).map_or(0, action_number), 5);

        self.one_of(realm.open_track());
        self.count(realm.open_hire().map_or(0, |hire| u8::from(hire.may_extend) + u8::from(hire.may_leap)), 2);
        Reward::all().for_each(|reward| self.count(realm.owed_of(reward), 4));
    }
}

fn action_number(action: Action) -> u8 {
    match action {
        Action::Build(Building::Farm) => 1,
        Action::Build(Building::Mine) => 2,
        Action::Defend => 3,
        Action::Research => 4,
        Action::Hire => 5,
    }
}

fn bits<const N: usize>(flags: [bool; N]) -> u8 {
    flags.into_iter().fold(0, |number, flag| 2 * number + u8::from(flag))
}
