//! What a camera does to a sheet.

use image::{Rgb, RgbImage, imageops};
use pipsheet::scanning::wire::Space;

use super::middle;

const TABLE: Rgb<u8> = Rgb([125, 88, 56]);
const LAMP: [f32; 3] = [1.0, 0.95, 0.85];
/// From shares of the photo to shares of the sheet: x, y and the divisor of both.
const SLANT: [[f32; 3]; 3] = [[1.3, 0.16, -0.17], [-0.05, 1.4, -0.07], [0.0, 0.16, 1.0]];

pub fn blurred(sheet: &RgbImage) -> RgbImage {
    imageops::blur(sheet, 1.2)
}

/// Under a yellow lamp, with little more than half as much light in one corner.
pub fn shaded(sheet: &RgbImage) -> RgbImage {
    RgbImage::from_fn(sheet.width(), sheet.height(), |x, y| {
        let light = 0.95 - 0.25 * x as f32 / sheet.width() as f32 - 0.15 * y as f32 / sheet.height() as f32;
        Rgb([0, 1, 2].map(|channel| (f32::from(sheet[(x, y)][channel]) * light * LAMP[channel]) as u8))
    })
}

/// On a table, turned a little and seen from its foot.
pub fn slanted(sheet: &RgbImage) -> RgbImage {
    let (width, height) = (sheet.width() * 5 / 4, sheet.height() * 5 / 4);
    RgbImage::from_fn(width, height, |x, y| {
        let [across, down] = on_sheet([x as f32 / width as f32, y as f32 / height as f32]);
        imageops::sample_bilinear(sheet, across, down).unwrap_or(TABLE)
    })
}

/// Where on the sheet a space of the [`slanted`] photo lies.
pub fn unslanted(space: &Space) -> Space {
    let [x, y] = middle(space);
    let (left, right) = (on_sheet([space.x, y])[0], on_sheet([space.x + space.width, y])[0]);
    let (top, bottom) = (on_sheet([x, space.y])[1], on_sheet([x, space.y + space.height])[1]);
    Space { x: left, y: top, width: right - left, height: bottom - top }
}

fn on_sheet([x, y]: [f32; 2]) -> [f32; 2] {
    let [across, down, divisor] = SLANT.map(|row| row[0] * x + row[1] * y + row[2]);
    [across / divisor, down / divisor]
}
