//! Takes the part of a page within four corners, as if seen from straight above.

use std::borrow::Cow;

use image::{RgbImage, imageops};

use super::geometry::{Projection, distance};
use super::pixels::{self, Colour};
use crate::scanning::wire::{Corners, Cut, LONGEST_SIDE};

/// That of a phone's main camera, in longest sides of its photo.
const FOCAL_LENGTH: f32 = 0.8;
/// Perspective is trusted to change the proportions this much, since the photo may be a crop or from another lens.
const MOST_STRETCH: f32 = 1.5;

pub fn straighten<'a>(page: &'a RgbImage, cut: &Cut) -> Cow<'a, RgbImage> {
    let mut corners = cut.corners.map(|[x, y]| [x * page.width() as f32, y * page.height() as f32]);
    let [a, b, c, d] = corners;
    let turns = usize::from(cut.quarter_turns % 4);
    let is_upright_box = a[1] == b[1] && b[0] == c[0] && c[1] == d[1] && d[0] == a[0] && a[0] < c[0];
    if !is_upright_box {
        corners.rotate_right(turns);
        return Cow::Owned(fitted(warped(page, &corners)));
    }
    // Whole pixels are copied, which keeps a drawing sharp.
    let part = if cut.corners == Cut::WHOLE.corners {
        pixels::within(page, LONGEST_SIDE)
    } else {
        let (left, top) = (a[0] as u32, a[1] as u32);
        let (width, height) = (c[0].ceil() as u32 - left, c[1].ceil() as u32 - top);
        Cow::Owned(fitted(imageops::crop_imm(page, left, top, width, height).to_image()))
    };
    match turns {
        0 => part,
        1 => Cow::Owned(imageops::rotate90(&*part)),
        2 => Cow::Owned(imageops::rotate180(&*part)),
        _ => Cow::Owned(imageops::rotate270(&*part)),
    }
}

fn fitted(part: RgbImage) -> RgbImage {
    match pixels::within(&part, LONGEST_SIDE) {
        Cow::Owned(smaller) => smaller,
        Cow::Borrowed(_) => part,
    }
}

/// The sheet's own proportions, at as many pixels as the photo has of it.
fn size_of_sheet(page: &RgbImage, corners: &Corners) -> [u32; 2] {
    let [a, b, c, d] = *corners;
    let (width, height) = ((distance(a, b) + distance(d, c)) / 2.0, (distance(a, d) + distance(b, c)) / 2.0);
    let (page_width, page_height) = (page.width() as f32, page.height() as f32);
    let Projection { across, down, .. } =
        Projection::onto(&corners.map(|[x, y]| [x - page_width / 2.0, y - page_height / 2.0]));
    let length = |[x, y, depth]: [f32; 3]| x.hypot(y).hypot(depth * FOCAL_LENGTH * page_width.max(page_height));
    let stretch = (length(across) / length(down) * height / width).clamp(1.0 / MOST_STRETCH, MOST_STRETCH).sqrt();
    [width * stretch, height / stretch].map(|side| (side.round() as u32).max(1))
}

fn warped(page: &RgbImage, corners: &Corners) -> RgbImage {
    let ([width, height], projection) = (size_of_sheet(page, corners), Projection::onto(corners));
    let (source, stride) = (pixels::colours_of(page), page.width() as usize);
    let last = [page.width() - 1, page.height() - 1].map(|last| last as f32);
    let mut colours = Vec::with_capacity(width as usize * height as usize);
    let step = 1.0 / width as f32;
    for row in 0..height {
        let down = (row as f32 + 0.5) / height as f32;
        colours.extend((0..width).map(|column| {
            let [x, y] = projection.of([(column as f32 + 0.5) * step, down]);
            // In 256ths of a pixel. On the last row and column the remainder is 0, so nothing beyond is read.
            let in_parts = |place: f32, last: f32| ((place - 0.5).clamp(0.0, last) * 256.0) as u32;
            let (x, y) = (in_parts(x, last[0]), in_parts(y, last[1]));
            let (first, across, down) = ((y >> 8) as usize * stride + (x >> 8) as usize, x & 255, y & 255);
            let (right, below) = (usize::from(across > 0), if down > 0 { stride } else { 0 });
            let in_row = |first: usize| mixed(packed(source[first]), packed(source[first + right]), across);
            let colour = mixed(in_row(first), in_row(first + below), down);
            [colour as u8, (colour >> 16) as u8, (colour >> 32) as u8]
        }));
    }
    pixels::picture_of(width, height, colours)
}

/// With 16 bits for each channel, one multiplication serves all three.
fn packed([red, green, blue]: Colour) -> u64 {
    u64::from(red) | u64::from(green) << 16 | u64::from(blue) << 32
}

fn mixed(first: u64, second: u64, share: u32) -> u64 {
    (first * u64::from(256 - share) + second * u64::from(share) + packed([128; 3])) >> 8 & packed([255; 3])
}
