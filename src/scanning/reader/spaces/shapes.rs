//! Collects the bare areas whose outline is nearly convex and balanced, whatever is printed within them.

use super::frame::Frame;
use crate::scanning::reader::geometry::{self, Point};
use crate::scanning::reader::pixels::Plane;
use crate::scanning::reader::regions::{self, Region};

/// Changes of colour that end an area: low for pale lines, high for noisy paper.
const EDGES: [u8; 7] = [5, 8, 13, 20, 32, 50, 80];
/// The same for how much darker a line is than the paper beside it. This still closes a small box that is blurred.
const INKS: [u8; 4] = [10, 24, 50, 100];
/// The same for edges that are widened until the dots or dashes of a line join.
const DOTS: [u8; 3] = [10, 24, 50];
/// Half the widest gap in a dotted line.
const DOT_REACH: usize = 4;
/// Half the width of the widest line.
const LINE_REACH: usize = 6;
/// An area ends this far short of the edge that bounds it.
const EDGE_WIDTH: f32 = 2.0;
const SHORTEST_SIDE: f32 = 9.0;
/// Of the sheet's area. What is larger is a panel.
const LARGEST: f32 = 0.1;
/// Comparing shapes takes the square of their number, and a fine pattern has any number.
const MOST_SHAPES: usize = 6000;
/// No speck of a paper's grain is wider.
const SPECK: f32 = 20.0;
/// Along an outline.
const SAMPLES: f32 = 48.0;

#[derive(Clone, Copy)]
pub struct Shape {
    pub frame: Frame,
    /// The share of its frame that its outline encloses: 1 for a box, 0.79 for a disc and 0.5 for a diamond.
    pub fullness: f32,
    /// It is 0 for a box or a disc, and about 0.1 for a heart.
    pub lopsidedness: f32,
    /// The share of its outline that the area reaches. Print that touches the outline takes from it.
    pub wholeness: f32,
    /// The share of what its outline encloses that has no print.
    pub bareness: f32,
    pub brightness: f32,
    /// It reaches the picture's border, so it may be no more than a part of the margin.
    pub is_cut_off: bool,
    /// Only widened edges close it, as they also close the room between two things that nearly touch.
    pub is_dotted: bool,
    /// At how many thresholds it was found.
    pub sightings: u8,
}

pub fn find(edges: &Plane, brightness: &Plane) -> Vec<Shape> {
    let smooth = brightness.smoothed();
    let ink = smooth.without_lines(LINE_REACH).with(&smooth, u8::saturating_sub);
    let widened = edges.highest(DOT_REACH);
    let searches = (EDGES.map(|level| (edges, level, EDGE_WIDTH)).into_iter())
        .chain(INKS.map(|level| (&ink, level, 0.5)))
        .chain(DOTS.map(|level| (&widened, level, EDGE_WIDTH + DOT_REACH as f32)));
    // The widened edges come last, so that a shape is dotted only if nothing else found it.
    let mut shapes = Vec::<Shape>::new();
    for (plane, level, margin) in searches {
        let could_be_space = |region: &Region| {
            let (width, height) = (f32::from(region.width()), f32::from(region.height()));
            width.min(height) >= (SHORTEST_SIDE - 2.0 * margin).max(2.0 * margin)
                && width * height < LARGEST * plane.levels.len() as f32
                && region.pixels as f32 > 0.2 * width * height
        };
        let regions = regions::below(plane, level, could_be_space);
        for shape in regions.iter().filter_map(|region| Shape::of(region, margin, brightness)).take(MOST_SHAPES) {
            add(&mut shapes, shape);
        }
        // A grain makes thousands of specks at one threshold, which would leave no room for the next.
        if shapes.len() > MOST_SHAPES / 3 {
            shapes.retain(|shape| shape.sightings > 1 || shape.frame.shortest() > SPECK);
        }
    }
    shapes
}

fn add(shapes: &mut Vec<Shape>, new: Shape) {
    if let Some(known) = shapes.iter_mut().find(|known| known.frame.matches(&new.frame, 0.75)) {
        let worth = |shape: &Shape| shape.wholeness + 0.3 * shape.bareness - shape.lopsidedness;
        *known = Shape {
            sightings: known.sightings.saturating_add(1),
            ..if new.is_dotted == known.is_dotted && worth(&new) > worth(known) { new } else { *known }
        };
    } else if shapes.len() < MOST_SHAPES {
        shapes.push(new);
    }
}

impl Shape {
    fn of(region: &Region, margin: f32, brightness: &Plane) -> Option<Self> {
        let (width, height) = (f32::from(region.width()), f32::from(region.height()));
        let middle = [f32::from(region.left) + width / 2.0, f32::from(region.top) + height / 2.0];
        let hull = region.hull();
        // The hull lacks half a pixel all round.
        let fullness = geometry::area(&hull) / ((width - 1.0) * (height - 1.0));
        let lopsidedness = lopsidedness(&hull, middle, [width, height]);
        if fullness < 0.46 || lopsidedness > 0.13 {
            return None;
        }
        let wholeness = wholeness(region, &hull);
        let of_run = |run: &regions::Run| {
            let levels = &brightness.levels[usize::from(run.y) * brightness.width..][run.left.into()..run.right.into()];
            levels.iter().map(|&level| u32::from(level)).sum::<u32>()
        };
        (wholeness > 0.5).then(|| Self {
            frame: Frame { middle, size: [width + 2.0 * margin, height + 2.0 * margin] },
            fullness,
            lopsidedness,
            wholeness,
            bareness: region.pixels as f32 / (fullness * width * height),
            brightness: region.runs.iter().map(of_run).sum::<u32>() as f32 / region.pixels as f32,
            is_cut_off: region.touches_border(brightness),
            is_dotted: margin > EDGE_WIDTH,
            sightings: 1,
        })
    }
}

/// How far the hull's centre of mass is from the middle of its frame, in widths and heights.
fn lopsidedness(hull: &[Point], middle: Point, size: [f32; 2]) -> f32 {
    let sides = || hull.iter().zip(hull.iter().cycle().skip(1));
    let moment = |axis: usize| {
        sides().map(|(&a, &b)| geometry::turn(middle, a, b) * (a[axis] + b[axis] - 2.0 * middle[axis])).sum::<f32>()
    };
    (moment(0) / size[0]).hypot(moment(1) / size[1]) / (6.0 * geometry::area(hull))
}

/// Walks the hull, and counts where the area comes close to it.
fn wholeness(region: &Region, hull: &[Point]) -> f32 {
    let tolerance = 1.0 + 0.04 * f32::from(region.width().min(region.height()));
    let is_reached = |[x, y]: Point| {
        let from = region.runs.partition_point(|run| f32::from(run.y) + 1.0 < y - tolerance);
        let mut near = region.runs[from..].iter().take_while(|run| f32::from(run.y) < y + tolerance);
        near.any(|run| f32::from(run.left) < x + tolerance && f32::from(run.right) > x - tolerance)
    };
    let sides = || hull.iter().copied().zip(hull.iter().copied().cycle().skip(1));
    let step = sides().map(|(a, b)| geometry::distance(a, b)).sum::<f32>() / SAMPLES;
    let (mut reached, mut ahead) = (0.0, step / 2.0);
    for (a, b) in sides() {
        let length = geometry::distance(a, b);
        while ahead < length {
            reached += f32::from(is_reached(geometry::along(a, b, ahead / length)));
            ahead += step;
        }
        ahead -= length;
    }
    reached / SAMPLES
}
