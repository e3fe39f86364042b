use pipsheet::games::monster_lands::my_box::{Card, MyBox};
use pipsheet::games::monster_lands::rules::{Ability, Figure, Rate, Tile};

use super::combat;

const FULL: &str = r#"
    "tiles": { "W2": { "price": 5, "ammo": 3, "worn-ammo": 2 }, "W9": {} },
    "cards": [
        { "name": "Bog \"Ü\"", "type": "monster", "affinity": "water", "abilities": ["M2"], "capture": 9, "kill": 12 },
        { "name": "Ridge", "type": "land", "conquer": 14, "glory": 3 }
    ],
    "rates": { "gold-rate": 0, "icons.3": 4 },
    "kit": { "gold": 5 }"#;

fn file(fields: &str) -> String {
    format!(r#"{{ "format": "pipsheet-box", "version": 1, {fields} }}"#)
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
fn a_hand_written_box_may_leave_out_zeros_and_have_a_byte_order_mark_and_any_line_ends() {
    let my_box = MyBox::read(&format!("\u{feff}{}", file(FULL).replace('\n', "\r\n"))).unwrap();
    let tile = my_box.tile(Ability::W2).unwrap();
    assert_eq!(Tile::FIGURES.map(|figure| tile.0[figure]), [5, 3, 0, 2, 0]);
    assert_eq!((my_box.tile(Ability::W1), my_box.kit), (None, Some([0, 0, 0, 0, 0, 5])));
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
        (r#""cards": [{ "name": "A", "type": "land" }, { "name": "a", "type": "land" }]"#, "cards[2].name"),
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
fn a_card_holds_only_its_own_side_of_a_battle() {
    let laid =
        card("Bog", "monster kill 12 strength 2 T1 M2").laid_over(combat("land conquer 9 magic 1 T3", "").battle);
    assert_eq!(laid, combat("monster kill 12 magic 1 T3 M2", "").battle);
}

#[test]
fn a_card_replaces_the_one_with_its_name() {
    let mut my_box = MyBox::default();
    my_box.keep_card(card("Bog", "monster kill 9"));
    my_box.keep_card(card(" bog ", "monster kill 12"));
    assert_eq!(my_box.cards, [card("bog", "monster kill 12")]);
}

#[test]
fn nothing_is_kept_that_would_make_the_box_unreadable() {
    let (mut my_box, mut inverted, mut absurd) = (MyBox::default(), card("Bog", "monster kill 9"), Tile::default());
    (inverted.printed.figures[Figure::Capture], absurd.0[Figure::Ammo]) = (9, 50);
    for card in [card(" ", "land"), card(&"x".repeat(41), "land"), inverted] {
        my_box.keep_card(card);
    }
    my_box.set_tile(Ability::W1, Some(absurd));
    assert_eq!(my_box, MyBox::default());
}
