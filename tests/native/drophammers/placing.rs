use pipsheet::games::drophammers::rules::{Ability, FoeId, Phase, Refusal};

use super::{party, seat, solo};

#[test]
fn dwarves_place_in_turn_from_the_lead_die() {
    party(2, "Post", "").play("roll 1 2, roll 3").refuses("2 hit 1 with 3", Refusal::NotYourTurn(seat(1)));
}

#[test]
fn a_square_needs_its_number_and_one_dwarf_may_add_dice() {
    solo("Post", "")
        .play("roll 4 5 6")
        .refuses("1 fill tribe.5.1 with 4 5", Refusal::TooLow { needs: 10, has: 9 })
        .play("1 fill tribe.5.1 with 5 6")
        .shows("tribe.5.1 1");
}

#[test]
fn two_dwarves_may_not_add_dice() {
    party(2, "Post", "").play("roll 5 2, roll 6").refuses("1 fill tribe.5.1 with 5 6", Refusal::NotInHand);
}

#[test]
fn a_die_is_placed_once() {
    solo("Post", "")
        .play("roll 4 5 6")
        .refuses("1 hit 1 with 4 4", Refusal::NotInHand)
        .play("1 hit 1 with 4")
        .refuses("1 hit 1 with 4", Refusal::NotInHand);
}

#[test]
fn a_covered_shared_square_is_taken_but_each_dwarf_has_their_own_chart() {
    party(2, "Post", "")
        .play("roll 1 2, roll 3, 1 fill tribe.1.2 with 1, 1 fill luck.1 with 2, 1 done")
        .refuses("2 fill tribe.1.2 with 3", Refusal::SquareTaken)
        .play("2 fill luck.1 with 3");
}

#[test]
fn an_ability_works_from_the_round_after_it_is_unlocked() {
    solo("Post", "")
        .play("roll 1 2 3, 1 fill retaliate.3 with 1")
        .refuses("1 retaliate 2", Refusal::Locked(Ability::Retaliate))
        .play("1 hit 1 with 2, 1 done, roll 1 2 3, 1 retaliate 2");
}

#[test]
fn any_number_of_dwarves_may_hit_one_monster() {
    party(2, "Post", "").play("roll 1 2, roll 3, 1 hit 1 with 2, 1 done, 2 hit 1 with 3").shows("enemy.1 45");
}

#[test]
fn extra_damage_is_lost_and_a_slain_monster_takes_no_further_part() {
    solo("Orc, Post", "")
        .play("roll 1 2 6, 1 hit 1 with 6")
        .refuses("1 hit 1 with 1", Refusal::MonsterDead(FoeId(0)))
        .play("1 done")
        .shows("enemy.1 X, enemy.2 50, hp 10")
        .awaits(3);
}

#[test]
fn later_dwarves_still_place_after_the_last_monster_falls() {
    party(2, "Rat", "")
        .play("roll 1 2, roll 3, 1 hit 1 with 1, 1 done, 2 fill luck.1 with 3, 2 done")
        .shows("2 luck.1 1")
        .reaches(Phase::Travelling);
}

#[test]
fn a_shared_ability_serves_one_dwarf_once_a_round() {
    party(2, "Post", "berzerk")
        .play("roll 1 2, roll 3, 1 berzerk with 1, 1 done")
        .refuses("2 berzerk with 3", Refusal::AlreadyUsed(Ability::Berzerk, seat(1)));
}

#[test]
fn a_personal_ability_serves_each_dwarf_once_a_round() {
    party(2, "Post", "1 set hp 1, 2 set hp 1")
        .play("roll 1 2, roll 3, 1 aid with 1")
        .refuses("1 aid with 2", Refusal::AlreadyUsed(Ability::Aid, seat(1)))
        .play("1 done, 2 aid with 3");
}
