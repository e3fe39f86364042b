use crate::support::Driven;
use pipsheet::play::bots::Level;
use pipsheet::play::{Session, Sitter};
use pipsheet::saves::fairness::{FaceCounts, Fairness, Reading};
use pipsheet::saves::history::{Finished, records, without_copies};
use serde_json::json;

use crate::support::{golden, kingdom, open, save, with};

fn finished(name: &str) -> Finished {
    Finished::of(name, &golden(name)).unwrap()
}

fn wins_and_contests(played: Finished) -> Vec<(u32, u32)> {
    let game = played.game;
    records(&[played], game).iter().map(|record| (record.wins, record.contests)).collect()
}

#[test]
fn the_highest_scores_share_a_win_and_a_solo_game_has_none() {
    let tied = Finished { scores: vec![9, 4, 9], ..finished("kingdom-three-seats") };
    assert_eq!(wins_and_contests(tied), [(1, 1), (0, 1), (1, 1)]);
    assert_eq!(wins_and_contests(finished("kingdom-solo")), [(0, 0)]);
    assert!(Finished::of("unfinished", &kingdom(1, "1 start 3")).is_none());
}

#[test]
fn a_party_wins_or_loses_together() {
    for (name, wins) in [("drophammers-win", 1), ("drophammers-lost", 0)] {
        let played = finished(name);
        let expected = vec![(wins, 1); played.names.len()];
        assert_eq!(wins_and_contests(played), expected, "{name}");
    }
}

#[test]
fn a_copy_in_pencil_counts_only_its_own_rolls_in_either_order() {
    let original = open(&with(save("kingdom-dice", "rules", 1, &["1 start 3", "roll 3 5"]), "seed", json!("s")));
    let mut copy = original.continue_in_pencil().unwrap();
    copy.roll().unwrap();
    for games in [[&original, &copy], [&copy, &original]] {
        let mut fairness = Fairness::default();
        games.into_iter().for_each(|game| fairness.count(game));
        assert_eq!((fairness.real.0, fairness.app.total()), ([0, 0, 1, 0, 1, 0], 2));
    }
}

#[test]
fn the_reading_follows_chi_squared() {
    let counts = [[0; 6], [29, 0, 0, 0, 0, 0], [17, 3, 10, 10, 10, 10], [18, 2, 10, 10, 10, 10], [30, 0, 0, 0, 0, 0]];
    let expected = [Reading::TooFew, Reading::TooFew, Reading::Ordinary, Reading::Uneven, Reading::VeryUneven];
    assert_eq!(counts.map(|counts| FaceCounts(counts).reading()), expected);
}

fn seeded(name: &str, created: &str) -> Session {
    golden(name).with_notes(|notes| (notes.seed, notes.created) = (Some("s".into()), Some(created.into())))
}

fn finished_in_pencil(session: &Session) -> Session {
    let mut copy = session.continue_in_pencil().unwrap();
    copy.play("end").unwrap();
    copy
}

/// The ids that are left of these games, which are given latest first.
fn counted(games: &[(&str, &Session)]) -> Vec<String> {
    let finished = games.iter().map(|(id, session)| Finished::of(id, session).unwrap()).collect();
    without_copies(finished).into_iter().map(|game| game.id).collect()
}

#[test]
fn a_game_counts_once_however_it_came_back() {
    let (game, again) = (seeded("kingdom-three-seats", "1"), seeded("kingdom-three-seats", "2"));
    let pencil = finished_in_pencil(&game);
    assert_eq!(counted(&[("again", &again), ("pencil", &pencil), ("game", &game)]), ["game"]);
    assert_eq!(counted(&[("game", &game), ("pencil", &pencil)]), ["game"]);
}

#[test]
fn games_played_apart_on_the_same_dice_each_count() {
    let ended = |farm: u8, created: &str| {
        let moves = [&format!("1 start {farm}"), "roll 1 2", "end", "1 done"];
        open(&with(with(save("kingdom-dice", "rules", 1, &moves), "seed", json!("s")), "created", json!(created)))
    };
    assert_eq!(counted(&[("second", &ended(4, "2")), ("first", &ended(3, "1"))]), ["second", "first"]);
    assert_eq!(counted(&[("replayed", &ended(4, "1")), ("first", &ended(3, "1"))]), ["first"]);
}

#[test]
fn a_bot_has_no_record_even_in_a_copy_in_pencil() {
    let bots = [None, Some(Level::Expert), Some(Level::Casual)].map(|bot| Sitter::new("Ada".into(), bot));
    let game = golden("kingdom-three-seats").with_sitters(&bots);
    assert_eq!(wins_and_contests(Finished::of("copy", &finished_in_pencil(&game)).unwrap()), [(0, 1)]);
}

#[test]
fn spellings_of_a_name_share_a_record() {
    let games = ["émile", "E\u{301}MILE", "Émile"]
        .map(|name| Finished { names: vec![name.into()], ..finished("kingdom-solo") });
    let [record] = &records(&games, games[0].game)[..] else { panic!("there is one player") };
    assert_eq!((record.name.as_str(), record.scores.len()), ("Émile", 3));
}

#[test]
fn copies_with_other_seeds_count_their_common_dice_once() {
    let copy = |seed: &str| {
        kingdom(1, "1 start 3, roll 3 5")
            .with_notes(|notes| (notes.seed, notes.origin) = (Some(seed.into()), Some("o".into())))
    };
    let mut fairness = Fairness::default();
    ["first", "second"].into_iter().for_each(|seed| fairness.count(&copy(seed)));
    assert_eq!(fairness.real.total(), 2);
}
