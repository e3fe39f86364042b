//! What holds of every page of every kit.

use pipsheet::drawing::{Area, Colour};
use pipsheet::games::drophammers::rules::quest::BUILT_IN;
use pipsheet::paper::{Options, PAGE, POINTS_TO_A_UNIT, Page};
use pipsheet::words::Language;
use serde_json::{Value, json};

use super::{blank_save, fixture_save, kit_of, largest_quest, long_quest, on_quest, pages, text_of, texts};
use crate::support::{open, save, with};

const FIXTURES: [&str; 7] = [
    "kingdom-three-seats",
    "kingdom-long-reign",
    "drophammers-win",
    "drophammers-lost",
    "drophammers-solo",
    "drophammers-mid-round",
    "monster-lands-five-clans",
];
const MOMENTS: [usize; 5] = [0, 23, 58, 190, 9999];
const ROUNDING: f32 = 0.2;

/// Forty letters each, in the widest letter, in words, and in a script that our fonts lack.
fn long_names(count: usize) -> Vec<String> {
    let stems = ["W".repeat(39), "Alexandra Wilhelmina von Hohenzollern I".to_owned(), "李".repeat(39)];
    (0..count).map(|seat| format!("{}{seat}", stems[seat % stems.len()])).collect()
}

fn with_long_names(save: Value) -> Value {
    let names = long_names(save["players"].as_array().unwrap().len());
    with(save, "players", json!(names))
}

fn saves() -> Vec<Value> {
    let tables = [("kingdom-dice", 1..=8), ("drophammers", 1..=4), ("monster-lands", 2..=5)];
    let mut saves: Vec<_> =
        tables.into_iter().flat_map(|(game, seats)| seats.map(move |seats| blank_save(game, seats))).collect();
    let quests =
        BUILT_IN.iter().map(|(_, file)| serde_json::from_str(file).unwrap()).chain([long_quest(), largest_quest()]);
    saves.extend(quests.flat_map(|quest: Value| [1, 4].map(|party| on_quest(quest.clone(), party))));
    for (name, moves) in FIXTURES.into_iter().flat_map(|name| MOMENTS.map(|moves| (name, moves))) {
        let mut save = fixture_save(name);
        save["moves"].as_array_mut().unwrap().truncate(moves);
        saves.extend([save.clone(), with_long_names(save)]);
    }
    let crowded = with(on_quest(largest_quest(), 4), "moves", json!(["1 lead", "march", "roll 1"]));
    let ended_in_a_tie = [("kingdom-dice", 8), ("drophammers", 4), ("monster-lands", 5)]
        .map(|(game, seats)| save(game, "pencil", seats, &["end"]));
    let given_up = with(on_quest(largest_quest(), 4), "moves", json!(["1 lead", "quit"]));
    saves.extend([crowded, given_up].into_iter().chain(ended_in_a_tie).map(with_long_names));
    saves
}

fn every_page(black_ink: bool) -> Vec<Page> {
    let mut all = Vec::new();
    for session in saves().iter().map(open) {
        let (kit, options) = (kit_of(&session), Options { black_ink, two_to_a_page: false });
        all.extend(kit.pages(&session, options));
        if kit.has_half_sheets {
            all.extend(kit.pages(&session, Options { two_to_a_page: true, ..options }));
        }
        all.extend(kit.page_of_rolls("11000-0000Q", options).map(Result::unwrap));
    }
    all
}

fn overlap(one: Area, other: Area) -> bool {
    one.right().min(other.right()) - one.x.max(other.x) > ROUNDING
        && one.bottom().min(other.bottom()) - one.y.max(other.y) > ROUNDING
}

#[test]
fn all_text_is_7_pt_or_more_whole_on_its_page_and_clear_of_other_text() {
    let mut faults = std::collections::BTreeSet::new();
    for page in Language::ALL.iter().flat_map(|language| language.during(|| every_page(false))) {
        let lines: Vec<_> = texts(&page).collect();
        for (index, &(text, area, style)) in lines.iter().enumerate() {
            let points = style.size * POINTS_TO_A_UNIT;
            let is_inside =
                area.x.min(area.y) > -ROUNDING && area.right() < PAGE.width + ROUNDING && area.bottom() < PAGE.height;
            // A scored seal is drawn again over the printed one.
            let covered = lines[..index]
                .iter()
                .find(|(other, place, _)| overlap(*place, area) && (*other, *place) != (text, area));
            let found = [
                (points < 7.0).then(|| format!("is {points:.1} pt")),
                text.ends_with('…').then(|| "is cut".to_owned()),
                (!is_inside).then(|| "is off the page".to_owned()),
                covered.map(|(other, ..)| format!("covers “{other}”")),
            ];
            faults.extend(found.into_iter().flatten().map(|fault| format!("“{text}” {fault} on {:.20}", page.name)));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_kit_has_the_same_number_of_pages_in_every_language() {
    let blanks =
        [("kingdom-dice", 4), ("monster-lands", 4), ("monster-lands", 5)].map(|(game, seats)| blank_save(game, seats));
    let quests =
        BUILT_IN.iter().flat_map(|(_, file)| (1..=4).map(|party| on_quest(serde_json::from_str(file).unwrap(), party)));
    for save in blanks.into_iter().chain(quests).chain(FIXTURES.map(fixture_save)) {
        let count = |language: &Language| language.during(|| pages(&open(&save)).len());
        let counts: Vec<_> = Language::ALL.iter().map(count).collect();
        assert!(
            counts.iter().all(|each| *each == counts[0]),
            "{counts:?} for {} and {}",
            save["game"],
            save["players"]
        );
    }
}

#[test]
fn black_ink_has_no_hue() {
    for item in every_page(true).iter().flat_map(|page| &page.layer.0) {
        for colour in [item.fill, item.line] {
            assert!(matches!(colour, Colour::None | Colour::Exact(0 | 0x99_9999 | 0xff_ffff)), "{item:?}");
        }
    }
}

#[test]
fn a_name_of_forty_letters_is_whole_on_its_own_sheet() {
    for (name, to_a_page) in [("kingdom-mid-round", 1), ("drophammers-win", 2), ("monster-lands-five-clans", 2)] {
        let session = open(&with_long_names(fixture_save(name)));
        let pages = pages(&session);
        for (seat, name) in session.names().iter().enumerate() {
            let text = text_of(&pages[seat / to_a_page]).replace(' ', "");
            assert!(text.contains(&name.replace(' ', "")), "{name} is not in {text}");
        }
    }
}
