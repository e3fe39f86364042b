use crate::support::Driven;
use pipsheet::games::kingdom::rules::{Building, HouseRules, Refusal, Reward, Warning};
use pipsheet::rules::Face;

use super::{RICH, from, under};
use crate::support::kingdom;

#[test]
fn a_farm_costs_one_food_and_a_mine_three() {
    from("food.6 4").play("roll 1 2, farm 1, mine 2").shows("farm.1 1, mine.2 1, food-spent.6 4");
    from("").play("roll 1 2").cannot_afford("farm 1", 1).cannot_afford("mine 1", 3);
}

#[test]
fn building_needs_a_row_that_a_die_shows_and_that_lacks_the_building() {
    from("food.6 5, farm.2 1")
        .play("roll 1 2")
        .offers("farm", "farm 1")
        .offers("mine", "mine 1, mine 2")
        .refuses("farm 3", Refusal::NotRolled(Face::Three))
        .refuses("farm 2", Refusal::AlreadyBuilt(Building::Farm, Face::Two));
}

#[test]
fn doubles_list_each_building_once() {
    from("food.6 5").play("roll 1 1").offers("farm", "farm 1");
}

#[test]
fn a_round_has_two_actions_and_always_needs_done() {
    from("food.6 5")
        .play("roll 1 2, farm 1, farm 2")
        .offers("", "done")
        .refuses("mine 1", Refusal::NoActionsLeft)
        .play("done")
        .refuses("done", Refusal::WaitingForRoll);
}

#[test]
fn ruling_an_action_may_be_repeated_and_uses_up_no_die() {
    from("food.6 5")
        .play("roll 1 2, farm 1, mine 1, done, roll 1 2, hire A, hire B")
        .shows("adventure.A.1 3, adventure.B.1 3");
}

#[test]
fn house_rule_distinct_actions_forbids_a_repeat_whatever_its_target() {
    let rules = HouseRules { distinct_actions: true, ..HouseRules::default() };
    under(rules, &format!("food.6 5, {RICH}"))
        .play("roll 1 2, farm 1")
        .refuses("farm 2", Refusal::ActionRepeated)
        .play("mine 1, done, roll 1 2, research walls")
        .refuses("research prestige", Refusal::ActionRepeated)
        .play("done, roll 1 2, research prestige")
        .shows("tech.prestige 1");
}

#[test]
fn house_rule_distinct_actions_remembers_a_hire_through_its_follow_ups() {
    let rules = HouseRules { distinct_actions: true, ..HouseRules::default() };
    under(rules, "").play("roll 1 2, hire A, home, take food 1").refuses("hire B", Refusal::ActionRepeated);
}

#[test]
fn ruling_a_crossed_off_row_may_be_built_on() {
    from("food.6 4, lost.1 1").play("roll 1 2, farm 1, mine 1").shows("farm.1 1, mine.1 1");
}

#[test]
fn while_anything_is_owed_only_taking_it_is_legal() {
    from("")
        .play("roll 1 2, defend")
        .offers("", "take defense north, take defense east, take defense south, take defense west")
        .refuses("done", Refusal::MustPlaceOwed)
        .refuses("take food 1", Refusal::NotOwed(Reward::Food));
}

#[test]
fn unused_actions_are_a_warning_only_while_one_is_possible() {
    assert_eq!(from("").play("roll 1 2, hire A").0.warnings(), [Warning::ActionsUnused(1)]);
    assert_eq!(from("").play("roll 1 2, hire A, hire B").0.warnings(), []);
}

#[test]
fn a_refusal_reads_as_a_sentence() {
    let refusal = kingdom(1, "1 start 3, roll 1 2, 1 farm 1").play("1 mine 2").unwrap_err();
    assert_eq!(refusal.to_string(), "A mine costs 3 food; you have 1.");
}
