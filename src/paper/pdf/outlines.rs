//! SVG's shapes as PDF paths.

use krilla::geom::{Path, PathBuilder};
use svgtypes::{SimplePathSegment as Segment, SimplifyingPathParser};

use crate::drawing::Area;

/// How far along its sides a corner's curve has its handles, for a quarter of a circle.
const HANDLE: f32 = 0.5523;
/// A pip is a line of no length, which some readers leave out.
const LEAST_LINE: f32 = 0.01;

pub fn of_notation(notation: &str) -> Option<Path> {
    let (mut path, mut start) = (PathBuilder::new(), (0.0, 0.0));
    for segment in SimplifyingPathParser::from(notation).map_while(Result::ok) {
        match segment {
            Segment::MoveTo { x, y } => {
                start = (x, y);
                path.move_to(x as f32, y as f32);
            }
            Segment::LineTo { x, y } if (x, y) == start => path.line_to(x as f32 + LEAST_LINE, y as f32),
            Segment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            Segment::Quadratic { x1, y1, x, y } => path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32),
            Segment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            Segment::ClosePath => path.close(),
        }
    }
    path.finish()
}

pub fn panel(area: Area, radius: f32) -> Option<Path> {
    rounded(area, radius, radius)
}

pub fn ellipse(area: Area) -> Option<Path> {
    rounded(area, area.width / 2.0, area.height / 2.0)
}

fn rounded(area: Area, across: f32, down: f32) -> Option<Path> {
    let (left, top, right, foot) = (area.x, area.y, area.right(), area.bottom());
    // Clockwise, each corner with the start and the end of its curve.
    let corners = [
        [(right, top), (right - across, top), (right, top + down)],
        [(right, foot), (right, foot - down), (right - across, foot)],
        [(left, foot), (left + across, foot), (left, foot - down)],
        [(left, top), (left, top + down), (left + across, top)],
    ];
    let mut path = PathBuilder::new();
    path.move_to(left + across, top);
    for [corner, from, to] in corners {
        let [first, second] = [from, to].map(|(x, y)| (x + (corner.0 - x) * HANDLE, y + (corner.1 - y) * HANDLE));
        path.line_to(from.0, from.1);
        path.cubic_to(first.0, first.1, second.0, second.1, to.0, to.1);
    }
    path.close();
    path.finish()
}
