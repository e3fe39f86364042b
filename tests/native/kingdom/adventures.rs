use pipsheet::games::kingdom::rules::{Good, HouseRules, Refusal, Track, Warning};
use pipsheet::rules::Face;
use pipsheet::rules::Keyword;

use super::{RICH, from, sheet, under};
use crate::support::kingdom;

/// Marks that fill the first spaces of a track with Xs.
fn crossed(track: &str, spaces: usize) -> String {
    (1..=spaces).map(|space| format!("adventure.{track}.{space} X, ")).collect()
}

#[test]
fn the_tracks_are_as_printed() {
    let printed = |track: Track| {
        let spaces = track.spaces().iter().map(|space| {
            let points = if space.points > 0 { format!("({})", space.points) } else { String::new() };
            format!("{}{}{points}", if space.gate { "◆" } else { "" }, space.reward)
        });
        spaces.collect::<Vec<_>>().join(" ")
    };
    let expected = [
        "food ◆food food(2) farm defense(5) farm ◆food farm(7)",
        "gem food ◆gem(2) food gem(5) mine defense ◆mine(7)",
        "food defense ◆tech(2) gem ◆gem(5) tech ◆mine defense(7)",
        "food ◆food defense(2) ◆tech gem(5) ◆gem tech(7) ◆food mine(10)",
    ];
    assert_eq!(Track::all().map(printed).collect::<Vec<_>>(), expected);
}

#[test]
fn a_hire_must_exceed_every_number_in_the_track_and_an_x_is_no_number() {
    from("adventure.B.1 5, adventure.B.2 X")
        .play("roll 2 3")
        .refuses("hire B", Refusal::SumTooLow { sum: 5, highest: 5 })
        .play("done, roll 2 4, hire B")
        .shows("adventure.B.3 6");
}

#[test]
fn a_gate_costs_a_gem_and_other_spaces_nothing() {
    from("coffers-spent 1, adventure.A.1 2, adventure.D.1 2")
        .play("roll 1 2, hire A")
        .shows("coffers-spent 2")
        .cannot_afford("hire D", 1)
        .play("hire B");
}

#[test]
fn ruling_one_x_may_be_bought_for_each_hire_and_it_pays_a_gate() {
    from("food.1 5")
        .play("roll 1 2, hire A, extend")
        .shows("adventure.A.2 X, food-spent.1 1, coffers-spent 1")
        .refuses("extend", Refusal::AlreadyExtended);
}

#[test]
fn house_rule_free_x_gates_waives_the_gate_for_both_kinds_of_x_but_not_for_a_number() {
    let rules = HouseRules { free_x_gates: true, ..HouseRules::default() };
    under(rules, "food.1 1, coffers-spent 2, tech.scouts 1, adventure.D.1 2")
        .play("roll 4 5, hire A")
        .shows("adventure.A.2 X")
        .cannot_afford("hire D", 1)
        .play("hire B, extend")
        .shows("adventure.B.2 X, adventure.B.3 X");
}

#[test]
fn follow_ups_use_no_action_so_they_follow_the_second_one_too() {
    from("food.1 1")
        .play("roll 1 2, hire A, hire B")
        .offers("", "extend, home, done")
        .play("extend")
        .offers("", "home, done");
}

#[test]
fn the_seats_other_moves_forfeit_the_follow_ups() {
    from("food.1 5")
        .play("roll 1 2, hire A, farm 1")
        .refuses("extend", Refusal::NotAfterHire)
        .refuses("home", Refusal::NotAfterHire);
}

#[test]
fn other_seats_moves_and_the_end_forfeit_nothing() {
    let game = kingdom(2, "1 start 1, 2 start 1, roll 1 2, 1 hire A, 2 hire B, 2 done, end");
    assert!(game.referee().legal().contains(&"1 home".to_owned()));
}

#[test]
fn calling_home_collects_every_filled_space_in_any_order_and_closes_the_track() {
    from("adventure.B.1 2, adventure.B.2 X")
        .play("roll 1 2, hire B, home, take gem 1, take food 5, take gem 4")
        .shows("gems.1 1, food.5 1, gems.4 1, home.B 1")
        .refuses("extend", Refusal::NotAfterHire)
        .play("done, roll 5 6")
        .refuses("hire B", Refusal::AdventureClosed(Track::B));
}

#[test]
fn ruling_a_full_track_left_open_can_never_come_home() {
    let solo = from(&crossed("A", 7)).play("roll 1 2, hire A").refuses("extend", Refusal::AdventureFull(Track::A));
    assert_eq!(solo.0.warnings()[0], Warning::LastChanceHome(Track::A));
    solo.play("done, roll 5 6")
        .refuses("hire A", Refusal::AdventureFull(Track::A))
        .refuses("home", Refusal::NotAfterHire);
}

#[test]
fn a_twelve_warns_that_it_is_the_last_chance_to_call_home() {
    assert_eq!(from("").play("roll 6 6, hire C").0.warnings()[0], Warning::LastChanceHome(Track::C));
}

#[test]
fn ruling_reward_goods_go_on_any_track_with_room_even_unbuilt_or_crossed_off() {
    from("lost.2 1, food.1 5")
        .play("roll 1 2, hire A, home")
        .offers("", "take food 2, take food 3, take food 4, take food 5, take food 6")
        .refuses("take food 1", Refusal::TrackFull(Good::Food, Face::One));
}

#[test]
fn ruling_reward_buildings_are_free_need_no_die_and_bring_no_goods() {
    from(&crossed("A", 3))
        .play("roll 1 2, hire A, home, take farm 6, take food 1, take food 1, take food 1")
        .shows("farm.6 1, food.6 0, food-spent.1 0");
}

#[test]
fn ruling_a_reward_technology_is_free_and_a_reward_defense_is_one_mark_even_with_walls() {
    from(&format!("{} tech.walls 1, tech.prestige 1", crossed("C", 2)))
        .play("roll 1 2, hire C, home, take defense north")
        .offers("take defense", "")
        .play("take tech prestige")
        .shows("tech.prestige 2, coffers-spent 1");
}

#[test]
fn a_reward_with_no_place_is_dropped_and_the_rest_must_be_taken() {
    from(&format!("adventure.B.1 2, {RICH}"))
        .play("roll 1 2, hire B, home")
        .offers("take gem", "")
        .refuses("done", Refusal::MustPlaceOwed)
        .play("take food 1, done");
}

#[test]
fn ruling_markers_add_up_under_numbers_and_xs_home_or_not() {
    assert_eq!(sheet(&crossed("D", 9)).points()[3], 24);
    assert_eq!(sheet(&format!("{} adventure.A.5 9, home.A 1", crossed("A", 4))).points()[3], 7);
}
