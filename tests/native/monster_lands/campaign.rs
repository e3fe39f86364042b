//! Set-up, the fifth player's privileges, and the ending.

use crate::support::read_text;
use pipsheet::games::monster_lands::rules::{Affinity, KIT_STATS, Refusal, Stat};
use pipsheet::rules::Game;
use serde_json::json;

use super::{after, at_lodge, begun, game, refusal, short_save, stat};
use crate::support::{save, with};

#[test]
fn ruling_the_short_game_has_its_kit_and_five_rounds_at_any_player_count() {
    for seats in 2..=5 {
        let last_round = game(seats, &"next,".repeat(4));
        assert_eq!(KIT_STATS.map(|which| stat(&last_round, which)), [3, 6, 2, 2, 1, 7]);
        assert!(!last_round.is_over() && after(last_round, "next").is_over());
    }
}

#[test]
fn the_normal_game_has_the_kit_entered_and_six_rounds() {
    let save = with(save("monster-lands", "rules", 3, &[]), "setup", json!({ "kit": { "gold": 9, "glory": 1 } }));
    let last_round = after(begun(&save), &"next,".repeat(5));
    assert_eq!(KIT_STATS.map(|which| stat(&last_round, which)), [0, 1, 0, 0, 0, 9]);
    assert!(!last_round.is_over() && after(last_round, "next").is_over());
}

#[test]
fn a_round_that_ends_with_30_glory_ends_the_game() {
    let endings =
        ["2 set glory 30", "2 set glory 29, next", "2 set glory 30, 2 set glory 29, next", "2 set glory 30, next"];
    assert_eq!(endings.map(|moves| game(2, moves).is_over()), [false, false, false, true]);
}

#[test]
fn an_adjustment_is_allowed_in_battle_and_after_the_end() {
    let over = game(2, "1 battle land conquer 9, 1 set glory 30, 1 stop, next, 1 set gold 2");
    assert_eq!((stat(&over, Stat::Gold), refusal(&over, "1 use L1")), (2, Refusal::GameOver));
}

#[test]
fn the_second_gate_opens_once_a_round_with_five_players() {
    let used = game(5, "1 gate mine, 2 gate mine");
    assert_eq!(refusal(&used, "1 gate tavern 1"), Refusal::GateUsed);
    assert_eq!(stat(&after(used, "next, 1 gate mine"), Stat::Gold), 11);
    assert_eq!(refusal(&game(4, ""), "1 gate mine"), Refusal::NeedsFivePlayers);
}

#[test]
fn the_second_gate_charges_prices_and_the_alchemist_gives_two() {
    for building in ["lodge", "tavern", "armory", "bazaar"] {
        assert_eq!(stat(&game(5, &format!("1 gate {building} 3")), Stat::Gold), 4);
    }
    for potions in 0..=2 {
        let game = game(5, &format!("1 gate alchemist {potions}"));
        assert_eq!([stat(&game, Stat::Potions), stat(&game, Stat::Venoms)], [potions, 2 - potions]);
    }
    assert_eq!(refusal(&game(5, ""), "1 gate alchemist 3"), Refusal::TwoFromAlchemist);
}

#[test]
fn ruling_t7_applies_at_the_second_gate_where_persuasion_does_not() {
    assert_eq!(stat(&at_lodge(5, "1 buy gate T7"), Stat::Gold), 5);
    assert_eq!(refusal(&at_lodge(5, ""), "1 buy gate less 1"), Refusal::NoDiscountAtGate);
}

#[test]
fn ruling_the_affinity_link_is_used_once_and_not_returned() {
    let game = game(5, "1 settle fire with fire, 1 settle fire with air, next");
    assert_eq!(game.sheets().clans[0].land_icons[Affinity::Fire], 2);
    assert_eq!(refusal(&game, "1 settle water with air"), Refusal::LinkUsed);
}

#[test]
fn the_affinity_link_needs_five_players() {
    assert_eq!(refusal(&game(4, ""), "1 settle fire with air"), Refusal::NeedsFivePlayers);
}

#[test]
fn the_forge_replaces_an_affinity_or_joins_at_five_players() {
    let with_forge = |seats, forge: &str| with(short_save(seats), "setup", json!({ "forge": forge }));
    let replaced = after(begun(&with_forge(3, "water")), "1 settle forge with forge");
    assert_eq!(refusal(&replaced, "1 settle water with water"), Refusal::AffinityNotInGame(Affinity::Water));
    assert_eq!(refusal(&game(3, ""), "1 battle monster of forge kill 9"), Refusal::AffinityNotInGame(Affinity::Forge));
    assert_eq!(game(5, "").sheets().forge.affinities().count(), 5);
    let error = read_text(&with_forge(4, "joins").to_string()).err().unwrap().to_string();
    assert!(error.contains("setup.forge"), "{error}");
}

#[test]
fn a_trophy_sells_for_5_gold_a_point() {
    let game = game(2, "1 set trophies 3, 1 sell 2");
    assert_eq!((stat(&game, Stat::Gold), refusal(&game, "1 sell 2")), (17, Refusal::NotEnoughTrophies(1)));
}
