//! Telling a move, and what the rules marked for it.

use super::names::goods_list;
use super::{prompts, refusal};
use crate::games::kingdom::rules::{Event, Good, Happening, Kingdom, KingdomMove, Place, Refusal, SeatMove};
use crate::msg;
use crate::rules::Game;
use crate::words::{LogLine, Message, Narrated, and};

impl Narrated for Kingdom {
    fn explain(&self, why: &Refusal) -> Message {
        refusal(*why)
    }

    fn narrate(&self, mv: &KingdomMove, events: &[Event]) -> Vec<LogLine> {
        let opening = match *mv {
            KingdomMove::Roll(dice) => LogLine::for_all(msg!("rolled", faces = and(dice.0))),
            KingdomMove::End => LogLine::for_all(msg!("kingdom-log-end")),
            KingdomMove::Seat(seat, mv) => {
                LogLine::of_seat(seat, seat_move(mv, self.realm(seat).map_or(0, |realm| realm.dice().sum())))
            }
        };
        let caused = events.iter().map(|event| LogLine::of_seat(event.seat, happening(event.happening)));
        let closing = self.is_over().then(|| LogLine::for_all(msg!("game-over")));
        [opening].into_iter().chain(caused).chain(closing).collect()
    }

    fn loose_ends(&self) -> Vec<Message> {
        prompts::loose_ends(self)
    }
}

fn seat_move(mv: SeatMove, sum: u8) -> Message {
    match mv {
        SeatMove::Start(row) => msg!("kingdom-log-start", row),
        SeatMove::Attack(border) => msg!("kingdom-log-attack", border),
        SeatMove::Raid(row) => msg!("kingdom-log-raid", row),
        SeatMove::Build(building, row, Good::Food) => msg!("kingdom-log-build", building, row),
        SeatMove::Build(building, row, Good::Gem) => msg!("kingdom-log-build-with-gems", building, row),
        SeatMove::Defend => msg!("kingdom-log-defend"),
        SeatMove::Research(tech) => msg!("kingdom-log-research", tech),
        SeatMove::Hire(track) => msg!("kingdom-log-hire", sum, track),
        SeatMove::Leap => msg!("kingdom-log-leap"),
        SeatMove::Extend => msg!("kingdom-log-extend"),
        SeatMove::Home => msg!("kingdom-log-home"),
        SeatMove::Take(Place::Good(good, row)) => msg!("kingdom-log-take-good", good, row),
        SeatMove::Take(Place::Building(building, row)) => msg!("kingdom-log-take-building", building, row),
        SeatMove::Take(Place::Defense(border)) => msg!("kingdom-log-take-defense", border),
        SeatMove::Take(Place::Tech(tech)) => msg!("kingdom-log-take-tech", tech),
        SeatMove::Done => msg!("kingdom-log-done"),
    }
}

fn happening(happening: Happening) -> Message {
    match happening {
        Happening::Attacked(border) => msg!("kingdom-log-attacked", border),
        Happening::Raided(border) => msg!("kingdom-log-raided", border),
        Happening::Produced(made) if made.values().all(|count| *count == 0) => msg!("kingdom-log-nothing-produced"),
        Happening::Produced(made) => msg!("kingdom-log-produced", goods = goods_list(made)),
        Happening::DoublesPay(good) => msg!("kingdom-log-doubles", good),
        Happening::ScoutsAdvance(_) => msg!("kingdom-log-scouts"),
        Happening::NoPlaceFor(reward, count) => msg!("kingdom-log-no-room", reward, count),
    }
}
