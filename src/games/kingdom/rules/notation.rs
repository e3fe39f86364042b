//! Moves as text, such as `roll 3 5` and `1 take defense north`.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::layout::*;
use super::moves::{KingdomMove, Place, SeatMove};
use super::realm::Dice;
use crate::rules::{NotationError, Words, keywords, write_roll};

keywords! {
    Verb {
        Start = "start", Attack = "attack", Raid = "raid", Farm = "farm", Mine = "mine", Defend = "defend",
        Research = "research", Hire = "hire", Leap = "leap", Extend = "extend", Home = "home", Take = "take",
        Done = "done",
    }
}

impl FromStr for KingdomMove {
    type Err = NotationError;

    fn from_str(line: &str) -> Result<Self, NotationError> {
        Words::parse(line, |words| {
            if words.accept("roll") {
                Ok(Self::Roll(Dice([words.keyword()?, words.keyword()?])))
            } else if words.accept("end") {
                Ok(Self::End)
            } else {
                Ok(Self::Seat(words.seat(&["roll", "end"])?, read_seat_move(words)?))
            }
        })
    }
}

fn read_seat_move(words: &mut Words) -> Result<SeatMove, NotationError> {
    Ok(match words.keyword()? {
        Verb::Start => SeatMove::Start(words.keyword()?),
        Verb::Attack => SeatMove::Attack(words.keyword()?),
        Verb::Raid => SeatMove::Raid(words.keyword()?),
        Verb::Farm => SeatMove::Build(Building::Farm, words.keyword()?, read_payment(words)),
        Verb::Mine => SeatMove::Build(Building::Mine, words.keyword()?, read_payment(words)),
        Verb::Defend => SeatMove::Defend,
        Verb::Research => SeatMove::Research(words.keyword()?),
        Verb::Hire => SeatMove::Hire(words.keyword()?),
        Verb::Leap => SeatMove::Leap,
        Verb::Extend => SeatMove::Extend,
        Verb::Home => SeatMove::Home,
        Verb::Take => SeatMove::Take(read_place(words)?),
        Verb::Done => SeatMove::Done,
    })
}

fn read_payment(words: &mut Words) -> Good {
    if words.accept("gems") { Good::Gem } else { Good::Food }
}

fn read_place(words: &mut Words) -> Result<Place, NotationError> {
    Ok(match words.keyword()? {
        Reward::Food => Place::Good(Good::Food, words.keyword()?),
        Reward::Gem => Place::Good(Good::Gem, words.keyword()?),
        Reward::Farm => Place::Building(Building::Farm, words.keyword()?),
        Reward::Mine => Place::Building(Building::Mine, words.keyword()?),
        Reward::Defense => Place::Defense(words.keyword()?),
        Reward::Tech => Place::Tech(words.keyword()?),
    })
}

impl Display for KingdomMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll(dice) => write_roll(f, &dice.0),
            Self::End => f.write_str("end"),
            Self::Seat(seat, mv) => write!(f, "{seat} {mv}"),
        }
    }
}

impl Display for SeatMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start(row) => write!(f, "start {row}"),
            Self::Attack(border) => write!(f, "attack {border}"),
            Self::Raid(row) => write!(f, "raid {row}"),
            Self::Build(building, row, Good::Food) => write!(f, "{building} {row}"),
            Self::Build(building, row, Good::Gem) => write!(f, "{building} {row} gems"),
            Self::Defend => f.write_str("defend"),
            Self::Research(tech) => write!(f, "research {tech}"),
            Self::Hire(track) => write!(f, "hire {track}"),
            Self::Leap => f.write_str("leap"),
            Self::Extend => f.write_str("extend"),
            Self::Home => f.write_str("home"),
            Self::Take(Place::Good(good, row)) => write!(f, "take {good} {row}"),
            Self::Take(Place::Building(building, row)) => write!(f, "take {building} {row}"),
            Self::Take(Place::Defense(border)) => write!(f, "take defense {border}"),
            Self::Take(Place::Tech(tech)) => write!(f, "take tech {tech}"),
            Self::Done => f.write_str("done"),
        }
    }
}
