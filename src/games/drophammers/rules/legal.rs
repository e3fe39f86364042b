//! Listing the legal moves. Placements are listed for single dice only: sums are asked about one by one.

use super::charts::{Ability, Square};
use super::journey::{Journey, Phase};
use super::moves::{Gain, JourneyMove, SeatMove, Target};
use crate::rules::{Face, Keyword, Seat};

impl Journey {
    pub fn legal_for(&self, seat: Seat) -> Vec<SeatMove> {
        let mut moves = Vec::new();
        match self.phase {
            Phase::ChoosingLead => moves.push(SeatMove::Lead),
            Phase::Levelling => moves.extend(Gain::all().map(SeatMove::Level)),
            Phase::Placing(turn) if turn == seat => {
                for pips in (1..=7).filter(|pips| self.dwarf(seat).hand.holds(&[*pips])) {
                    let open = self.targets().filter(|target| self.check_target(seat, *target, pips.into()).is_ok());
                    moves.extend(open.map(|target| SeatMove::Place(target, vec![pips])));
                    moves.extend([SeatMove::Luck(pips), SeatMove::Boost(pips), SeatMove::Retaliate(pips)]);
                }
                moves.push(SeatMove::Done);
            }
            Phase::Reacting => {
                for (foe, _) in self.fight.living() {
                    moves.extend([SeatMove::Block(foe), SeatMove::Reflect(foe)]);
                    if self.check_ability(seat, Ability::Retaliate).is_ok() {
                        moves.extend(Face::all().map(|face| SeatMove::RetaliateOn(foe, face)));
                    }
                }
            }
            _ => {}
        }
        moves.retain(|mv| self.check_seat(seat, mv).is_ok());
        moves
    }

    /// Every place where dice could go in this fight, open or not.
    pub fn targets(&self) -> impl Iterator<Item = Target> {
        let on_foes =
            self.fight.living().flat_map(|(foe, _)| [Target::Hit(foe), Target::Absorb(foe), Target::Strike(foe)]);
        let on_dwarves = Seat::all(self.party_size()).flat_map(|seat| [Target::Heal(seat), Target::Resurrect(seat)]);
        on_foes.chain(Square::all().map(Target::Fill)).chain(on_dwarves).chain(Target::PLAIN)
    }

    /// A level that can only be HP, and a block with one attack to go on once no reroll can change it.
    pub(super) fn only_options(&self) -> Vec<JourneyMove> {
        if !matches!(self.phase, Phase::Levelling | Phase::Reacting) {
            return Vec::new();
        }
        let options: Vec<_> = Seat::all(self.party_size()).map(|seat| (seat, self.legal_for(seat))).collect();
        let may_reroll = options.iter().flat_map(|(_, moves)| moves).any(|mv| matches!(mv, SeatMove::RetaliateOn(..)));
        let only = |(seat, moves): (Seat, Vec<SeatMove>)| {
            <[_; 1]>::try_from(moves).ok().map(|[mv]| JourneyMove::Seat(seat, mv))
        };
        options.into_iter().filter(|_| !may_reroll).filter_map(only).collect()
    }
}
