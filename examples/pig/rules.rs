//! Pig: roll as often as you dare and hold to keep the total. A 1 loses it.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use pipsheet::msg;
use pipsheet::play::{GameInfo, Rulebook};
use pipsheet::rules::pencil::{Cell, Marked, Marks, Takes, Value};
use pipsheet::rules::{
    Chance, Events, Face, Game, Move, NotationError, Profile, Role, Seat, Setup, Start, StartError, Words, require,
    write_roll,
};
use pipsheet::words::{LogLine, Message, NamedCell, Narrated};

const GOAL: u16 = 20;

static PROFILE: Profile = Profile {
    id: "pig",
    title: "Pig",
    seats: 2..=4,
    revision: 1,
    house_rules: &[],
    has_bots: false,
    setup_keys: &[],
    usual_setup: Setup::new,
};

pub static GAME: GameInfo = GameInfo::of(&PROFILE);
pub static RULEBOOK: Rulebook = Rulebook::of::<Pig>(&GAME);

#[derive(Clone, Debug, PartialEq)]
pub struct Pig {
    scores: Scores,
    turns: usize,
    pub at_stake: u16,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PigMove {
    Roll(Face),
    Hold(Seat),
}

#[derive(Debug)]
pub struct NotNow;

#[derive(Clone, Debug, PartialEq)]
pub struct Scores(pub Vec<u16>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScoreBox;

impl Pig {
    pub fn seat(&self) -> Seat {
        Seat::from_index(self.turns % self.scores.0.len()).unwrap_or(Seat::FIRST)
    }

    fn end_turn(&mut self, kept: u16) {
        let seat = self.seat();
        self.scores.0[seat.index()] += kept;
        (self.turns, self.at_stake) = (self.turns + 1, 0);
    }
}

impl Game for Pig {
    type Move = PigMove;
    type Refusal = NotNow;
    /// Whose move it was.
    type Event = Seat;

    const INDEPENDENT_SEATS: bool = false;

    fn new(start: &Start) -> Result<Self, StartError> {
        Ok(Self { scores: Scores::blank(start)?, turns: 0, at_stake: 0 })
    }

    fn apply(&mut self, mv: &PigMove, events: &mut Events<Seat>) -> Result<(), NotNow> {
        require(!self.is_over() && (matches!(mv, PigMove::Roll(_)) || self.legal().contains(mv)), NotNow)?;
        events.push(self.seat());
        match mv {
            PigMove::Roll(face) if face.pips() == 1 => self.end_turn(0),
            PigMove::Roll(face) => self.at_stake += u16::from(face.pips()),
            PigMove::Hold(_) => self.end_turn(self.at_stake),
        }
        Ok(())
    }

    fn awaited(&self) -> Option<Chance> {
        (!self.is_over()).then_some(Chance::Dice(1))
    }

    fn legal(&self) -> Vec<PigMove> {
        (self.at_stake > 0).then(|| PigMove::Hold(self.seat())).into_iter().collect()
    }

    fn scores(&self) -> Vec<i32> {
        self.scores.scores()
    }

    fn round(&self) -> u32 {
        (self.turns / self.scores.0.len() + 1) as u32
    }

    fn is_over(&self) -> bool {
        self.scores.0.iter().any(|score| *score >= GOAL)
    }
}

impl Move for PigMove {
    fn faces(&self) -> &[Face] {
        if let Self::Roll(face) = self { std::slice::from_ref(face) } else { &[] }
    }

    fn role(&self) -> Role {
        match self {
            Self::Roll(_) => Role::Chance(1),
            Self::Hold(seat) => Role::Seat(*seat),
        }
    }
}

impl FromStr for PigMove {
    type Err = NotationError;

    fn from_str(line: &str) -> Result<Self, NotationError> {
        Words::parse(line, |words| {
            if words.accept("roll") {
                return words.keyword().map(Self::Roll);
            }
            let seat = words.seat(&["roll"])?;
            words.expect("hold").map(|()| Self::Hold(seat))
        })
    }
}

impl fmt::Display for PigMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll(face) => write_roll(f, &[*face]),
            Self::Hold(seat) => write!(f, "{seat} hold"),
        }
    }
}

impl Narrated for Pig {
    fn explain(&self, _: &NotNow) -> Message {
        msg!("pig-not-now")
    }

    fn narrate(&self, mv: &PigMove, events: &[Seat]) -> Vec<LogLine> {
        let line = |&player: &Seat| match *mv {
            PigMove::Roll(face) => LogLine::of_seat(player, msg!("pig-rolled", player, face)),
            PigMove::Hold(_) => LogLine::of_seat(player, msg!("pig-held", player)),
        };
        events.iter().map(line).collect()
    }
}

impl Marked for Pig {
    type Marks = Scores;

    fn marks(&self) -> Scores {
        self.scores.clone()
    }
}

impl Marks for Scores {
    type Cell = ScoreBox;

    const DICE: RangeInclusive<usize> = 1..=1;

    fn blank(start: &Start) -> Result<Self, StartError> {
        start.check(&PROFILE).map(|()| Self(vec![0; start.seats]))
    }

    fn set(&mut self, seat: Option<Seat>, _: ScoreBox, value: &Value) {
        self.0[seat.unwrap_or(Seat::FIRST).index()] = value.number();
    }

    fn written(&self) -> Vec<(Option<Seat>, ScoreBox, Value)> {
        let scored = Seat::all(self.0.len()).zip(&self.0).filter(|(_, score)| **score > 0);
        scored.map(|(seat, score)| (Some(seat), ScoreBox, Value::Number(*score))).collect()
    }

    fn scores(&self) -> Vec<i32> {
        self.0.iter().copied().map(i32::from).collect()
    }
}

impl Cell for ScoreBox {
    fn from_name(name: &str) -> Option<Self> {
        name.eq_ignore_ascii_case("score").then_some(Self)
    }

    fn takes(self) -> Takes {
        Takes::UpTo(999)
    }
}

impl fmt::Display for ScoreBox {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("score")
    }
}

impl NamedCell for ScoreBox {
    fn name(&self) -> Message {
        msg!("pig-score")
    }
}
