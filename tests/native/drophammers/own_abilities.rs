use pipsheet::games::drophammers::rules::{Ability, FoeId, Refusal};

use super::{party, seat, solo};

#[test]
fn first_aid_heals_half_rounded_up() {
    solo("Post", "1 set hp 2").play("roll 1 2 6, 1 aid with 1 6").shows("hp 6");
}

#[test]
fn nothing_heals_past_the_maximum_and_pointless_healing_is_refused() {
    solo("Post", "1 set hp 9, heal")
        .play("roll 1 2 6, 1 aid with 6")
        .shows("hp 10")
        .refuses("1 heal 1 with 2", Refusal::NothingToHeal(seat(1)));
}

#[test]
fn retaliate_rerolls_an_unplaced_die_for_2_xp_once_a_round() {
    solo("Post", "retaliate")
        .play("roll 1 2 3, 1 hit 1 with 3")
        .refuses("1 retaliate 3", Refusal::NotInHand)
        .play("1 retaliate 1, roll 6, 1 hit 1 with 6")
        .shows("xp 3, enemy.1 41")
        .refuses("1 retaliate 2", Refusal::AlreadyUsed(Ability::Retaliate, seat(1)));
}

#[test]
fn retaliate_needs_2_xp_in_hand() {
    solo("Post", "retaliate, 1 set xp 1")
        .play("roll 1 2 3")
        .refuses("1 retaliate 1", Refusal::NeedsXp { seat: seat(1), needs: 2 });
}

#[test]
fn hammers_luck_turns_a_6_into_a_7() {
    solo("Post", "luck").play("roll 1 2 6, 1 luck 6, 1 hit 1 with 7").shows("enemy.1 43");
}

#[test]
fn absorb_power_must_kill_a_monster_that_has_a_power() {
    solo("Troll, Rat", "absorb")
        .play("roll 1 5 4")
        .refuses("1 absorb 1 with 5", Refusal::WouldNotKill(FoeId(0)))
        .refuses("1 absorb 2 with 5", Refusal::NoPower(FoeId(1)))
        .play("1 absorb 1 with 1 5")
        .shows("power 1, enemy.1 X");
}

#[test]
fn absorb_power_takes_4_even_for_a_weaker_monster() {
    solo("Troll", "absorb")
        .play("roll 1 5 4, 1 hit 1 with 5")
        .refuses("1 absorb 1 with 1", Refusal::TooLow { needs: 4, has: 1 });
}

#[test]
fn absorb_power_is_once_a_game() {
    solo("Ogre", "absorb, 1 set power 1").play("roll 1 5 6").refuses("1 absorb 1 with 6", Refusal::AlreadyAbsorbed);
}

#[test]
fn force_field_takes_1_from_each_attack_on_its_own_dwarf() {
    party(2, "Orc 3", "1 set field.1 1, 1 set field.2 1, 1 set field.3 1")
        .play("roll 1 2, roll 3, 1 done, 2 done, roll 3 3 3")
        .shows("1 hp 6, 2 hp 7");
}

#[test]
fn the_trolls_power_regains_1_and_the_ogres_2_after_the_blows() {
    party(2, "Orc 2", "1 set power 1, 2 set power 2")
        .play("roll 1 2, roll 3, 1 done, 2 done, roll 4 4")
        .shows("1 hp 7, 2 hp 8");
}

#[test]
fn absorbed_healing_does_not_raise_the_fallen() {
    party(2, "Brute", "1 set power 2").play("roll 1 2, roll 3, 1 done, 2 done, roll 1").shows("1 hp 0");
}

#[test]
fn the_spiders_power_deals_damage_that_cannot_be_healed() {
    solo("Ogre", "1 set power 3").play("roll 1 2 3, 1 hit 1 with 3, 1 done").shows("enemy.1 3");
}

#[test]
fn the_giants_power_adds_a_die_from_the_second_round_and_keeps_the_solo_lead_die() {
    party(1, "Post", "1 set power 4")
        .awaits(1)
        .play("roll 2, 1 hit 1 with 1, 1 done")
        .awaits(2)
        .play("roll 2 3, 1 hit 1 with 1 2 3");
}

#[test]
fn a_later_change_decides_which_of_two_equal_dice_was_rerolled() {
    for name in ["retaliate-order-accepted.pipsheet", "retaliate-order-refused.pipsheet"] {
        let file = String::from_utf8(crate::support::faulty(name)).unwrap();
        for last_move in ["1 boost 1", "1 boost 3"] {
            let game = pipsheet::SavedGame::read(file.replace("1 boost 1", last_move).as_bytes());
            assert!(game.is_ok(), "{name} with {last_move}: {game:?}");
        }
    }
}

#[test]
fn a_rerolled_die_that_had_luck_cannot_be_boosted() {
    solo("Post", "luck, retaliate, boost")
        .play("roll 1 2 5, 1 luck 2, 1 retaliate 3, roll 4")
        .refuses("1 boost 4", Refusal::DieCannotChange);
}
