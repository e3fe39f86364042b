//! What each kit has in it.

use pipsheet::drawing::Shape;
use pipsheet::games::KITS;
use pipsheet::paper::{Options, Paper};
use pipsheet::play::{Mode, Session};
use serde_json::json;

use super::{assert_says, blank, blank_save, fixture_save, kit_of, long_quest, on_quest, pages, text_of};
use crate::support::{Driven, after, golden, open, save, with};
use crate::table_codes::{game_on, table};

fn names(game: &str, players: usize) -> Vec<String> {
    blank(game, players).into_iter().map(|page| page.name).collect()
}

#[test]
fn a_kit_has_a_sheet_each_and_shared_pages_once() {
    assert_eq!(names("kingdom-dice", 3), ["Sheet: Player 1", "Sheet: Player 2", "Sheet: Player 3"]);
    assert_eq!(
        names("drophammers", 3),
        ["Sheets: Player 1 and Player 2", "Sheet: Player 3", "Tribe Hammer and monsters", "Rules", "Map"]
    );
    assert_eq!(
        names("monster-lands", 4),
        ["Sheets: Player 1 and Player 2", "Sheets: Player 3 and Player 4", "Rounds and score pad", "Abilities"]
    );
}

#[test]
fn half_sheets_go_two_to_a_page_with_the_powers_spelled_out() {
    let session = open(&blank_save("kingdom-dice", 5));
    let pages = kit_of(&session).pages(&session, Options { two_to_a_page: true, black_ink: false });
    let sheets: Vec<_> = pages.iter().map(|page| text_of(page).matches("Ruler").count()).collect();
    assert_eq!(sheets, [2, 2, 1]);
    assert_says(&pages[0], &["Scouts: Free X after 9 to 12."]);
}

#[test]
fn the_map_and_the_monsters_have_the_partys_numbers() {
    let [solo, pair] = [1, 2].map(|party| blank("drophammers", party));
    assert_says(&solo[3], &["for one dwarf", "Toll bridge 3 rats", "On a 1 or 2: a rat."]);
    assert_says(&pair[3], &["Toll bridge 3 goblins and an orc", "Home gate A giant and 2 elder giants"]);
    assert_says(&solo[1], &["Troll 12 d6-1"]);
    assert_says(&pair[1], &["Troll 32 d6-1"]);
}

#[test]
fn a_quest_of_thirty_marks_takes_a_second_page() {
    let pages = pages(&open(&on_quest(long_quest(), 2)));
    let [.., first, second] = &pages[..] else { unreachable!() };
    assert_eq!([&first.name, &second.name], ["Map 1 of 2", "Map 2 of 2"]);
    assert_says(first, &["Ford 1 3 × Goblin and 2 × Mud hag", "Ford 15 ", "On to map 2"]);
    assert_says(second, &["Ford 16 ", "Ford 30 "]);
}

#[test]
fn a_mark_with_no_name_is_named_once() {
    let monsters = json!([{ "name": "Rat", "hp": 1, "damage": "d6" }]);
    let quest = json!({ "title": "Nap", "monsters": monsters, "marks": [{ "type": "rest" }] });
    assert_says(&pages(&open(&on_quest(quest, 1)))[3], &["1 Rest Heal fully."]);
}

#[test]
fn the_drophammers_kit_is_enough_to_play_from() {
    let pages = blank("drophammers", 2);
    assert_says(&pages[0], &["Force Field Attacks on you do 1 less", "Lead Die"]);
    assert_says(&pages[2], &["deals its pips as damage", "At 0 HP A dwarf is dead", "The party loses when"]);
}

#[test]
fn monster_lands_has_its_rounds_and_the_kit_that_was_typed() {
    let typed = with(blank_save("monster-lands", 2), "setup", json!({ "kit": { "gold": 47, "traps": 83 } }));
    let full = pages(&open(&typed));
    assert_eq!([" 47 ", " 83 "].map(|number| text_of(&full[0]).matches(number).count()), [2, 2]);
    assert_says(&full[1], &["1 2 3 4 5 6 Score pad"]);
    assert_says(&pages(&open(&with(typed, "options", json!({ "short-game": true }))))[1], &["1 2 3 4 5 Score pad"]);
}

#[test]
fn monster_lands_has_a_lodge_with_any_weapon_on_offer() {
    assert_says(&blank("monster-lands", 2)[1], &["Hunter's Lodge Weapon on offer Rounds"]);
    let drawn = pages(&open(&save("monster-lands", "rules", 2, &["draw W3"])));
    let text = text_of(&drawn[1]);
    let weapon = text.split_once("The Lodge offers ").unwrap().1.split_once(". Hunter's").unwrap().0;
    assert_says(&drawn[1], &[&format!("Weapon on offer {weapon} Rounds")]);
}

