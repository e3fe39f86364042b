//! The abilities of monsters, mercenaries, Lands, equipment and tricks.

use pipsheet::games::monster_lands::rules::{DieKind, Goal, Refusal, Stat};

use super::{after, at_lodge, combat, combat_refusal, fought, game, refusal, stat};

const FIRE_FOR_FIVE: &str = "fire, throw ammo 2, roll 1 4";

fn armed(more: &str) -> String {
    format!("monster kill 40 ammo 2 W1 new {more}")
}

fn attack_dice(more: &str) -> usize {
    combat(&format!("monster kill 9 attack 3 {more}"), "").battle.attack_dice()
}

#[test]
fn m1_goblins_roll_one_extra_die_that_magic_cannot_remove() {
    assert_eq!([attack_dice("M1"), attack_dice("M1 warded 9")], [4, 1]);
}

#[test]
fn m2_ogre_takes_1_off_each_ammunition_die() {
    assert_eq!(combat(&armed("M2 strength 1"), &format!("{FIRE_FOR_FIVE}, throw strength, roll 6")).total(), 9);
}

#[test]
fn m3_gains_two_dice_in_a_forge_land() {
    assert_eq!(["of forge in forge", "of forge in forge M3", "of forge in air M3"].map(attack_dice), [4, 5, 3]);
}

#[test]
fn m4_bars_venoms_which_then_stay_unspent() {
    let battle = "monster kill 40 venoms 2 venom-bonus 4 W3 new";
    assert_eq!([combat(battle, "fire").total(), combat(&format!("{battle} M4"), "fire").total()], [14, 0]);
    assert_eq!(stat(&game(2, &format!("1 set venoms 2, 1 battle {battle} M4")), Stat::Venoms), 2);
}

#[test]
fn m5_bars_equipment() {
    let combat = combat("monster of air kill 9 strength 1 E1 E2 E3 M5", "throw strength, roll 6");
    assert_eq!((combat.battle.cancels(), combat.open_rerolls, combat.reaches(Goal::Kill)), (0, 0, false));
}

#[test]
fn t1_adds_2_to_each_ammunition_die() {
    assert_eq!(combat(&armed("T1"), FIRE_FOR_FIVE).total(), 9);
}

#[test]
fn t2_cancels_two_more_hits_when_the_weapon_defends() {
    let battle = armed("attack 4 defense 1 T2");
    assert_eq!(["roll 3 4 5 6", "roll 3 4 5 6, defend"].map(|steps| combat(&battle, steps).uncancelled_hits()), [4, 1]);
}

#[test]
fn t3_rerolls_ammunition_dice_twice() {
    let (battle, twice) = (armed("T3 strength 1"), "reroll ammo 1, roll 2, reroll ammo 2, roll 6");
    let steps = format!("{FIRE_FOR_FIVE}, {twice}");
    assert_eq!(combat(&battle, &steps).total(), 10);
    assert_eq!(combat_refusal(&battle, &steps, "reroll ammo 4"), Refusal::NoReroll(DieKind::Ammo));
    assert_eq!(
        combat_refusal(&battle, "throw strength, roll 1", "reroll strength 1"),
        Refusal::NoReroll(DieKind::Strength)
    );
}

#[test]
fn t4_adds_3_against_a_land() {
    assert_eq!(["land conquer 9 T4", "monster kill 9 T4"].map(|battle| combat(battle, "").total()), [3, 0]);
}

#[test]
fn t5_hanabay_buys_a_die_for_the_round_unless_she_is_out() {
    let bought = game(2, "1 use T5");
    assert_eq!([stat(&bought, Stat::Gold), stat(&bought, Stat::ExtraDice)], [4, 1]);
    assert_eq!(stat(&after(bought, "next"), Stat::ExtraDice), 0);
    let out = fought("land conquer 9 T5", "stop");
    assert_eq!(refusal(&out, "1 use T5"), Refusal::HanabayIsOut);
    assert_eq!(stat(&after(out, "next, 1 use T5"), Stat::ExtraDice), 1);
}

#[test]
fn t6_adds_2_toward_a_kill_only() {
    let combat = combat("monster bonus 7 capture 8 kill 9 T6", "");
    assert_eq!([combat.reaches(Goal::Capture), combat.reaches(Goal::Kill)], [false, true]);
}

#[test]
fn t7_takes_4_gold_off_a_weapon() {
    assert_eq!(stat(&at_lodge(2, "1 buy T7"), Stat::Gold), 5);
}

#[test]
fn t8_adds_3_to_one_ammunition_die() {
    let kills = |kill, steps| combat(&format!("{} kill {kill}", armed("T8 strength 1")), steps).reaches(Goal::Kill);
    assert_eq!([kills(8, FIRE_FOR_FIVE), kills(9, FIRE_FOR_FIVE)], [true, false]);
    assert!(!kills(8, "throw strength, roll 5"));
}

#[test]
fn t9_adds_an_ammunition_die_when_the_weapon_attacks() {
    assert_eq!(["", "fire"].map(|steps| combat(&armed("T9"), steps).unrolled(DieKind::Ammo)), [0, 3]);
}

#[test]
fn l1_mourjar_gives_two_defense_tokens() {
    assert_eq!(stat(&game(2, "1 use L1"), Stat::Tokens), 4);
}

#[test]
fn l2_takes_the_weapon_on_offer_free() {
    let game = at_lodge(2, "1 buy L2");
    assert_eq!([stat(&game, Stat::Gold), stat(&game, Stat::Weapon)], [7, 1]);
}

#[test]
fn l3_gives_two_dice_for_the_round() {
    assert_eq!(["1 use L3", "1 use L3, next"].map(|moves| stat(&game(2, moves), Stat::ExtraDice)), [2, 0]);
}

#[test]
fn e1_griper_cancels_two_hits_of_forge_water_and_air_monsters() {
    let cancels = |affinity| combat(&format!("monster of {affinity} kill 9 E1"), "").battle.cancels();
    assert_eq!(["forge", "water", "air", "fire", "jungle"].map(cancels), [2, 2, 2, 0, 0]);
}

#[test]
fn e2_keer_rerolls_strength_or_persuasion_dice_twice() {
    let battle = "land conquer 20 strength 1 magic 1 persuasion 1 E2";
    let thrown = "throw strength, roll 1, throw magic, roll 1, throw persuasion, roll 1";
    let rerolled = format!("{thrown}, reroll strength 1, roll 5, reroll persuasion 1, roll 6");
    assert_eq!(combat(battle, &rerolled).total(), 12);
    assert_eq!(combat_refusal(battle, &rerolled, "reroll strength 5"), Refusal::NoReroll(DieKind::Strength));
    assert_eq!(combat_refusal(battle, thrown, "reroll magic 1"), Refusal::NoReroll(DieKind::Magic));
}

#[test]
fn e3_adds_3_to_one_strength_or_magic_die_against_a_monster() {
    let kills =
        |kind| combat(&format!("monster kill 9 {kind} 1 E3"), &format!("throw {kind}, roll 6")).reaches(Goal::Kill);
    assert_eq!(["strength", "magic", "persuasion"].map(kills), [true, true, false]);
    assert!(!combat("land conquer 9 strength 1 E3", "throw strength, roll 6").reaches(Goal::Conquest));
}

#[test]
fn k1_steals_one_ammunition_die() {
    assert_eq!(combat("land conquer 9 K1", "").unrolled(DieKind::Ammo), 1);
}

#[test]
fn k2_steals_two_ammunition_dice() {
    assert_eq!(combat("land conquer 9 K2", "").unrolled(DieKind::Ammo), 2);
}
