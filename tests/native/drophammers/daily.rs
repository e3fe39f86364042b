//! The daily quest. `examples/daily_quests.rs` measures a whole year.

use std::collections::BTreeSet;

use pipsheet::games::drophammers::daily::{daily_quest, experts_score};
use pipsheet::games::drophammers::quest_files::{read_quest_text, write_quest};
use pipsheet::games::drophammers::rules::quest::{LONGEST_NAME, Quest};
use pipsheet::games::drophammers::rules::{PROFILE, setup_for};
use pipsheet::games::drophammers::words::translated;
use pipsheet::games::drophammers::{BOX, GAME};
use pipsheet::play::{Header, Mode, SharedDice, digest};
use pipsheet::rules::Start;
use pipsheet::words::Language;

use super::balance::casual_games;

/// Those of a leap year.
fn dates() -> impl Iterator<Item = String> {
    let dates_of = |(month, days)| (1..=days).map(move |day: u32| format!("2028-{month:02}-{day:02}"));
    (1_u32..).zip([31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]).flat_map(dates_of)
}

fn quests() -> impl Iterator<Item = Quest> {
    dates().map(|date| daily_quest(&date).quest)
}

/// Never change these figures: players on different releases would get different quests on one day.
#[test]
fn a_date_has_the_same_quest_for_good() {
    let year: String = quests().map(|quest| quest.to_json().to_string()).collect();
    assert_eq!(
        (daily_quest("2027-03-01").quest.title.as_str(), digest(&year)),
        ("Strommark", 13_506_638_022_788_027_113)
    );
}

#[test]
fn every_days_quest_is_a_sound_file_and_unlike_the_others() {
    let all: Vec<_> = quests().map(|quest| Quest { built_in: None, ..quest }).collect();
    for (place, quest) in all.iter().enumerate() {
        assert_eq!(read_quest_text(&write_quest(quest)).as_ref(), Ok(quest));
        assert_eq!(BTreeSet::from_iter(quest.marks.iter().map(|mark| &mark.name)).len(), quest.marks.len());
        assert!(!all[..place].iter().any(|earlier| earlier.plays_like(quest)), "{}", quest.title);
    }
    assert_eq!(BTreeSet::from_iter(all.iter().map(|quest| quest.marks.len())), BTreeSet::from_iter(8..=11));
    let themes: Vec<_> = dates().map(|date| daily_quest(&date).theme).collect();
    assert!(themes.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn every_name_but_the_lairs_is_translated_by_the_catalogue_that_comes_with_the_game() {
    let names = |quest: &Quest| {
        let marks = quest.marks.iter().map(|mark| mark.name.clone()).filter(|name| *name != quest.title);
        Vec::from_iter(marks.chain(quest.monsters.iter().map(|monster| monster.name.clone())))
    };
    let catalogue = include_str!("../../../locales/en/drophammers.ftl");
    for name in BTreeSet::from_iter(quests().flat_map(|quest| names(&quest))) {
        assert!(catalogue.contains(&format!("] {name}\n")), "{name}");
    }
    let quest = daily_quest("2027-03-01").quest;
    let german = Language::of_tag("de").unwrap().during(|| translated(&quest));
    assert!(german.title == quest.title && names(&german) != names(&quest));
    assert!(names(&german).iter().all(|name| name.chars().count() <= LONGEST_NAME));
    assert_eq!(BOX.catalogues(), ["drophammers"]);
}

#[test]
fn the_casual_bot_completes_nine_in_ten_days_between_50_and_85_percent_of_the_time() {
    let is_in_range = |quest: &Quest| {
        let start = Start { setup: setup_for(quest), ..Start::plain(&PROFILE, 1) };
        (0.5..=0.85).contains(&casual_games(&start, 150).completion_rate().unwrap())
    };
    assert!(quests().take(20).filter(is_in_range).count() >= 18);
}

#[test]
fn the_expert_plays_the_days_quest_on_the_days_dice() {
    let score_on = |dice: &str| {
        let mut header = Header::on_shared_dice(&GAME, &SharedDice::Daily(dice.to_owned()), Mode::Rules, String::new());
        header.start.setup = setup_for(&daily_quest("2027-03-01").quest);
        experts_score(&header).unwrap()
    };
    let scores = ["2027-03-01", "2027-03-01", "2027-03-02", "2027-03-03"].map(score_on);
    assert!(scores[0] == scores[1] && scores.iter().any(|score| *score != scores[0]), "{scores:?}");
    // The kills on the way to the boss bring XP to 23 at the least.
    assert!(scores.iter().any(|score| *score > 23), "{scores:?}");
}

#[test]
fn its_game_is_called_a_quest() {
    assert_eq!(GAME.title_on(&SharedDice::Daily("2027-01-01".to_owned())).text(), "Daily quest 2027-01-01");
}
