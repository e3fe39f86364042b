//! Names match whatever their case and Unicode form.

use crate::support::read_quest;
use pipsheet::games::drophammers::rules::quest::Day;
use pipsheet::games::monster_lands::my_box::{Card, MyBox, NotKept};
use pipsheet::games::monster_lands::stored::BOX_KEY;
use pipsheet::rules::{LONGEST_NAME, Names, folded, told_apart};
use serde_json::json;

use crate::released::{RELEASE_E18A8E0, library_of};
use crate::support::faulty;

fn card_names(my_box: &MyBox) -> Vec<&str> {
    my_box.cards.iter().map(|card| card.name.as_str()).collect()
}

#[test]
fn spellings_of_one_name_match_in_every_script() {
    let same = [
        ("Émile", " e\u{301}MILE "),
        ("Straße", "STRASSE"),
        ("Mary Ann", "mary \u{a0}ann"),
        ("STRAẞE", "strasse"),
        ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"),
        ("Ольга", "ОЛЬГА"),
        ("İlker", "ilker"),
        ("Işık", "IŞIK"),
        ("Ａｄａ", "ada"),
        ("한", "\u{1112}\u{1161}\u{11AB}"),
    ];
    for (one, other) in same {
        assert_eq!(folded(one), folded(other), "{one}");
    }
    assert_ne!(folded("Émile"), folded("Emile"));
}

#[test]
fn namesakes_get_the_lowest_number_that_is_free() {
    let apart = |names: &[&str], newcomer| {
        told_apart(names.iter().map(|name| (*name).to_owned()).collect(), &|place| Some(place) == newcomer)
    };
    assert_eq!(apart(&["Kim", "kim ", "", "", "KIM"], None), ["Kim", "kim 2", "", "", "KIM 3"]);
    assert_eq!(apart(&["Kim", "Kim", "kim 2"], None), ["Kim", "Kim 3", "kim 2"]);
    assert_eq!(apart(&["Kim", "Bo", "Kim"], Some(0)), ["Kim 2", "Bo", "Kim"]);
    let longest = "é".repeat(LONGEST_NAME);
    assert_eq!(apart(&[&longest, &longest], None)[1], "é".repeat(LONGEST_NAME - 2) + " 2");
}

#[test]
fn an_exact_match_comes_first() {
    let names = Names::new(["Élan", "élan"]);
    assert_eq!(
        ["Élan", "élan", "éLAN", "e\u{301}lan", "Elan"].map(|name| names.find(name)),
        [Some(0), Some(1), Some(1), Some(0), None]
    );
}

#[test]
fn a_mark_finds_its_monster_in_another_case() {
    let quest = read_quest(&faulty("accent-case.quest")).unwrap();
    let Day::Fight(groups) = &quest.marks[0].day else { panic!("the first mark is a fight") };
    assert_eq!(quest.monsters[groups[0].monster].name, "Élan");
}

#[test]
fn two_stored_cards_of_one_name_stay_two() {
    let both = MyBox::read(&library_of(RELEASE_E18A8E0).read(BOX_KEY).unwrap()).unwrap();
    let mut one = both.clone();
    let removed = one.cards.remove(2);

    let (mut filled, mut undone, mut renamed) = (one.clone(), one.clone(), one);
    filled.fill_from(&both);
    undone.put_back(removed.clone()).unwrap();
    assert_eq!((&filled, &undone), (&both, &both));

    let respelled = Card { name: "e\u{301}cume".to_owned(), ..removed };
    assert_eq!(renamed.keep(respelled.clone(), None), Err(NotKept::NameTaken("Écume".to_owned())));
    renamed.keep_over(respelled, None, "Écume").unwrap();
    assert_eq!(card_names(&renamed), ["Bog beast", "e\u{301}cume"]);
}

#[test]
fn a_box_may_hold_two_spellings_of_a_name_in_any_script_but_not_one_twice() {
    let read = |names: [&str; 2]| {
        let cards = names.map(|name| json!({ "type": "land", "name": name }));
        MyBox::read(&json!({ "format": "pipsheet-box", "version": 2, "cards": cards }).to_string())
    };
    for names in [["Ridge", "ridge"], ["Écume", "écume"], ["E\u{301}cume", "e\u{301}cume"], ["Ольга", "ольга"]]
    {
        assert_eq!(card_names(&read(names).unwrap()), names);
        assert_eq!(names.map(|name| Names::new(names).find(name)), [Some(0), Some(1)]);
        assert!(read([names[0]; 2]).unwrap_err().to_string().contains("repeats an earlier one"));
    }
}
