//! What changes with the language, and what does not.

use pipsheet::games::drophammers::rules::quest::Day;
use pipsheet::games::drophammers::rules::quest::{BUILT_IN, LONGEST_NAME, LONGEST_STORY, Quest, built_in};
use pipsheet::games::drophammers::rules::{Journey, PROFILE, setup_for};
use pipsheet::games::drophammers::words::{monsters_met, title_of, translated};
use pipsheet::games::monster_lands::rules::Ability;
use pipsheet::games::monster_lands::words::{percent, search};
use pipsheet::saves::game_key;
use pipsheet::t;
use pipsheet::words::{Language, and, date, decimal, or, rules_html};
use serde_json::{Value, json};

use crate::released::{RELEASE_0E56228, library_of};
use crate::support::{after, open, save, with};

fn language(tag: &str) -> Language {
    Language::of_tag(tag).unwrap()
}

/// In French, German and Spanish.
fn in_each<T>(say: impl Fn() -> T) -> [T; 3] {
    ["fr", "de", "es"].map(|tag| language(tag).during(&say))
}

#[test]
fn a_region_speaks_its_language() {
    assert_eq!(["de-AT", "DE", "de_CH.UTF-8"].map(|tag| language(tag).name), ["Deutsch"; 3]);
    assert_eq!(["", "den", "pt-BR"].map(Language::of_tag), [None; 3]);
}

#[test]
fn plurals_lists_dates_and_numbers_follow_the_language() {
    assert_eq!(in_each(|| t!("points", count = 0)), ["0 point", "0 Punkte", "0 puntos"]);
    assert_eq!(
        in_each(|| and(["Ana", "Bo", "Íñigo"]).text()),
        ["Ana, Bo et Íñigo", "Ana, Bo und Íñigo", "Ana, Bo e Íñigo"]
    );
    assert_eq!(
        language("es").during(|| [or(["Ana", "Hugo"]).text(), or(["Ana", "Olga"]).text()]),
        ["Ana o Hugo", "Ana u Olga"]
    );
    assert_eq!(in_each(|| date("2026-12-05").text()), ["05/12/2026", "05.12.2026", "05/12/2026"]);
    assert_eq!(in_each(|| decimal(2.96).text()), ["3,0"; 3]);
    assert_eq!(in_each(|| percent(0.375).text()), ["37,5\u{a0}%"; 3]);
}

#[test]
fn whole_games_can_be_told_and_are_stored_alike() {
    for game in ["kingdom-three-seats", "drophammers-win", "monster-lands-five-clans"] {
        let played = || {
            let session = after(game, 9999);
            let log: Vec<_> =
                session.log().iter().flat_map(|entry| entry.lines.iter()).map(|line| line.message.text()).collect();
            (pipsheet::saves::compact(&session), log)
        };
        let (stored, log) = played();
        assert!(in_each(played).iter().all(|(own, told)| *own == stored && *told != log), "{game}");
    }
}

#[test]
fn our_quests_are_translated_within_a_quests_limits() {
    for quest in BUILT_IN.iter().map(|(id, _)| built_in(id).unwrap()) {
        assert_eq!(
            translated(&quest),
            Quest { built_in: None, ..quest.clone() },
            "the English catalogue and the file agree"
        );
        let catalogue = include_str!("../../locales/en/drophammers.ftl");
        let names = |quest: &Quest| -> Vec<String> {
            let marks = quest.marks.iter().map(|mark| mark.name.clone()).filter(|name| !name.is_empty());
            quest.monsters.iter().map(|monster| monster.name.clone()).chain(marks).collect()
        };
        names(&quest).iter().for_each(|name| assert!(catalogue.contains(&format!("] {name}\n")), "{name}"));
        for own in in_each(|| translated(&quest)) {
            assert!(own.title != quest.title && own.story != quest.story && own.story.chars().count() <= LONGEST_STORY);
            names(&own).iter().for_each(|name| assert!(name.chars().count() <= LONGEST_NAME, "{name}"));
        }
    }
}

fn quest_in_save_with(setup: Value) -> Quest {
    let session = open(&with(save("drophammers", "rules", 1, &[]), "setup", setup));
    Quest::clone(session.referee().state::<Journey>().unwrap().quest())
}

#[test]
fn a_save_knows_our_quest_by_its_id_whatever_its_english_says() {
    let reworded = Quest { title: "The Older Road".to_owned(), ..built_in("old-road").unwrap() };
    let quest = quest_in_save_with(json!(setup_for(&reworded)));
    assert_eq!(quest, reworded);
    assert!(in_each(|| title_of(&quest)).contains(&"La Vieille Route".to_owned()));
    assert_eq!(quest_in_save_with(json!((PROFILE.usual_setup)())), built_in("old-road").unwrap());
}

#[test]
fn a_released_save_gains_the_id_of_our_quest_and_not_of_a_players() {
    let library = library_of(RELEASE_0E56228);
    for (game, id) in
        [("138d72e96bfa9b83", "foothills"), ("4c0a79309126a8f3", "old-road"), ("824a186fb93eada3", "giants-gate")]
    {
        let mut setup = serde_json::from_str::<Value>(&library.read(&game_key(game)).unwrap()).unwrap()["setup"].take();
        assert_eq!(quest_in_save_with(setup.clone()).built_in.as_deref(), Some(id));
        setup["quest"]["story"] = "Mine.".into();
        assert_eq!(quest_in_save_with(setup).built_in, None);
    }
}

#[test]
fn a_released_save_draws_the_monsters_of_our_quest_as_a_new_one_does() {
    let save: Value =
        serde_json::from_str(&library_of(RELEASE_0E56228).read(&game_key("824a186fb93eada3")).unwrap()).unwrap();
    let icons = |quest: Quest| Vec::from_iter(quest.monsters.iter().map(|monster| monster.icon));
    assert_eq!(icons(quest_in_save_with(save["setup"].clone())), icons(built_in("giants-gate").unwrap()));
}

#[test]
fn a_players_quest_is_never_translated() {
    let own = Quest { built_in: None, ..built_in("old-road").unwrap() };
    let Day::Fight(rats) = &own.marks[0].day else { panic!() };
    assert!(in_each(|| translated(&own)).iter().all(|shown| *shown == own));
    assert_eq!(in_each(|| monsters_met(&own, rats, Some(1)).text().replace('\u{a0}', " ")), ["3 × Rat"; 3]);
}

#[test]
fn a_bots_usual_name_is_translated_and_a_persons_is_not() {
    let seated = with(save("kingdom-dice", "rules", 3, &[]), "players", json!(["Expert", "Expert 2", "Expert Ed"]));
    let session = open(&with(seated, "bots", json!([null, "expert", "expert"])));
    assert_eq!(language("de").during(|| session.names()), ["Expert", "Profi 2", "Expert Ed"]);
}

#[test]
fn a_search_takes_the_language_or_english_with_or_without_accents() {
    let found = |typed| search(typed, |_| String::new()).abilities;
    language("es").speak();
    assert!(found("municion").contains(&Ability::T3) && found("municion") == found("MUNICIÓN"));
    assert_eq!([found("veneno"), found("venom")], [[Ability::W3, Ability::M4]; 2]);
}

#[test]
fn a_rules_page_has_its_marks_in_its_language() {
    for html in in_each(|| rules_html("monster-lands")) {
        assert!(html.contains("source-ruling") && !html.contains("Ruling") && !html.contains("Reported"));
    }
}
