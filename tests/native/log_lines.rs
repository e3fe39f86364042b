//! The log names what a player would name, and not the number that stands for it in notation.

use crate::support::{open, save};

fn told(game: &str, mode: &str, mv: &str) -> String {
    open(&save(game, mode, 2, &[mv])).log()[0].lines[0].message.text()
}

#[test]
fn a_stored_weapon_is_named_in_both_modes() {
    for mode in ["rules", "pencil"] {
        assert!(told("monster-lands", mode, "1 set weapon 2").starts_with("Stored weapon: +2 (+1) a die"));
        assert_eq!(told("monster-lands", mode, "1 set weapon 0"), "Stored weapon: None.");
        assert_eq!(told("monster-lands", mode, "1 set gold 2"), "Gold: 2.");
    }
}

#[test]
fn an_absorbed_power_is_named_in_pencil() {
    assert_eq!(told("drophammers", "pencil", "1 set power 1"), "Absorbed power: Troll.");
    assert_eq!(told("drophammers", "pencil", "1 set power 0"), "Absorbed power: None.");
}
