//! A game at the table: its set-up, its rounds and its ending.

use super::abilities::Ability;
use super::battle::{Affinity, Fault};
use super::clan::{Clan, Path, Place, Sheets, Stat};
use super::combat::{Combat, Errand, Stage};
use super::market::Lodge;
use super::moves::{Building, CampaignMove, ClanMove, Event, Purchase, Refusal};
use super::recent::RecentBattles;
use super::roster::Roster;
use super::{FULL_TABLE, PROFILE};
use crate::rules::pencil::{Cell, Marks, Value};
use crate::rules::{
    Chance, Events, Field, FieldError, Game, Keyword, Move, Problem, Role, Seat, Start, StartError, Verdict, keywords,
    require,
};

/// The option for the shorter variant.
pub const SHORT_GAME: &str = "short-game";
/// The `setup` keys.
pub const FORGE: &str = "forge";
pub const KIT: &str = "kit";

pub const GLORY_TO_END: u16 = 30;
pub const KIT_STATS: [Stat; 6] =
    [Stat::Mercenaries, Stat::Glory, Stat::Reputation, Stat::Tokens, Stat::Traps, Stat::Gold];
const SHORT_KIT: [u16; 6] = [3, 6, 2, 2, 1, 7];

keywords! {
    /// The affinity that the Forge replaces, or how else it takes part.
    Forge { Absent = "absent", Fire = "fire", Water = "water", Air = "air", Jungle = "jungle", Joins = "joins" }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Campaign {
    pub(super) sheets: Sheets,
    pub(super) lodge: Lodge,
    /// Each clan's weapons that are out.
    pub(super) paths: Vec<Vec<Path>>,
    /// The battle under way, or the round's latest.
    pub(super) combat: Option<(Seat, Combat)>,
    pub(super) weapons_sent: u32,
    /// For each clan, that of its latest battle and that of its next.
    pub(super) errands: Vec<Errand>,
    pub(super) next_errands: Vec<Errand>,
    pub(super) rosters: Vec<Roster>,
    pub(super) recent: RecentBattles,
    pub(super) aftermaths: Vec<Option<Combat>>,
    round: u32,
    last_round: u32,
    is_over: bool,
}

impl Forge {
    pub fn affinities(self) -> impl Iterator<Item = Affinity> + Clone {
        let left_out = if self == Self::Absent { Some(Affinity::Forge) } else { Affinity::from_word(self.word()) };
        Affinity::all().filter(move |affinity| Some(*affinity) != left_out)
    }
}

impl Campaign {
    pub fn sheets(&self) -> &Sheets {
        &self.sheets
    }

    pub fn lodge(&self) -> &Lodge {
        &self.lodge
    }

    pub fn paths(&self, seat: Seat) -> &[Path] {
        self.paths.get(seat.index()).map_or(&[], Vec::as_slice)
    }

    /// Where the Path with this id now is among the clan's.
    pub fn path_position(&self, seat: Seat, id: u32) -> Option<usize> {
        self.paths(seat).iter().position(|path| path.id == id)
    }

    pub fn has_weapon(&self, seat: Seat) -> bool {
        self.sheets.clans.get(seat.index()).is_some_and(|clan| clan.stored().is_some()) || !self.paths(seat).is_empty()
    }

    pub fn roster(&self, seat: Seat) -> Roster {
        self.rosters.get(seat.index()).cloned().unwrap_or_default()
    }

    pub fn latest_combat(&self) -> Option<(Seat, &Combat)> {
        self.combat.as_ref().map(|(seat, combat)| (*seat, combat))
    }

    pub fn combat_under_way(&self) -> Option<(Seat, &Combat)> {
        self.latest_combat().filter(|(_, combat)| !matches!(combat.stage, Stage::Over(_)))
    }

    pub fn rounds_in(start: &Start) -> u32 {
        if start.has_house_rule(SHORT_GAME) { 5 } else { 6 }
    }

    pub fn last_round(&self) -> u32 {
        self.last_round
    }

    /// Whether ending the round now would end the game.
    pub fn is_last_round(&self) -> bool {
        self.round >= self.last_round || self.sheets.clans.iter().any(|clan| clan.stats[Stat::Glory] >= GLORY_TO_END)
    }

    pub fn check(&self, mv: &CampaignMove) -> Result<(), Refusal> {
        self.clone().apply(mv, &mut Events::ignored())
    }

    pub(super) fn check_no_battle(&self) -> Result<(), Refusal> {
        self.combat_under_way().map_or(Ok(()), |(seat, _)| Err(Refusal::BattleUnderWay(seat)))
    }

    fn collects_a_win(&self, mv: &CampaignMove) -> bool {
        matches!(mv, CampaignMove::Clan(seat, ClanMove::Collect { .. }) if self.aftermath(*seat).is_some())
    }

    fn end_round(&mut self) -> Result<(), Refusal> {
        self.check_no_battle()?;
        if let Some(seat) = Seat::all(self.paths.len()).find(|seat| !self.paths(*seat).is_empty()) {
            return Err(Refusal::WeaponsStillOut(seat));
        }
        for clan in &mut self.sheets.clans {
            [Stat::GateUsed, Stat::ExtraDice, Stat::HanabayOut].into_iter().for_each(|stat| clan.stats[stat] = 0);
        }
        self.combat = None;
        // At a live table, a win can arrive just before the end of the round does.
        self.aftermaths.iter_mut().for_each(|aftermath| _ = aftermath.take_if(|combat| !combat.awaits_rewards()));
        self.is_over = self.is_last_round();
        self.round += u32::from(!self.is_over);
        Ok(())
    }
}

fn read_kit(kit: &Field) -> Result<[u16; 6], FieldError> {
    kit.only(&["mercenaries", "glory", "reputation", "tokens", "traps", "gold"])?;
    let mut numbers = [0; 6];
    for (number, stat) in numbers.iter_mut().zip(KIT_STATS) {
        *number = kit.optional(stat.word()).map_or(Ok(0), |field| field.count(0..=99))?;
    }
    Ok(numbers)
}

impl Game for Campaign {
    type Move = CampaignMove;
    type Refusal = Refusal;
    type Event = Event;

    const INDEPENDENT_SEATS: bool = false;

    fn new(start: &Start) -> Result<Self, StartError> {
        start.check(&PROFILE)?;
        let usual_forge = if start.seats == FULL_TABLE { Forge::Joins } else { Forge::Absent };
        let forge = start.read_setup(FORGE, |field| field.keyword())?.unwrap_or(usual_forge);
        if forge == Forge::Joins && start.seats < FULL_TABLE {
            let allowed = Forge::all().filter(|forge| *forge != Forge::Joins).map(|forge| forge.to_string()).collect();
            return Err(StartError::Setup(FieldError {
                path: format!("setup.{FORGE}"),
                problem: Problem::NotOneOf(allowed),
            }));
        }
        let (is_short, entered_kit) = (start.has_house_rule(SHORT_GAME), start.read_setup(KIT, read_kit)?);
        let mut clan = Clan::default();
        for (stat, number) in
            KIT_STATS.into_iter().zip(if is_short { SHORT_KIT } else { entered_kit.unwrap_or_default() })
        {
            clan.stats[stat] = number;
        }
        Ok(Self {
            sheets: Sheets { clans: vec![clan; start.seats], rates: Default::default(), forge },
            lodge: Lodge::default(),
            paths: vec![Vec::new(); start.seats],
            combat: None,
            weapons_sent: 0,
            errands: vec![Errand::default(); start.seats],
            next_errands: vec![Errand::default(); start.seats],
            rosters: vec![Roster::default(); start.seats],
            recent: RecentBattles::new(start.seats),
            aftermaths: vec![None; start.seats],
            round: 1,
            last_round: Self::rounds_in(start),
            is_over: false,
        })
    }

    fn apply(&mut self, mv: &CampaignMove, events: &mut Events<Event>) -> Result<(), Refusal> {
        if let Role::Seat(seat) = mv.role() {
            require(seat.index() < self.paths.len(), Refusal::NoSuchSeat(seat))?;
        }
        match mv {
            CampaignMove::Set(seat, cell, number) => {
                require(seat.is_none() == cell.is_shared() && *number <= cell.most(), Refusal::BadAdjustment(*cell))?;
                self.sheets.set(*seat, *cell, &Value::Number(*number));
                Ok(())
            }
            CampaignMove::Roster(seat, mv) => self.rosters[seat.index()].play(mv),
            CampaignMove::Foe(seat, card) => self.name_foe(*seat, card),
            _ if self.is_over && !self.collects_a_win(mv) => Err(Refusal::GameOver),
            CampaignMove::Roll(faces) => self.combat.as_mut().ok_or(Refusal::NoBattle)?.1.roll(faces),
            CampaignMove::Draw(ability) => self.check_no_battle().and_then(|()| self.lodge.draw(*ability)),
            CampaignMove::Tile(ability, tile, name) => match Fault::in_ranges(&tile.0) {
                Some(fault) => Err(Refusal::Figure(fault)),
                None => self.lodge.enter_tile(*ability, *tile, name),
            },
            CampaignMove::Bag(ability, count) => self.lodge.set_in_bag(*ability, *count),
            CampaignMove::Next => self.end_round(),
            CampaignMove::Clan(seat, mv) => {
                // Working on a copy is what lets a refusal midway change nothing.
                let mut after = self.clone();
                after.play(*seat, mv.clone())?;
                let [before, now] = [&*self, &after].map(|game| game.sheets.clans[seat.index()].stats);
                for stat in
                    Stat::all().take_while(|stat| *stat <= Stat::ExtraDice).filter(|stat| before[*stat] != now[*stat])
                {
                    events.push(Event { stat, change: i32::from(now[stat]) - i32::from(before[stat]) });
                }
                *self = after;
                Ok(())
            }
        }
    }

    fn awaited(&self) -> Option<Chance> {
        if let Some((_, combat)) = self.combat_under_way() {
            return combat.awaited_dice().map(Chance::Dice);
        }
        let tiles: Vec<_> = self.lodge.drawable().into_iter().map(Ability::word).collect();
        (!self.is_over && !tiles.is_empty()).then_some(Chance::Draw(tiles))
    }

    /// The attacker's dice belong to the tap that threw them.
    fn rolls_on(&self) -> bool {
        self.combat_under_way()
            .is_some_and(|(_, combat)| matches!(combat.stage, Stage::Throwing(..) | Stage::Rerolling(..)))
    }

    fn legal(&self) -> Vec<CampaignMove> {
        let of_clan = |seat: Seat| {
            let mut moves = vec![ClanMove::Gate(Building::Mine, 0)];
            moves.extend([Ability::T5, Ability::L1, Ability::L3].map(ClanMove::Use));
            moves.extend(Place::all().map(ClanMove::Deploy));
            let replacing = self.sheets.clans[seat.index()].stored().is_some();
            moves.push(ClanMove::Buy(Purchase { replacing, ..Purchase::default() }));
            moves.extend(
                (0..self.paths(seat).len())
                    .flat_map(|path| [ClanMove::Return { path, replacing }, ClanMove::Scrap(path)]),
            );
            let fighting = self.combat_under_way().filter(|(fighter, _)| *fighter == seat);
            moves.extend(fighting.into_iter().flat_map(|(_, combat)| combat.legal()).map(ClanMove::Step));
            moves.into_iter().map(move |mv| CampaignMove::Clan(seat, mv))
        };
        Seat::all(self.paths.len()).flat_map(of_clan).filter(|mv| self.check(mv).is_ok()).collect()
    }

    fn scores(&self) -> Vec<i32> {
        self.sheets.scores()
    }

    fn round(&self) -> u32 {
        self.round
    }

    fn is_over(&self) -> bool {
        self.is_over
    }

    fn verdict(&self) -> Option<Verdict> {
        self.sheets.verdict()
    }
}
