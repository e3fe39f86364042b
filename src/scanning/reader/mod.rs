//! An open file, which answers requests about its pages.

mod corners;
mod geometry;
mod kinds;
mod light;
mod panics;
mod pdf;
mod pictures;
mod pixels;
mod regions;
mod spaces;
mod storing;
mod straightening;

use std::borrow::Cow;

use image::RgbImage;

use self::geometry::Projection;
use self::kinds::Kind;
use self::panics::contained;
use crate::scanning::wire::{Answer, Cut, Fault, LONGEST_SIDE, Request, Space, Stage};

/// A cut that spans less of the page than this is taken from a drawing of twice the size.
const SMALL_CUT: f32 = 0.55;

trait Pages {
    fn count(&self) -> usize;

    /// Upright and opaque. A picture comes at about that size, or at its own if that is less.
    fn draw(&self, page: usize, longest_side: u32) -> Result<RgbImage, Fault>;
}

pub struct Source {
    pages: Box<dyn Pages>,
    is_pdf: bool,
    /// By page and longest side. A preview and the cuts that follow it decode a photo once.
    last_drawn: Option<((usize, u32), RgbImage)>,
}

impl Source {
    /// It reads headers alone, so damage further on shows when a page is asked for.
    pub fn open(bytes: Vec<u8>) -> Result<Self, Fault> {
        if Kind::of(&bytes)? != Kind::Pdf {
            return Self::open_picture(bytes);
        }
        Ok(Self { pages: Box::new(contained(|| pdf::Document::open(bytes))?), is_pdf: true, last_drawn: None })
    }

    /// A program that opens files only by this is linked without the PDF reader.
    pub fn open_picture(bytes: Vec<u8>) -> Result<Self, Fault> {
        Ok(Self { pages: Box::new(contained(|| pictures::File::open(bytes))?), is_pdf: false, last_drawn: None })
    }

    pub fn pages(&self) -> usize {
        self.pages.count()
    }

    pub fn answer(&mut self, request: &Request, on_stage: &mut dyn FnMut(Stage)) -> Answer {
        let answer = contained(|| match *request {
            Request::Open => Ok(Answer::Opened { pages: self.pages(), is_pdf: self.is_pdf }),
            Request::Preview { page, longest_side } => self.preview(page, longest_side, on_stage),
            Request::Finish { page, cut, finds_spaces } => self.finish(page, &cut, finds_spaces, on_stage),
        });
        answer.unwrap_or_else(Answer::Refused)
    }

    /// In shares of the upright page, whatever its slant.
    pub fn spaces_as_it_came(&mut self, page: usize) -> Result<Vec<Space>, Fault> {
        contained(|| {
            let may_be_photo = !self.is_pdf;
            let whole = self.drawn(page, LONGEST_SIDE)?;
            let plainly = spaces::find(whole);
            let Some(cut) = may_be_photo.then(|| corners::suggest(whole)).flatten() else { return Ok(plainly) };
            let straightened = spaces::find(&made_of(whole, &cut));
            // Corners that were wrong have cut spaces off.
            if straightened.len() * 10 < plainly.len() * 9 {
                return Ok(plainly);
            }
            let projection = Projection::onto(&cut.corners);
            Ok(straightened.iter().map(|space| projection.of_space(space)).collect())
        })
    }

    fn preview(&mut self, page: usize, side: u32, on_stage: &mut dyn FnMut(Stage)) -> Result<Answer, Fault> {
        let (side, is_pdf) = (side.clamp(1, LONGEST_SIDE), self.is_pdf);
        on_stage(Stage::Reading);
        let whole = self.drawn(page, if is_pdf { side } else { LONGEST_SIDE })?;
        let suggested = if is_pdf { None } else { corners::suggest(whole) };
        Ok(Answer::Preview { picture: storing::store(&pixels::within(whole, side))?, suggested })
    }

    fn finish(
        &mut self,
        page: usize,
        cut: &Cut,
        finds_spaces: bool,
        on_stage: &mut dyn FnMut(Stage),
    ) -> Result<Answer, Fault> {
        if !geometry::go_clockwise(&cut.corners) {
            return Err(Fault::BadCorners);
        }
        on_stage(Stage::Reading);
        let is_small = geometry::span(&cut.corners) < SMALL_CUT;
        let whole = self.drawn(page, if is_small { 2 * LONGEST_SIDE } else { LONGEST_SIDE })?;
        on_stage(Stage::Straightening);
        let sheet = made_of(whole, cut);
        let mut spaces = Vec::new();
        if finds_spaces {
            on_stage(Stage::Finding);
            spaces = spaces::find(&sheet);
        }
        on_stage(Stage::Storing);
        Ok(Answer::Finished { picture: storing::store(&sheet)?, spaces })
    }

    fn drawn(&mut self, page: usize, longest_side: u32) -> Result<&RgbImage, Fault> {
        if page >= self.pages() {
            return Err(Fault::NoSuchPage);
        }
        let wanted = (page, longest_side);
        let kept = self.last_drawn.take().filter(|(key, _)| *key == wanted);
        let picture = kept.map_or_else(|| self.pages.draw(page, longest_side), |(_, picture)| Ok(picture))?;
        Ok(&self.last_drawn.insert((wanted, picture)).1)
    }
}

fn made_of<'a>(page: &'a RgbImage, cut: &Cut) -> Cow<'a, RgbImage> {
    let mut sheet = straightening::straighten(page, cut);
    if cut.evens_out {
        light::even_out(sheet.to_mut());
    }
    sheet
}
