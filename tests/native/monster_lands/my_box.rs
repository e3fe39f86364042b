use pipsheet::games::monster_lands::my_box::{Card, KeptTile, MyBox, Named, NotKept};
use pipsheet::games::monster_lands::rules::{Ability, CardId, Figure, Rate, Tile};
use pipsheet::saves::FileText;

use super::{combat, game};

const FULL: &str = r#"
    "tiles": { "W2": { "price": 5, "ammo": 3, "worn-ammo": 2 }, "W9": { "name": "Ram", "price": 0 } },
    "cards": [
        { "name": "Bog \"Ü\"", "type": "monster", "affinity": "water", "abilities": ["M2"], "capture": 9, "kill": 12 },
        { "name": "Ridge", "type": "land", "conquer": 14, "glory": 3 }
    ],
    "mercenaries": [{ "name": "Sela", "strength": 3, "abilities": ["T3", "E2"] }],
    "rates": { "gold-rate": 0, "icons.3": 4 },
    "kit": { "gold": 5 }"#;

fn file(fields: &str) -> String {
    format!(r#"{{ "format": "pipsheet-box", "version": 2, {fields} }}"#)
}

fn read(fields: &str) -> MyBox {
    MyBox::read(&file(fields)).unwrap()
}

fn card(name: &str, battle: &str) -> Card {
    Card::of(name, &combat(battle, "").battle)
}

#[test]
fn a_box_survives_being_written_and_read() {
    for my_box in [MyBox::default(), read(FULL)] {
        assert_eq!(MyBox::read(&my_box.write()).unwrap(), my_box);
    }
}

#[test]
fn a_hand_written_box_may_leave_out_numbers_and_have_a_byte_order_mark_and_any_line_ends() {
    let typed = format!("\u{feff}{}", file(FULL).replace('\n', "\r\n"));
    let my_box = MyBox::read(&FileText::decode(typed.as_bytes()).text).unwrap();
    let tile = my_box.tile(Ability::W2).unwrap();
    assert_eq!(Tile::FIGURES.map(|figure| tile.0[figure]), [5, 3, 0, 2, 0]);
    assert_eq!((my_box.tile(Ability::W1), my_box.kit), (None, [None, None, None, None, None, Some(5)]));
    assert_eq!([my_box.rates[Rate::Gold], my_box.rates[Rate::Icons1]], [Some(0), None]);
    assert_eq!(my_box.cards[0], card("Bog \"Ü\"", "monster of water capture 9 kill 12 M2"));
}

#[test]
fn an_error_names_its_field() {
    for (fields, field) in [
        (r#""tile": {}"#, "tile"),
        (r#""tiles": { "T1": {} }"#, "T1"),
        (r#""tiles": { "W1": { "ammo": 9 } }"#, "tiles.W1.ammo"),
        (r#""tiles": { "W1": { "ammo": 1, "ammo": 2 } }"#, "tiles.W1.ammo"),
        (r#""rates": { "gold-rate": -1 }"#, "rates.gold-rate"),
        (r#""kit": { "gold": "lots" }"#, "kit.gold"),
        (r#""cards": [{ "type": "land" }]"#, "cards[1].name"),
        (r#""cards": [{ "name": "A", "type": "monster", "capture": 9, "kill": 9 }]"#, "cards[1].kill"),
        (r#""cards": [{ "name": "A", "type": "land", "abilities": ["T1"] }]"#, "cards[1].abilities[1]"),
        (r#""cards": [{ "name": "A", "type": "land" }, { "name": "A", "type": "land" }]"#, "cards[2].name"),
        (r#""cards": [{ "name": "A", "id": -1, "type": "land" }]"#, "cards[1].id"),
        (r#""mercenaries": [{ "name": "A", "abilities": ["M1"] }]"#, "mercenaries[1].abilities[1]"),
        (r#""mercenaries": [{ "name": "A", "strength": 11 }]"#, "mercenaries[1].strength"),
    ] {
        let error = MyBox::read(&file(fields)).unwrap_err().to_string();
        assert!(error.contains(field), "{fields}: {error}");
    }
}

#[test]
fn filling_from_another_box_adds_only_what_is_missing() {
    let mut my_box = read(
        r#""tiles": { "W2": { "price": 1 } }, "rates": { "icons.3": 7 }, "cards": [{ "name": "RIDGE", "type": "land" }]"#,
    );
    my_box.fill_from(&read(FULL));
    assert_eq!([Ability::W2, Ability::W9].map(|weapon| my_box.tile(weapon).unwrap().0[Figure::Price]), [1, 0]);
    assert_eq!([my_box.rates[Rate::Icons3], my_box.rates[Rate::Gold]], [Some(7), Some(0)]);
    assert_eq!(my_box.cards.iter().map(|card| card.name.as_str()).collect::<Vec<_>>(), ["RIDGE", "Bog \"Ü\""]);
    assert_eq!(my_box.kit, read(FULL).kit);
}

#[test]
fn a_0_that_was_entered_is_not_a_missing_number() {
    let mut my_box = read(r#""tiles": { "W1": { "price": 0 }, "W2": { "ammo": 0 } }"#);
    assert_eq!([Ability::W1, Ability::W2].map(|weapon| my_box.tile(weapon).is_some()), [true, false]);
    my_box.fill_from(&read(FULL));
    assert_eq!(Tile::FIGURES.map(|figure| my_box.tile(Ability::W2).unwrap().0[figure]), [5, 0, 0, 2, 0]);
}

#[test]
fn what_version_1_left_out_stays_0_but_a_price_is_asked_for() {
    let text = file(r#""tiles": { "W1": { "ammo": 2 } }, "kit": { "gold": 5 }"#).replace("2,", "1,");
    let my_box = MyBox::read(&text).unwrap();
    let numbers = my_box.kept_tile(Ability::W1).numbers.0;
    assert_eq!(Tile::FIGURES.map(|figure| numbers[figure]), [None, Some(2), Some(0), Some(0), Some(0)]);
    assert_eq!((my_box.tile(Ability::W1), my_box.kit), (None, [0, 0, 0, 0, 0, 5].map(Some)));
}

#[test]
fn a_card_holds_only_its_own_side_of_a_battle() {
    let printed = card("Bog", "monster kill 12 strength 2 T1 M2").printed();
    let laid = combat("land conquer 9 magic 1 T3", "").battle.with_foe_of(&printed);
    assert_eq!(laid, combat("monster kill 12 magic 1 T3 M2", "").battle);
}

#[test]
fn a_land_keeps_nothing_of_the_monster_that_it_was() {
    let land = card("Ridge", "land of forge conquer 9 capture 12 kill 3 attack 2 M2");
    assert_eq!(land, card("Ridge", "land conquer 9"));
}

#[test]
fn a_card_replaces_its_namesake_only_when_told_to() {
    let (mut my_box, again) = (MyBox::default(), card(" ogre ", "monster kill 12"));
    my_box.keep(card("Ogre", "monster kill 9"), None).unwrap();
    assert_eq!(my_box.keep(again.clone(), None), Err(NotKept::NameTaken("Ogre".to_owned())));
    assert_eq!(my_box.keep_over(card("", "land"), None, "Ogre"), Err(NotKept::Unnamed));
    assert_eq!(my_box.cards, [card("Ogre", "monster kill 9")]);
    my_box.keep_over(again.clone(), None, "Ogre").unwrap();
    assert_eq!(my_box.cards, [again]);
}

#[test]
fn nothing_is_kept_that_would_make_the_box_unreadable() {
    let (mut my_box, mut inverted, mut absurd) = (MyBox::default(), card("Bog", "monster kill 9"), KeptTile::default());
    (inverted.numbers.0[Figure::Capture], absurd.numbers.0[Figure::Ammo]) = (Some(9), Some(50));
    for card in [card(" ", "land"), card(&"x".repeat(41), "land"), inverted] {
        assert!(my_box.keep(card, None).is_err());
    }
    my_box.set_tile(Ability::W1, absurd);
    assert_eq!(my_box, MyBox::default());
}

#[test]
fn recent_foes_come_before_the_other_cards_and_keep_their_rewards() {
    let fought = r#"1 declare kill monster kill 7, 1 collect glory 4, 2 send foe "Ridge", 2 declare conquest land conquer 14,
                    2 send glory 4, 2 declare loss monster kill 7 strength 2, 1 declare loss monster"#;
    let known = read(FULL).known_foes(&game(2, fought));
    let told = known.iter().map(|foe| (foe.card.as_ref().map(|card| &*card.name), foe.printed.figures[Figure::Glory]));
    assert_eq!(told.collect::<Vec<_>>(), [(None, 4), (Some("Ridge"), 3), (Some("Bog \"Ü\""), 0)]);
}

#[test]
fn the_id_that_a_name_gives_is_the_same_in_every_release() {
    assert_eq!(CardId::of_name("a"), CardId(0x640c_292c));
}

#[test]
fn a_renamed_card_keeps_its_id_and_a_new_one_under_its_old_name_gets_another() {
    let mut my_box = read(FULL);
    let ridge = my_box.cards[1].id();
    assert_eq!(my_box.keep(card("Crag", "land conquer 14"), Some(ridge)), Ok(ridge));
    assert_ne!(my_box.keep(card("Ridge", "land conquer 14"), None), Ok(ridge));
    assert_eq!(MyBox::read(&my_box.write()).unwrap(), my_box);

    my_box.fill_from(&read(FULL));
    let glory: Vec<_> = my_box.cards[1..].iter().map(|card| (card.name(), card.numbers.0[Figure::Glory])).collect();
    assert_eq!(glory, [("Crag", Some(3)), ("Ridge", None)], "an earlier export fills in the card that it was");
}

#[test]
fn no_two_cards_of_a_file_share_an_id() {
    let my_box =
        read(r#""cards": [{ "name": "A", "id": 7, "type": "land" }, { "name": "B", "id": 7, "type": "land" }]"#);
    assert_eq!(my_box.cards.iter().map(Named::id).collect::<Vec<_>>(), [CardId(7), CardId(8)]);
}
