//! Adds the spaces that a grid lacks because print or a broken line spoilt their shape.

use super::frame::Frame;
use super::shapes::Shape;
use crate::scanning::reader::geometry::along;
use crate::scanning::reader::pixels::Plane;

/// What one round adds can vouch for more in the next.
const ROUNDS: usize = 3;
/// The longest step of a grid, in sizes of its spaces.
const LONGEST_STEP: f32 = 1.7;
/// The least change of colour that may be a space's outline.
const OUTLINE: u8 = 10;

pub fn fill(frames: &mut Vec<Frame>, shapes: &[Shape], edges: &Plane) {
    for _ in 0..ROUNDS {
        let (guesses, mut has_grown) = (guesses(frames), false);
        for guess in &guesses {
            // Two lines that lead to a place, or one line and a shape that was too poor by itself.
            let agreeing = Vec::from_iter(guesses.iter().filter(|other| other.matches(guess, 0.7)));
            let seen = shapes.iter().map(|shape| shape.frame).find(|seen| seen.matches(guess, 0.72));
            let frame = seen.unwrap_or_else(|| mean(&agreeing));
            if agreeing.len() + usize::from(seen.is_some()) >= 2
                && is_free(&frame, frames)
                && has_outline(&frame, edges)
            {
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

/// The free place beyond each pair of neighbours in a row or a column.
fn guesses(frames: &[Frame]) -> Vec<Frame> {
    let mut guesses = Vec::new();
    for first in frames {
        let is_neighbour = |second: &&Frame| {
            let is_in_line =
                (0..2).any(|axis| (first.middle[axis] - second.middle[axis]).abs() < 0.25 * first.size[axis]);
            is_in_line
                && first.is_within(second, LONGEST_STEP)
                && !first.is_within(second, 0.5)
                && first.is_sized_like(second)
        };
        let beyond =
            |second: &Frame| Frame { middle: along(first.middle, second.middle, 2.0), ..mean(&[first, second]) };
        guesses.extend(frames.iter().filter(is_neighbour).map(beyond).filter(|guess| is_free(guess, frames)));
    }
    guesses
}

fn mean(frames: &[&Frame]) -> Frame {
    let of = |part: fn(&Frame) -> [f32; 2]| {
        [0, 1].map(|axis| frames.iter().map(|frame| part(frame)[axis]).sum::<f32>() / frames.len() as f32)
    };
    Frame { middle: of(|frame| frame.middle), size: of(|frame| frame.size) }
}

/// One much smaller space in the place is a part of its print.
fn is_free(place: &Frame, frames: &[Frame]) -> bool {
    let mut there = frames.iter().filter(|other| other.share_in(place) > 0.25 || place.share_in(other) > 0.25);
    there
        .next()
        .is_none_or(|only| only.area() < 0.4 * place.area() && only.share_in(place) > 0.8 && there.next().is_none())
}

/// Whether there is an edge along the middle of each side.
fn has_outline(frame: &Frame, edges: &Plane) -> bool {
    let page = [edges.width as f32, edges.height as f32];
    let has_side = |axis: usize, side: f32| {
        let reach = (2.0 + 0.1 * frame.shortest()) as i16;
        let is_crossed = |tenths: &i8| {
            (-reach..=reach).any(|outwards| {
                let mut point = frame.middle;
                point[axis] += side * frame.size[axis] + f32::from(outwards);
                point[1 - axis] += f32::from(*tenths) / 10.0 * frame.size[1 - axis];
                edges.at(point) >= OUTLINE
            })
        };
        (0.0..page[axis]).contains(&(frame.middle[axis] + side * frame.size[axis]))
            && (-2..=2).filter(is_crossed).count() >= 4
    };
    (0..2).all(|axis| has_side(axis, -0.5) && has_side(axis, 0.5))
}
