//! Decodes a JPEG, a PNG or a WebP.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbImage};
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

use super::kinds::{Kind, check_pixels};
use super::{Pages, pixels};
use crate::scanning::wire::Fault;

/// From the smallest. The decoder is quickest at these.
const SCALES: [(u32, JpegScale); 3] = [(8, JpegScale::Eighth), (4, JpegScale::Quarter), (2, JpegScale::Half)];

pub struct File {
    bytes: Vec<u8>,
    /// None for a JPEG, which has a decoder of its own.
    format: Option<ImageFormat>,
}

impl File {
    pub fn open(bytes: Vec<u8>) -> Result<Self, Fault> {
        let format = match Kind::of(&bytes)? {
            Kind::Jpeg => None,
            Kind::Png => Some(ImageFormat::Png),
            Kind::WebP => Some(ImageFormat::WebP),
            Kind::Pdf => return Err(Fault::Unsupported),
        };
        match format {
            Some(format) => drop(after_headers(&bytes, format)?),
            None => drop(after_jpeg_headers(&bytes)?),
        }
        Ok(Self { bytes, format })
    }
}

impl Pages for File {
    fn count(&self) -> usize {
        1
    }

    fn draw(&self, _: usize, longest_side: u32) -> Result<RgbImage, Fault> {
        let (picture, orientation) = match self.format {
            Some(format) => decode(&self.bytes, format)?,
            None => decode_jpeg(&self.bytes, longest_side)?,
        };
        let is_too_large = picture.width().max(picture.height()) > longest_side * 3 / 2;
        let picture = if is_too_large { pixels::within(&picture, longest_side).into_owned() } else { picture };
        let mut upright = DynamicImage::from(picture);
        upright.apply_orientation(orientation.unwrap_or(Orientation::NoTransforms));
        Ok(upright.into_rgb8())
    }
}

fn after_headers(bytes: &[u8], format: ImageFormat) -> Result<impl ImageDecoder, Fault> {
    let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(cause)?;
    let (width, height) = decoder.dimensions();
    check_pixels(width, height).map(|()| decoder)
}

fn decode(bytes: &[u8], format: ImageFormat) -> Result<(RgbImage, Option<Orientation>), Fault> {
    let mut decoder = after_headers(bytes, format)?;
    let orientation = decoder.orientation().ok();
    let picture = DynamicImage::from_decoder(decoder).map_err(cause)?;
    if !picture.has_alpha() {
        return Ok((picture.into_rgb8(), orientation));
    }
    let picture = picture.into_rgba8();
    let on_white = |[red, green, blue, alpha]: [u8; 4]| {
        [red, green, blue].map(|level| 255 - (u16::from(255 - level) * u16::from(alpha) / 255) as u8)
    };
    let colours = picture.as_chunks().0.iter().copied().map(on_white).collect();
    Ok((pixels::picture_of(picture.width(), picture.height(), colours), orientation))
}

fn cause(error: ImageError) -> Fault {
    match error {
        ImageError::Limits(_) => Fault::TooManyPixels,
        ImageError::Unsupported(_) => Fault::Unsupported,
        _ => Fault::Damaged,
    }
}

fn after_jpeg_headers(bytes: &[u8]) -> Result<JpegDecoder<ZCursor<&[u8]>>, Fault> {
    let any_side = u16::MAX.into();
    let options = DecoderOptions::default().set_max_width(any_side).set_max_height(any_side);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options.set_strict_mode(false));
    decoder.decode_headers().map_err(jpeg_cause)?;
    let info = decoder.info().ok_or(Fault::Damaged)?;
    check_pixels(info.width.into(), info.height.into())?;
    // Otherwise a file that was cut short would pass, with its lower part grey.
    decoder.set_options(options.set_strict_mode(true).jpeg_set_out_colorspace(ColorSpace::RGB));
    Ok(decoder)
}

fn decode_jpeg(bytes: &[u8], longest_side: u32) -> Result<(RgbImage, Option<Orientation>), Fault> {
    let mut decoder = after_jpeg_headers(bytes)?;
    let info = decoder.info().ok_or(Fault::Damaged)?;
    let own_side = u32::from(info.width.max(info.height));
    // A little less than was asked for lets the commonest photo, of 12 million pixels, be halved.
    let scale = SCALES.into_iter().find(|(divisor, _)| own_side / divisor >= longest_side * 5 / 6);
    decoder.set_options(decoder.options().jpeg_set_scale(scale.map(|(_, scale)| scale)));
    let levels = decoder.decode().map_err(jpeg_cause)?;
    let (width, height) = decoder.output_dimensions().ok_or(Fault::Damaged)?;
    let picture = RgbImage::from_raw(width as u32, height as u32, levels).filter(|picture| !picture.is_empty());
    Ok((picture.ok_or(Fault::Damaged)?, decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif))))
}

fn jpeg_cause(error: DecodeErrors) -> Fault {
    if matches!(error, DecodeErrors::Unsupported(_)) { Fault::Unsupported } else { Fault::Damaged }
}
