use pipsheet::games::drophammers::rules::{Ability, Due, Phase, Refusal};

use super::{party, quest, seat, setting_out, solo};

const FALLEN: &str = "resurrect, 2 set hp 0, 2 set poison 4, 2 set xp 12, 2 set level 1";

#[test]
fn hammers_heal_heals_any_living_dwarf_by_the_total() {
    party(3, "Post", "heal, 2 set hp 2, 3 set hp 0")
        .play("roll 1 4, roll 3")
        .refuses("1 heal 3 with 4", Refusal::IsDead(seat(3)))
        .play("1 heal 2 with 1 4")
        .shows("2 hp 7");
}

#[test]
fn lightning_storm_rolls_d6_minus_1_for_each_monster() {
    solo("Post 3", "storm")
        .play("roll 1 2 3, 1 storm with 3")
        .awaits(3)
        .play("roll 1 4 6")
        .shows("enemy.1 50, enemy.2 47, enemy.3 45");
}

#[test]
fn berzerk_attack_of_10_over_4_monsters_is_3_each() {
    solo("Post 4", "berzerk").play("roll 1 2 6, 1 berzerk with 1 6").shows("enemy.1 47, enemy.4 47");
}

#[test]
fn hammer_drop_shares_the_dice_and_8_among_the_living() {
    solo("Rat, Post 2", "drop").play("roll 1 2 5, 1 hit 1 with 1, 1 drop with 2 5").shows("enemy.2 42, enemy.3 42");
}

#[test]
fn lightning_strike_deals_4d6_that_retaliate_cannot_reroll() {
    solo("Post", "strike, retaliate")
        .play("roll 1 4 5, 1 strike 1 with 4 5")
        .awaits(4)
        .play("roll 6 2 3 4")
        .shows("enemy.1 35")
        .refuses("1 retaliate 2", Refusal::NotInHand);
}

#[test]
fn strength_boost_makes_a_6_and_is_refused_on_one() {
    solo("Post", "boost")
        .play("roll 1 2 6")
        .refuses("1 boost 6", Refusal::AlreadySix)
        .play("1 boost 1, 1 hit 1 with 6 6")
        .shows("enemy.1 38");
}

#[test]
fn luck_and_boost_never_change_the_same_die() {
    solo("Post", "boost, luck").play("roll 1 3 4, 1 boost 1").refuses("1 luck 6", Refusal::DieCannotChange);
    solo("Post", "boost, luck").play("roll 1 3 4, 1 luck 1").refuses("1 boost 2", Refusal::DieCannotChange);
}

#[test]
fn resurrect_costs_the_dead_dwarf_10_xp_and_clears_poison() {
    party(2, "Post", FALLEN)
        .play("roll 3 4, 1 resurrect 2 with 3 4")
        .shows("2 hp 10, 2 xp 2, 2 poison 0, 2 level 1, 1 xp 5");
}

#[test]
fn resurrect_needs_a_dead_dwarf_with_10_xp() {
    party(2, "Post", "resurrect, 2 set hp 0")
        .play("roll 3 4")
        .refuses("1 resurrect 2 with 3 4", Refusal::NeedsXp { seat: seat(2), needs: 10 })
        .refuses("1 resurrect 1 with 3 4", Refusal::IsAlive(seat(1)));
}

#[test]
fn a_resurrected_dwarf_can_be_hit_at_once_but_acts_from_the_next_round() {
    party(2, "Orc 2", &format!("{FALLEN}, retaliate"))
        .play("roll 3 4, 1 resurrect 2 with 3 4, 1 done, roll 1 5")
        .refuses("2 retaliate on 2 5", Refusal::NotNow)
        .play("brace")
        .shows("2 hp 5")
        .reaches(Phase::Rolling(Due::Dwarf(seat(2))));
}

#[test]
fn a_resurrected_dwarf_shares_that_rounds_xp() {
    party(2, "Rat", &format!("{FALLEN}, 1 set dice 2"))
        .play("roll 1 3 4, 1 hit 1 with 1, 1 resurrect 2 with 3 4, 1 done")
        .shows("2 xp 3");
}

#[test]
fn a_quest_can_reorder_the_columns() {
    let mut reordered = quest("Post");
    reordered["columns"] = ["boost", "mirror", "strike", "resurrect"].as_slice().into();
    let first_column: String = (1..=5).map(|row| format!("set tribe.{row}.1 1,")).collect();
    setting_out(1, reordered, &[], &first_column)
        .play("roll 5")
        .refuses("1 mirror with 5", Refusal::Locked(Ability::Mirror))
        .play("1 boost 5");
}
