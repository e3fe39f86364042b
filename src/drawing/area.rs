//! A rectangle on a sheet, and ways to divide it.

use crate::rules::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub const fn sized(width: f32, height: f32) -> Self {
        Self::new(0.0, 0.0, width, height)
    }

    pub fn around((x, y): (f32, f32), width: f32, height: f32) -> Self {
        Self::new(x - width / 2.0, y - height / 2.0, width, height)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn centre(self) -> (f32, f32) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn shorter_side(self) -> f32 {
        self.width.min(self.height)
    }

    /// An area of this size with the same centre.
    #[must_use]
    pub fn centred(self, width: f32, height: f32) -> Self {
        Self::around(self.centre(), width, height)
    }

    /// The largest with the same centre that is this many times as wide as it is high.
    #[must_use]
    pub fn fitted(self, aspect: f32) -> Self {
        let width = self.width.min(self.height * aspect);
        self.centred(width, width / aspect)
    }

    /// Where a point of a picture lies, if that fills this area.
    pub fn at(self, point: Point) -> (f32, f32) {
        let (across, down) = point.shares();
        (self.x + across * self.width, self.y + down * self.height)
    }

    #[must_use]
    pub fn square(self, side: f32) -> Self {
        self.centred(side, side)
    }

    /// Smaller by a margin at the sides, and another above and below.
    #[must_use]
    pub fn inset(self, across: f32, down: f32) -> Self {
        self.centred(self.width - 2.0 * across, self.height - 2.0 * down)
    }

    #[must_use]
    pub fn moved(self, across: f32, down: f32) -> Self {
        Self { x: self.x + across, y: self.y + down, ..self }
    }

    /// The strip that is cut off, and the rest. The other three cuts give the strip first too.
    pub fn cut_top(self, height: f32) -> (Self, Self) {
        (Self { height, ..self }, Self { y: self.y + height, height: self.height - height, ..self })
    }

    pub fn cut_bottom(self, height: f32) -> (Self, Self) {
        let (rest, strip) = self.cut_top(self.height - height);
        (strip, rest)
    }

    pub fn cut_left(self, width: f32) -> (Self, Self) {
        (Self { width, ..self }, Self { x: self.x + width, width: self.width - width, ..self })
    }

    pub fn cut_right(self, width: f32) -> (Self, Self) {
        let (rest, strip) = self.cut_left(self.width - width);
        (strip, rest)
    }

    /// One of `count` equal columns, counted from 0.
    #[must_use]
    pub fn column(self, index: usize, count: usize, gap: f32) -> Self {
        let pitch = (self.width + gap) / count.max(1) as f32;
        Self { x: self.x + pitch * index as f32, width: pitch - gap, ..self }
    }

    #[must_use]
    pub fn row(self, index: usize, count: usize, gap: f32) -> Self {
        let pitch = (self.height + gap) / count.max(1) as f32;
        Self { y: self.y + pitch * index as f32, height: pitch - gap, ..self }
    }

    /// One place of a grid, in reading order.
    #[must_use]
    pub fn in_grid(self, index: usize, columns: usize, rows: usize, gap: f32) -> Self {
        let columns = columns.max(1);
        self.row(index / columns, rows, gap).column(index % columns, columns, gap)
    }

    /// Columns that share the width in these proportions.
    pub fn columns<const N: usize>(self, shares: [f32; N], gap: f32) -> [Self; N] {
        divide(self.x, self.width, shares, gap).map(|(x, width)| Self { x, width, ..self })
    }

    pub fn rows<const N: usize>(self, shares: [f32; N], gap: f32) -> [Self; N] {
        divide(self.y, self.height, shares, gap).map(|(y, height)| Self { y, height, ..self })
    }
}

/// The start and length of each share.
fn divide<const N: usize>(mut start: f32, length: f32, shares: [f32; N], gap: f32) -> [(f32, f32); N] {
    let unit = (length - gap * (N as f32 - 1.0)) / shares.iter().sum::<f32>();
    shares.map(|share| {
        let part = (start, share * unit);
        start += part.1 + gap;
        part
    })
}
