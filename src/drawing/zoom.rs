//! How much of a page is in view, and where that puts it on the screen.

use super::area::Area;
use super::layout::Size;
use crate::rules::Point;

const LARGEST_SCALE: f32 = 10.0;
/// How far a page's edge can be pulled into the room, in pixels, so that a finger can reach what lies along it.
const SLACK: f32 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zoom {
    /// It is 1 when the whole page just fits.
    scale: f32,
    /// What is in the middle of the room, in shares of the page.
    centre: (f32, f32),
}

impl Zoom {
    pub const WHOLE: Self = Self { scale: 1.0, centre: (0.5, 0.5) };

    pub fn scale(self) -> f32 {
        self.scale
    }
}

/// A page in its room. All lengths are in pixels, from the room's top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    room: Area,
    /// The page, when it is whole.
    pub fitted: Area,
    pub zoom: Zoom,
}

impl Lens {
    pub fn new(room: Size, margin: f32, aspect: f32, zoom: Zoom) -> Self {
        let room = Area::sized(room.width, room.height);
        let inside = room.centred((room.width - 2.0 * margin).max(1.0), (room.height - 2.0 * margin).max(1.0));
        Self { room, fitted: inside.fitted(aspect), zoom }.kept_in_view()
    }

    /// Where the page lies now.
    pub fn page(self) -> Area {
        let (Zoom { scale, centre }, (x, y)) = (self.zoom, self.room.centre());
        let (width, height) = (self.fitted.width * scale, self.fitted.height * scale);
        Area::new(x - centre.0 * width, y - centre.1 * height, width, height)
    }

    pub fn centre(self) -> (f32, f32) {
        self.room.centre()
    }

    /// The nearest point of the page.
    pub fn point_at(self, (x, y): (f32, f32)) -> Point {
        let page = self.page();
        Point::at_shares((x - page.x) / page.width, (y - page.y) / page.height)
    }

    /// Enlarges the page, and brings what was at `from` to `to`.
    #[must_use]
    pub fn moved(self, factor: f32, from: (f32, f32), to: (f32, f32)) -> Self {
        let (page, scale) = (self.page(), (self.zoom.scale * factor).clamp(1.0, LARGEST_SCALE));
        let (held, middle) = (((from.0 - page.x) / page.width, (from.1 - page.y) / page.height), self.centre());
        let centre = (
            held.0 + (middle.0 - to.0) / (self.fitted.width * scale),
            held.1 + (middle.1 - to.1) / (self.fitted.height * scale),
        );
        Self { zoom: Zoom { scale, centre }, ..self }.kept_in_view()
    }

    /// Moves the page just enough to bring this part of it into the room.
    #[must_use]
    pub fn revealing(self, part: Area) -> Self {
        let shift = |start: f32, end: f32, length: f32| (length - end).min(0.0).max(-start);
        let by = (shift(part.x, part.right(), self.room.width), shift(part.y, part.bottom(), self.room.height));
        self.moved(1.0, (0.0, 0.0), by)
    }

    fn kept_in_view(self) -> Self {
        let (Zoom { scale, centre }, Self { room, fitted, .. }) = (self.zoom, self);
        let kept = |share: f32, page: f32, room: f32| {
            let slack = SLACK * (scale - 1.0).min(1.0);
            let leeway = ((page * scale - room) / 2.0 + slack).max(0.0) / (page * scale);
            share.max(0.5 - leeway).min(0.5 + leeway)
        };
        let centre = (kept(centre.0, fitted.width, room.width), kept(centre.1, fitted.height, room.height));
        Self { zoom: Zoom { scale, centre }, ..self }
    }
}
