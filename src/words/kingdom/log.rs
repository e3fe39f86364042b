//! Telling a move, and what the rules marked for it.

use super::names::{goods, rewards, tech_name};
use crate::rules::kingdom::{Event, Good, Happening, Kingdom, KingdomMove, Payment, Place, SeatMove, Tech};
use crate::rules::{Game, Keyword};
use crate::words::{LogLine, capitalized, list};

pub fn lines(game: &Kingdom, mv: KingdomMove, events: &[Event]) -> Vec<LogLine> {
    let opening = match mv {
        KingdomMove::Roll(dice) => LogLine::table(format!("Rolled {}.", list(dice.0, "and"))),
        KingdomMove::End => LogLine::table("Another player has ended the game."),
        KingdomMove::Seat(seat, mv) => {
            LogLine::seat(seat, seat_move(mv, game.realm(seat).map_or(0, |realm| realm.dice().sum())))
        }
    };
    let caused = events.iter().map(|event| LogLine::seat(event.seat, happening(event.happening)));
    let closing = game.is_over().then(|| LogLine::table("The game is over."));
    [opening].into_iter().chain(caused).chain(closing).collect()
}

fn seat_move(mv: SeatMove, sum: u8) -> String {
    match mv {
        SeatMove::Start(row) => format!("Started with farm {row} and 2 food."),
        SeatMove::Attack(border) => format!("Took the attack on the {border}."),
        SeatMove::Raid(row) => format!("Lost die {row} and gained a defense."),
        SeatMove::Build(building, row, Payment::Food) => format!("Built {building} {row}."),
        SeatMove::Build(building, row, Payment::Gems) => format!("Built {building} {row} with gems."),
        SeatMove::Defend => "Paid for defenses.".into(),
        SeatMove::Research(tech) => format!("Researched {}.", tech_name(tech)),
        SeatMove::Hire(track) => format!("Wrote {sum} on adventure {track}."),
        SeatMove::Leap => "Paid the gate for the scouts' X.".into(),
        SeatMove::Extend => "Bought an X.".into(),
        SeatMove::Home => "Called the adventure home.".into(),
        SeatMove::Take(Place::Good(good, row)) => format!("Took {} in row {row}.", goods(good, 1)),
        SeatMove::Take(Place::Building(building, row)) => format!("Gained {building} {row}."),
        SeatMove::Take(Place::Defense(border)) => format!("Defended the {border}."),
        SeatMove::Take(Place::Tech(Tech::Prestige)) => "Gained a step of prestige.".into(),
        SeatMove::Take(Place::Tech(tech)) => format!("Gained {}.", tech_name(tech)),
        SeatMove::Done => "Done.".into(),
    }
}

fn happening(happening: Happening) -> String {
    match happening {
        Happening::Attacked(border) => format!("{} attacked.", capitalized(border.word())),
        Happening::Raided(border) => format!("The {border} is raided!"),
        Happening::Produced(made) if made.values().all(|count| *count == 0) => "Nothing produced.".into(),
        Happening::Produced(made) => {
            let made = Good::all().filter(|good| made[*good] > 0).map(|good| goods(good, made[good]));
            format!("Produced {}.", list(made, "and"))
        }
        Happening::DoublesPay(good) => format!("Doubles give {}.", goods(good, 1)),
        Happening::ScoutsAdvance(_) => "The scouts add an X.".into(),
        Happening::NoPlaceFor(reward, count) => format!("No room for {}.", rewards(reward, count)),
    }
}
