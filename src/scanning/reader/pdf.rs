//! Draws the pages of a PDF.

use hayro::hayro_interpret::font::GlyphRun;
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps, InterpreterCache,
    InterpreterSettings, SoftMask, interpret_page,
};
use hayro::hayro_syntax::object::Object;
use hayro::hayro_syntax::object::dict::keys::{HEIGHT, WIDTH};
use hayro::hayro_syntax::page::Page;
use hayro::hayro_syntax::{DecryptionError, LoadPdfError, Pdf};
use hayro::kurbo::{Affine, BezPath, Rect};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};
use image::RgbImage;

use super::kinds::check_pixels;
use super::{Pages, pixels};
use crate::scanning::wire::{Fault, MOST_PAGES};

pub struct Document(Pdf);

impl Document {
    pub fn open(bytes: Vec<u8>) -> Result<Self, Fault> {
        let pdf = Pdf::new(bytes).map_err(|error| match error {
            LoadPdfError::Decryption(DecryptionError::InvalidEncryption) | LoadPdfError::Invalid => Fault::Damaged,
            LoadPdfError::Decryption(_) => Fault::Locked,
        })?;
        match pdf.pages().len() {
            0 => return Err(Fault::Damaged),
            1..=MOST_PAGES => {}
            _ => return Err(Fault::TooManyPages),
        }
        for object in pdf.objects() {
            if let Object::Stream(stream) = object
                && let (Some(width), Some(height)) = (stream.dict().get(WIDTH), stream.dict().get(HEIGHT))
            {
                check_pixels(width, height)?;
            }
        }
        Ok(Self(pdf))
    }
}

impl Pages for Document {
    fn count(&self) -> usize {
        self.0.pages().len()
    }

    fn draw(&self, page: usize, longest_side: u32) -> Result<RgbImage, Fault> {
        let page = self.0.pages().get(page).ok_or(Fault::NoSuchPage)?;
        let (width, height) = page.render_dimensions();
        if !(width * height).is_normal() {
            return Err(Fault::Damaged);
        }
        check_inline_pictures(page)?;
        // The renderer rounds its size down.
        let scale = |side: f32| ((side / width.max(height) * longest_side as f32).round().max(1.0) + 0.01) / side;
        let size = PixmapSettings { x_scale: scale(width), y_scale: scale(height), bg_color: WHITE };
        // Hinting is for a screen's own pixels, and this picture will be shown at any size.
        let manner = RenderSettings { hinting: false, ..RenderSettings::default() };
        let drawn = hayro::render(page, &RenderCache::new(), &InterpreterSettings::default(), &manner, &size);
        let colours = drawn.data().iter().map(|pixel| [pixel.r, pixel.g, pixel.b]).collect();
        Ok(pixels::picture_of(drawn.width().into(), drawn.height().into(), colours))
    }
}

/// These are no objects of the file, so only going through the page finds them.
fn check_inline_pictures(page: &Page) -> Result<(), Fault> {
    let (cache, mut sizes) = (InterpreterCache::new(), SizeCheck(Ok(())));
    let (width, height) = page.render_dimensions();
    let place = Affine::new(page.initial_transform(true).as_coeffs());
    let area = Rect::new(0.0, 0.0, width.into(), height.into());
    interpret_page(
        page,
        &mut Context::new(place, area, &cache, page.xref(), InterpreterSettings::default()),
        &mut sizes,
    );
    sizes.0
}

/// It draws nothing, and decodes no picture.
struct SizeCheck(Result<(), Fault>);

impl<'a> Device<'a> for SizeCheck {
    fn draw_image(&mut self, image: Image<'a, '_>, _: ImageDrawProps<'a>) {
        self.0 = self.0.and(check_pixels(image.width(), image.height()));
    }

    fn draw_path(&mut self, _: &BezPath, _: DrawProps<'a>, _: &DrawMode) {}
    fn draw_glyph_run(&mut self, _: &GlyphRun<'_, 'a>, _: DrawProps<'a>, _: &DrawMode) {}
    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn pop_clip(&mut self) {}
    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode, _: bool, _: bool) {}
    fn pop_transparency_group(&mut self) {}
}
