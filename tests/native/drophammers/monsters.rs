use pipsheet::games::drophammers::rules::{Ending, Phase};

use super::{party, solo};

#[test]
fn monsters_strike_in_order_from_the_lead_die_and_wrap_round() {
    party(2, "Orc 3", "")
        .play("roll 1 2, roll 3, 1 hit 1 with 1, 1 done, 2 done, roll 1 2 3")
        .shows("1 hp 6, 2 hp 8")
        .play("roll 1 2, roll 3, 2 done, 1 done, roll 1 2 3")
        .shows("1 hp 4, 2 hp 4");
}

#[test]
fn damage_to_a_dwarf_who_falls_does_not_move_on() {
    party(2, "Orc 3", "1 set hp 1").play("roll 1 2, roll 3, 1 done, 2 done, roll 6 2 6").shows("1 hp 0, 2 hp 8");
}

#[test]
fn damage_is_never_below_0() {
    solo("Giant", "1 set hp 5").play("roll 1 2 3, 1 done, roll 1").shows("hp 5");
}

#[test]
fn trolls_regenerate_1_and_ogres_2_up_to_their_full_hp() {
    solo("Troll, Ogre 2", "")
        .play("roll 1 3 4, 1 hit 1 with 3, 1 hit 2 with 4, 1 hit 3 with 1, 1 done")
        .shows("enemy.1 4, enemy.2 4, enemy.3 6");
}

#[test]
fn poison_is_healed_only_by_a_rest() {
    solo("Spider", "1 set hp 9")
        .play("roll 1 2 3, 1 hit 1 with 1, 1 done, roll 1 5 6, 1 aid with 6")
        .shows("hp 7, poison 3")
        .play("1 hit 1 with 5, 1 done, march")
        .shows("hp 10, poison 0");
}

#[test]
fn a_second_head_adds_a_die_after_the_first_round() {
    solo("Giant", "")
        .play("roll 1 2 3, 1 hit 1 with 1, 1 done")
        .awaits(1)
        .play("roll 1, roll 1 2 3, 1 done")
        .awaits(2)
        .play("roll 4 5")
        .shows("hp 4");
}

#[test]
fn the_nth_round_with_no_attack_brings_n_of_the_first_listed_kind() {
    solo("Troll, Post", "")
        .play("roll 1 2 3, 1 done")
        .shows("enemy.3 6, enemy.4 0")
        .play("roll 1 2 3, 1 hit 2 with 1, 1 done")
        .shows("enemy.4 0")
        .play("roll 1 2 3, 1 done")
        .shows("enemy.5 6, enemy.6 0");
}

#[test]
fn an_ability_that_damages_monsters_is_an_attack() {
    solo("Post", "storm").play("roll 1 2 3, 1 storm with 3, roll 1, 1 done").shows("enemy.2 0");
}

#[test]
fn a_fight_that_would_pass_60_monsters_is_lost() {
    solo("Post 59", "")
        .play("roll 1 2 3, 1 done")
        .shows("enemy.60 50")
        .play("roll 1 2 3, 1 done")
        .reaches(Phase::Over(Ending::Overrun));
}

#[test]
fn three_per_player_is_12_for_four_and_counts_the_dead() {
    party(4, "Rat 3 per player", "4 set hp 0").shows("enemy.12 1, enemy.13 0");
}
