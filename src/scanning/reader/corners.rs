//! Finds the corners of a sheet that lies on a background.
//!
//! The background is whatever can be reached from the photo's border without crossing an edge. What is left must have
//! four straight sides, each with another colour inside than outside.

use image::RgbImage;

use super::geometry::{Point, along, area, distance, go_clockwise, turn};
use super::pixels::{self, Plane};
use super::regions;
use crate::scanning::wire::{Corners, Cut};

/// The longest side of the picture that is searched. Distances below are in its pixels.
const SIDE: u32 = 400;
/// Changes of colour that count as an edge: low for white on pale, high for a grained table.
const EDGES: [u8; 7] = [4, 6, 9, 13, 19, 28, 42];
/// Of the photo.
const LEAST_AREA: f32 = 0.12;
const SAMPLES_ON_SIDE: usize = 32;
/// How far to either side of the rough outline the sheet's edge is looked for.
const SEARCH: i8 = 7;
const LEAST_CONTRAST: u8 = 10;
/// Print near the sheet's edge can be bolder than it, so the outermost step with such a share of the boldest is tried.
const OUTER_STEPS: [f32; 3] = [0.3, 0.55, 1.0];
/// Of a side's samples, those that must lie on one line.
const LEAST_ON_LINE: f32 = 0.7;
/// No camera is held so straight, so sides within this of upright are printed ones.
const UPRIGHT: f32 = 1.0;
/// Only a scanner's lid and the margin of a flat picture are so white.
const PURE_WHITE: u8 = 240;

pub fn suggest(photo: &RgbImage) -> Option<Cut> {
    let small = pixels::within(photo, SIDE);
    let size = [small.width() as f32, small.height() as f32];
    let colours = Plane::channels(&small).map(|plane| plane.without_lines(1).smoothed());
    let edges = pixels::edges(&colours);
    let found = EDGES.iter().filter_map(|&level| fitted(&rough_corners(&edges, level)?, &colours));
    let corners = found.max_by(|a, b| area(a).total_cmp(&area(b)))?;

    let sides = [0, 1, 2, 3].map(|side| (corners[side], corners[(side + 1) % 4]));
    let is_upright = |(a, b): &&(Point, Point)| (a[0] - b[0]).abs().min((a[1] - b[1]).abs()) < UPRIGHT;
    let is_white_outside =
        |&(a, b): &(Point, Point)| colours.iter().all(|plane| plane.at(beside(a, b, 0.5, -4.0)) > PURE_WHITE);
    if sides.iter().filter(is_upright).count() >= 3 || sides.iter().all(is_white_outside) {
        return None;
    }
    let corners = corners.map(|corner| [0, 1].map(|axis| (corner[axis] / size[axis]).clamp(0.0, 1.0)));
    go_clockwise(&corners).then_some(Cut { corners, quarter_turns: 0, evens_out: true })
}

fn rough_corners(edges: &Plane, level: u8) -> Option<Corners> {
    let mut background = Plane { levels: vec![0; edges.levels.len()], ..*edges };
    for run in
        regions::below(edges, level, |region| region.touches_border(edges)).iter().flat_map(|region| &region.runs)
    {
        background.levels[usize::from(run.y) * edges.width..][run.left.into()..run.right.into()].fill(1);
    }
    // The table's grain and its own edges are lines that touch the sheet.
    let background = background.without_lines(6);
    let is_large = |region: &regions::Region| region.pixels as f32 > LEAST_AREA * edges.levels.len() as f32;
    let hull = regions::below(&background, 1, is_large).into_iter().max_by_key(|region| region.pixels)?.hull();
    let mut corners = widest_four(&hull)?;
    let rightwards = |side: usize| {
        (corners[(side + 1) % 4][0] - corners[side][0]) / distance(corners[side], corners[(side + 1) % 4])
    };
    let top = (0..4).max_by(|&a, &b| rightwards(a).total_cmp(&rightwards(b)))?;
    corners.rotate_left(top);
    Some(corners)
}

