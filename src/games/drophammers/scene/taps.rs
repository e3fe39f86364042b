//! Which moves a tap on a spot asks for. Whether they are allowed is for the rules to say.

use crate::games::drophammers::rules::{Ability, Journey, JourneyMove, Phase, SeatMove, SheetCell, Square, Target};
use crate::games::drophammers::sheet::Spot;
use crate::rules::{Face, Keyword, Move, Seat};
use crate::scene::Situation;

/// The moves that a spot can stand for, with these dice picked up. The first is the one to explain when none is legal.
pub fn meanings(game: &Journey, seat: Seat, picked: &[u8], spot: Spot) -> Vec<JourneyMove> {
    let seats = || seat.clockwise(game.party_size());
    let foes = || game.fight().living().map(|(foe, _)| foe);
    let targets: Vec<_> = match (spot, picked) {
        (Spot::Foe(foe), _) if game.phase() == Phase::Reacting => {
            let reactions = [SeatMove::Reflect(foe), SeatMove::Block(foe)]
                .into_iter()
                .chain(Face::all().map(|face| SeatMove::RetaliateOn(foe, face)));
            return reactions.flat_map(|mv| seats().map(move |seat| JourneyMove::Seat(seat, mv.clone()))).collect();
        }
        (Spot::Mark(index), _) if index == game.day() && game.phase() == Phase::Travelling => {
            return vec![JourneyMove::March];
        }
        (Spot::Ability(Ability::Luck), [pips]) => return vec![JourneyMove::Seat(seat, SeatMove::Luck(*pips))],
        (Spot::Ability(Ability::Boost), [pips]) => return vec![JourneyMove::Seat(seat, SeatMove::Boost(*pips))],
        (Spot::Ability(Ability::Retaliate), [pips]) => {
            return vec![JourneyMove::Seat(seat, SeatMove::Retaliate(*pips))];
        }
        (_, []) => Vec::new(),
        (Spot::Foe(foe), _) => vec![Target::Hit(foe)],
        (Spot::Cell(SheetCell::Square(square)), _) => vec![Target::Fill(square)],
        (Spot::Ability(Ability::Absorb), _) => foes().map(Target::Absorb).collect(),
        (Spot::Ability(Ability::Strike), _) => foes().map(Target::Strike).collect(),
        (Spot::Ability(Ability::Heal), _) => seats().map(Target::Heal).collect(),
        (Spot::Ability(Ability::Resurrect), _) => seats().skip(1).map(Target::Resurrect).collect(),
        (Spot::Ability(ability), _) => {
            Target::PLAIN.into_iter().filter(|target| target.ability() == Some(ability)).collect()
        }
        (Spot::Cell(_) | Spot::Mark(_) | Spot::NextPage | Spot::Walker(_) | Spot::Reference, _) => Vec::new(),
    };
    targets.into_iter().map(|target| JourneyMove::Seat(seat, SeatMove::Place(target, picked.to_vec()))).collect()
}

/// The moves of a spot that can be played from this screen.
pub fn open_moves(game: &Journey, now: &Situation, picked: &[u8], spot: Spot) -> Vec<JourneyMove> {
    meanings(game, now.seat(), picked, spot).into_iter().filter(|mv| is_open(game, now, mv)).collect()
}

/// The spots where a tap is a legal move. The map is left out: the main button marches.
pub fn offers(game: &Journey, now: &Situation, picked: &[u8]) -> Vec<Spot> {
    let squares = Square::all().map(|square| Spot::Cell(SheetCell::Square(square)));
    let spots =
        game.fight().living().map(|(foe, _)| Spot::Foe(foe)).chain(squares).chain(Ability::all().map(Spot::Ability));
    spots.filter(|spot| meanings(game, now.seat(), picked, *spot).iter().any(|mv| is_open(game, now, mv))).collect()
}

/// Whether a move is legal, and not for a bot or another phone to make.
pub fn is_open(game: &Journey, now: &Situation, mv: &JourneyMove) -> bool {
    game.check(mv).is_ok() && mv.chooser().is_none_or(|seat| now.is_played_here(seat)) && now.may_ask_for(mv)
}
