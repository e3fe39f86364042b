//! The nine weapon abilities, each on its new side and then its worn one.

use pipsheet::games::monster_lands::rules::{Combat, Goal, Stat};

use super::{combat, fought, stat};

const SIDES: [&str; 2] = ["new", "worn"];
const MONSTER: &str = "monster capture 30 kill 40";
const LAND: &str = "land conquer 40";
const FIRE_FOR_FIVE: &str = "fire, throw ammo 2, roll 1 4";

fn fired(weapon: &str, foe: &str) -> [Combat; 2] {
    SIDES.map(|side| combat(&format!("{foe} ammo 2 worn-ammo 2 {weapon} {side}"), FIRE_FOR_FIVE))
}

/// What the ability adds to two dice that show 5.
fn added(weapon: &str, foe: &str) -> [i32; 2] {
    fired(weapon, foe).map(|combat| combat.total() - 5)
}

#[test]
fn w1_hits_everyone_for_each_1() {
    assert_eq!(fired("W1", MONSTER).map(|combat| combat.stray_hits()), [1, 1]);
    assert_eq!(fired("W2", MONSTER).map(|combat| combat.stray_hits()), [0, 0]);
}

#[test]
fn ruling_w1_reads_the_bare_face_after_rerolls() {
    let battle = "monster kill 40 ammo 2 W1 new T1 T3";
    assert_eq!(combat(battle, FIRE_FOR_FIVE).stray_hits(), 1);
    assert_eq!(combat(battle, &format!("{FIRE_FOR_FIVE}, reroll ammo 1, roll 2")).stray_hits(), 0);
}

#[test]
fn w2_adds_2_or_1_to_each_ammunition_die() {
    assert_eq!(added("W2", MONSTER), [4, 2]);
}

#[test]
fn w3_adds_3_or_2_for_each_venom() {
    assert_eq!(added("W3", &format!("{MONSTER} venoms 2")), [6, 4]);
    assert_eq!(added("W3", MONSTER), [0, 0]);
}

#[test]
fn w4_adds_12_or_6_against_a_land() {
    assert_eq!([added("W4", LAND), added("W4", MONSTER)], [[12, 6], [0, 0]]);
}

#[test]
fn w5_adds_3_or_2_toward_a_kill_only() {
    let reaches = |values: &str, goal| fired("W5", &format!("monster {values}")).map(|combat| combat.reaches(goal));
    assert_eq!(
        ["kill 7", "kill 8", "kill 9"].map(|values| reaches(values, Goal::Kill)),
        [[true, true], [true, false], [false, false]]
    );
    assert_eq!(reaches("capture 6 kill 20", Goal::Capture), [false, false]);
}

#[test]
fn w6_adds_1_to_each_ammunition_die_on_either_side() {
    assert_eq!(added("W6", LAND), [2, 2]);
}

#[test]
fn w7_adds_4_or_2_glory_for_a_kill_or_a_capture() {
    let gained = |foe: &str, steps: &str| {
        SIDES.map(|side| stat(&fought(&format!("{foe} bonus 5 W7 {side}"), steps), Stat::Glory) - 6)
    };
    assert_eq!(gained("monster kill 5", "fire, stop kill"), [4, 2]);
    assert_eq!(gained("monster capture 5 kill 9", "fire, stop capture"), [4, 2]);
    assert_eq!(gained("monster kill 5", "stop kill"), [0, 0]);
    assert_eq!(gained("land conquer 5", "fire, stop conquest"), [0, 0]);
}

#[test]
fn w8_adds_7_or_2_against_a_monster() {
    assert_eq!([added("W8", MONSTER), added("W8", LAND)], [[7, 2], [0, 0]]);
}

#[test]
fn w9_adds_8_or_4_against_a_land() {
    assert_eq!([added("W9", LAND), added("W9", MONSTER)], [[8, 4], [0, 0]]);
}
