//! What players read: no codes, true warnings, and a search that finds their words.

use pipsheet::games::monster_lands::rules::odds::{self, Prospect, prospects};
use pipsheet::games::monster_lands::rules::{Ability, Family, Goal, Step};
use pipsheet::games::monster_lands::words::{goal_chance, percent, search, shortages, warnings, weapon_notes};
use pipsheet::rules::Keyword;
use pipsheet::words::{Language, rules_html, sentences};

use super::{combat, game};

fn found(typed: &str) -> Vec<Ability> {
    search(typed, |ability| if ability == Ability::W4 { "Old Ram".to_owned() } else { String::new() }).abilities
}

#[test]
fn no_message_and_no_rule_shows_a_code() {
    let rules = rules_html("monster-lands");
    let catalogues = [
        include_str!("../../../locales/en/monster-lands.ftl"),
        include_str!("../../../locales/en/monster-lands-paper.ftl"),
        include_str!("../../../locales/en/monster-lands-battles.ftl"),
        include_str!("../../../locales/en/monster-lands-pages.ftl"),
    ];
    let lines = catalogues.into_iter().flat_map(str::lines).filter(|line| !line.starts_with('#')).chain(rules.lines());
    for line in lines {
        let shown = line
            .trim_start_matches([' ', '*'])
            .strip_prefix('[')
            .and_then(|rest| rest.split_once(']'))
            .map_or(line, |(_, text)| text);
        let has_code = shown
            .split(|letter: char| !letter.is_alphanumeric())
            .any(|word| Ability::all().any(|ability| ability.word() == word));
        assert!(!has_code && !shown.contains("{ $ability }"), "{line}");
    }
}

#[test]
fn ammo_finds_all_that_ammunition_does() {
    assert!(found("Ammunition").len() > 8);
    assert!(found("Ammunition").iter().all(|ability| found("ammo").contains(ability)));
}

#[test]
fn a_card_is_found_by_its_name() {
    assert_eq!([found("keer"), found("old ram")], [[Ability::E2], [Ability::W4]]);
    for (name, family) in [
        ("Arwareen", Family::Talent),
        ("barbadum", Family::Talent),
        ("Nezubelin", Family::Land),
        ("Vazdrar", Family::Equipment),
        ("Muzar", Family::Equipment),
    ] {
        assert_eq!(found(name), Ability::of(family).collect::<Vec<_>>());
        assert_eq!(search(name, |_| String::new()).untied_names.len(), 1);
    }
}

#[test]
fn sending_more_than_the_clan_holds_is_pointed_out() {
    let clan = game(2, "1 set tokens 4").sheets().clans[0];
    let told = |battle| sentences(shortages(&clan, &combat(battle, "").battle)).text();
    assert_eq!(told("land tokens 9 traps 1"), "Defense tokens: sending 9, but the sheet has 4.");
    assert_eq!(told("land tokens 4"), "");
}

#[test]
fn the_last_round_is_announced_with_the_glory_that_a_clan_has() {
    assert!(sentences(warnings(&game(2, "2 set glory 31"))).text().contains("has 31 Glory"));
}

#[test]
fn a_weapon_tells_the_glory_that_it_would_earn() {
    assert_eq!(
        sentences(weapon_notes(&combat("monster kill 9 W7 worn", ""))).text(),
        "Firing earns 2 more Glory on a win."
    );
    assert_eq!(weapon_notes(&combat("land conquer 9 W7 new", "")), []);
}

#[test]
fn a_search_finds_plurals_other_endings_and_the_words_that_players_use() {
    use Ability::{E2, K1, K2, M4, T3, W3};
    let rerolls = [
        ("en", "reroll, rerolls, re-rolls, rerolling, rerolled, second chance"),
        ("es", "relanzar, relanzamientos, relanzando, repetir tirada, volver a tirar, rerolls"),
        ("fr", "relancer, relances, relancez, rejouer"),
        ("de", "Neuwurf, Neuwürfe, neu würfeln nochmal, nachwürfeln, wiederholen"),
    ];
    let thefts = [("en", "steals, stealing, stolen dice"), ("es", "robos"), ("fr", "voler dés"), ("de", "gestohlen")];
    let venoms = [("en", "venoms, poisons"), ("es", "venenos"), ("fr", "venins"), ("de", "Giften")];
    for (searches, abilities) in [(&rerolls[..], [T3, E2]), (&thefts, [K1, K2]), (&venoms, [W3, M4])] {
        for (tag, words) in searches {
            Language::of_tag(tag).unwrap().speak();
            words.split(", ").for_each(|typed| assert_eq!(found(typed), abilities, "{tag}: {typed}"));
        }
    }
    assert_eq!(found("dragons"), []);
}

#[test]
fn a_lower_bound_is_rounded_down_and_is_never_a_certainty() {
    let told = |chance| {
        let (steps, losses) = (vec![(Step::Fire, chance)], vec![1.0 - chance]);
        goal_chance(&Prospect { goal: Goal::Kill, steps, losses, is_lower_bound: true }).text()
    };
    assert_eq!(
        [0.0, 1e-15, 0.5648, 0.99999, 1.0].map(told),
        ["Kill 0%", "Kill >0%", "Kill at least 56.4%", "Kill at least 99.9%", "Kill 100%"]
    );
    let huge = prospects(&combat("land strength 10 magic 10 conquer 5 T3 E2 W2 new ammo 8", ""));
    assert!(huge[0].is_lower_bound && goal_chance(&huge[0]).text() == "Conquest 100%");
}

#[test]
fn only_what_is_certain_reads_as_100_or_0() {
    let told = |conquer| {
        let battle = format!("land strength 10 magic 10 persuasion 10 conquer {conquer}");
        goal_chance(&prospects(&combat(&battle, ""))[0]).text()
    };
    assert_eq!([30, 31, 180, 181].map(told), ["Conquest 100%", "Conquest >99.9%", "Conquest <0.1%", "Conquest 0%"]);
    for dice in 1..=23 {
        assert_eq!(percent(odds::hit_chances(dice, dice)[0]).text(), "100%");
    }
    let faint = prospects(&combat("land strength 10 magic 10 conquer 120", ""));
    assert!(matches!(faint[0].advice(), Step::Throw(..)), "a faint chance is not out of reach");
}
