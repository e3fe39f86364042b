//! Adds the spaces that a grid lacks because print or a missing line spoilt their shape.

use super::frame::Frame;
use super::shapes::Shape;
use crate::scanning::reader::geometry::{Point, along};
use crate::scanning::reader::pixels::Plane;

/// What one round adds can vouch for more in the next.
const ROUNDS: usize = 3;
/// The longest step of a grid, in sizes of its spaces.
const LONGEST_STEP: f32 = 1.7;
/// The least change of colour that may be a space's outline.
const OUTLINE: u8 = 10;

/// The free place beyond a pair of neighbours in a row or a column.
struct Guess {
    frame: Frame,
    /// The axis along which the pair lies.
    axis: usize,
    /// An edge that is much fainter than the pair's own is artwork.
    least_edge: u8,
}

pub fn fill(frames: &mut Vec<Frame>, shapes: &[Shape], edges: &Plane) {
    for _ in 0..ROUNDS {
        let (guesses, mut has_grown) = (guesses(frames, edges), false);
        for guess in &guesses {
            // Two lines that lead to a place, or one line and a shape that was too poor by itself.
            let agreeing = Vec::from_iter(
                guesses.iter().map(|other| &other.frame).filter(|other| other.matches(&guess.frame, 0.7)),
            );
            let seen = shapes.iter().map(|shape| shape.frame).find(|seen| seen.matches(&guess.frame, 0.72));
            let frame = seen.unwrap_or_else(|| mean(&agreeing));
            let is_closed =
                agreeing.len() + usize::from(seen.is_some()) >= 2 && outline(&frame, edges) >= guess.least_edge;
            if (is_closed || is_open_ended(guess, edges)) && is_free(&frame, frames) {
                frames.retain(|other| other.share_in(&frame) < 0.5);
                frames.push(frame);
                has_grown = true;
            }
        }
        if !has_grown {
            break;
        }
    }
}

fn guesses(frames: &[Frame], edges: &Plane) -> Vec<Guess> {
    let mut guesses = Vec::new();
    for first in frames {
        let is_neighbour = |second: &&Frame| {
            first.is_within(second, LONGEST_STEP) && !first.is_within(second, 0.5) && first.is_sized_like(second)
        };
        for second in frames.iter().filter(is_neighbour) {
            let is_level = |axis: usize| (first.middle[axis] - second.middle[axis]).abs() < 0.25 * first.size[axis];
            let frame = Frame { middle: along(first.middle, second.middle, 2.0), ..mean(&[first, second]) };
            if let Some(axis) = (0..2).find(|axis| is_level(1 - axis))
                && is_free(&frame, frames)
            {
                let least_edge = OUTLINE.max(outline(first, edges).min(outline(second, edges)) / 2);
                guesses.push(Guess { frame, axis, least_edge });
            }
        }
    }
    guesses
}

fn mean(frames: &[&Frame]) -> Frame {
    let of = |part: fn(&Frame) -> [f32; 2]| {
        [0, 1].map(|axis| frames.iter().map(|frame| part(frame)[axis]).sum::<f32>() / frames.len() as f32)
    };
    Frame { middle: of(|frame| frame.middle), size: of(|frame| frame.size) }
}

/// Smaller spaces that leave room in the place are parts of its print.
fn is_free(place: &Frame, frames: &[Frame]) -> bool {
    let mut there = frames.iter().filter(|other| other.share_in(place) > 0.7 || place.share_in(other) > 0.25);
    let mut covered = 0.0;
    there.all(|other| {
        covered += other.area();
        covered < 0.65 * place.area() && other.share_in(place) > 0.7
    })
}

/// Whether it is a bare cell between two rules, as at the side of a table that has no border.
fn is_open_ended(&Guess { frame, axis, least_edge }: &Guess, edges: &Plane) -> bool {
    let is_bare =
        |across: i8| (-7..=7).all(|down| edges.at(place_in(&frame, 0, across.into(), down as f32)) < least_edge);
    [-10.0, 10.0]
        .iter()
        .all(|&side| (-7..=7).all(|step| edge_near(&frame, 1 - axis, side, step as f32, edges) >= least_edge))
        && (-7..=7).all(is_bare)
}

/// The strength of the faintest side, each judged by its middle, with one break allowed.
fn outline(frame: &Frame, edges: &Plane) -> u8 {
    let of_side = |(axis, side): (usize, f32)| {
        let mut crossings = [-4.0, -2.0, 0.0, 2.0, 4.0].map(|step| edge_near(frame, axis, side, step, edges));
        crossings.sort_unstable();
        crossings[1]
    };
    [(0, -10.0), (0, 10.0), (1, -10.0), (1, 10.0)].map(of_side).into_iter().fold(u8::MAX, u8::min)
}

/// The strongest edge that a short line along the axis crosses. There is none off the sheet.
fn edge_near(frame: &Frame, axis: usize, on_axis: f32, off_axis: f32, edges: &Plane) -> u8 {
    let (place, reach) = (place_in(frame, axis, on_axis, off_axis), (2.0 + 0.1 * frame.shortest()) as i16);
    let crossed = |outwards: i16| {
        let mut point = place;
        point[axis] += f32::from(outwards);
        let is_on_sheet =
            (0.0..edges.width as f32).contains(&point[0]) && (0.0..edges.height as f32).contains(&point[1]);
        if is_on_sheet { edges.at(point) } else { 0 }
    };
    (-reach..=reach).map(crossed).fold(0, u8::max)
}

/// Measured from the frame's middle, so that its sides are at -10 and 10.
fn place_in(frame: &Frame, axis: usize, on_axis: f32, off_axis: f32) -> Point {
    [0, 1].map(|own| frame.middle[own] + frame.size[own] * if own == axis { on_axis } else { off_axis } / 20.0)
}
