//! Writes a picture's file from its pixels alone, so that none of the original's metadata can be in it.

use std::cmp::Reverse;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::RgbImage;
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};

use super::pixels::{Colour, colours_of};
use crate::scanning::wire::{Fault, MOST_PICTURE_BYTES, Picture};

/// Each is tried if the one before made too large a file. At the last, even noise fits.
const QUALITIES: [u8; 4] = [80, 60, 40, 20];
/// A picture with fewer pixels is enlarged on a phone, where the flaws of a JPEG would show.
const SMALL_PICTURE: usize = 1_000_000;
const QUALITY_OF_SMALL: u8 = 90;
/// In a drawing, at least this share of the pixels repeat the one before.
const FLAT_SHARE: f32 = 0.85;
/// A drawing with more than this share of its pixels outside the palette has artwork in it.
const STRAY_SHARE: f32 = 0.005;

pub fn store(picture: &RgbImage) -> Result<Picture, Fault> {
    let fits = |file: &Vec<u8>| file.len() <= MOST_PICTURE_BYTES;
    let (kind, file) = match png_of_drawing(picture).filter(fits) {
        Some(file) => ("png", file),
        None => {
            ("jpeg", QUALITIES.iter().filter_map(|&quality| jpeg(picture, quality)).find(fits).ok_or(Fault::Crashed)?)
        }
    };
    let mut address = format!("data:image/{kind};base64,");
    BASE64_STANDARD.encode_string(file, &mut address);
    Ok(Picture { address, width: picture.width(), height: picture.height() })
}

fn jpeg(picture: &RgbImage, quality: u8) -> Option<Vec<u8>> {
    let (mut file, is_small) = (Vec::new(), colours_of(picture).len() < SMALL_PICTURE);
    let mut encoder = Encoder::new(&mut file, if is_small { QUALITY_OF_SMALL } else { quality });
    encoder.set_sampling_factor(if is_small { SamplingFactor::R_4_4_4 } else { SamplingFactor::R_4_2_0 });
    encoder.encode(picture, picture.width() as u16, picture.height() as u16, ColorType::Rgb).ok()?;
    Some(file)
}

/// Lines and flat colours are smaller and sharper with a palette than as a JPEG.
fn png_of_drawing(picture: &RgbImage) -> Option<Vec<u8>> {
    let colours = colours_of(picture);
    let repeats = colours.windows(2).filter(|pair| pair[0] == pair[1]).count();
    if (repeats as f32) < FLAT_SHARE * colours.len() as f32 {
        return None;
    }
    let (palette, index_of_bin) = palette(colours)?;
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.into_flattened());
    encoder.set_deflate_compression(png::DeflateCompression::Level(4));
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header().ok()?;
    writer.write_image_data(&Vec::from_iter(colours.iter().map(|&colour| index_of_bin[bin(colour)]))).ok()?;
    writer.finish().ok()?;
    Some(file)
}

/// Colours that agree in the top five bits of each channel are stored as one.
fn bin([red, green, blue]: Colour) -> usize {
    usize::from(red >> 3) << 10 | usize::from(green >> 3) << 5 | usize::from(blue >> 3)
}

/// The mean colours of the 256 fullest bins, and for each bin the nearest of them.
fn palette(colours: &[Colour]) -> Option<(Vec<Colour>, Vec<u8>)> {
    let mut bins = vec![(0_u32, [0_u32; 3]); 1 << 15];
    for run in colours.chunk_by(|a, b| a == b) {
        let ((count, sums), length) = (&mut bins[bin(run[0])], run.len() as u32);
        *count += length;
        sums.iter_mut().zip(run[0]).for_each(|(sum, level)| *sum += u32::from(level) * length);
    }
    let mean = |&(count, sums): &(u32, [u32; 3])| (count, sums.map(|sum| ((sum + count / 2) / count) as u8));
    let mut used = Vec::from_iter(bins.iter().filter(|(count, _)| *count > 0).map(mean));
    used.sort_by_key(|&(count, _)| Reverse(count));
    if used.iter().skip(256).map(|(count, _)| count).sum::<u32>() as f32 > STRAY_SHARE * colours.len() as f32 {
        return None;
    }
    let palette = Vec::from_iter(used.iter().take(256).map(|&(_, colour)| colour));
    let mut index_of_bin = vec![0; bins.len()];
    for (_, colour) in used {
        let apart =
            |other: &Colour| other.iter().zip(colour).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>();
        index_of_bin[bin(colour)] = (0..palette.len()).min_by_key(|&index| apart(&palette[index]))? as u8;
    }
    Some((palette, index_of_bin))
}
