use pipsheet::games::kingdom::rules::{Border, Refusal, Warning};
use pipsheet::rules::Face;

use super::from;

const FIVE_DICE_LOST: &str = "lost.1 1, lost.2 1, lost.3 1, lost.4 1, lost.5 1";

#[test]
fn an_even_sum_attacks_its_border() {
    for (roll, border) in
        [("1 1", "north"), ("4 6", "north"), ("2 4", "east"), ("1 3", "south"), ("6 6", "south"), ("5 3", "west")]
    {
        let solo = from("").play(&format!("roll {roll}")).shows(&format!("attacks.{border} 1"));
        assert_eq!(solo.0.sheet().borders.values().map(|border| border.attacks).sum::<u8>(), 1);
    }
}

#[test]
fn three_five_nine_and_eleven_are_quiet() {
    from("")
        .play("roll 1 2, done, roll 1 4, done, roll 4 5, done, roll 5 6")
        .shows("attacks.north 0, attacks.east 0, attacks.south 0, attacks.west 0")
        .refuses("attack north", Refusal::NoAttackToPick);
}

#[test]
fn on_a_seven_the_player_picks_a_border() {
    from("")
        .play("roll 1 6")
        .offers("", "attack north, attack east, attack south, attack west")
        .refuses("done", Refusal::MustPickBorder)
        .play("attack south")
        .shows("attacks.south 1");
}

#[test]
fn three_more_attacks_than_defenses_is_a_raid_that_costs_a_die_and_marks_a_defense() {
    from("attacks.east 3, defenses.east 1")
        .play("roll 2 4")
        .refuses("done", Refusal::MustLoseDie)
        .play("raid 6")
        .shows("lost.6 1, attacks.east 4, defenses.east 2");
}

#[test]
fn two_more_attacks_than_defenses_is_only_a_warning() {
    let solo = from("attacks.east 2, defenses.east 1").play("roll 2 4").refuses("raid 1", Refusal::NoRaid);
    assert!(solo.0.warnings().contains(&Warning::RaidNear(Border::East)));
}

#[test]
fn ruling_a_raid_may_take_any_die_not_yet_crossed_off() {
    from("attacks.east 2, lost.2 1, farm.1 1")
        .play("roll 2 4")
        .offers("", "raid 1, raid 3, raid 4, raid 5, raid 6")
        .refuses("raid 2", Refusal::AlreadyLost(Face::Two));
}

#[test]
fn a_choice_is_a_move_even_with_one_option() {
    from(&format!("attacks.east 2, {FIVE_DICE_LOST}")).play("roll 2 4").offers("", "raid 6");
}

#[test]
fn ruling_with_all_dice_gone_a_raid_only_marks_its_defense() {
    from(&format!("attacks.east 2, lost.6 1, {FIVE_DICE_LOST}")).play("roll 2 4").shows("defenses.east 1").play("done");
}

#[test]
fn ruling_a_fifth_attack_can_still_raid() {
    from("attacks.west 4, defenses.west 2").play("roll 4 4, raid 1").shows("attacks.west 5, defenses.west 3, lost.1 1");
}

#[test]
fn ruling_defenses_may_run_ahead_of_attacks_on_one_border_or_two() {
    from("gems.6 2")
        .play("roll 1 2, defend, take defense north, take defense north, defend, take defense east, take defense west")
        .shows("defenses.north 2, defenses.east 1, defenses.west 1, coffers-spent 2, gems-spent.6 2");
}

#[test]
fn ruling_defending_needs_one_empty_space_and_costs_the_same_with_one() {
    from("gems.6 2, defenses.north 5, defenses.east 5, defenses.south 5, defenses.west 4")
        .play("roll 1 2, defend")
        .refuses("take defense east", Refusal::BorderDefended(Border::East))
        .play("take defense west")
        .shows("coffers-spent 2")
        .refuses("defend", Refusal::AllBordersDefended)
        .play("done");
}
