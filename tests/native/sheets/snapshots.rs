//! `UPDATE_EXPECT=1 cargo test snapshots` takes them again.

use expect_test::expect_file;
use pipsheet::drawing::{Canvas, Layout, svg};

use super::{after, sheet_of};

#[test]
fn each_sheet_is_drawn_as_it_was() {
    for (game, moves) in [("kingdom-mid-round", 999), ("drophammers-win", 113), ("monster-lands-five-clans", 999)] {
        let (sheet, layouts) = sheet_of(&after(game, moves));
        for (name, layout, stretch) in
            [("upright", Layout::Upright, layouts.upright), ("wide", Layout::Wide, layouts.wide)]
        {
            let canvas = Canvas::whole(&*sheet, layout, stretch.least);
            let path = format!("{}/tests/snapshots/{game}.{name}.txt", env!("CARGO_MANIFEST_DIR"));
            let targets: String =
                canvas.play.targets().map(|each| format!("{}: {}\n", each.cell, each.label)).collect();
            expect_file![path].assert_eq(&(svg::whole(&canvas, stretch.least) + &targets));
        }
    }
}
