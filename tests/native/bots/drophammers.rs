use pipsheet::games::drophammers::rules::quest::built_in;
use pipsheet::games::drophammers::rules::{HouseRules, Journey, PROFILE, QUEST, setup_for};
use pipsheet::play::bots::Level;
use pipsheet::rules::{Game, Role, Seat, Start};
use serde_json::{Value, json};

use super::{bot_moves, games, step, with_bots};
use crate::support::{save, split, with};

fn journey(quest: &Value, seats: usize, moves: &str) -> Value {
    with(save("drophammers", "rules", seats, &split(moves)), "setup", json!({ QUEST: quest }))
}

fn fight(monsters: Value) -> Value {
    let groups: Vec<_> = monsters
        .as_array()
        .unwrap()
        .iter()
        .map(|monster| json!({ "monster": monster["name"], "count": monster.get("count").unwrap_or(&json!(1)) }))
        .collect();
    let mut monsters = monsters;
    monsters
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .for_each(|monster| drop(monster.as_object_mut().unwrap().remove("count")));
    json!({ "title": "Trial", "monsters": monsters, "marks": [{ "type": "fight", "monsters": groups }] })
}

#[test]
fn the_expert_completes_the_giants_gate_far_more_often_with_or_without_xp_for_newcomers() {
    for no_newcomer_xp in [false, true] {
        let mut start = Start { setup: setup_for(&built_in("giants-gate").unwrap()), ..Start::plain(&PROFILE, 2) };
        start.house_rules.insert(HouseRules::NO_NEWCOMER_XP.to_owned(), no_newcomer_xp);
        let rate = |level, count| games::<Journey>(&start, &[level], count).completion_rate().unwrap();
        let (casual, expert) = (rate(Level::Casual, 200), rate(Level::Expert, 15));
        assert!(expert >= casual + 0.15, "{expert} against {casual}");
    }
}

#[test]
fn each_level_completes_the_giants_gate_more_often_than_the_last() {
    let start = Start { setup: setup_for(&built_in("giants-gate").unwrap()), ..Start::plain(&PROFILE, 2) };
    let rates = [Level::Casual, Level::Keen, Level::Strong]
        .map(|level| games::<Journey>(&start, &[level], 80).completion_rate().unwrap());
    assert!(rates.is_sorted_by(|weaker, stronger| weaker + 0.1 < *stronger), "{rates:?}");
}

#[test]
fn the_expert_never_lets_newcomers_come() {
    let quest = built_in("old-road").unwrap().to_json();
    for seats in 1..=4 {
        let mut session = with_bots(with(journey(&quest, seats, ""), "seed", json!("farm")), &["expert"; 4]);
        while step::<Journey>(&mut session) {
            assert_eq!(session.referee().state::<Journey>().unwrap().fight().idle_rounds, 0);
        }
    }
}

#[test]
fn the_expert_shares_its_dice_out_to_kill_two_monsters() {
    let quest = fight(json!([{ "name": "Imp", "hp": 1, "damage": 4 }, { "name": "Orc", "hp": 5, "damage": 5 }]));
    let mut session = with_bots(journey(&quest, 1, "march, roll 5"), &["expert"]);
    while step::<Journey>(&mut session) {}
    let game = session.referee().state::<Journey>().unwrap();
    assert_eq!((game.round(), game.party().next().unwrap().1.sheet.hp.now), (1, 10));
}

#[test]
fn every_bot_gets_through_a_horde_and_an_endless_fight() {
    let horde = fight(json!([{ "name": "Gnat", "hp": 3, "damage": "d6-5", "count": 60, "power": "giant" }]));
    let endless = fight(json!([{ "name": "Post", "hp": 999, "damage": 0, "trait": "regenerate 99" }]));
    for (quest, seats) in [(horde, 4), (endless, 1)] {
        let mut session = with_bots(journey(&quest, seats, ""), &["expert", "casual", "random", "expert"]);
        while step::<Journey>(&mut session) {
            assert!(session.referee().round() <= 200, "the game does not end");
        }
        let has_moved = |seat| session.log().iter().any(|entry| entry.role == Role::Seat(seat));
        assert!(Seat::all(seats).all(has_moved));
    }
}

#[test]
fn a_level_earned_with_the_last_kill_goes_to_hp_which_scores() {
    let quest = fight(json!([{ "name": "Rat", "hp": 1, "damage": 0, "count": 5 }]));
    let mut session = with_bots(with(journey(&quest, 1, ""), "seed", json!("rats")), &["expert"]);
    while step::<Journey>(&mut session) {}
    assert_eq!(session.log().last().unwrap().notation, "1 level hp");
}

#[test]
fn the_expert_places_a_chain_of_hundreds_of_dice() {
    let quest = fight(json!([{ "name": "Post", "hp": 999, "damage": 0 }]));
    let moves = format!("march, {} roll 2", "roll 1,".repeat(300));
    let mut session = with_bots(journey(&quest, 1, &moves), &["expert"]);
    while bot_moves::<Journey>(&mut session) {}
    assert_eq!(session.log().last().unwrap().notation, "1 done");
}
