//! The upright box around a space.

use crate::scanning::reader::geometry::Point;
use crate::scanning::wire::Space;

#[derive(Clone, Copy)]
pub struct Frame {
    pub middle: Point,
    pub size: [f32; 2],
}

impl Frame {
    pub fn area(&self) -> f32 {
        self.size[0] * self.size[1]
    }

    pub fn shortest(&self) -> f32 {
        self.size[0].min(self.size[1])
    }

    pub fn longest(&self) -> f32 {
        self.size[0].max(self.size[1])
    }

    /// The share of this frame that the other covers.
    pub fn share_in(&self, other: &Self) -> f32 {
        let common = |axis: usize| {
            let (own, theirs) = (self.size[axis], other.size[axis]);
            ((own + theirs) / 2.0 - (self.middle[axis] - other.middle[axis]).abs()).clamp(0.0, own.min(theirs))
        };
        common(0) * common(1) / self.area()
    }

    /// Whether the two are nearly the same box.
    pub fn matches(&self, other: &Self, least_share: f32) -> bool {
        self.is_within(other, 0.5) && self.share_in(other) > least_share && other.share_in(self) > least_share
    }

    /// Whether the other's middle is within so many of this one's widths and heights.
    pub fn is_within(&self, other: &Self, sizes: f32) -> bool {
        (0..2).all(|axis| (self.middle[axis] - other.middle[axis]).abs() < sizes * self.size[axis])
    }

    pub fn is_sized_like(&self, other: &Self) -> bool {
        (0..2)
            .all(|axis| (self.size[axis] - other.size[axis]).abs() < 1.5 + 0.08 * (self.size[axis] + other.size[axis]))
    }

    pub fn as_shares_of(&self, page: [f32; 2]) -> Space {
        let edge =
            |side: f32| [0, 1].map(|axis| ((self.middle[axis] + side * self.size[axis]) / page[axis]).clamp(0.0, 1.0));
        let ([x, y], [right, bottom]) = (edge(-0.5), edge(0.5));
        Space { x, y, width: right - x, height: bottom - y }
    }
}
