//! Known odds, and the solver's size limit.

use pipsheet::games::monster_lands::rules::odds::{self, MOST_POSITIONS};
use pipsheet::games::monster_lands::rules::{DieKind, Goal, Step};

use super::combat;

fn assert_close(found: &[f64], expected: &[f64]) {
    let is_close = found.len() == expected.len() && found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-12);
    assert!(is_close, "{found:?} is not {expected:?}");
}

fn chances(battle: &str) -> Vec<f64> {
    odds::prospects(&combat(battle, "")).iter().map(odds::Prospect::chance).collect()
}

#[test]
fn the_odds_in_the_rules_page_are_exact() {
    for (dice, bonus, per_die, capture, kill, expected) in [
        (3, 0, 0, 9, 12, [61.0 / 108.0, 3.0 / 8.0]),
        (4, 2, 0, 14, 16, [91.0 / 216.0, 721.0 / 1296.0]),
        (3, 0, 2, 12, 15, [59.0 / 108.0, 20.0 / 27.0]),
    ] {
        assert_close(&odds::plain(dice, bonus, per_die, capture, kill), &expected);
        let attack = if per_die == 0 { format!("strength {dice} bonus {bonus}") } else { "K1 K2 T1".to_owned() };
        assert_close(&chances(&format!("monster {attack} capture {capture} kill {kill}")), &expected);
    }
}

#[test]
fn hits_follow_the_binomial_less_those_cancelled() {
    assert_close(&odds::hit_chances(4, 0), &[1.0, 8.0, 24.0, 32.0, 16.0].map(|ways| ways / 81.0));
    assert_close(&odds::hit_chances(4, 2), &[33.0, 32.0, 16.0].map(|ways| ways / 81.0));
    assert_close(&odds::hit_chances(1, 5), &[1.0]);
}

#[test]
fn the_advice_saves_the_weapon_while_waiting_costs_nothing() {
    let advice = |steps| odds::prospects(&combat("land conquer 5 strength 1 W9 new", steps))[0].advice();
    assert_eq!(
        ["", "throw strength, roll 4", "throw strength, roll 5"].map(advice),
        [Step::Throw(DieKind::Strength, 1), Step::Fire, Step::Stop(Some(Goal::Conquest))]
    );
}

#[test]
fn five_dice_in_any_mix_with_three_ammunition_dice_t3_and_e2_are_solved_exactly() {
    for strength in 0..=5 {
        for magic in 0..=5 - strength {
            let dice = format!("strength {strength} magic {magic} persuasion {}", 5 - strength - magic);
            let combat = combat(&format!("monster capture 30 kill 33 {dice} ammo 3 W2 new T3 E2"), "");
            assert!(odds::prospects(&combat).iter().all(|prospect| !prospect.is_lower_bound), "{dice}");
        }
    }
}

#[test]
fn the_largest_battle_is_a_lower_bound_within_the_size_limit() {
    let dice = "strength 10 magic 10 persuasion 10 ammo 8 W2 new T9 K1 K2";
    let largest = combat(&format!("monster capture 170 kill 173 {dice} T3 T8 E2 E3 M2"), "");
    assert!(odds::positions(&largest) <= MOST_POSITIONS);
    assert!(odds::prospects(&largest).iter().all(|prospect| prospect.is_lower_bound && prospect.chance() > 0.0));
}

#[test]
fn t3_without_ammunition_dice_does_not_make_the_odds_a_lower_bound() {
    let combat = combat("land conquer 50 strength 10 magic 2 T3 E2", "");
    assert!(!odds::prospects(&combat)[0].is_lower_bound);
}

#[test]
fn a_battle_past_the_limit_still_rerolls_its_ammunition_dice() {
    let battle = "land conquer 70 strength 10 persuasion 10 K2 T3 E2";
    let prospect = &odds::prospects(&combat(battle, "throw ammo 2, roll 1 1"))[0];
    assert!(prospect.is_lower_bound && prospect.steps.iter().any(|(step, _)| matches!(step, Step::Reroll(..))));
}
