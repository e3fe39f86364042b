use pipsheet::games::drophammers::rules::{Due, Phase, Refusal};

use super::{party, seat, solo};

#[test]
fn the_lead_die_is_one_more_die_and_moves_left_each_round() {
    party(2, "Post", "")
        .awaits(2)
        .play("roll 1 2")
        .awaits(1)
        .play("roll 3, 1 hit 1 with 1, 1 done, 2 done")
        .reaches(Phase::Rolling(Due::Dwarf(seat(2))))
        .awaits(2);
}

#[test]
fn the_lead_die_carries_on_from_fight_to_fight() {
    party(2, "Rat", "")
        .play("roll 1 2, roll 3, 1 hit 1 with 1, 1 done, 2 done, march, roll 1")
        .reaches(Phase::Rolling(Due::Dwarf(seat(2))));
}

#[test]
fn the_lead_die_skips_the_dead() {
    party(3, "Post", "2 set hp 0")
        .play("roll 1 2, roll 3, 1 hit 1 with 1, 1 done, 3 done")
        .reaches(Phase::Rolling(Due::Dwarf(seat(3))));
}

#[test]
fn the_last_survivor_rolls_the_lead_die_every_round() {
    party(2, "Post", "2 set hp 0")
        .play("roll 1 2, 1 hit 1 with 1, 1 done")
        .reaches(Phase::Rolling(Due::Dwarf(seat(1))))
        .awaits(2);
}

#[test]
fn doubles_chain_for_as_long_as_the_new_die_matches() {
    party(2, "Post", "")
        .play("roll 4 4")
        .awaits(1)
        .play("roll 4, roll 2, roll 5, 1 hit 1 with 4 4 4 2")
        .shows("enemy.1 36");
}

#[test]
fn doubles_need_every_die_to_match() {
    solo("Post", "").play("roll 4 4 5").reaches(Phase::Placing(seat(1)));
}

#[test]
fn one_die_is_not_doubles() {
    party(2, "Post", "").play("roll 1 2, roll 3").reaches(Phase::Placing(seat(1)));
}

#[test]
fn the_solo_lead_die_is_a_1_that_counts_for_doubles() {
    party(1, "Post", "").awaits(1).play("roll 1, roll 5, 1 hit 1 with 1 1 5").shows("enemy.1 43");
}

#[test]
fn the_solo_lead_die_is_given_up_for_a_second_die() {
    party(1, "Post", "1 set dice 2").play("roll 3 4").refuses("1 hit 1 with 1", Refusal::NotInHand);
}

#[test]
fn nothing_changes_the_solo_lead_die() {
    let mut game = party(1, "Post", "luck, boost, retaliate").play("roll 4");
    for mv in ["1 luck 1", "1 boost 1", "1 retaliate 1"] {
        game = game.refuses(mv, Refusal::DieCannotChange);
    }
}

#[test]
fn luck_boost_and_retaliate_can_make_doubles() {
    for change in ["1 luck 5", "1 boost 5", "1 retaliate 5, roll 6"] {
        solo("Post", "luck, boost, retaliate")
            .play("roll 6 6 5")
            .play(change)
            .awaits(1)
            .play("roll 2")
            .reaches(Phase::Placing(seat(1)));
    }
}

#[test]
fn doubles_made_after_placing_a_die_earn_nothing() {
    solo("Post", "luck").play("roll 1 5 6, 1 hit 1 with 1, 1 luck 5").reaches(Phase::Placing(seat(1)));
}

#[test]
fn a_broken_chain_cannot_be_restarted() {
    solo("Post", "luck").play("roll 3 3 3, roll 2, 1 luck 2").reaches(Phase::Placing(seat(1)));
}

#[test]
fn the_lead_die_and_bonus_dice_are_outside_the_limit_of_five() {
    party(2, "Post", "1 set dice 5")
        .awaits(6)
        .play("roll 2 2 2 2 2 2")
        .reaches(Phase::Rolling(Due::Bonus { seat: seat(1), on_turn: false }));
}
