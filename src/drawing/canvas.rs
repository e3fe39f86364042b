//! What a sheet is drawn on.
//!
//! From the bottom up, the layers are the ground, the highlights, the print's lines, the marks and the tags. The ground
//! and the lines never change during a game, so the page asks for them once and for the rest after every tap.

use super::area::Area;
use super::layer::Layer;
use super::layout::{Layout, Size};
use super::target::{Group, Target};
use crate::words::Message;

/// All that one seat's sheet shows at one moment.
pub trait Sheet {
    fn draw(&self, layout: Layout, page: Area, canvas: &mut Canvas);

    /// Tells apart the prints of a sheet that has several pages.
    fn page(&self) -> usize {
        0
    }
}

/// What is the same on every sheet of a game, in one layout and size.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Print {
    /// Paper and panels, which a highlight covers.
    pub ground: Layer,
    pub lines: Layer,
}

/// What changes in play.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Play {
    /// Under the print's lines: offers, and what the dice point at.
    pub highlights: Layer,
    /// What the pen has written. A new mark is seen to be drawn.
    pub marks: Layer,
    /// Over everything, and never animated: prices, warnings, and whatever else comes and goes.
    pub tags: Layer,
    pub groups: Vec<Group>,
    /// What a screen reader is told of the parts that have no target.
    pub captions: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Canvas {
    /// `None` while nobody wants it.
    pub print: Option<Print>,
    pub play: Play,
    /// It is only to be looked at, so it has no buttons.
    is_still: bool,
}

impl Canvas {
    pub fn whole(sheet: &dyn Sheet, layout: Layout, size: Size) -> Self {
        Self::drawn(Some(Print::default()), sheet, layout, Area::sized(size.width, size.height))
    }

    /// For a figure or a picture to share.
    pub fn still(sheet: &dyn Sheet, layout: Layout, size: Size) -> Self {
        let mut canvas = Self { print: Some(Print::default()), play: Play::default(), is_still: true };
        sheet.draw(layout, Area::sized(size.width, size.height), &mut canvas);
        canvas
    }

    /// Draws a sheet that is only to be looked at, on a canvas that would have buttons.
    pub fn draw_still(&mut self, sheet: &dyn Sheet, layout: Layout, page: Area) {
        self.is_still = true;
        sheet.draw(layout, page, self);
        self.play.groups.clear();
    }

    /// The sheet in its place on a printed page.
    pub fn on_paper(sheet: &dyn Sheet, area: Area) -> Layer {
        Self::drawn(Some(Print::default()), sheet, Layout::Paper, area).flattened()
    }

    /// Every layer in one.
    pub fn flattened(self) -> Layer {
        let (print, play) = (self.print.unwrap_or_default(), self.play);
        let layers = [print.ground, play.highlights, print.lines, play.marks, play.tags];
        Layer(layers.into_iter().flat_map(|layer| layer.0).collect())
    }

    pub fn without_print(sheet: &dyn Sheet, layout: Layout, size: Size) -> Play {
        Self::drawn(None, sheet, layout, Area::sized(size.width, size.height)).play
    }

    fn drawn(print: Option<Print>, sheet: &dyn Sheet, layout: Layout, page: Area) -> Self {
        let mut canvas = Self { print, play: Play::default(), is_still: false };
        sheet.draw(layout, page, &mut canvas);
        canvas
    }

    /// Draws on the ground, if the print is wanted. Nothing that `draw` does may depend on the state of play.
    pub fn ground(&mut self, draw: impl FnOnce(&mut Layer)) {
        if let Some(print) = &mut self.print {
            draw(&mut print.ground);
        }
    }

    /// The same for the print's lines.
    pub fn print(&mut self, draw: impl FnOnce(&mut Layer)) {
        if let Some(print) = &mut self.print {
            draw(&mut print.lines);
        }
    }

    /// Whether it is only to be looked at, so that a sheet with several pages has to show them all.
    pub fn is_still(&self) -> bool {
        self.is_still
    }

    pub fn highlights(&mut self) -> &mut Layer {
        &mut self.play.highlights
    }

    pub fn marks(&mut self) -> &mut Layer {
        &mut self.play.marks
    }

    pub fn tags(&mut self) -> &mut Layer {
        &mut self.play.tags
    }

    /// Starts a tab stop, which holds the targets that follow.
    pub fn group(&mut self, label: Message) {
        self.play.groups.push(Group { label, targets: Vec::new() });
    }

    /// Adds a target to the latest group, with gold behind it if it is offered.
    pub fn target(&mut self, target: Target) {
        if target.is_offered {
            self.highlights().offer(target.area);
        }
        match self.play.groups.last_mut() {
            Some(group) => group.targets.push(target),
            None => self.play.groups.push(Group { label: target.label.clone(), targets: vec![target] }),
        }
    }

    /// A button that tells what all of some things do, where their tiles are too small to say.
    pub fn reference_button(&mut self, cell: String, name: Message, area: Area) {
        if !self.is_still {
            self.print(|print| print.book(&name.text(), area));
            self.target(Target::new(cell, area, name.clone(), name));
        }
    }

    pub fn caption(&mut self, caption: Message) {
        self.play.captions.push(caption);
    }
}

impl Play {
    pub fn targets(&self) -> impl Iterator<Item = &Target> {
        self.groups.iter().flat_map(|group| &group.targets)
    }
}