#[test]
fn a_blank_kit_has_a_box_for_each_enemy_of_its_largest_fight() {
    let boxes = |mark: &serde_json::Value, party| {
        let monsters = json!([{ "name": "Rat", "hp": 1, "damage": "d6" }]);
        let pages = pages(&open(&on_quest(json!({ "title": "Rats", "monsters": monsters, "marks": [mark] }), party)));
        let after_heading = |page: &pipsheet::paper::Page| {
            let is_heading =
                |shape: &Shape| matches!(shape, Shape::Text(text, ..) if *text == pipsheet::t!("drophammers-enemy-hp"));
            let shapes = page.layer.0.iter().map(|item| &item.shape).skip_while(|shape| !is_heading(shape));
            shapes.filter(|shape| matches!(shape, Shape::Panel(..))).count()
        };
        pages.iter().map(after_heading).sum::<usize>()
    };
    let rats = json!([{ "monster": "Rat", "count": "15 per player" }]);
    let marks = [json!({ "type": "fight", "monsters": rats }), json!({ "type": "rest", "wandering": { "4": rats } })];
    for mark in &marks {
        assert_eq!([1, 2, 4].map(|party| boxes(mark, party)), [15, 30, 60], "{mark}");
    }
}

#[test]
fn a_finished_game_has_its_result() {
    for (name, page) in [("kingdom-three-seats", 0), ("monster-lands-five-clans", 3)] {
        let session = golden(name);
        let winner =
            pipsheet::words::winners(&session.names(), &session.referee().scores(), session.header().ranking());
        assert_says(&pages(&session)[page], &[&winner.text()]);
    }
    for (name, verdict) in [("drophammers-win", "drophammers-won"), ("drophammers-lost", "drophammers-all-dead")] {
        let session = golden(name);
        let shared = session.names().len().div_ceil(2);
        assert_says(&pages(&session)[shared], &[&pipsheet::words::Message::plain(verdict).text(), "Total"]);
    }
}

#[test]
fn a_total_of_three_digits_is_whole() {
    let moves = ["1 set glory 999", "1 set gold 888", "set gold-rate 0", "end"];
    let pages = pages(&open(&save("monster-lands", "pencil", 5, &moves)));
    assert_says(&pages[0], &[" 999 ", " 888 "]);
    assert_says(&pages[3], &["P1 wins with 999"]);
}

#[test]
fn a_fight_in_progress_has_its_enemies_and_the_lead_die() {
    let party = with(blank_save("drophammers", 2), "players", json!(["Ada", "Bo"]));
    let pages = pages(&open(&with(party, "moves", json!(["2 lead", "march"]))));
    assert_says(&pages[1], &["In progress. Day 1 of 12. Bo holds the Lead Die.", "Rat 1 2", "Goblin 5 5"]);
}

#[test]
fn a_round_in_progress_has_its_dice_or_its_weapons_on_paths() {
    let kingdom = open(&save("kingdom-dice", "rules", 1, &["1 start 3", "roll 3 5"]));
    assert_says(&pages(&kingdom)[0], &["In progress. This is round 1. The dice show 3 and 5."]);

    let moves = fixture_save("monster-lands-five-clans")["moves"].as_array().unwrap().clone();
    let deployed = moves.iter().position(|notation| notation.as_str().unwrap().contains("deploy")).unwrap();
    let text_after = |moves| pages(&after("monster-lands-five-clans", moves)).iter().map(text_of).collect::<String>();
    assert!(!text_after(deployed).contains("Path 1, ") && text_after(deployed + 1).contains("Path 1, "));
}

#[test]
fn the_page_of_rolls_has_the_dice_that_phones_get() {
    let (kit, code) = (KITS[0], "11000-0000Q");
    let page = kit.page_of_rolls("11ooo 0000q", Options::default()).unwrap().unwrap();
    let header = game_on(&table(code), Mode::Pencil).header().clone();
    let mut phone = Session::new(kit.rulebook, header).unwrap();
    (0..60).for_each(|_| phone.roll().unwrap());

    let rolled: Vec<_> = phone.rolls().flat_map(|roll| roll.faces()).map(|face| format!("#die-{face}")).collect();
    let svg = page.to_inline_svg();
    let printed: Vec<_> = svg.match_indices("#die-").map(|(at, _)| &svg[at..at + 6]).collect();
    assert_eq!(printed, rolled);
    assert_says(&page, &[code, "must differ", "1 11: no attack 2 7: you pick", "5 6: east"]);
}

#[test]
fn the_paper_is_guessed_from_the_region() {
    for (tags, paper) in [(["en-US", "fr-CA", "es-mx"], Paper::Letter), (["en-GB", "ca", ""], Paper::A4)] {
        assert_eq!(tags.map(Paper::usual_for), [paper; 3]);
    }
}
