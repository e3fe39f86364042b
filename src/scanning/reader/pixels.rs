//! Resizing, and filters on one channel. They work on whole rows, which the compiler turns into vector instructions.

use std::borrow::Cow;

use image::RgbImage;

pub type Colour = [u8; 3];

pub fn picture_of(width: u32, height: u32, colours: Vec<Colour>) -> RgbImage {
    RgbImage::from_raw(width, height, colours.into_flattened()).expect("a colour for each pixel")
}

pub fn colours_of(picture: &RgbImage) -> &[Colour] {
    picture.as_chunks().0
}

/// Never enlarged.
pub fn within(picture: &RgbImage, longest_side: u32) -> Cow<'_, RgbImage> {
    with_longest_side(picture, longest_side.min(picture.width().max(picture.height())))
}

pub fn with_longest_side(picture: &RgbImage, longest_side: u32) -> Cow<'_, RgbImage> {
    let scale = f64::from(longest_side) / f64::from(picture.width().max(picture.height()));
    let (width, height) =
        [picture.width(), picture.height()].map(|side| (f64::from(side) * scale).round() as u32).into();
    if (width, height) == picture.dimensions() {
        return Cow::Borrowed(picture);
    }
    Cow::Owned(resized(picture, width.max(1), height.max(1)))
}

/// By the mean of what each new pixel covers. `image` takes several times as long.
fn resized(picture: &RgbImage, width: u32, height: u32) -> RgbImage {
    let (across, row_length) = (shares(picture.width(), width), picture.width() as usize * 3);
    let mut colours = Vec::with_capacity(width as usize * height as usize);
    let mut sums = vec![0_u16; row_length];
    for (first_row, weights) in shares(picture.height(), height) {
        sums.fill(0);
        for (row, weight) in picture.as_raw()[first_row * row_length..].chunks(row_length).zip(weights) {
            sums.iter_mut().zip(row).for_each(|(sum, &level)| *sum += u16::from(level) * weight);
        }
        let row = sums.as_chunks::<3>().0;
        colours.extend(across.iter().map(|(first, weights)| {
            let mut sum = [1 << 15; 3];
            for (colour, &weight) in row[*first..].iter().zip(weights) {
                (0..3).for_each(|channel| sum[channel] += u32::from(colour[channel]) * u32::from(weight));
            }
            sum.map(|level: u32| (level >> 16) as u8)
        }));
    }
    picture_of(width, height, colours)
}

/// For each new pixel of a line, the first old one that it covers, and weights that add up to 256.
fn shares(old: u32, new: u32) -> Vec<(usize, Vec<u16>)> {
    let step = f64::from(old) / f64::from(new);
    let of_pixel = |index: u32| {
        let (middle, reach) = ((f64::from(index) + 0.5) * step, step.max(1.0) / 2.0);
        let (from, to) = ((middle - reach).max(0.0), (middle + reach).min(old.into()));
        let before = |edge: usize| (((edge as f64 - from) / (to - from)).clamp(0.0, 1.0) * 256.0).round() as u16;
        (from as usize, (from as usize..to.ceil() as usize).map(|pixel| before(pixel + 1) - before(pixel)).collect())
    };
    (0..new).map(of_pixel).collect()
}

/// One level for each pixel, row by row.
#[derive(Clone)]
pub struct Plane {
    pub width: usize,
    pub height: usize,
    pub levels: Vec<u8>,
}

impl Plane {
    pub fn of(picture: &RgbImage, level: impl Fn(Colour) -> u8) -> Self {
        let levels = colours_of(picture).iter().copied().map(level).collect();
        Self { width: picture.width() as usize, height: picture.height() as usize, levels }
    }

    pub fn channels(picture: &RgbImage) -> [Self; 3] {
        [0, 1, 2].map(|channel| Self::of(picture, |colour| colour[channel]))
    }

    /// Beyond the border, the nearest pixel.
    pub fn at(&self, [x, y]: [f32; 2]) -> u8 {
        self.levels[(y as usize).min(self.height - 1) * self.width + (x as usize).min(self.width - 1)]
    }

    pub fn with(mut self, other: &Self, join: impl Fn(u8, u8) -> u8) -> Self {
        self.levels.iter_mut().zip(&other.levels).for_each(|(own, &theirs)| *own = join(*own, theirs));
        self
    }

    pub fn smoothed(&self) -> Self {
        self.filtered(1, |a, b, c| ((u16::from(a) + 2 * u16::from(b) + u16::from(c) + 2) / 4) as u8)
    }

    /// The highest level within that many pixels.
    pub fn highest(&self, reach: usize) -> Self {
        self.spread(reach, |a, b, c| a.max(b).max(c))
    }

    pub fn lowest(&self, reach: usize) -> Self {
        self.spread(reach, |a, b, c| a.min(b).min(c))
    }

    /// Dark lines up to twice that wide take the level of what is beside them.
    pub fn without_lines(&self, reach: usize) -> Self {
        self.highest(reach).lowest(reach)
    }

    /// How much the level changes around each pixel.
    pub fn changes(&self) -> Self {
        self.highest(1).with(&self.lowest(1), |high, low| high - low)
    }

    /// Each pass can triple the width that is covered.
    fn spread(&self, reach: usize, pick: impl Fn(u8, u8, u8) -> u8 + Copy) -> Self {
        let (mut plane, mut covered) = (self.filtered(1, pick), 1);
        while covered < reach {
            let step = (2 * covered + 1).min(reach - covered);
            (plane, covered) = (plane.filtered(step, pick), covered + step);
        }
        plane
    }

    /// Joins each pixel with the two that are `step` away, down and then across.
    fn filtered(&self, step: usize, join: impl Fn(u8, u8, u8) -> u8) -> Self {
        let Self { width, height, .. } = *self;
        let row = |y: usize| &self.levels[y.min(height - 1) * width..][..width];
        let (mut levels, mut padded) = (vec![0; width * height], vec![0; width + 2 * step]);
        let join_rows = |into: &mut [u8], [first, second, third]: [&[u8]; 3]| {
            for (((level, &a), &b), &c) in into.iter_mut().zip(first).zip(second).zip(third) {
                *level = join(a, b, c);
            }
        };
        for (y, into) in levels.chunks_mut(width).enumerate() {
            join_rows(&mut padded[step..], [row(y.saturating_sub(step)), row(y), row(y + step)]);
            let (first, last) = (padded[step], padded[step + width - 1]);
            padded[..step].fill(first);
            padded[step + width..].fill(last);
            join_rows(into, [&padded, &padded[step..], &padded[2 * step..]]);
        }
        Self { width, height, levels }
    }
}

/// The greatest change in any channel, so that two colours of one brightness have an edge between them.
pub fn edges([red, green, blue]: &[Plane; 3]) -> Plane {
    red.changes().with(&green.changes(), u8::max).with(&blue.changes(), u8::max)
}

pub fn brightness([red, green, blue]: Colour) -> u8 {
    ((u16::from(red) * 77 + u16::from(green) * 150 + u16::from(blue) * 29) >> 8) as u8
}
