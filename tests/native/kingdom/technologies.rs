use pipsheet::games::kingdom::rules::{Refusal, Tech};

use super::{RICH, from, sheet};

#[test]
fn research_costs_one_gem_plus_one_for_each_technology_owned() {
    from("gems.6 3")
        .play("roll 1 2, research walls, research trade")
        .shows("coffers-spent 2, gems-spent.6 1")
        .play("done, roll 1 2")
        .cannot_afford("research scouts", 3);
}

#[test]
fn ruling_each_prestige_step_counts_as_a_technology_however_gained() {
    from("tech.prestige 3, tech.walls 1").play("roll 1 2").cannot_afford("research trade", 5);
}

#[test]
fn a_power_is_taken_once_and_prestige_five_times() {
    from(&format!("tech.walls 1, tech.prestige 4, {RICH}"))
        .play("roll 1 2, research prestige")
        .refuses("research walls", Refusal::AlreadyOwned(Tech::Walls))
        .refuses("research prestige", Refusal::AlreadyOwned(Tech::Prestige));
}

#[test]
fn ruling_prestige_steps_add_up() {
    let totals = [1, 2, 3, 4, 5].map(|steps| sheet(&format!("tech.prestige {steps}")).score());
    assert_eq!(totals, [2, 5, 10, 17, 27]);
}

#[test]
fn ruling_the_doubles_powers_pay_one_good_each_anywhere_even_on_a_crossed_off_die() {
    from("tech.double-gem 1, tech.double-food 1, lost.2 1")
        .play("roll 2 2, take gem 6, take food 2")
        .shows("gems.6 1, food.2 1")
        .offers("take", "");
}

#[test]
fn the_doubles_powers_pay_only_on_doubles() {
    from("tech.double-gem 1, tech.double-food 1").play("roll 2 3").offers("take", "");
}

#[test]
fn ruling_the_doubles_powers_first_pay_on_the_next_roll() {
    from("").play("roll 2 2, research double-food").offers("take", "").play("done, roll 3 3, take food 1");
}

#[test]
fn ruling_the_doubles_powers_pay_after_production_has_taken_its_room() {
    from("tech.double-food 1, farm.1 1, food.1 3, food.2 5, food.3 5, food.4 5, food.5 5, food.6 5")
        .play("roll 1 1")
        .shows("food.1 5")
        .offers("take", "")
        .play("done");
}

#[test]
fn trade_pays_two_gems_for_either_building_and_both_forms_are_listed() {
    from("food.6 1, gems.6 3")
        .play("roll 1 1")
        .refuses("farm 1 gems", Refusal::NeedsTrade)
        .play("research trade")
        .offers("farm", "farm 1, farm 1 gems")
        .offers("mine", "mine 1 gems")
        .cannot_afford("mine 1", 3)
        .play("mine 1 gems")
        .shows("mine.1 1, food-spent.6 0, gems-spent.6 1");
}

#[test]
fn ruling_walls_mark_three_as_soon_as_they_are_gained() {
    from("gems.6 1")
        .play("roll 1 2, research walls, defend, take defense east, take defense east, take defense east, done")
        .shows("defenses.east 3");
}

#[test]
fn ruling_scouts_write_their_x_at_once_and_before_a_bought_one() {
    from("food.1 1, gems.6 1")
        .play("roll 4 5, research scouts, hire B")
        .shows("adventure.B.1 9, adventure.B.2 X, food-spent.1 0")
        .refuses("leap", Refusal::NoLeap)
        .play("extend")
        .shows("adventure.B.3 X, food-spent.1 1, coffers-spent 2");
}

#[test]
fn scouts_need_nine_or_more() {
    from("tech.scouts 1").play("roll 4 4, hire B").shows("adventure.B.2 0");
}

#[test]
fn ruling_the_scouts_x_is_a_choice_only_at_a_gate() {
    from("tech.scouts 1, food.1 1")
        .play("roll 4 5, hire A")
        .shows("adventure.A.2 0")
        .play("leap")
        .shows("adventure.A.2 X, coffers-spent 1, food-spent.1 0")
        .refuses("leap", Refusal::NoLeap)
        .play("extend")
        .shows("adventure.A.3 X");
}

#[test]
fn buying_the_x_forfeits_the_leap() {
    from("tech.scouts 1, food.1 1")
        .play("roll 4 5, hire A, extend")
        .shows("coffers-spent 1")
        .refuses("leap", Refusal::NoLeap);
}

#[test]
fn the_leap_needs_its_gem() {
    from("tech.scouts 1, coffers-spent 2").play("roll 4 5, hire A").cannot_afford("leap", 1);
}
