//! A game on a sheet: its marks, its dice and its totals.
//!
//! No mark depends on another, and erasing what is not there does nothing. So friends never get in each other's way,
//! and any one's move can be taken back.

pub mod cups;

use std::collections::BTreeMap;
use std::sync::Arc;

use self::cups::Cup;
use super::design::{Artwork, Design};
use super::marks::{LONGEST_TEXT, MOST_MARKS, MOST_POINTS, Mark, NUMBERS, Place, Writing, Written};
use super::moves::{Action, FreeMove};
use super::{PROFILE, SHEET};
use crate::rules::{Chance, Events, Game, Seat, Start, StartError, Verdict, require};

/// One copy of one page, by whose it is. A shared one is nobody's.
type PageCopy = (Option<Seat>, usize);

#[derive(Clone, Debug, PartialEq)]
pub struct FreePlay {
    pub design: Arc<Design>,
    /// Each copy's marks, in the order of [`Mark`]. A copy of the game shares them until they change.
    marks: BTreeMap<PageCopy, Arc<Vec<Written>>>,
    /// One for each seat. Where one roll serves everyone, all show the same.
    cups: Vec<Cup>,
    /// The seat that threw last, and whether its dice have yet to land.
    thrower: Option<(Seat, bool)>,
    totals: Vec<Option<i32>>,
    has_ended: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoSuchSeat(Seat),
    NoSuchPlace,
    NumberTooLarge,
    TextLength,
    StrokeTooLong,
    TooManyMarks,
    NotThoseDice,
    NoRollDue,
    NotOwnDice,
    NothingThrown,
    AllHeld,
    AddsUpItself,
    Ended,
}

impl Game for FreePlay {
    type Move = FreeMove;
    type Refusal = Refusal;
    type Event = ();

    const INDEPENDENT_SEATS: bool = true;

    fn new(start: &Start) -> Result<Self, StartError> {
        start.check(&PROFILE)?;
        let design = start.read_setup(SHEET, Design::read)?.ok_or_else(|| StartError::missing(SHEET))?;
        let (cups, totals) = (vec![Cup::default(); start.seats], vec![None; start.seats]);
        Ok(Self { design: Arc::new(design), marks: BTreeMap::new(), cups, thrower: None, totals, has_ended: false })
    }

    fn apply(&mut self, mv: &FreeMove, _: &mut Events<()>) -> Result<(), Refusal> {
        if let FreeMove::Of(seat, _) | FreeMove::Total(seat, _) = mv {
            require(seat.index() < self.cups.len(), Refusal::NoSuchSeat(*seat))?;
        }
        match mv {
            FreeMove::Total(seat, total) => {
                require(!self.design.adds_up(), Refusal::AddsUpItself)?;
                require(NUMBERS.contains(total), Refusal::NumberTooLarge)?;
                self.totals[seat.index()] = Some(*total);
            }
            _ if self.has_ended => return Err(Refusal::Ended),
            FreeMove::End => self.has_ended = true,
            FreeMove::Roll(sides) => self.land(sides)?,
            FreeMove::Of(seat, Action::Mark(mark)) => self.mark(*seat, mark)?,
            FreeMove::Of(seat, Action::Erase(mark)) => {
                self.check(mark)?;
                self.marks_mut(*seat, mark.page()).retain(|written| written.mark != *mark);
            }
            FreeMove::Of(seat, action) => self.handle_dice(*seat, action)?,
        }
        Ok(())
    }

    fn awaited(&self) -> Option<Chance> {
        let sides = Vec::from_iter(self.dice_due().iter().map(|die| self.design.dice[*die].sides));
        (!sides.is_empty() && !self.has_ended).then_some(Chance::Sided(sides))
    }

    fn rolls_on(&self) -> bool {
        self.roller().is_some()
    }

    fn roller(&self) -> Option<Seat> {
        self.thrower.filter(|(_, is_in_the_air)| *is_in_the_air).map(|(seat, _)| seat)
    }

    fn legal(&self) -> Vec<FreeMove> {
        Vec::new()
    }

    fn scores(&self) -> Vec<i32> {
        let mut scores = Vec::from_iter(self.totals.iter().map(|total| total.unwrap_or(0)));
        for ((_, page), marks) in &self.marks {
            for (index, (by, number)) in counted(marks) {
                let scoring = self.design.pages[*page].spaces[index].scoring;
                scores[by.index()] += scoring.map_or(0, |scoring| scoring.points_for(number));
            }
        }
        scores
    }

    fn round(&self) -> u32 {
        self.cups.iter().map(|cup| cup.turns).max().unwrap_or(0)
    }

