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
/// A wholeness that no print has spoilt.
const CLEAN: f32 = 0.95;
/// With this many peers, a shape is part of a row or a grid.
const IN_GRID: usize = 3;

#[derive(Clone, Copy)]
struct Candidate<'a> {
    shape: &'a Shape,
    peers: usize,
}

/// The likeliest come first.
pub fn spaces_among(shapes: &[Shape]) -> Vec<Frame> {
    let possible = Vec::from_iter(shapes.iter().filter(|shape| could_be_space(shape)));
    let mut likely = with_enough_peers(&possible);
    // The inside of an R is not vouched for by that of an o which was itself dropped.
    let vouchers = likely.clone();
    likely.retain(|it| {
        let is_doubtful = it.shape.frame.shortest() < SMALL && (1..IN_GRID).contains(&peers_needed(it.shape));
        !is_doubtful || vouchers.iter().any(|other| are_peers(it.shape, other.shape))
    });
    // From the inside out, so that a shape is judged by what it holds.
    likely.sort_by(|a, b| a.shape.frame.area().total_cmp(&b.shape.frame.area()));
    let mut kept = Vec::<Candidate>::new();
    for outer in likely {
        let is_held = |inner: &Candidate| {
            let (inner, outer) = (&inner.shape.frame, &outer.shape.frame);
            // A small badge may straddle a space's outline.
            inner.share_in(outer) > if inner.area() < 0.3 * outer.area() { 0.7 } else { 0.4 }
        };
        if takes_place_of(outer, kept.iter().copied().filter(is_held).collect()) {
            kept.retain(|inner| !is_held(inner));
            kept.push(outer);
        }
    }
    let mut spaces = Vec::from_iter(kept.iter().filter(|candidate| !is_between_others(candidate, &kept)));
    spaces.sort_by_key(|space| std::cmp::Reverse((space.shape.frame.shortest() >= SMALL, space.peers)));
    spaces.iter().map(|space| space.shape.frame).collect()
}

fn with_enough_peers<'a>(shapes: &[&'a Shape]) -> Vec<Candidate<'a>> {
    let with_peers = |&shape| Candidate { shape, peers: shapes.iter().filter(|other| are_peers(shape, other)).count() };
    shapes.iter().map(with_peers).filter(|it| it.peers >= peers_needed(it.shape)).collect()
}

fn could_be_space(shape: &Shape) -> bool {
    let Shape { frame, fullness, wholeness, bareness, brightness, .. } = *shape;
    let (stretch, is_small) = (frame.longest() / frame.shortest(), frame.shortest() < SMALL);
    let is_tall = frame.size[1] > frame.size[0];
    let most_stretch = match (fullness > BOXY, is_small) {
        // The stem of a letter, or a strip between two rules.
        (true, true) if is_tall && frame.shortest() < 20.0 => 1.5,
        (true, true) if is_tall => 2.5,
        (true, _) if frame.shortest() < 16.0 => 2.0,
        (true, _) => 16.0,
        // The inside of a 0 or a D.
        (false, true) if is_tall => 1.25,
        (false, true) => 1.8,
        (false, false) => 3.0,
    };
    // The stroke of an O encloses much that it does not cover.
    let is_letter = brightness < DARK && (is_small || bareness < 0.7);
    let is_clear_enough = match (shape.is_dotted, is_odd(shape)) {
        (false, false) => wholeness > 0.72,
        (false, true) => wholeness > 0.85 && shape.sightings >= 3 && frame.shortest() >= 20.0 && stretch < 1.5,
        (true, false) => wholeness > CLEAN && !is_small,
        (true, true) => false,
    };
    stretch < most_stretch && is_clear_enough && bareness > 0.35 && !is_letter
}

/// Such as a diamond, a heart or a shield. Scraps of artwork are too, so it takes more to believe in one.
fn is_odd(shape: &Shape) -> bool {
    shape.fullness < ROUND || shape.lopsidedness > 0.06
}

