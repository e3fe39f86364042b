//! Points, convex outlines and perspective.

use crate::scanning::wire::{Corners, Space};

pub type Point = [f32; 2];

/// The least area of a cut, as a share of the page.
const LEAST_AREA: f32 = 1e-4;

pub fn distance(a: Point, b: Point) -> f32 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

/// At 0 it is `from`, and at 1 `to`.
pub fn along(from: Point, to: Point, share: f32) -> Point {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

/// Twice the triangle's area, above zero if it goes clockwise on the page.
pub fn turn(a: Point, b: Point, c: Point) -> f32 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

pub fn area(outline: &[Point]) -> f32 {
    outline.windows(2).map(|side| turn(outline[0], side[0], side[1])).sum::<f32>() / 2.0
}

/// The convex outline, clockwise, of points that are sorted from the top and then from the left.
pub fn hull(points: &[Point]) -> Vec<Point> {
    let half = |points: &mut dyn Iterator<Item = &Point>| {
        let mut kept = Vec::new();
        for &point in points {
            while matches!(kept[..], [.., a, b] if turn(a, b, point) <= 0.0) {
                kept.pop();
            }
            kept.push(point);
        }
        kept.pop();
        kept
    };
    [half(&mut points.iter()), half(&mut points.iter().rev())].concat()
}

/// Whether the corners are on the page and go clockwise around a convex part of it.
pub fn go_clockwise(corners: &Corners) -> bool {
    corners.as_flattened().iter().all(|share| (0.0..=1.0).contains(share))
        && (0..4).all(|first| turn(corners[first], corners[(first + 1) % 4], corners[(first + 2) % 4]) > LEAST_AREA)
}

/// The greater of the width and the height that the corners span.
pub fn span(corners: &Corners) -> f32 {
    let apart = |a: &Point| corners.map(|b| (a[0] - b[0]).max(a[1] - b[1]));
    corners.iter().flat_map(apart).fold(0.0, f32::max)
}

/// From the unit square to four corners. Each field is x, y and the divisor of both.
pub struct Projection {
    pub across: [f32; 3],
    pub down: [f32; 3],
    origin: [f32; 3],
}

impl Projection {
    pub fn onto(&[a, b, c, d]: &Corners) -> Self {
        let opposite = [0, 1].map(|axis| b[axis] + d[axis] - a[axis]);
        // How far the corners are from a parallelogram, in steps along the two sides that meet at `c`.
        let whole = turn(c, b, d);
        let (across, down) = (-turn(c, opposite, d) / whole, -turn(c, b, opposite) / whole);
        let towards = |end: Point, bend: f32| [end[0] * (1.0 + bend) - a[0], end[1] * (1.0 + bend) - a[1], bend];
        Self { across: towards(b, across), down: towards(d, down), origin: [a[0], a[1], 1.0] }
    }

    pub fn of(&self, [u, v]: Point) -> Point {
        let part = |index: usize| self.across[index] * u + self.down[index] * v + self.origin[index];
        let scale = 1.0 / part(2);
        [part(0) * scale, part(1) * scale]
    }

    /// It keeps the space's middle and size, where a box around its slanted corners would overlap its neighbours.
    pub fn of_space(&self, space: &Space) -> Space {
        let at = |across: f32, down: f32| self.of([space.x + space.width * across, space.y + space.height * down]);
        let ends = [at(0.0, 0.5), at(0.5, 0.0), at(1.0, 0.5), at(0.5, 1.0)];
        let [x, y] = [0, 1].map(|axis| ends.iter().map(|end| end[axis]).fold(1.0, f32::min).max(0.0));
        let [right, bottom] = [0, 1].map(|axis| ends.iter().map(|end| end[axis]).fold(0.0, f32::max).min(1.0));
        Space { x, y, width: right - x, height: bottom - y }
    }
}
