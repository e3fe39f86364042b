//! The state of a quest in play, and the party's way along the map.

use std::sync::Arc;

use super::charts::{Ability, Filled, Square};
use super::dwarf::Dwarf;
use super::fight::{Fight, FoeId};
use super::moves::{Event, JourneyMove, Refusal};
use super::quest::{Day, Group, Monster, Quest};
use super::setup::quest_of;
use super::{PROFILE, QUEST};
use crate::rules::{Chance, Events, Game, Seat, Start, StartError, Verdict};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HouseRules {
    pub no_newcomer_xp: bool,
    pub rest_revives: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    ChoosingLead,
    /// Between marks.
    Travelling,
    Rolling(Due),
    Placing(Seat),
    /// The monsters have rolled, and someone can do something about it.
    Reacting,
    Levelling,
    Over(Ending),
}

/// The dice that the game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    Wandering,
    Dwarf(Seat),
    /// A bonus die for doubles, made on the roll or on the dwarf's turn.
    Bonus {
        seat: Seat,
        on_turn: bool,
    },
    /// Retaliate, on the die at this position of the hand.
    OwnReroll(Seat, usize),
    /// Retaliate, on the die at this position of the attack.
    MonsterReroll(FoeId, usize),
    Storm(Seat),
    Strike(Seat, FoeId),
    Monsters,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The map is finished with the shared chart full.
    Won,
    Completed,
    AllDead,
    Overrun,
    GaveUp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Journey {
    pub(super) quest: Arc<Quest>,
    pub(super) house_rules: HouseRules,
    pub(super) dwarves: Vec<Dwarf>,
    pub(super) tribe: Filled,
    pub(super) lead: Seat,
    /// How many marks the party has reached.
    pub(super) day: usize,
    pub(super) fight: Fight,
    pub(super) phase: Phase,
    pub(super) round: u32,
    pub(super) last_move_was_a_roll_of_the_hand: bool,
}

impl HouseRules {
    pub const NO_NEWCOMER_XP: &str = "no-newcomer-xp";
    pub const REST_REVIVES: &str = "rest-revives";
}

impl Ending {
    pub const fn verdict(self) -> Verdict {
        match self {
            Self::Won => Verdict::Won,
            Self::Completed => Verdict::Completed,
            Self::AllDead | Self::Overrun | Self::GaveUp => Verdict::Lost,
        }
    }
}

impl Journey {
    pub fn quest(&self) -> &Arc<Quest> {
        &self.quest
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn day(&self) -> usize {
        self.day
    }

    pub fn lead(&self) -> Seat {
        self.lead
    }

    pub fn tribe(&self) -> Filled {
        self.tribe
    }

    pub fn fight(&self) -> &Fight {
        &self.fight
    }

    pub fn party_size(&self) -> usize {
        self.dwarves.len()
    }

    pub fn party(&self) -> impl Iterator<Item = (Seat, &Dwarf)> + Clone {
        Seat::all(self.party_size()).zip(&self.dwarves)
    }

    /// # Panics
    /// If the seat is not at this table.
    pub fn dwarf(&self, seat: Seat) -> &Dwarf {
        &self.dwarves[seat.index()]
    }

    pub(super) fn dwarf_mut(&mut self, seat: Seat) -> &mut Dwarf {
        &mut self.dwarves[seat.index()]
    }

    /// # Panics
    /// If the monster is not in this fight.
    pub fn monster(&self, foe: FoeId) -> &Monster {
        &self.quest.monsters[self.fight.foes[foe.0].kind]
    }

    /// The living dwarves, clockwise from the Lead Die.
    pub fn turn_order(&self) -> impl Iterator<Item = Seat> + Clone {
        self.lead.clockwise(self.party_size()).filter(|seat| self.dwarf(*seat).sheet.is_alive())
    }

    pub fn is_unlocked(&self, seat: Seat, ability: Ability) -> bool {
        self.dwarf(seat).sheet.chart.with(self.tribe).has_all(ability.line(&self.quest.columns))
    }

    /// The same journey from other marks, with which tests set up positions.
    #[must_use]
    pub fn with_marks(mut self, marks: &super::Sheets) -> Self {
        self.tribe = marks.tribe;
        self.dwarves.iter_mut().zip(&marks.dwarves).for_each(|(dwarf, sheet)| dwarf.sheet = sheet.clone());
        self
    }

    /// The same journey as if this dwarf were placing dice, to try out a plan on.
    #[must_use]
    pub fn supposing_turn_of(self, seat: Seat) -> Self {
        Self { phase: Phase::Placing(seat), ..self }
    }

    fn march(&mut self, events: &mut Events<Event>) {
        let quest = Arc::clone(&self.quest);
        events.push(Event::Arrived(self.day));
        self.day += 1;
        self.fight = Fight::default();
        match &quest.marks[self.day - 1].day {
            Day::Quiet => self.finish_day(events),
            Day::Fight(groups) => self.meet(groups, events),
            Day::Rest(wandering) => {
                let revives = self.house_rules.rest_revives;
                for dwarf in self.dwarves.iter_mut().filter(|dwarf| revives || dwarf.sheet.is_alive()) {
                    dwarf.sheet.restore();
                    dwarf.sheet.hp.write_down();
                }
                events.push(Event::Rested);
                if wandering.values().all(Vec::is_empty) {
                    self.finish_day(events);
                } else {
                    self.phase = Phase::Rolling(Due::Wandering);
                }
            }
        }
    }

    pub(super) fn meet(&mut self, groups: &[Group], events: &mut Events<Event>) {
        self.fight = Fight::against(groups, &self.quest, self.party_size());
        if self.fight.foes.is_empty() {
            events.push(Event::NobodyWandered);
            self.finish_day(events);
        } else {
            events.push(Event::Ambushed);
            self.phase = Phase::Rolling(Due::Dwarf(self.lead));
        }
    }

    pub(super) fn finish_day(&mut self, events: &mut Events<Event>) {
        if self.day < self.quest.marks.len() {
            self.phase = Phase::Travelling;
        } else {
            self.end(
                if self.tribe.has_all(Square::tribe().collect()) { Ending::Won } else { Ending::Completed },
                events,
            );
        }
    }

    pub(super) fn end(&mut self, ending: Ending, events: &mut Events<Event>) {
        self.phase = Phase::Over(ending);
        events.push(Event::Ended(ending));
    }
}

impl Game for Journey {
    type Move = JourneyMove;
    type Refusal = Refusal;
    type Event = Event;

