//! The whole game: the realms, the shared roll and the end of the game.

use super::PROFILE;
use super::cells::Sheets;
use super::legal::MoveList;
use super::moves::{Event, KingdomMove, Refusal};
use super::realm::{HouseRules, Realm, Stage};
use crate::rules::pencil::Marked;
use crate::rules::{Chance, Events, Game, Seat, Start, StartError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kingdom {
    realms: Vec<Realm>,
    round: u32,
    end_called: bool,
}

impl Kingdom {
    pub fn realm(&self, seat: Seat) -> Option<&Realm> {
        self.realms.get(seat.index())
    }

    pub fn realms(&self) -> impl Iterator<Item = (Seat, &Realm)> {
        Seat::all(self.realms.len()).zip(&self.realms)
    }

    pub fn is_last_round(&self) -> bool {
        self.end_called || self.realms.iter().any(|realm| realm.sheet().ends_the_game())
    }

    pub fn is_end_called(&self) -> bool {
        self.end_called
    }

    /// The first seat that has not finished the round.
    pub fn still_playing(&self) -> Option<Seat> {
        Seat::from_index(self.realms.iter().position(|realm| realm.stage() != Stage::Done)?)
    }

    /// Plays the rest of a seat's round, where `pick` is told how many legal moves there are and gives the position of
    /// one. It counts the moves. Picking from the list spares each the checks of [`Game::apply`].
    #[inline]
    pub fn play_round_by_picks(&mut self, seat: Seat, mut pick: impl FnMut(usize) -> usize) -> u64 {
        let Some(realm) = self.realms.get_mut(seat.index()) else { return 0 };
        let (mut list, mut moves) = (MoveList::new(), 0);
        while realm.stage() != Stage::Done {
            let legal = realm.list_legal(&mut list);
            realm.play_legal(legal[pick(legal.len())], &mut drop);
            moves += 1;
        }
        moves
    }
}

impl Game for Kingdom {
    type Move = KingdomMove;
    type Refusal = Refusal;
    type Event = Event;

    const INDEPENDENT_SEATS: bool = true;

    fn new(start: &Start) -> Result<Self, StartError> {
        start.check(&PROFILE)?;
        let house_rules = HouseRules {
            distinct_actions: start.has_house_rule(HouseRules::DISTINCT_ACTIONS),
            free_x_gates: start.has_house_rule(HouseRules::FREE_X_GATES),
        };
        Ok(Self { realms: vec![Realm::new(house_rules); start.seats], round: 0, end_called: false })
    }

    #[inline]
    fn apply(&mut self, mv: &KingdomMove, events: &mut Events<Event>) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        match *mv {
            KingdomMove::Roll(dice) => {
                if let Some(seat) = self.still_playing() {
                    return Err(Refusal::StillPlaying(seat));
                }
                self.round += 1;
                for (seat, realm) in Seat::all(self.realms.len()).zip(&mut self.realms) {
                    realm.roll(dice, &mut |happening| events.push(Event { seat, happening }));
                }
            }
            KingdomMove::End if self.end_called => return Err(Refusal::AlreadyEnded),
            KingdomMove::End => self.end_called = true,
            KingdomMove::Seat(seat, mv) => {
                let realm = self.realms.get_mut(seat.index()).ok_or(Refusal::NoSuchSeat(seat))?;
                realm.play(mv, &mut |happening| events.push(Event { seat, happening }))?;
            }
        }
        Ok(())
    }

    fn awaited(&self) -> Option<Chance> {
        (self.still_playing().is_none() && !self.is_last_round()).then_some(Chance::Dice(2))
    }

    fn legal(&self) -> Vec<KingdomMove> {
        self.realms()
            .flat_map(|(seat, realm)| realm.legal().into_iter().map(move |mv| KingdomMove::Seat(seat, mv)))
            .collect()
    }

    fn forced(&self) -> Vec<KingdomMove> {
        self.realms().filter_map(|(seat, realm)| Some(KingdomMove::Seat(seat, realm.forced()?))).collect()
    }

    fn scores(&self) -> Vec<i32> {
        self.realms.iter().map(|realm| realm.sheet().score()).collect()
    }

    fn round(&self) -> u32 {
        self.round
    }

    fn is_over(&self) -> bool {
        self.still_playing().is_none() && self.is_last_round()
    }
}

impl Marked for Kingdom {
    type Marks = Sheets;

    fn marks(&self) -> Sheets {
        Sheets(self.realms.iter().map(|realm| *realm.sheet()).collect())
    }
}
