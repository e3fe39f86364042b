//! The printed pages, and the files that are made of them.

mod command;
mod contents;
mod files;
mod legibility;
mod lettering;

use pipsheet::drawing::{Area, Shape, Type};
use pipsheet::games::KITS;
use pipsheet::paper::{Kit, Options, Page};
use pipsheet::play::Session;
use serde_json::{Value, json};

use crate::support::{fixture, open, save, with};

fn kit_of(session: &Session) -> &'static Kit {
    KITS.iter().find(|kit| kit.rulebook.game == session.header().game).unwrap()
}

fn pages(session: &Session) -> Vec<Page> {
    kit_of(session).pages(session, Options::default())
}

fn blank_save(game: &str, players: usize) -> Value {
    let usual =
        (KITS.iter().find(|kit| kit.rulebook.game.is_called(game)).unwrap().rulebook.game.profile.usual_setup)();
    with(with(save(game, "rules", players, &[]), "players", json!(vec![""; players])), "setup", json!(usual))
}

fn blank(game: &str, players: usize) -> Vec<Page> {
    pages(&open(&blank_save(game, players)))
}

fn sheet_of(name: &str) -> Page {
    pages(&open(&with(save("kingdom-dice", "rules", 1, &[]), "players", json!([name])))).remove(0)
}

fn on_quest(quest: Value, players: usize) -> Value {
    with(blank_save("drophammers", players), "setup", json!({ "quest": quest }))
}

fn fixture_save(name: &str) -> Value {
    serde_json::from_slice(&std::fs::read(fixture(&format!("{name}.pipsheet.json"))).unwrap()).unwrap()
}

fn texts(page: &Page) -> impl Iterator<Item = (&str, Area, Type)> {
    page.layer.0.iter().filter_map(|item| match &item.shape {
        Shape::Text(text, area, style) => Some((text.as_str(), *area, *style)),
        _ => None,
    })
}

/// Its lines in the order that they are drawn, with plain spaces between.
fn text_of(page: &Page) -> String {
    texts(page).map(|(text, ..)| text.replace('\u{a0}', " ")).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_says(page: &Page, phrases: &[&str]) {
    let text = text_of(page);
    phrases.iter().for_each(|phrase| assert!(text.contains(phrase), "“{phrase}” is not in: {text}"));
}

/// Thirty fights, each with two kinds of monster.
fn long_quest() -> Value {
    let met = json!([{ "monster": "Goblin", "count": 3 }, { "monster": "Mud hag", "count": "1 per player" }]);
    let marks: Vec<_> =
        (1..=30).map(|day| json!({ "type": "fight", "name": format!("Ford {day}"), "monsters": met })).collect();
    let monsters = ["Goblin", "Mud hag"].map(|name| json!({ "name": name, "hp": 5, "damage": "d6" }));
    json!({ "title": "The Long Way", "story": "A long story. ".repeat(17), "monsters": monsters, "marks": marks })
}

/// Every list and every name is as long as a quest allows.
fn largest_quest() -> Value {
    let name = |number: usize| format!("{}{number:02}", "W".repeat(22));
    let monster = |number| json!({ "name": name(number), "hp": 999, "damage": "9d6+99", "trait": "second head", "power": "giant" });
    let met = |face: usize| [face, face + 6].map(|number| json!({ "monster": name(number), "count": 30 }));
    let wandering: serde_json::Map<_, _> = (1..=6).map(|face| (face.to_string(), json!(met(face)))).collect();
    let marks: Vec<_> =
        (0..30).map(|day| json!({ "type": "rest", "name": name(day), "wandering": wandering })).collect();
    let monsters: Vec<_> = (0..16).map(monster).collect();
    json!({ "title": "W".repeat(40), "story": "W".repeat(240), "monsters": monsters, "marks": marks })
}
