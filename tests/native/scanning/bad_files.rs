//! What is refused, and why.

use image::{Rgb, RgbImage};
use pipsheet::scanning::Source;
use pipsheet::scanning::wire::{Answer, Cut, Fault, MOST_BYTES, MOST_PAGES, Request};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::{finish, jpeg_of, position, preview, scan};

fn fault_on_opening(file: Vec<u8>) -> Option<Fault> {
    Source::open(file).err()
}

fn fault_on_drawing(file: Vec<u8>) -> Option<Fault> {
    let request = Request::Preview { page: 0, longest_side: 60 };
    match Source::open(file).map_or_else(Answer::Refused, |mut source| source.answer(&request, &mut |_| {})) {
        Answer::Refused(fault) => Some(fault),
        _ => None,
    }
}

/// Its pages are alike, and its one stream is their contents.
fn pdf(pages: usize, stream_keys: &str, stream: &str) -> Vec<u8> {
    let kids = String::from_iter((4..4 + pages).map(|number| format!("{number} 0 R ")));
    let first = [
        "<</Type/Catalog/Pages 2 0 R>>".to_owned(),
        format!("<</Type/Pages/Count {pages}/Kids[{kids}]>>"),
        format!("<<{stream_keys}/Length {}>>\nstream\n{stream}\nendstream", stream.len()),
    ];
    let page = "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 3 0 R>>".to_owned();
    let objects = first.into_iter().chain(vec![page; pages]).zip(1..);
    let body = String::from_iter(objects.map(|(object, number)| format!("{number} 0 obj\n{object}\nendobj\n")));
    format!("%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF").into_bytes()
}

#[test]
fn a_file_that_cannot_be_opened_gets_its_cause() {
    let causes = [
        (Vec::new(), Fault::Empty),
        (scan("locked.pdf"), Fault::Locked),
        (b"%PDF-1.7 and no more".to_vec(), Fault::Damaged),
        (b"GIF89a".to_vec(), Fault::Unsupported),
        (b"\0\0\0\x18ftypavif\0\0\0\0avifmif1".to_vec(), Fault::Unsupported),
        (b"\0\0\0\x18ftypmif1\0\0\0\0mif1heic".to_vec(), Fault::Heic),
    ];
    for (file, cause) in causes {
        assert_eq!(fault_on_opening(file), Some(cause));
    }
}

#[test]
fn a_picture_that_was_cut_short_is_damaged() {
    for name in ["flat.png", "flat.webp", "photo.jpg"] {
        let file = scan(name);
        for length in [20, file.len() / 2] {
            assert_eq!(fault_on_drawing(file[..length].to_vec()), Some(Fault::Damaged), "{name} {length}");
        }
    }
}

#[test]
fn too_many_bytes_or_pages_are_refused_on_opening() {
    let mut padded = scan("flat.png");
    padded.resize(MOST_BYTES + 1, 0);
    assert_eq!(fault_on_opening(padded), Some(Fault::TooManyBytes));
    assert_eq!(fault_on_opening(pdf(MOST_PAGES, "", "")), None);
    assert_eq!(fault_on_opening(pdf(MOST_PAGES + 1, "", "")), Some(Fault::TooManyPages));
}

/// None of these files has the pixels that it claims, so decoding would give another fault.
#[test]
fn too_many_pixels_are_refused_by_the_header() {
    let claiming = |name: &str, mark: &[u8], offset: usize, side: [u8; 2]| {
        let mut file = scan(name);
        let start = position(&file, mark).unwrap() + offset;
        file[start..start + 4].copy_from_slice([side; 2].as_flattened());
        file
    };
    let jpeg = claiming("photo.jpg", b"\xff\xc0", 5, 12_000_u16.to_be_bytes());
    let webp = claiming("flat.webp", b"\x9d\x01\x2a", 3, 12_000_u16.to_le_bytes());
    let mut png = Vec::new();
    png::Encoder::new(&mut png, 12_000, 12_000).write_header().unwrap().write_chunk(png::chunk::IDAT, &[0]).unwrap();
    for file in [jpeg, webp, png, pdf(1, "/Subtype/Image/Width 12000/Height 12000", "")] {
        assert_eq!(fault_on_opening(file), Some(Fault::TooManyPixels));
    }
    let inline = pdf(1, "", "BI /W 12000 /H 12000 /BPC 8 /CS /G ID 0 EI");
    assert_eq!(fault_on_drawing(inline), Some(Fault::TooManyPixels));
}

#[test]
fn opening_draws_nothing() {
    assert_eq!(Source::open(scan("endless.pdf")).unwrap().pages(), 1);
}

#[test]
fn a_missing_page_and_impossible_corners_are_refused() {
    let mut source = Source::open(scan("flat.png")).unwrap();
    assert_eq!(source.spaces_as_it_came(1), Err(Fault::NoSuchPage));
    let [a, b, c, d] = Cut::WHOLE.corners;
    for corners in [[a, c, b, d], [a, d, c, b], [a; 4], [a, b, [2.0; 2], d], [a, b, [f32::NAN; 2], d]] {
        let request = Request::Finish { page: 0, cut: Cut { corners, ..Cut::WHOLE }, finds_spaces: true };
        assert_eq!(source.answer(&request, &mut |_| {}), Answer::Refused(Fault::BadCorners));
    }
}

#[test]
fn a_picture_of_hardly_any_pixels_is_read() {
    let cut = Cut { corners: [[0.1, 0.0], [1.0, 0.1], [0.9, 1.0], [0.0, 0.9]], quarter_turns: 3, evens_out: true };
    for (width, height) in [(1, 1), (1, 3000), (3000, 2)] {
        let mut source = Source::open(jpeg_of(&RgbImage::from_pixel(width, height, Rgb([0; 3])))).unwrap();
        assert_eq!(preview(&mut source, 0, 0).1, None);
        assert_eq!(finish(&mut source, 0, cut).1, []);
    }
}

/// A panic would be caught, and come back as `Crashed`.
#[test]
fn mutated_files_cause_no_panic() {
    let mut chance = ChaCha8Rng::seed_from_u64(1);
    for name in ["flat.png", "flat.webp", "photo.jpg", "three-pages.pdf"] {
        for round in 0..30 {
            let mut file = scan(name);
            // Every other round keeps to the headers.
            let within = if round % 2 == 0 { 400 } else { file.len() };
            for _ in 0..chance.random_range(1..6) {
                file[chance.random_range(0..within)] = chance.random();
            }
            assert_ne!(fault_on_drawing(file), Some(Fault::Crashed), "{name}, round {round}");
        }
    }
}
