//! The course of a battle, and the rulings on it.

use pipsheet::games::monster_lands::rules::{DieKind, Fault, Figure, Goal, Refusal, Side, Stage, Stat};
use pipsheet::rules::Seat;

use super::{combat, combat_refusal, fought, game, refusal, stat};

const DEFENDED: &str = "monster kill 40 attack 4 ammo 3 defense 2 worn-ammo 1 worn-defense 1 W8";

fn outcomes(battle: &str, steps: &str) -> [bool; 2] {
    [Goal::Capture, Goal::Kill].map(|goal| combat(battle, steps).reaches(goal))
}

#[test]
fn a_3_or_more_hits_and_the_players_say_what_follows() {
    let battle = "monster kill 9 attack 4 tokens 1";
    assert_eq!(combat(battle, "roll 1 2 3 6").uncancelled_hits(), 1);
    assert_eq!(
        ["roll 1 2 2 6", "roll 1 2 3 6", "roll 1 2 3 6, fight", "roll 1 2 3 6, fall"]
            .map(|steps| combat(battle, steps).stage),
        [Stage::Attacking, Stage::Defending, Stage::Attacking, Stage::Over(None)]
    );
}

#[test]
fn a_monster_gains_a_die_in_its_own_land_and_loses_those_warded_off() {
    let dice = |more| combat(&format!("monster kill 9 attack 3 {more}"), "").battle.attack_dice();
    assert_eq!(["of air in air", "of air in fire", "warded 2", "warded 5"].map(dice), [4, 3, 1, 0]);
}

#[test]
fn ruling_equalling_a_value_reaches_it() {
    let at = |total| outcomes(&format!("monster capture 5 kill 8 bonus {total}"), "");
    assert_eq!([4, 5, 7, 8].map(at), [[false, false], [true, false], [true, false], [false, true]]);
    assert!(combat("land conquer 5 bonus 5", "").reaches(Goal::Conquest));
}

#[test]
fn ruling_an_activation_uses_the_side_showing_before_the_flip() {
    let combat = combat(&format!("{DEFENDED} new"), "roll 6 6 1 1, defend, fire");
    assert_eq!(
        (combat.weapon_defense, combat.unrolled(DieKind::Ammo), combat.total(), combat.weapon),
        (Some(2), 1, 2, None)
    );
}

#[test]
fn a_weapon_defends_once_and_attacks_once() {
    let (new, worn) = (format!("{DEFENDED} new"), format!("{DEFENDED} worn"));
    assert_eq!(combat_refusal(&new, "roll 6 6 6 6, defend", "defend"), Refusal::CannotDefend);
    assert_eq!(combat_refusal(&new, "roll 1 1 1 1, fire", "fire"), Refusal::CannotFire);
    assert_eq!(combat(&new, "roll 1 1 1 1, fire").weapon.unwrap().side, Side::Worn);
    assert_eq!(combat_refusal(&worn, "roll 6 1 1 1, defend", "fire"), Refusal::CannotFire);
}

#[test]
fn a_weapons_ability_does_not_apply_when_it_defends() {
    assert_eq!(combat(&format!("{DEFENDED} new"), "roll 6 6 1 1, defend").total(), 0);
}

#[test]
fn ruling_t2_needs_a_weapon_with_a_defense_value() {
    assert_eq!(combat_refusal("monster kill 9 attack 1 T2 W1 new", "roll 6", "defend"), Refusal::CannotDefend);
}

#[test]
fn ruling_a_die_never_counts_below_0() {
    assert_eq!(combat("monster kill 9 K1 M2", "throw ammo, roll 1").total(), 0);
}

#[test]
fn ruling_a_kill_only_bonus_never_spoils_a_capture() {
    assert_eq!(outcomes("monster capture 5 kill 8 bonus 7 T6", ""), [true, true]);
}

#[test]
fn ruling_t8_and_e3_are_optional_and_chosen_on_stopping() {
    assert_eq!(outcomes("monster capture 5 kill 7 K1 T8 E3", "throw ammo, roll 2"), [true, true]);
}

#[test]
fn ruling_a_reroll_picks_any_die_rolled_and_the_total_is_judged_on_stopping() {
    let steps = "throw strength, roll 6, throw strength, roll 5, reroll strength 6, roll 1, stop capture";
    assert_eq!(combat("monster capture 5 kill 8 strength 2 E2", steps).stage, Stage::Over(Some(Goal::Capture)));
}

#[test]
fn ruling_ammunition_dice_count_as_strength_for_e2_and_e3() {
    assert_eq!(outcomes("monster kill 9 K1 E2 E3", "throw ammo, roll 1, reroll ammo 1, roll 6"), [false, true]);
}

#[test]
fn ruling_stolen_dice_join_the_thief_and_leave_the_victim() {
    assert_eq!(combat("land conquer 9 K1 W2 new", "throw ammo, roll 3, fire").total(), 5);
    let left =
        |robbed| combat(&format!("land conquer 9 ammo 3 W1 new robbed {robbed}"), "fire").unrolled(DieKind::Ammo);
    assert_eq!([2, 4].map(left), [1, 0]);
}

#[test]
fn ruling_a_capture_value_of_0_means_no_capture() {
    assert_eq!(combat_refusal("monster kill 9 bonus 5", "", "stop capture"), Refusal::NotReached(Goal::Capture));
}

#[test]
fn absurd_figures_are_refused_by_name() {
    let fault = |battle| refusal(&game(2, ""), &format!("1 battle {battle}"));
    assert_eq!(fault("monster capture 9 kill 9"), Refusal::Figure(Fault::CaptureNotBelowKill));
    assert_eq!(fault("land strength 11"), Refusal::Figure(Fault::OutOfRange(Figure::Strength)));
    assert_eq!(fault("land ammo -1"), Refusal::Figure(Fault::OutOfRange(Figure::Ammo)));
}

#[test]
fn results_land_on_the_clan_sheet() {
    let sheet = |foe, stop| {
        let game = fought(&format!("{foe} bonus 5 tokens 1 traps 1 glory 3 reputation 1 gold 2 trophy 4"), stop);
        [Stat::Glory, Stat::Reputation, Stat::Gold, Stat::Trophies, Stat::Lands, Stat::Tokens, Stat::Traps]
            .map(|which| stat(&game, which))
    };
    assert_eq!(sheet("monster kill 5", "stop kill"), [9, 3, 9, 4, 0, 1, 0]);
    assert_eq!(sheet("land conquer 5", "stop conquest"), [9, 3, 9, 0, 1, 1, 0]);
    assert_eq!(sheet("land conquer 5", "stop"), [6, 2, 7, 0, 0, 1, 0]);
}

#[test]
fn one_battle_is_fought_at_a_time() {
    let game = fought("land conquer 9", "");
    for mv in ["2 battle land conquer 9", "2 stop", "1 use L1", "next"] {
        assert_eq!(refusal(&game, mv), Refusal::BattleUnderWay(Seat::FIRST), "{mv}");
    }
}
