//! Reading, straightening and storing a page.

use image::{Rgb, RgbImage};
use pipsheet::scanning::Source;
use pipsheet::scanning::wire::{Cut, LONGEST_SIDE, Request, Space, Stage};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::{file_of, finish, is_found_as, jpeg_of, pixels_of, position, preview, scan};

fn open(name: &str) -> Source {
    Source::open(scan(name)).unwrap()
}

/// The fixtures' sheet is 600 by 800, with a grid of 5 by 5 above 6 circles.
#[track_caller]
fn assert_is_the_sheet(found: &[Space]) {
    let square = |x: u16, y: u16, side: f32| Space {
        x: f32::from(x) / 600.0,
        y: f32::from(y) / 800.0,
        width: side / 600.0,
        height: side / 800.0,
    };
    let grid = (0..25).map(|index| square(100 + index % 5 * 80, 160 + index / 5 * 80, 80.0));
    let known = Vec::from_iter(grid.chain((0..6).map(|index| square(100 + index * 70, 635, 50.0))));
    assert_eq!(found.len(), known.len());
    known.iter().zip(found).for_each(|(known, found)| assert!(is_found_as(known, found), "{known:?} {found:?}"));
}

#[test]
fn a_flat_picture_is_left_whole_and_gives_its_spaces_in_reading_order() {
    for name in ["flat.png", "flat.webp"] {
        let mut source = open(name);
        assert_eq!(preview(&mut source, 0, 200).1, None);
        assert_is_the_sheet(&finish(&mut source, 0, Cut::WHOLE).1);
    }
}

#[test]
fn a_photo_is_turned_upright_straightened_and_evened_out() {
    let mut source = open("photo.jpg");
    let (upright, suggested) = preview(&mut source, 0, 400);
    assert_eq!((upright.width, upright.height), (300, 400));

    let (cut, corners) = (suggested.unwrap(), [[0.2, 0.14], [0.82, 0.17], [0.9, 0.86], [0.09, 0.83]]);
    assert!(
        cut.corners.as_flattened().iter().zip(corners.as_flattened()).all(|(a, b)| (a - b).abs() < 0.01),
        "{cut:?}"
    );

    let (picture, spaces) = finish(&mut source, 0, cut);
    assert_is_the_sheet(&spaces);
    let pixels = pixels_of(&picture);
    for paper in [pixels[(20, 20)], pixels[(picture.width - 20, picture.height - 20)]] {
        assert!(paper.0.iter().all(|level| *level > 240), "{paper:?}");
    }
}

#[test]
fn nothing_of_a_photos_metadata_is_stored() {
    let mut source = open("photo.jpg");
    let stored =
        [preview(&mut source, 0, 400).0, finish(&mut source, 0, Cut::WHOLE).0].map(|picture| file_of(&picture));
    for mark in [&b"Exif"[..], b"Test Camera"] {
        assert!(position(&scan("photo.jpg"), mark).is_some());
        assert!(stored.iter().all(|file| position(file, mark).is_none()));
    }
}

#[test]
fn a_page_is_cropped_and_then_turned_clockwise() {
    let corners = [[0.0, 0.75], [0.5, 0.75], [0.5, 1.0], [0.0, 1.0]];
    let (picture, circles) = finish(&mut open("flat.png"), 0, Cut { corners, quarter_turns: 1, evens_out: false });
    assert_eq!((picture.width, picture.height, circles.len()), (200, 300, 3));
    assert!(circles.iter().all(|circle| circle.x > 0.5 && circle.y > 0.3), "{circles:?}");
}

#[test]
fn each_page_of_a_pdf_has_its_own_spaces() {
    let mut source = open("three-pages.pdf");
    assert_eq!(
        Vec::from_iter((0..source.pages()).map(|page| source.spaces_as_it_came(page).unwrap().len())),
        [25, 16, 9]
    );
}

#[test]
fn a_large_picture_is_stored_smaller_and_each_stage_is_told() {
    let mut source = Source::open(jpeg_of(&RgbImage::from_pixel(3000, 100, Rgb([255; 3])))).unwrap();
    let (picture, spaces) = finish(&mut source, 0, Cut::WHOLE);
    assert_eq!((picture.width, picture.height, spaces.len()), (LONGEST_SIDE, 80, 0));

    let mut stages = Vec::new();
    source.answer(&Request::Finish { page: 0, cut: Cut::WHOLE, finds_spaces: true }, &mut |stage| stages.push(stage));
    assert_eq!(stages, [Stage::Reading, Stage::Straightening, Stage::Finding, Stage::Storing]);
}

#[test]
fn a_grid_of_dashed_lines_is_found() {
    let is_dash = |along: u32, across: u32| (100..=500).contains(&along) && along % 10 < 6 && across % 100 < 2;
    let is_ink = |x, y| x > 50 && y > 50 && x < 550 && y < 550 && (is_dash(x, y) || is_dash(y, x));
    let sheet = RgbImage::from_fn(1000, 600, |x, y| Rgb([if is_ink(x, y) { 120 } else { 255 }; 3]));
    assert_eq!(Source::open(jpeg_of(&sheet)).unwrap().spaces_as_it_came(0).unwrap().len(), 16);
}

#[test]
fn a_coarse_grain_hides_no_space() {
    let mut chance = ChaCha8Rng::seed_from_u64(1);
    let grain = RgbImage::from_fn(375, 375, |_, _| Rgb([chance.random_range(200..224); 3]));
    let is_ruled =
        |x: u32, y: u32| [x, y].iter().all(|at| (251..1254).contains(at)) && (x % 100 / 3 == 17 || y % 100 / 3 == 17);
    let sheet =
        RgbImage::from_fn(1500, 1500, |x, y| if is_ruled(x, y) { Rgb([120; 3]) } else { grain[(x / 4, y / 4)] });
    let found = Source::open(jpeg_of(&sheet)).unwrap().spaces_as_it_came(0).unwrap();
    assert_eq!(found.iter().filter(|space| space.width > 0.05).count(), 100);
}
