//! Players' own pictures in a PDF.

use std::sync::Arc;

use krilla::geom::{Size, Transform};
use krilla::image::Image;
use krilla::surface::Surface;

use crate::drawing::Area;
use crate::saves::ScanFile;

/// Each player's copy of a page has the same picture, which is read once and is in the file once.
#[derive(Default)]
pub struct ScanWriter(Vec<(Arc<str>, Option<Image>)>);

impl ScanWriter {
    /// `None` if the picture is not at hand. What lies beneath it then shows.
    pub fn draw(&mut self, surface: &mut Surface, address: Option<&Arc<str>>, area: Area) -> Option<()> {
        let (image, size) = (self.image_at(address?)?, Size::from_wh(area.width, area.height)?);
        surface.push_transform(&Transform::from_translate(area.x, area.y));
        surface.draw_image(image, size);
        surface.pop();
        Some(())
    }

    fn image_at(&mut self, address: &Arc<str>) -> Option<Image> {
        if let Some((_, image)) = self.0.iter().find(|(known, _)| known == address) {
            return image.clone();
        }
        let ScanFile { media_type, bytes, .. } = ScanFile::of_address(address).ok()?;
        let read = if media_type == "image/png" { Image::from_png } else { Image::from_jpeg };
        let image = read(bytes.into(), true).ok();
        self.0.push((address.clone(), image.clone()));
        image
    }
}
