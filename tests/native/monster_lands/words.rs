//! What players read: no codes, true warnings, and a search that finds their words.

use pipsheet::games::monster_lands::rules::{Ability, Family};
use pipsheet::games::monster_lands::words::{search, shortages, warnings, weapon_notes};
use pipsheet::rules::Keyword;
use pipsheet::words::{rules_html, sentences};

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