/// Spaces come in rows and columns of one size.
fn are_peers(shape: &Shape, other: &Shape) -> bool {
    let (own, theirs) = (&shape.frame, &other.frame);
    let is_in_line = (0..2).any(|axis| (own.middle[axis] - theirs.middle[axis]).abs() < 0.3 * own.size[axis]);
    own.is_within(theirs, if is_in_line { 5.0 } else { 2.5 })
        && own.is_sized_like(theirs)
        && !own.is_within(theirs, 0.5)
        && (shape.fullness - other.fullness).abs() < 0.12
        && !other.is_cut_off
}

fn peers_needed(shape: &Shape) -> usize {
    let is_clean = shape.wholeness > CLEAN && shape.sightings >= 3 && shape.brightness > DARK;
    let side = shape.frame.shortest();
    match (is_clean, shape.fullness > BOXY) {
        _ if shape.sightings == 1 && side < SMALL => 2 * IN_GRID,
        _ if shape.sightings == 1 || is_odd(shape) => IN_GRID,
        _ if shape.is_cut_off => 2,
        // A tick box by itself is square, which the inside of an R or a D is not.
        (true, true) if side >= 14.0 && shape.fullness > 0.97 && shape.frame.longest() < 1.1 * side => 0,
        (true, _) if side >= SMALL => 0,
        (true, true) => 1,
        (true, false) if side >= 20.0 => 1,
        (false, _) if side >= SMALL => 1,
        (true, false) => 2,
        (false, _) => IN_GRID,
    }
}

/// Whether what a shape holds is only its print. If not, the shape is a panel, or several spaces run together.
fn takes_place_of(Candidate { shape, peers }: Candidate, mut held: Vec<Candidate>) -> bool {
    let share = |inner: &Candidate| inner.shape.frame.area() / shape.frame.area();
    let may_be_split = !shape.is_dotted && held.len() <= 3;
    held.retain(|inner| {
        let is_noise = inner.shape.sightings <= shape.sightings / 2 && inner.peers < peers.min(IN_GRID);
        // Print that nearly touches a space's outline cuts it into ragged pieces.
        let is_ragged = inner.shape.wholeness < CLEAN.min(shape.wholeness) && inner.peers <= 2 * peers + 1;
        let is_outnumbered = share(inner) > 0.25 && peers >= 2 * inner.peers.max(IN_GRID);
        let is_piece = is_ragged || is_outnumbered || inner.shape.is_dotted && peers > 0;
        !(is_noise || may_be_split && is_piece)
    });

    match &held[..] {
        [] => true,
        [inner] if share(inner) > 0.3 => shape.frame.is_within(&inner.shape.frame, 0.12) && 2 * peers >= inner.peers,
        [Candidate { shape: inner, peers: inner_peers }] => {
            let is_tick_box = inner.fullness > BOXY && inner.bareness > 0.9 && inner.brightness > DARK;
            !is_tick_box && (peers > 0 || *inner_peers == 0)
        }
        _ => {
            let is_speck = |inner: &Candidate| inner.shape.fullness < BOXY && share(inner) < 0.04;
            let is_scrap = |inner: &Candidate| inner.shape.wholeness < CLEAN || inner.peers < 2;
            peers > 1 && held.len() <= 2 && held.iter().all(is_speck)
                || peers >= 2 * IN_GRID && held.iter().all(is_scrap)
        }
    }
}

/// Whether it is the background that better spaces leave between them.
fn is_between_others(&Candidate { shape, peers }: &Candidate, all: &[Candidate]) -> bool {
    let is_better = |other: &Shape| {
        shape.is_dotted && !other.is_dotted || other.wholeness + other.fullness > shape.wholeness + shape.fullness + 0.1
    };
    let intrudes = |other: &&Candidate| shape.frame.share_in(&other.shape.frame) > 0.03 && is_better(other.shape);
    let is_doubtful = shape.is_dotted || peers < IN_GRID && shape.wholeness < CLEAN;
    let is_no_badge = |other: &&Candidate| other.shape.frame.area() > 0.5 * shape.frame.area();
    let mut intruders = all.iter().filter(intrudes);
    if is_doubtful { intruders.next().is_some() } else { intruders.filter(is_no_badge).count() >= 3 }
}