/// The four points of a hull that enclose the most.
fn widest_four(hull: &[Point]) -> Option<Corners> {
    let farthest =
        |from: Point, to: Point| hull.iter().copied().max_by(|&a, &b| turn(from, a, to).total_cmp(&turn(from, b, to)));
    let diagonals = hull.iter().enumerate().flat_map(|(index, &a)| hull[..index].iter().map(move |&c| (a, c)));
    let fours = diagonals.filter_map(|(a, c)| Some([a, farthest(a, c)?, c, farthest(c, a)?]));
    fours.max_by(|a, b| area(a).total_cmp(&area(b)))
}

/// Where the sheet's four edges meet, which is outside the sheet if its corners are rounded.
fn fitted(rough: &Corners, colours: &[Plane; 3]) -> Option<Corners> {
    let edge = |side: usize| {
        OUTER_STEPS.iter().find_map(|&least| edge_near(rough[side], rough[(side + 1) % 4], least, colours))
    };
    let sides = (0..4).map(edge).collect::<Option<Vec<_>>>()?;
    Some([0, 1, 2, 3].map(|side| {
        let ((a, b), (c, d)) = (sides[(side + 3) % 4], sides[side]);
        along(a, b, turn(c, d, a) / (turn(c, d, a) - turn(c, d, b)))
    }))
}

/// A point along a side, moved towards the inside of the sheet.
fn beside(from: Point, to: Point, share: f32, inwards: f32) -> Point {
    let ([x, y], scale) = (along(from, to, share), inwards / distance(from, to));
    [x - (to[1] - from[1]) * scale, y + (to[0] - from[0]) * scale]
}

/// Two points of the straight edge that runs near a side, if there is one.
fn edge_near(from: Point, to: Point, least_share: f32, colours: &[Plane; 3]) -> Option<(Point, Point)> {
    let step_at = |share: f32| {
        let contrast = |inwards: f32, reach: f32| {
            let (inner, outer) = (beside(from, to, share, inwards + reach), beside(from, to, share, inwards - reach));
            colours.iter().map(|plane| plane.at(inner).abs_diff(plane.at(outer))).fold(0, u8::max)
        };
        let places = (-2 * SEARCH..=2 * SEARCH).map(|halves| f32::from(halves) / 2.0);
        let steps = Vec::from_iter(
            places.map(|inwards| (inwards, f32::from(contrast(inwards, 1.0)) + f32::from(contrast(inwards, 2.0)))),
        );
        let least = least_share * steps.iter().map(|step| step.1).fold(0.0, f32::max);
        let is_peak = |ahead: &&[(f32, f32)]| ahead[0].1 >= least && ahead[1..].iter().all(|step| step.1 < ahead[0].1);
        let best = steps.windows(4).find(is_peak)?[0].0;
        // A printed line has the same paper on both sides.
        (contrast(best, 4.0) >= LEAST_CONTRAST).then_some([share, best])
    };
    let shares = (0..SAMPLES_ON_SIDE).map(|index| 0.05 + 0.9 * index as f32 / (SAMPLES_ON_SIDE - 1) as f32);
    let steps = Vec::from_iter(shares.filter_map(step_at));
    let on_line = |(a, b): (Point, Point)| {
        Vec::from_iter(steps.iter().copied().filter(|&step| (turn(a, b, step) / (b[0] - a[0])).abs() <= 1.2))
    };
    let pairs = steps.iter().enumerate().flat_map(|(index, &a)| steps[index + 1..].iter().map(move |&b| (a, b)));
    let line = pairs.map(on_line).max_by_key(Vec::len)?;
    if (line.len() as f32) < LEAST_ON_LINE * SAMPLES_ON_SIDE as f32 {
        return None;
    }
    // A little inside the edge, so that no sliver of the table is kept.
    let mean = |half: &[Point]| {
        let [share, inwards] = [0, 1].map(|part| half.iter().map(|step| step[part]).sum::<f32>() / half.len() as f32);
        beside(from, to, share, inwards + 0.5)
    };
    let (first, second) = line.split_at(line.len() / 2);
    Some((mean(first), mean(second)))
}
