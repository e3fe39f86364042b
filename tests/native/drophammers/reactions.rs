use pipsheet::games::drophammers::rules::{Ability, Due, Phase, Refusal};
use pipsheet::games::drophammers::words::prompt;

use super::{party, seat, solo};

#[test]
fn repulse_blocks_up_to_6_of_one_attack() {
    solo("Brute, Orc", "repulse").play("roll 1 2 3, 1 repulse with 2, 1 done, roll 1 2, 1 block 1").shows("hp 4");
}

#[test]
fn mirror_attack_blocks_up_to_10_and_its_monster_takes_that() {
    solo("Brute", "mirror").play("roll 1 2 5, 1 mirror with 5, 1 done, roll 4, 1 reflect 1").shows("hp 7, enemy.1 40");
}

#[test]
fn force_field_comes_first_then_mirror_then_repulse() {
    solo("Brute", "mirror, repulse, field")
        .play("roll 1 2 5, 1 mirror with 5, 1 repulse with 2, 1 done, roll 1, 1 block 1, 1 reflect 1")
        .shows("hp 10, enemy.1 41");
}

#[test]
fn only_the_dwarf_who_powered_a_block_assigns_it_and_to_any_attack() {
    party(2, "Orc 2", "repulse")
        .play("roll 1 2, roll 3, 1 repulse with 2, 1 done, 2 done, roll 2 5")
        .refuses("2 block 2", Refusal::NotPowered(Ability::Repulse))
        .play("1 block 2")
        .shows("1 hp 8, 2 hp 10");
}

#[test]
fn a_monster_killed_by_mirror_still_lands_the_rest_of_its_attack() {
    solo("Brute", "mirror, strike, 1 set dice 5, 1 set hp 30")
        .play("roll 4 5 6 6 6, 1 hit 1 with 6 6 6, 1 strike 1 with 4 5, roll 6 6 6 6, 1 done, roll 1")
        .shows("enemy.1 8, hp 20")
        .play("roll 1 2 3 4 5, 1 mirror with 5, 1 done, roll 6, 1 reflect 1")
        .shows("enemy.1 X, hp 15");
}

#[test]
fn no_newcomers_join_when_the_last_monster_falls_to_mirror() {
    solo("Orc", "mirror")
        .play("roll 1 2 5, 1 mirror with 5, 1 done, roll 5, 1 reflect 1")
        .shows("xp 6")
        .reaches(Phase::Travelling);
}

#[test]
fn retaliate_rerolls_a_monsters_die() {
    solo("Orc", "retaliate").play("roll 1 2 3, 1 done, roll 6, 1 retaliate on 1 6, roll 2").shows("hp 8, xp 3");
}

#[test]
fn retaliate_is_once_a_round_whichever_die_it_rerolls() {
    solo("Orc", "retaliate").play("roll 1 2 3, 1 retaliate 1, roll 4, 1 done, roll 6").shows("hp 4");
}

#[test]
fn bracing_takes_the_attacks_as_they_are() {
    solo("Orc", "retaliate")
        .play("roll 1 2 3, 1 done, roll 6")
        .reaches(Phase::Reacting)
        .play("brace")
        .shows("hp 4, xp 5");
}

#[test]
fn nobody_is_asked_to_react_to_an_attack_that_does_no_damage() {
    solo("Giant", "retaliate, repulse")
        .play("roll 1 2 3, 1 repulse with 2, 1 done, roll 3")
        .reaches(Phase::Rolling(Due::Dwarf(seat(1))));
}

#[test]
fn the_prompt_names_who_can_react() {
    let game =
        party(2, "Orc", "2 set retaliate.3 1").play("roll 1 2, roll 3, 1 hit 1 with 1, 1 done, 2 done, roll 4").0;
    let names = ["Ada".to_owned(), "Bo".to_owned()];
    let prompts = [1, 2].map(|viewed| prompt(&game, seat(viewed), None, &|_| true).with_names(&names).text());
    assert_eq!(prompts[0], "Take the hits. Bo can tap a monster to reroll its die for 2 XP.");
    assert_eq!(prompts[1], "Tap a monster to reroll its die for 2 XP, or take the hits.");
}

#[test]
fn the_prompt_spells_out_one_offer_and_names_the_others() {
    let game = party(3, "Orc", "1 set retaliate.3 1, 2 set retaliate.3 1, 3 set retaliate.3 1");
    let game = game.play("roll 1 2, roll 3, roll 4, 1 hit 1 with 1, 1 done, 2 done, 3 done, roll 4").0;
    let text = prompt(&game, seat(1), None, &|_| true).with_names(&["Ada", "Bo", "Cy"].map(String::from)).text();
    assert_eq!(text, "Tap a monster to reroll its die for 2 XP, or take the hits. Bo and Cy can react too.");
}

#[test]
fn repulse_is_refused_where_mirror_stops_everything() {
    solo("Orc, Brute, Brute", "mirror, repulse")
        .play("roll 1 2 5, 1 mirror with 5, 1 repulse with 2, 1 done, roll 3 1 1, 1 reflect 1")
        .refuses("1 block 1", Refusal::NoDamageToStop(pipsheet::games::drophammers::rules::FoeId(0)));
}
