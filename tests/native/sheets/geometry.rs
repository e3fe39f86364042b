//! What holds of every sheet, in every layout, all through a game.

use std::collections::BTreeSet;

use pipsheet::drawing::{Area, Canvas, Layout, Layouts, Shape, Size, Stretch};

use super::{after, sheet_of};

const GAMES: [&str; 4] = ["kingdom-three-seats", "drophammers-win", "drophammers-lost", "monster-lands-five-clans"];
const MOMENTS: [usize; 7] = [0, 7, 23, 58, 113, 190, 9999];
const LEAST_SIDE: f32 = 24.0;
const ROUNDING: f32 = 0.2;

fn sizes(layouts: &Layouts) -> Vec<(Layout, Size)> {
    let whole =
        [(Layout::Upright, layouts.upright), (Layout::Sideways, layouts.sideways), (Layout::Wide, layouts.wide)];
    let regions = layouts.regions.iter().enumerate().map(|(index, region)| (Layout::Region(index), region.stretch));
    let corners = |(layout, stretch): (Layout, Stretch)| {
        let (least, most) = (stretch.least, stretch.most);
        [least, Size::new(most.width, least.height), Size::new(least.width, most.height)].map(|size| (layout, size))
    };
    whole.into_iter().chain(regions).flat_map(corners).collect()
}

fn for_each_drawing(mut check: impl FnMut(&Canvas, Size, &str)) {
    for (game, moves) in GAMES.into_iter().flat_map(|game| MOMENTS.map(|moves| (game, moves))) {
        let (sheet, layouts) = sheet_of(&after(game, moves));
        for (layout, size) in sizes(layouts) {
            check(
                &Canvas::whole(&*sheet, layout, size),
                size,
                &format!("{game} after {moves}, {layout:?} at {size:?}"),
            );
        }
    }
}

fn is_inside(area: Area, size: Size) -> bool {
    area.x.min(area.y) > -ROUNDING && area.right() < size.width + ROUNDING && area.bottom() < size.height + ROUNDING
}

fn overlap(one: Area, other: Area) -> bool {
    one.right().min(other.right()) - one.x.max(other.x) > ROUNDING
        && one.bottom().min(other.bottom()) - one.y.max(other.y) > ROUNDING
}

#[test]
fn targets_are_large_enough_on_the_page_and_apart() {
    for_each_drawing(|canvas, size, place| {
        let targets: Vec<_> = canvas.play.targets().collect();
        assert!(!targets.is_empty(), "{place}");
        for (index, target) in targets.iter().enumerate() {
            assert!(target.area.shorter_side() >= LEAST_SIDE, "{} is {:?} in {place}", target.cell, target.area);
            assert!(is_inside(target.area, size), "{} is off the page in {place}", target.cell);
            let covered = targets[..index].iter().find(|other| overlap(other.area, target.area));
            assert_eq!(covered.map(|other| &other.cell), None, "{} covers it in {place}", target.cell);
        }
    });
}

#[test]
fn text_stays_on_the_page_and_none_that_is_printed_is_cut() {
    let mut cut = Vec::new();
    for_each_drawing(|canvas, size, place| {
        let print = &canvas.print.as_ref().unwrap().lines;
        for (layer, may_be_cut) in [(print, false), (&canvas.play.marks, true), (&canvas.play.tags, true)] {
            for item in &layer.0 {
                let Shape::Text(text, area, _) = &item.shape else { continue };
                assert!(is_inside(*area, size), "“{text}” is off the page in {place}");
                if !may_be_cut && text.ends_with('…') {
                    cut.push(format!("“{text}” in {place}"));
                }
            }
        }
    });
    assert!(cut.is_empty(), "{cut:#?}");
}

#[test]
fn the_print_never_changes_during_a_game() {
    for game in GAMES {
        let (first, layouts) = sheet_of(&after(game, 0));
        for (later, _) in MOMENTS.map(|moves| sheet_of(&after(game, moves))) {
            for (layout, size) in sizes(layouts) {
                let [before, now] = [&first, &later].map(|sheet| Canvas::whole(&**sheet, layout, size).print);
                assert!(before == now, "{game}, {layout:?}");
            }
        }
    }
}

#[test]
fn the_large_sheet_has_every_target_of_the_whole() {
    for game in GAMES {
        let (sheet, layouts) = sheet_of(&after(game, 58));
        let cells = |(layout, size)| -> Vec<_> {
            Canvas::without_print(&*sheet, layout, size).targets().map(|target| target.cell.clone()).collect()
        };
        let of = |is_wanted: fn(&Layout) -> bool| -> BTreeSet<_> {
            sizes(layouts).into_iter().filter(|(layout, _)| is_wanted(layout)).flat_map(cells).collect()
        };
        let whole = of(|layout| *layout == Layout::Upright);
        assert_eq!(of(|layout| matches!(layout, Layout::Region(_))), whole, "{game}");
        assert_eq!(of(|layout| *layout == Layout::Sideways), whole, "{game}");
    }
}
