//! The Monster Lands companion. Every card and tile number here is made up.

mod abilities;
mod aftermath;
mod battles;
mod brute_force;
mod campaign;
mod lodge;
mod my_box;
mod odds;
mod roster;
mod scoring;
mod weapons;
mod words;

use pipsheet::games::monster_lands::rules::{Campaign, CampaignMove, ClanMove, Combat, Refusal, Stat};
use pipsheet::rules::{Events, Game, Seat};
use serde_json::{Value, json};

use crate::support::{open, save, split, with};

/// W1 on offer at 6 gold.
const ON_OFFER: &str = "draw W1, tile W1 price 6 ammo 2 defense 2 worn-ammo 1 worn-defense 1";

fn begun(save: &Value) -> Campaign {
    open(save).referee().state::<Campaign>().unwrap().clone()
}

fn short_save(seats: usize) -> Value {
    with(save("monster-lands", "rules", seats, &[]), "options", json!({ "short-game": true }))
}

/// A short game after these moves. Each clan starts it with 7 gold.
fn game(seats: usize, moves: &str) -> Campaign {
    after(begun(&short_save(seats)), moves)
}

fn after(mut game: Campaign, moves: &str) -> Campaign {
    for mv in split(moves) {
        game.apply(&mv.parse().unwrap(), &mut Events::ignored()).unwrap_or_else(|why| panic!("{mv}: {why:?}"));
    }
    game
}

fn at_lodge(seats: usize, moves: &str) -> Campaign {
    after(game(seats, ON_OFFER), moves)
}

fn refusal(game: &Campaign, mv: &str) -> Refusal {
    game.check(&mv.parse().unwrap()).unwrap_err()
}

/// A number on the first clan's sheet.
fn stat(game: &Campaign, stat: Stat) -> u16 {
    game.sheets().clans[0].stats[stat]
}

/// A game in which the first clan has started this battle and taken these steps, written without the seat.
fn fought(battle: &str, steps: &str) -> Campaign {
    let seated = |step: &str| if step.starts_with("roll") { step.to_owned() } else { format!("1 {step}") };
    let steps: Vec<_> = split(steps).into_iter().map(seated).collect();
    game(5, &format!("1 battle {battle}, {}", steps.join(",")))
}

fn combat(battle: &str, steps: &str) -> Combat {
    fought(battle, steps).latest_combat().unwrap().1.clone()
}

fn combat_refusal(battle: &str, steps: &str, step: &str) -> Refusal {
    let Ok(CampaignMove::Clan(Seat::FIRST, ClanMove::Step(step))) = format!("1 {step}").parse() else {
        panic!("{step} is no step");
    };
    combat(battle, steps).check(step).unwrap_err()
}
