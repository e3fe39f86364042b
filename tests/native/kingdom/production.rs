use pipsheet::games::kingdom::rules::{Good, HouseRules, Realm, Refusal};
use pipsheet::rules::Face;

use super::{Solo, from, sheet};

#[test]
fn the_starting_farm_comes_with_two_food_and_needs_no_done() {
    Solo(Realm::new(HouseRules::default()))
        .offers("", "start 1, start 2, start 3, start 4, start 5, start 6")
        .refuses("done", Refusal::MustStart)
        .play("start 4")
        .shows("farm.4 1, food.4 2")
        .offers("", "")
        .refuses("start 5", Refusal::AlreadyStarted);
}

#[test]
fn the_coffers_start_with_two_gems_worth_no_points() {
    assert_eq!((sheet("").in_hand(Good::Gem), sheet("").score()), (2, 0));
}

#[test]
fn each_die_runs_the_built_farm_and_mine_of_its_row() {
    from("farm.2 1, mine.2 1, mine.3 1, farm.4 1")
        .play("roll 2 3")
        .shows("food.2 1, gems.2 1, food.3 0, gems.3 1, food.4 0");
}

#[test]
fn doubles_produce_twice() {
    from("farm.3 1, mine.3 1").play("roll 3 3").shows("food.3 2, gems.3 2");
}

#[test]
fn a_crossed_off_row_produces_nothing() {
    from("farm.2 1, mine.2 1, lost.2 1").play("roll 2 3").shows("food.2 0, gems.2 0");
}

#[test]
fn a_full_track_produces_nothing_even_once_spent() {
    from("farm.1 1, mine.1 1, food.1 5, food-spent.1 5, gems.1 1").play("roll 1 1").shows("food.1 5, gems.1 2");
}

#[test]
fn gem_tracks_have_two_to_seven_spaces() {
    assert_eq!([Good::Gem.spaces(Face::One), Good::Gem.spaces(Face::Six), Good::Food.spaces(Face::Six)], [2, 7, 5]);
}

#[test]
fn costs_come_from_the_coffers_first_then_the_lowest_row() {
    from("gems.2 1, gems.5 3, tech.trade 1, tech.walls 1, tech.scouts 1")
        .play("roll 1 2, research prestige")
        .shows("coffers-spent 2, gems-spent.2 1, gems-spent.5 1");
}

#[test]
fn production_waits_for_the_attack_and_the_raid() {
    from("farm.3 1, farm.4 1, attacks.west 2")
        .play("roll 3 4")
        .shows("food.3 0")
        .play("attack west")
        .shows("food.3 0")
        .play("raid 4")
        .shows("food.3 1, food.4 0");
}
