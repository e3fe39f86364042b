//! Tells spaces from letters, artwork and the panels that hold them.

use super::frame::Frame;
use super::shapes::Shape;

/// The inside of a heading's letter is smaller than this.
const SMALL: f32 = 36.0;
/// What is less bright is ink.
const DARK: f32 = 80.0;
/// A fullness that no disc or letter has.
const BOXY: f32 = 0.9;
/// A fullness that every disc, hexagon and pentagon has.
const ROUND: f32 = 0.68;
/// With this many peers, a shape is part of a row or a grid.
const IN_GRID: usize = 3;

/// The likeliest come first.
pub fn spaces_among(shapes: &[Shape]) -> Vec<Frame> {
    let possible = Vec::from_iter(shapes.iter().filter(|shape| could_be_space(shape)));
    let with_peers =
        possible.iter().map(|&shape| (shape, possible.iter().filter(|other| are_peers(shape, other)).count()));
    let mut likely = Vec::from_iter(with_peers.filter(|&(shape, peers)| peers >= peers_needed(shape)));
    // From the inside out, so that a shape is judged by what it holds.
    likely.sort_by(|a, b| a.0.frame.area().total_cmp(&b.0.frame.area()));
    let mut kept = Vec::<(&Shape, usize)>::new();
    for (shape, peers) in likely {
        let overlaps = |other: &Shape| other.frame.share_in(&shape.frame) > 0.4;
        let is_noise = |(other, its_peers): &(&Shape, usize)| other.sightings <= shape.sightings / 2 && *its_peers < peers.min(IN_GRID);
let held = Vec::from_iter(kept.iter().copied().filter(|inner| overlaps(inner.0) && !is_noise(inner)));
let is_background = peers < IN_GRID && shape.wholeness < 0.95 && kept.iter().any(|(other, _)| (0.08..0.4).contains(&other.frame.share_in(&shape.frame)));
if !is_background && takes_place_of(shape, peers, &held) {
            kept.retain(|(other, _)| !overlaps(other));
            kept.push((shape, peers));
        }
    }
    kept.sort_by_key(|(shape, peers)| std::cmp::Reverse((shape.frame.shortest() >= SMALL, *peers)));
    kept.iter().map(|(shape, _)| shape.frame).collect()
}

fn could_be_space(shape: &Shape) -> bool {
    let Shape { frame, fullness, wholeness, bareness, brightness, .. } = *shape;
    let (stretch, is_small) = (frame.longest() / frame.shortest(), frame.shortest() < SMALL);
    let is_tall = frame.size[1] > frame.size[0];
    let most_stretch = match (fullness > BOXY, is_small) {
        // The stem of a letter, or a strip between two rules.
        (true, true) if is_tall => {
            if frame.shortest() < 20.0 {
                1.5
            } else {
                2.5
            }
        }
        (true, _) if frame.shortest() < 16.0 => 2.0,
        (true, _) => 16.0,
        // The inside of a 0 or a D.
        (false, true) if is_tall => 1.25,
        (false, true) => 1.8,
        (false, false) => 3.0,
    };
    // The stroke of an O encloses much that it does not cover.
let is_letter = brightness < DARK && (is_small || bareness < 0.7);
let is_diamond = fullness < 0.6 && wholeness > 0.95 && frame.shortest() >= 20.0 && stretch < 1.5;
stretch < most_stretch && wholeness > 0.72 && bareness > 0.35 && (fullness > ROUND || is_diamond) && !is_letter
}

/// Spaces come in rows and columns of one size.
fn are_peers(shape: &Shape, other: &Shape) -> bool {
    let (own, theirs) = (&shape.frame, &other.frame);
    let is_in_line = (0..2).any(|axis| (own.middle[axis] - theirs.middle[axis]).abs() < 0.3 * own.size[axis]);
    own.is_within(theirs, if is_in_line { 5.0 } else { 2.5 })
        && own.is_sized_like(theirs)
        && !own.is_within(theirs, 0.5)
        && (shape.fullness - other.fullness).abs() < 0.12 && !other.is_cut_off
}

fn peers_needed(shape: &Shape) -> usize {
    let is_clean = shape.wholeness > 0.95 && shape.sightings >= 3 && shape.brightness > DARK;
    let side = shape.frame.shortest();
    match (is_clean, shape.fullness > BOXY) {
        _ if shape.sightings == 1 && side < SMALL => 2 * IN_GRID,
_ if shape.sightings == 1 || shape.fullness < ROUND => IN_GRID,
_ if shape.is_cut_off => 2,
(true, true) if side >= 14.0 && shape.fullness > 0.97 => 0,
        (true, _) if side >= SMALL => 0,
        (true, true) => 1,
        (true, false) if side >= 20.0 => 1,
        (false, _) if side >= SMALL => 1,
        (true, false) => 2,
        (false, _) => IN_GRID,
    }
}

/// Whether what a shape holds is only its print. If not, the shape is a panel, or several spaces run together.
fn takes_place_of(shape: &Shape, peers: usize, held: &[(&Shape, usize)]) -> bool {
    let share = |inner: &Shape| inner.frame.area() / shape.frame.area();
    match *held {
        [] => true,
        [(inner, inner_peers)] if share(inner) > 0.3 => {
            shape.frame.is_within(&inner.frame, 0.12) && 2 * peers >= inner_peers
        }
        [(inner, inner_peers)] => {
            let is_tick_box = inner.fullness > BOXY && inner.bareness > 0.9 && inner.brightness > DARK;
            !is_tick_box && (peers > 0 || inner_peers == 0)
        }
        _ => peers > 1 && held.iter().all(|(inner, _)| inner.fullness < BOXY && share(inner) < 0.04) && held.len() <= 2,
    }
}
