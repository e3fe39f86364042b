//! What holds of every sheet, in every layout, all through a game.

use std::collections::{BTreeMap, BTreeSet};

use pipsheet::drawing::{Area, Canvas, Layout, Layouts, Shape, Sheet, Size, Stretch};
use pipsheet::games::monster_lands::rules::Campaign;
use pipsheet::games::monster_lands::sheet::{OVERVIEW_LAYOUTS, Overview};
use pipsheet::rules::Seat;
use pipsheet::words::Language;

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
        let session = after(game, moves);
        let overview = session.marks::<Campaign>().map(|marks| -> (Box<dyn Sheet>, _) {
            (
                Box::new(Overview { marks, names: session.names(), viewed: Seat::FIRST, is_read_only: false }),
                &OVERVIEW_LAYOUTS,
            )
        });
        for (sheet, layouts) in [sheet_of(&session)].into_iter().chain(overview) {
            for (layout, size) in sizes(layouts) {
                let place = format!("{game} after {moves}, {layout:?} at {size:?}");
                check(&Canvas::whole(&*sheet, layout, size), size, &place);
            }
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
fn in_every_language_text_is_whole_on_the_page_and_clear_of_other_text() {
    let mut faults = BTreeMap::new();
    for language in Language::ALL {
        language.speak();
        for_each_drawing(|canvas, size, place| {
            for layer in [&canvas.print.as_ref().unwrap().lines, &canvas.play.marks, &canvas.play.tags] {
                let mut earlier = Vec::<(&String, Area)>::new();
                for item in &layer.0 {
                    let Shape::Text(text, area, _) = &item.shape else { continue };
                    let found = [
                        (!is_inside(*area, size)).then(|| "is off the page".to_owned()),
                        text.ends_with('…').then(|| "is cut".to_owned()),
                        earlier
                            .iter()
                            .find(|(_, other)| overlap(*other, *area))
                            .map(|(other, _)| format!("covers “{other}”")),
                    ];
                    for fault in found.into_iter().flatten() {
                        faults.entry(format!("{}: “{text}” {fault}", language.tag)).or_insert_with(|| place.to_owned());
                    }
                    earlier.push((text, *area));
                }
            }
        });
    }
    assert!(faults.is_empty(), "{faults:#?}");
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
