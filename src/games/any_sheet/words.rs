//! What the log, the refusals and a screen reader say.

use super::rules::yacht::Category;
use super::rules::{
    Action, Artwork, Design, FreeMove, FreePlay, LONGEST_TEXT, MOST_MARKS, MOST_POINTS, Mark, NUMBERS, Page, Place,
    Refusal, Space, Writing,
};
use crate::msg;
use crate::rules::{Keyword, Seat};
use crate::words::{Arg, LogLine, Message, Narrated, and, isolated, quoted};

impl Narrated for FreePlay {
    fn explain(&self, refusal: &Refusal) -> Message {
        match refusal {
            Refusal::NoSuchSeat(seat) => msg!("no-such-seat", seat = seat.index() + 1),
            Refusal::NoSuchPlace => msg!("any-sheet-no-such-place"),
            Refusal::NumberTooLarge => number_range(),
            Refusal::TextLength => text_length(),
            Refusal::StrokeTooLong => msg!("any-sheet-stroke-too-long", most = MOST_POINTS),
            Refusal::TooManyMarks => msg!("any-sheet-too-many-marks", thousands = MOST_MARKS / 1000),
            Refusal::NotThoseDice => msg!("any-sheet-not-those-dice"),
            Refusal::NoRollDue => msg!("nothing-to-roll"),
            Refusal::NotOwnDice => msg!("any-sheet-not-own-dice"),
            Refusal::NothingThrown => msg!("any-sheet-nothing-thrown"),
            Refusal::AllHeld => msg!("any-sheet-all-held"),
            Refusal::AddsUpItself => msg!("any-sheet-adds-up-itself"),
            Refusal::Ended => msg!("game-over"),
        }
    }

    fn narrate(&self, mv: &FreeMove, _: &[()]) -> Vec<LogLine> {
        let rolled = |seat: Seat| msg!("rolled", faces = faces(&self.design, &self.cup(seat).sides));
        let told = |mark: &Mark| {
            let place = mark.place().map_or(msg!("any-sheet-the-page"), |place| place_name(&self.design, place));
            (mark_name(mark), place)
        };
        let (seat, message) = match mv {
            FreeMove::Roll(_) => (self.thrower(), rolled(self.thrower().unwrap_or_default())),
            FreeMove::Total(seat, total) => (Some(*seat), msg!("any-sheet-total-typed", total = *total)),
            FreeMove::End => (None, msg!("ended-by-players")),
            FreeMove::Of(seat, Action::Rolled(_)) => (Some(*seat), rolled(*seat)),
            FreeMove::Of(_, Action::Throw | Action::Rethrow | Action::Hold(_)) => return Vec::new(),
            FreeMove::Of(seat, Action::Mark(mark)) => {
                let (mark, place) = told(mark);
                (Some(*seat), msg!("any-sheet-marked", mark, place))
            }
            FreeMove::Of(seat, Action::Erase(mark)) => {
                let (mark, place) = told(mark);
                (Some(*seat), msg!("any-sheet-erased", mark, place))
            }
        };
        vec![LogLine { seat, message }]
    }
}

pub fn number_range() -> Message {
    msg!("any-sheet-number-range", least = *NUMBERS.start(), most = *NUMBERS.end())
}

pub fn text_length() -> Message {
    msg!("any-sheet-text-length", longest = LONGEST_TEXT)
}

/// What the dice show. Where their colours differ, each has its own.
pub fn faces(design: &Design, sides: &[u8]) -> Arg {
    let has_colours = design.dice.iter().any(|die| die.colour != design.dice[0].colour);
    and(design.dice.iter().zip(sides).map(|(die, side)| {
        let face = if die.faces.is_empty() { die.face(*side) } else { isolated(&die.face(*side)) };
        match has_colours {
            true => {
                msg!("any-sheet-coloured-face", face, colour = msg!("any-sheet-colour", colour = die.colour)).into()
            }
            false => Arg::from(face),
        }
    }))
}

pub fn mark_name(mark: &Mark) -> Message {
    match mark {
        Mark::Sign(_, sign) => msg!("any-sheet-sign", sign = *sign),
        Mark::Writing(_, Writing::Number(count)) => msg!("number", count = *count),
        Mark::Writing(_, Writing::Text(text)) => quoted(text),
        Mark::Line(..) => msg!("any-sheet-a-line"),
        Mark::Stroke { .. } => msg!("any-sheet-a-stroke"),
    }
}

pub fn place_name(design: &Design, place: Place) -> Message {
    let page = &design.pages[place.page()];
    match place {
        Place::Space { index, .. } => {
            space_name(page, index, rows_and_columns(&page.spaces).nth(index).unwrap_or_default())
        }
        Place::Point { .. } => msg!("any-sheet-the-page"),
    }
}

pub fn space_name(page: &Page, index: usize, (row, column): (usize, usize)) -> Message {
    match (&page.artwork, Category::ALL.get(index), page.spaces[index].name.as_str()) {
        (Artwork::Yacht, Some(category), _) => msg!("any-sheet-yacht-category", category = *category),
        (.., "") => msg!("any-sheet-space", row, column),
        (.., name) => quoted(name),
    }
}

/// Each space's row and its place in that, from 1. In reading order, a row ends where the next space is no further right.
pub fn rows_and_columns(spaces: &[Space]) -> impl Iterator<Item = (usize, usize)> {
    let before = [None].into_iter().chain(spaces.iter().map(Some));
    spaces.iter().zip(before).scan((0, 0), |(row, column), (space, before)| {
        let goes_on = before.is_some_and(|before: &Space| {
            space.centre().x > before.centre().x && space.corner.y < before.far_corner().y
        });
        (*row, *column) = if goes_on { (*row, *column + 1) } else { (*row + 1, 1) };
        Some((*row, *column))
    })
}