    fn is_over(&self) -> bool {
        self.has_ended
    }

    fn verdict(&self) -> Option<Verdict> {
        (!self.design.adds_up() && self.totals.contains(&None)).then_some(Verdict::Unscored)
    }
}

/// For each space that is marked, whose mark counts, and the number in it if it has one.
fn counted(marks: &[Written]) -> BTreeMap<usize, (Seat, Option<i32>)> {
    let mut spaces = BTreeMap::new();
    // Writing comes after the signs, so a number takes their place.
    for Written { mark, by } in marks {
        match *mark {
            Mark::Sign(Place::Space { index, .. }, _) => spaces.insert(index, (*by, None)),
            Mark::Writing(Place::Space { index, .. }, Writing::Number(number)) => {
                spaces.insert(index, (*by, Some(number)))
            }
            _ => None,
        };
    }
    spaces
}

impl FreePlay {
    /// What this seat sees on a page.
    pub fn marks_on(&self, seat: Seat, page: usize) -> Arc<Vec<Written>> {
        self.marks.get(&self.copy_of(seat, page)).cloned().unwrap_or_default()
    }

    /// The friend whose mark or points this one would take away, on a shared page.
    pub fn rival_for(&self, seat: Seat, mark: &Mark) -> Option<Seat> {
        let scores = matches!(mark.place(), Some(Place::Space { page, index }) if self.design.pages[page].spaces[index].scoring.is_some());
        let is_in_the_way = |other: &Mark| mark.displaces(other) || scores && other.place() == mark.place();
        let marks = self.marks_on(seat, mark.page());
        marks.iter().find(|other| other.by != seat && is_in_the_way(&other.mark)).map(|other| other.by)
    }

    /// Of any other sheet, only its players know when the game is over.
    pub fn is_full_yacht(&self) -> bool {
        let is_full = |seat| counted(&self.marks_on(seat, 0)).len() == self.design.spaces().count();
        matches!(self.design.pages[0].artwork, Artwork::Yacht) && Seat::all(self.cups.len()).all(is_full)
    }

    pub fn has_place(&self, place: Place) -> bool {
        let page = self.design.pages.get(place.page());
        page.is_some_and(|page| !matches!(place, Place::Space { index, .. } if index >= page.spaces.len()))
    }

    pub fn typed_total(&self, seat: Seat) -> Option<i32> {
        self.totals[seat.index()]
    }

    fn copy_of(&self, seat: Seat, page: usize) -> PageCopy {
        (Some(seat).filter(|_| !self.design.pages[page].is_shared), page)
    }

    fn marks_mut(&mut self, seat: Seat, page: usize) -> &mut Vec<Written> {
        Arc::make_mut(self.marks.entry(self.copy_of(seat, page)).or_default())
    }

    fn mark(&mut self, seat: Seat, mark: &Mark) -> Result<(), Refusal> {
        self.check(mark)?;
        require(self.marks.values().map(|marks| marks.len()).sum::<usize>() < MOST_MARKS, Refusal::TooManyMarks)?;
        let (marks, written) = (self.marks_mut(seat, mark.page()), Written { mark: mark.clone(), by: seat });
        let position = marks.partition_point(|earlier| earlier.mark < *mark && !mark.displaces(&earlier.mark));
        match marks.get_mut(position).filter(|old| mark.displaces(&old.mark)) {
            // Of two friends who make the same mark at once, the first keeps it.
            Some(old) if old.mark == *mark => {}
            Some(old) => *old = written,
            None => marks.insert(position, written),
        }
        self.cups[seat.index()].has_marked = true;
        Ok(())
    }

    fn check(&self, mark: &Mark) -> Result<(), Refusal> {
        let is_on_page = |place: &Place| place.page() == mark.page() && self.has_place(*place);
        require(mark.page() < self.design.pages.len() && mark.place().iter().all(is_on_page), Refusal::NoSuchPlace)?;
        match mark {
            Mark::Sign(..) => Ok(()),
            Mark::Writing(_, Writing::Number(number)) => require(NUMBERS.contains(number), Refusal::NumberTooLarge),
            Mark::Writing(_, Writing::Text(text)) => {
                require((1..=LONGEST_TEXT).contains(&text.chars().count()), Refusal::TextLength)
            }
            Mark::Line(one, other) => require(is_on_page(one) && is_on_page(other), Refusal::NoSuchPlace),
            Mark::Stroke { points, .. } => require(points.len() <= MOST_POINTS, Refusal::StrokeTooLong),
        }
    }
}
