//! Finds the places on a sheet that a player would mark.
//!
//! `shapes` collects the bare areas that look like a box, a disc or a hexagon. `choosing` drops letters, artwork and
//! panels, and `gaps` adds what a grid lacks. Sizes are in pixels of the sheet at [`SIDE`].

mod choosing;
mod frame;
mod gaps;
mod shapes;

use image::RgbImage;

use self::frame::Frame;
use super::pixels::{self, Plane};
use crate::scanning::wire::{MOST_SPACES, Space};

/// Every sheet is searched with its longest side at this, so that one set of sizes serves all.
const SIDE: u32 = 1500;

pub fn find(sheet: &RgbImage) -> Vec<Space> {
    let sheet = pixels::with_longest_side(sheet, SIDE);
    let brightness = Plane::of(&sheet, pixels::brightness);
    let edges = pixels::edges(&Plane::channels(&sheet).map(|plane| plane.smoothed()));
    let shapes = shapes::find(&edges, &brightness);
    let mut frames = choosing::spaces_among(&shapes);
    frames.truncate(MOST_SPACES);
    gaps::fill(&mut frames, &shapes, &edges);
    frames.truncate(MOST_SPACES);
    let size = [sheet.width() as f32, sheet.height() as f32];
    in_reading_order(frames).iter().map(|frame| frame.as_shares_of(size)).collect()
}

/// A line starts at the highest space that is left, and is followed from neighbour to neighbour, so it may slope.
fn in_reading_order(mut frames: Vec<Frame>) -> Vec<Frame> {
    frames.sort_by(|a, b| b.middle[1].total_cmp(&a.middle[1]));
    let mut ordered = Vec::new();
    while let Some(highest) = frames.pop() {
        let mut line = vec![highest];
        for direction in [-1.0, 1.0] {
            let mut end = highest;
            while let Some(index) = next_in_line(&end, direction, &frames) {
                end = frames.remove(index);
                line.push(end);
            }
        }
        line.sort_by(|a, b| a.middle[0].total_cmp(&b.middle[0]));
        ordered.extend(line);
    }
    ordered
}

fn next_in_line(end: &Frame, direction: f32, frames: &[Frame]) -> Option<usize> {
    let ahead = |index: &usize| (frames[*index].middle[0] - end.middle[0]) * direction;
    let is_level = |other: &Frame| (other.middle[1] - end.middle[1]).abs() < 0.4 * other.size[1].min(end.size[1]);
    (0..frames.len())
        .filter(|index| ahead(index) > 0.0 && is_level(&frames[*index]))
        .min_by(|a, b| ahead(a).total_cmp(&ahead(b)))
}
