//! What the end of a game says, and its picture.

use pipsheet::drawing::{Picture, Shape};
use pipsheet::games::{GAMES, drophammers, kingdom};
use pipsheet::play::Session;
use pipsheet::saves::Library;
use pipsheet::saves::shared_dice::Outcome;
use pipsheet::scene::{Mood, Situation, Staged, Standpoint, Summary, View, Views, result_card};
use serde_json::{Value, json};

use crate::memory::Memory;
use crate::support::{golden, open, save, with};

const KINGDOM: Views = Views::of::<kingdom::scene::Refereed>();
const IN_PENCIL: Views = Views::of::<kingdom::scene::InPencil>();
const DROPHAMMERS: Views = Views::of::<drophammers::scene::Refereed>();

fn library_of(saves: &[Value]) -> Library {
    let mut library = Library::new(Box::new(Memory::default()), GAMES);
    for (number, save) in saves.iter().enumerate() {
        library.add_game(open(save), "2026-12-01T12:00:00Z", || format!("game{number}"));
    }
    library
}

fn summary(views: &Views, session: &Session, library: &Library) -> Summary {
    let (view, standpoint) = (View::default(), Standpoint::OneDevice);
    let now = Situation { session, view: &view, standpoint: &standpoint, allows: &|_| true, library };
    let scene = Staged::of(views, &now, None).unwrap().scene;
    Summary::of(&now, &scene, &Outcome::of(session, &scene.breakdown, |_| None, library))
}

/// One step of prestige scores 2, two 5 and three 10.
fn solo(origin: &str, steps: u8) -> Value {
    let save = save("kingdom-dice", "pencil", 1, &[&format!("1 set tech.prestige {steps}"), "end"]);
    with(save, "origin", json!(origin))
}

#[test]
fn the_end_says_why_and_has_the_mood_of_its_outcome() {
    let ends =
        [("kingdom-three-seats", &KINGDOM), ("drophammers-win", &DROPHAMMERS), ("drophammers-lost", &DROPHAMMERS)];
    let [contest, won, lost] = ends.map(|(name, views)| summary(views, &golden(name), &library_of(&[])));
    assert_eq!([contest.mood, won.mood, lost.mood], [Mood::Victory, Mood::Victory, Mood::Defeat]);
    assert!(contest.why.contains("has five attacks on the south"), "{}", contest.why);
    assert!(won.why.contains("day 12 of 12"), "{}", won.why);
    assert_eq!((contest.title, contest.place), (None, None));
}

#[test]
fn a_win_of_a_bots_is_no_victory() {
    let text = std::fs::read(crate::support::fixture("kingdom-three-seats.pipsheet.json")).unwrap();
    let session = open(&with(serde_json::from_slice(&text).unwrap(), "bots", json!([null, null, "casual"])));
    assert_eq!(summary(&KINGDOM, &session, &library_of(&[])).mood, Mood::Finish);
}

#[test]
fn a_solo_score_has_a_title_and_its_place_among_the_players_own() {
    let place = |steps, others: &[Value]| {
        let Summary { mood, place, .. } = summary(&IN_PENCIL, &open(&solo("own", steps)), &library_of(others));
        (mood, place.unwrap())
    };
    let others = [solo("low", 1), solo("high", 3)];
    assert_eq!(place(2, &[]), (Mood::Finish, "Your first solo score.".to_owned()));
    assert_eq!(place(2, &others), (Mood::Finish, "Number 2 of your 3 games. Your best is 10.".to_owned()));
    assert_eq!(place(4, &others), (Mood::Victory, "A new best, in 3 games!".to_owned()));
    let title = |name| summary(&KINGDOM, &golden(name), &library_of(&[])).title.unwrap();
    assert_eq!(["kingdom-solo", "kingdom-long-reign"].map(title), ["Ruler of a hamlet!", "Ruler of an empire!"]);
}

#[test]
fn only_the_players_own_unassisted_games_count_and_each_once() {
    let others = [
        solo("own", 5),
        with(solo("friend", 5), "players", json!(["Bo"])),
        with(solo("helped", 5), "assisted", json!(true)),
        with(solo("sent", 5), "from_link", json!(true)),
        with(solo("low", 1), "players", json!(["p1"])),
        solo("low", 1),
    ];
    let own = summary(&IN_PENCIL, &open(&solo("own", 2)), &library_of(&others));
    assert_eq!(own.place.unwrap(), "A new best, in 2 games!");
    assert_eq!(summary(&IN_PENCIL, &open(&others[2]), &library_of(&others)).place, None);
}

#[test]
fn the_picture_of_a_result_has_the_leaders_sheet_and_every_score() {
    let (session, cover) = (golden("drophammers-win"), Picture::new("covers", "drophammers"));
    let card = result_card::draw(&session, &DROPHAMMERS, &library_of(&[]), cover, "Pipsheet").unwrap();
    let texts = Vec::from_iter(card.0.iter().filter_map(|item| match &item.shape {
        Shape::Text(text, ..) => Some(text.as_str()),
        _ => None,
    }));
    assert!(texts.ends_with(&["Cy", "78", "Ada", "75", "Bo", "71", "Pipsheet"]), "{texts:?}");
    // Only the leader has absorbed a spider.
    assert!(texts.contains(&"Spider"), "{texts:?}");
}
