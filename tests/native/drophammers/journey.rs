use pipsheet::games::drophammers::rules::{Due, Ending, Phase, Refusal};
use pipsheet::rules::Game;

use super::{party, quest, setting_out, solo};

const WHOLE_MAP: &str =
    "roll 1 2 3, 1 hit 1 with 1, 1 done, march, roll 6, march, march, roll 1 2 3, 1 hit 1 with 1, 1 done";

#[test]
fn each_kill_gives_1_xp_to_every_dwarf_in_the_fight() {
    party(3, "Rat 2", "3 set hp 0")
        .play("roll 1 2, roll 3, 1 hit 1 with 1, 1 hit 2 with 2, 1 done, 2 done")
        .shows("1 xp 7, 2 xp 7, 3 xp 5");
}

#[test]
fn a_level_gives_a_die_or_5_hp() {
    party(2, "Rat", "1 set xp 9, 2 set xp 9, 2 set hp 4")
        .play("roll 1 2, roll 3, 1 hit 1 with 1, 1 done, 2 done, 2 level hp, 1 level die")
        .shows("1 dice 2, 1 level 1, 2 hp 9, 2 max-hp 15")
        .reaches(Phase::Travelling);
}

#[test]
fn five_dice_are_the_most() {
    solo("Rat", "1 set dice 5, 1 set xp 9")
        .play("roll 1 2 3 4 5, 1 hit 1 with 1, 1 done")
        .refuses("1 level die", Refusal::MostDice);
}

#[test]
fn losing_xp_takes_no_die_and_no_level_is_granted_twice() {
    solo("Rat", "retaliate, 1 set xp 11, 1 set level 1")
        .play("roll 1 2 3, 1 retaliate 2, roll 4, 1 hit 1 with 1, 1 done")
        .shows("xp 10, level 1, dice 3")
        .reaches(Phase::Travelling);
}

#[test]
fn one_who_falls_still_levels_but_hp_raises_only_the_maximum() {
    party(2, "Rat, Brute", "1 set xp 9")
        .play("roll 1 2, roll 3, 1 hit 1 with 1, 1 done, 2 done, roll 6, 1 level hp")
        .shows("1 hp 0, 1 max-hp 15, 1 xp 10");
}

#[test]
fn with_no_dwarf_alive_the_quest_is_lost_even_if_no_monster_lives() {
    solo("Brute", "mirror, strike, 1 set dice 5, 1 set hp 11")
        .play("roll 4 5 6 6 6, 1 hit 1 with 6 6 6, 1 strike 1 with 4 5, roll 6 6 6 6, 1 done, roll 1")
        .play("roll 1 2 3 4 5, 1 mirror with 5, 1 done, roll 6, 1 reflect 1")
        .shows("enemy.1 X")
        .reaches(Phase::Over(Ending::AllDead));
}

#[test]
fn a_rest_heals_the_living_and_then_monsters_may_wander_in() {
    party(2, "Rat", "1 set hp 3, 2 set hp 0")
        .play("roll 1 2, 1 hit 1 with 1, 1 done, march")
        .shows("1 hp 10, 2 hp 0")
        .reaches(Phase::Rolling(Due::Wandering))
        .play("roll 1")
        .shows("enemy.2 1");
}

#[test]
fn a_fight_with_no_monsters_at_this_party_size_is_a_quiet_day() {
    solo("Rat 0", "").shows("day 1").reaches(Phase::Travelling);
}

#[test]
fn the_party_may_give_up_at_any_time() {
    solo("Troll", "")
        .play("roll 1 2 3, quit")
        .reaches(Phase::Over(Ending::GaveUp))
        .refuses("1 done", Refusal::GameOver);
}

#[test]
fn finishing_the_map_is_a_completion() {
    solo("Rat", "heal, repulse, storm, berzerk").play(WHOLE_MAP).reaches(Phase::Over(Ending::Completed));
}

#[test]
fn finishing_it_with_the_shared_chart_full_is_a_win() {
    solo("Rat", "heal, repulse, storm, berzerk, drop").play(WHOLE_MAP).reaches(Phase::Over(Ending::Won));
}

#[test]
fn a_score_is_5_for_each_own_row_plus_xp_and_hp() {
    assert_eq!(solo("Rat", "retaliate, field, heal, 1 set luck.1 1, 1 set xp 8, 1 set hp 3").0.scores(), [21]);
}

#[test]
fn newcomers_give_xp_unless_the_house_rule_says_not() {
    for (house_rules, xp) in [(&[][..], "xp 7"), (&["no-newcomer-xp"][..], "xp 6")] {
        setting_out(1, quest("Rat"), house_rules, "")
            .play("roll 2, 1 done, roll 2, 1 hit 1 with 1, 1 hit 2 with 2, 1 done")
            .shows(xp);
    }
}

#[test]
fn the_rest_revives_house_rule_raises_the_dead() {
    setting_out(2, quest("Rat"), &["rest-revives"], "2 set hp 0")
        .play("roll 1 2, 1 hit 1 with 1, 1 done, march")
        .shows("2 hp 10");
}

#[test]
fn a_hammers_name_has_at_most_40_characters() {
    solo("Rat", "")
        .play(r#"1 name "Thud""#)
        .shows(r#"hammer "Thud""#)
        .refuses(&format!(r#"1 name "{}""#, "é".repeat(41)), Refusal::NameTooLong);
}
