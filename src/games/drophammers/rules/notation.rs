//! Moves as text, such as `1 hit 2 with 4 5` and `2 fill tribe.1.3 with 2`.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::charts::Square;
use super::fight::FoeId;
use super::moves::{JourneyMove, SeatMove, Target};
use crate::rules::{Expected, NotationError, Words, digits, keywords, write_roll, write_text};

keywords! {
    Verb {
        Lead = "lead", Name = "name", Dwarf = "dwarf", Hit = "hit", Fill = "fill", Aid = "aid", Absorb = "absorb",
        Heal = "heal", Repulse = "repulse", Storm = "storm", Berzerk = "berzerk", Drop = "drop", Mirror = "mirror",
        Strike = "strike", Resurrect = "resurrect", Luck = "luck", Boost = "boost", Retaliate = "retaliate",
        Block = "block", Reflect = "reflect", Level = "level", Done = "done",
    }
}

impl FromStr for JourneyMove {
    type Err = NotationError;

    fn from_str(line: &str) -> Result<Self, NotationError> {
        Words::parse(line, |words| {
            if words.accept("roll") {
                return words.faces().map(Self::Roll);
            }
            for (word, mv) in [("march", Self::March), ("brace", Self::Brace), ("quit", Self::Quit)] {
                if words.accept(word) {
                    return Ok(mv);
                }
            }
            Ok(Self::Seat(words.seat(&["roll", "march", "brace", "quit"])?, read_seat_move(words)?))
        })
    }
}

fn read_seat_move(words: &mut Words) -> Result<SeatMove, NotationError> {
    let foe = |words: &mut Words| words.position().map(FoeId);
    let target = match words.keyword()? {
        Verb::Lead => return Ok(SeatMove::Lead),
        Verb::Done => return Ok(SeatMove::Done),
        Verb::Name => return words.text().map(SeatMove::Name),
        Verb::Dwarf => return words.keyword().map(SeatMove::Dwarf),
        Verb::Luck => return read_pips(words).map(SeatMove::Luck),
        Verb::Boost => return read_pips(words).map(SeatMove::Boost),
        Verb::Block => return foe(words).map(SeatMove::Block),
        Verb::Reflect => return foe(words).map(SeatMove::Reflect),
        Verb::Level => return words.keyword().map(SeatMove::Level),
        Verb::Retaliate if words.accept("on") => return Ok(SeatMove::RetaliateOn(foe(words)?, words.keyword()?)),
        Verb::Retaliate => return read_pips(words).map(SeatMove::Retaliate),
        Verb::Hit => Target::Hit(foe(words)?),
        Verb::Fill => Target::Fill(words.need(Expected::Cell, Square::from_name)?),
        Verb::Aid => Target::Aid,
        Verb::Absorb => Target::Absorb(foe(words)?),
        Verb::Heal => Target::Heal(words.seat(&[])?),
        Verb::Repulse => Target::Repulse,
        Verb::Storm => Target::Storm,
        Verb::Berzerk => Target::Berzerk,
        Verb::Drop => Target::Drop,
        Verb::Mirror => Target::Mirror,
        Verb::Strike => Target::Strike(foe(words)?),
        Verb::Resurrect => Target::Resurrect(words.seat(&[])?),
    };
    words.expect("with")?;
    let mut dice = vec![read_pips(words)?];
    while !words.is_empty() {
        dice.push(read_pips(words)?);
    }
    Ok(SeatMove::Place(target, dice))
}

fn read_pips(words: &mut Words) -> Result<u8, NotationError> {
    const PIPS: [&str; 7] = ["1", "2", "3", "4", "5", "6", "7"];
    let pips = words.take(|word| digits(word).filter(|_| PIPS.contains(&word)));
    pips.ok_or_else(|| words.unexpected(Expected::OneOf(PIPS.to_vec())))
}

impl Display for JourneyMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll(faces) => write_roll(f, faces),
            Self::March => f.write_str("march"),
            Self::Brace => f.write_str("brace"),
            Self::Quit => f.write_str("quit"),
            Self::Seat(seat, mv) => write!(f, "{seat} {mv}"),
        }
    }
}

impl Display for SeatMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lead => f.write_str("lead"),
            Self::Name(name) => f.write_str("name ").and_then(|()| write_text(f, name)),
            Self::Dwarf(portrait) => write!(f, "dwarf {portrait}"),
            Self::Place(target, dice) => {
                write!(f, "{target} with")?;
                dice.iter().try_for_each(|pips| write!(f, " {pips}"))
            }
            Self::Luck(pips) => write!(f, "luck {pips}"),
            Self::Boost(pips) => write!(f, "boost {pips}"),
            Self::Retaliate(pips) => write!(f, "retaliate {pips}"),
            Self::RetaliateOn(foe, face) => write!(f, "retaliate on {foe} {face}"),
            Self::Block(foe) => write!(f, "block {foe}"),
            Self::Reflect(foe) => write!(f, "reflect {foe}"),
            Self::Level(gain) => write!(f, "level {gain}"),
            Self::Done => f.write_str("done"),
        }
    }
}

impl Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(ability) = self.ability() {
            write!(f, "{ability}")?;
        }
        match self {
            Self::Hit(foe) => write!(f, "hit {foe}"),
            Self::Fill(square) => write!(f, "fill {square}"),
            Self::Absorb(foe) | Self::Strike(foe) => write!(f, " {foe}"),
            Self::Heal(seat) | Self::Resurrect(seat) => write!(f, " {seat}"),
            _ => Ok(()),
        }
    }
}
