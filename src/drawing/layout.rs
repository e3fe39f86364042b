//! The ways in which a sheet's regions are arranged, and choosing one for the room that there is.

use super::icon::Icon;
use crate::words::Message;

/// The wide layout has small print, which is too small below this many pixels to the unit.
const LEAST_WIDE_SCALE: f32 = 0.93;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// A phone or a tablet, held upright.
    Upright,
    /// A phone on its side.
    Sideways,
    /// A laptop, or a tablet on its side.
    Wide,
    Paper,
    /// One of [`Layouts::regions`] by itself, for the large sheet.
    Region(usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    pub width: f32,
    pub height: f32,
}

impl Size {
    pub const fn new(width: f32, height: f32) -> Self {
        Self { width, height }
    }
}

/// The sizes at which a layout can be drawn, in its own units. At the least, a unit is about a pixel on the smallest
/// screen that the layout is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    pub least: Size,
    pub most: Size,
}

impl Stretch {
    pub const fn new(widths: [f32; 2], heights: [f32; 2]) -> Self {
        Self { least: Size::new(widths[0], heights[0]), most: Size::new(widths[1], heights[1]) }
    }

    /// The pixels to a unit in a room of this many pixels.
    pub fn scale_in(self, room: Size) -> f32 {
        (room.width / self.least.width).min(room.height / self.least.height)
    }

    /// The size that fills most of the room, in whole units.
    pub fn size_in(self, room: Size) -> Size {
        let scale = self.scale_in(room);
        let side = |pixels: f32, least: f32, most: f32| (pixels / scale).round().max(least).min(most);
        Size::new(
            side(room.width, self.least.width, self.most.width),
            side(room.height, self.least.height, self.most.height),
        )
    }
}

/// A part of a sheet that the large sheet shows by itself.
pub struct Region {
    pub name: Message,
    pub icon: Icon,
    pub stretch: Stretch,
    /// It is the same on every seat's sheet.
    pub is_shared: bool,
}

impl Region {
    pub const fn new(name: Message, icon: Icon, widths: [f32; 2], heights: [f32; 2]) -> Self {
        Self { name, icon, stretch: Stretch::new(widths, heights), is_shared: false }
    }

    #[must_use]
    pub const fn shared(mut self) -> Self {
        self.is_shared = true;
        self
    }
}

/// The layouts of one game on the screen.
pub struct Layouts {
    pub upright: Stretch,
    pub sideways: Stretch,
    pub wide: Stretch,
    pub regions: &'static [Region],
}

impl Layouts {
    /// The layout that shows the whole sheet best in a room of this many pixels, and its size.
    pub fn whole_in(&self, room: Size) -> (Layout, Size) {
        let (layout, stretch) = if room.width > room.height && self.wide.scale_in(room) >= LEAST_WIDE_SCALE {
            (Layout::Wide, self.wide)
        } else if self.sideways.scale_in(room) > self.upright.scale_in(room) {
            (Layout::Sideways, self.sideways)
        } else {
            (Layout::Upright, self.upright)
        };
        (layout, stretch.size_in(room))
    }

    pub fn region_in(&self, region: usize, room: Size) -> (Layout, Size) {
        match self.regions.get(region) {
            Some(Region { stretch, .. }) => (Layout::Region(region), stretch.size_in(room)),
            None => self.whole_in(room),
        }
    }
}
