//! From a file to a stored picture and its spaces.

mod bad_files;
mod kits;
mod pages;
mod photographing;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::RgbImage;
use pipsheet::scanning::Source;
use pipsheet::scanning::wire::{Answer, Cut, Picture, Request, Space};

fn scan(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/scans/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn preview(source: &mut Source, page: usize, longest_side: u32) -> (Picture, Option<Cut>) {
    match source.answer(&Request::Preview { page, longest_side }, &mut |_| {}) {
        Answer::Preview { picture, suggested } => (picture, suggested),
        other => panic!("{other:?}"),
    }
}

fn finish(source: &mut Source, page: usize, cut: Cut) -> (Picture, Vec<Space>) {
    match source.answer(&Request::Finish { page, cut, finds_spaces: true }, &mut |_| {}) {
        Answer::Finished { picture, spaces } => (picture, spaces),
        other => panic!("{other:?}"),
    }
}

fn file_of(picture: &Picture) -> Vec<u8> {
    BASE64_STANDARD.decode(picture.address.split_once(',').unwrap().1).unwrap()
}

fn pixels_of(picture: &Picture) -> RgbImage {
    let file = file_of(picture);
    if picture.address.starts_with("data:image/png") {
        return image::load_from_memory(&file).unwrap().into_rgb8();
    }
    let levels = zune_jpeg::JpegDecoder::new(std::io::Cursor::new(file)).decode().unwrap();
    RgbImage::from_raw(picture.width, picture.height, levels).unwrap()
}

fn jpeg_of(picture: &RgbImage) -> Vec<u8> {
    let (mut file, width, height) = (Vec::new(), picture.width() as u16, picture.height() as u16);
    jpeg_encoder::Encoder::new(&mut file, 85).encode(picture, width, height, jpeg_encoder::ColorType::Rgb).unwrap();
    file
}

fn position(bytes: &[u8], mark: &[u8]) -> Option<usize> {
    bytes.windows(mark.len()).position(|some| some == mark)
}

fn middle(space: &Space) -> [f32; 2] {
    [space.x + space.width / 2.0, space.y + space.height / 2.0]
}

/// Whether a mark in the found space would look right in the true one.
fn is_found_as(known: &Space, found: &Space) -> bool {
    let ([x, y], [found_x, found_y]) = (middle(known), middle(found));
    (x - found_x).abs() < known.width / 4.0
        && (y - found_y).abs() < known.height / 4.0
        && [found.width / known.width, found.height / known.height].iter().all(|share| (0.5..1.3).contains(share))
}
