use crate::support::Driven;
use pipsheet::play::dice;
use serde_json::json;

use crate::support::{notation, open, save, with};

fn faces(seed: &str, count: usize) -> String {
    (0..count).map(|n| dice::face(seed, n).to_string()).collect()
}

/// These never change: a saved game's dice to come depend on them.
#[test]
fn the_dice_of_a_seed_are_pinned() {
    assert_eq!(faces("", 20), "16334125221214265245");
    assert_eq!(faces("pipsheet", 20), "41566363121656611655");
    assert_eq!(faces("a seed that is longer than the 32 bytes of a key: é", 20), "66362642222343134421");
}

#[test]
fn the_faces_are_evenly_spread() {
    let rolled = faces("fair", 60_000);
    let chi_squared: f64 = "123456".chars().map(|face| (rolled.matches(face).count() as f64 - 1e4).powi(2) / 1e4).sum();
    assert!(chi_squared < 20.5, "beyond the 0.1% point for five degrees of freedom: {chi_squared}");
}

#[test]
fn real_dice_count_toward_the_number_of_the_next_app_die() {
    let mut game = open(&with(save("kingdom-dice", "pencil", 1, &["roll 6 6"]), "seed", json!("pipsheet")));
    game.roll().unwrap();
    assert_eq!(notation(&game)[1], format!("roll {} {}", dice::face("pipsheet", 2), dice::face("pipsheet", 3)));
}