    const INDEPENDENT_SEATS: bool = false;
    const SHARED_ENDINGS: &'static [Verdict] = &[Verdict::Won, Verdict::Completed, Verdict::Lost];

    fn new(start: &Start) -> Result<Self, StartError> {
        start.check(&PROFILE)?;
        Ok(Self {
            quest: Arc::new(quest_of(start)?.ok_or_else(|| StartError::missing(QUEST))?),
            house_rules: HouseRules {
                no_newcomer_xp: start.has_house_rule(HouseRules::NO_NEWCOMER_XP),
                rest_revives: start.has_house_rule(HouseRules::REST_REVIVES),
            },
            dwarves: vec![Dwarf::default(); start.seats],
            tribe: Filled::default(),
            lead: Seat::FIRST,
            day: 0,
            fight: Fight::default(),
            phase: if start.seats == 1 { Phase::Travelling } else { Phase::ChoosingLead },
            round: 0,
            last_move_was_a_roll_of_the_hand: false,
        })
    }

    fn apply(&mut self, mv: &JourneyMove, events: &mut Events<Event>) -> Result<(), Refusal> {
        self.check(mv)?;
        self.last_move_was_a_roll_of_the_hand = matches!(
            (mv, self.phase),
            (JourneyMove::Roll(_), Phase::Rolling(Due::Dwarf(_) | Due::Bonus { .. } | Due::OwnReroll(..)))
        );
        match (mv, self.phase) {
            (JourneyMove::Roll(faces), Phase::Rolling(due)) => self.take_roll(due, faces, events),
            (JourneyMove::Roll(_), _) => return Err(Refusal::NotNow),
            (JourneyMove::March, _) => self.march(events),
            (JourneyMove::Brace, _) => self.close_round(events),
            (JourneyMove::Quit, _) => self.end(Ending::GaveUp, events),
            (JourneyMove::Seat(seat, mv), _) => self.play(*seat, mv, events),
        }
        Ok(())
    }

    fn awaited(&self) -> Option<Chance> {
        if let Phase::Rolling(due) = self.phase { Some(Chance::Dice(self.dice_for(due))) } else { None }
    }

    fn rolls_on(&self) -> bool {
        self.last_move_was_a_roll_of_the_hand && matches!(self.phase, Phase::Rolling(_))
    }

    fn roller(&self) -> Option<Seat> {
        match self.phase {
            Phase::Rolling(Due::Bonus { seat, on_turn: true } | Due::OwnReroll(seat, _)) => Some(seat),
            Phase::Rolling(Due::Storm(seat) | Due::Strike(seat, _)) => Some(seat),
            Phase::Rolling(Due::MonsterReroll(..)) => self.fight.used.last().map(|(seat, _)| *seat),
            _ => None,
        }
    }

    fn legal(&self) -> Vec<JourneyMove> {
        let of_seat = |seat| self.legal_for(seat).into_iter().map(move |mv| JourneyMove::Seat(seat, mv));
        Seat::all(self.party_size()).flat_map(of_seat).collect()
    }

    fn forced(&self) -> Vec<JourneyMove> {
        self.only_options()
    }

    fn scores(&self) -> Vec<i32> {
        self.dwarves.iter().map(|dwarf| dwarf.sheet.score().iter().sum()).collect()
    }

    fn round(&self) -> u32 {
        self.round
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    fn verdict(&self) -> Option<Verdict> {
        Some(if let Phase::Over(ending) = self.phase { ending.verdict() } else { Verdict::Lost })
    }
}
