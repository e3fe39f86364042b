//! What a quest's card says: its difficulty, the best score and the medal.

use pipsheet::games::drophammers::RULEBOOK;
use pipsheet::games::drophammers::difficulty::{Rating, Trial};
use pipsheet::games::drophammers::honours::{Best, Honours, Medal};
use pipsheet::games::drophammers::rules::quest::{ByParty, Icon, Quest};
use pipsheet::games::drophammers::rules::{Journey, Square};
use pipsheet::rules::Field;
use pipsheet::rules::pencil::Marked;
use pipsheet::saves::read_save;
use serde_json::{Value, json};

use super::{Party, setting_out};
use crate::memory::Memory;
use crate::support::{save, split, with};

fn cellar(hp: u16, damage: u8) -> Value {
    json!({
        "title": "Cellar",
        "monsters": [{ "name": "Rat", "hp": hp, "damage": damage }],
        "marks": [{ "type": "fight", "monsters": [{ "monster": "Rat" }] }],
    })
}

fn read(quest: &Value) -> Quest {
    Quest::read(&Field::new(String::new(), &quest.to_string())).unwrap()
}

/// A solo game against a rat of 2 HP that deals 3.
fn game(moves: &str) -> Value {
    with(save("drophammers", "rules", 1, &split(moves)), "setup", json!({ "quest": cellar(2, 3) }))
}

fn honours_of(games: &[Value]) -> Honours {
    let (mut library, mut honours) = (Memory::default().library(), Honours::default());
    for (place, game) in games.iter().enumerate() {
        library.add_game(read_save(&game.to_string(), &[&RULEBOOK]).unwrap(), "", || place.to_string());
    }
    Honours::games_to_read(&library).iter().for_each(|id| honours.add(&library, id));
    honours
}

const UNHURT: &str = "march, roll 4, 1 hit 1 with 4, 1 done";
const HURT: &str = "march, roll 4, 1 hit 1 with 1, 1 done, roll 4, 1 hit 1 with 4, 1 done";

#[test]
fn the_best_is_of_own_finished_unassisted_games() {
    let best = |games: &[Value]| honours_of(games).best_in(&read(&cellar(2, 3)));
    assert_eq!(best(&[game(HURT), game(UNHURT), game(HURT)]), Some(Best { score: 16, medal: Some(Medal::Bronze) }));
    assert_eq!(best(&[game("quit")]), Some(Best { score: 15, medal: None }));
    assert_eq!(best(&[game("quit"), game(HURT)]), Some(Best { score: 15, medal: Some(Medal::Bronze) }));
    for (field, value) in [("assisted", json!(true)), ("from_link", json!(true)), ("bots", json!(["expert"]))] {
        assert_eq!(best(&[with(game(UNHURT), field, value), game("march")]), None, "{field}");
    }
}

#[test]
fn a_quest_is_known_by_its_fights_and_not_by_its_names() {
    let (honours, mut quest) = (honours_of(&[game(UNHURT)]), read(&cellar(2, 3)));
    (quest.title, quest.monsters[0].name, quest.monsters[0].icon) = ("Attic".into(), "Bat".into(), Icon::Bat);
    assert!(honours.best_in(&quest).is_some());
    quest.monsters[0].hp = ByParty([2, 2, 2, 3]);
    assert_eq!((honours.best_in(&quest), honours.best_in(&read(&cellar(2, 4)))), (None, None));
}

#[test]
fn silver_takes_the_shared_chart_and_gold_every_dwarfs_too() {
    let medal = |has_tribe: bool, full_charts: usize| {
        let quiet = with(cellar(2, 3), "marks", json!([{ "type": "quiet" }, { "type": "quiet" }]));
        let journey: Journey = setting_out(2, quiet, &[], "").0;
        let mut sheets = journey.marks();
        sheets.tribe = Square::tribe().filter(|_| has_tribe).collect();
        sheets.dwarves[..full_charts].iter_mut().for_each(|dwarf| dwarf.chart = Square::own().collect());
        Medal::of(&Party(journey.with_marks(&sheets)).play("march").0)
    };
    let expected = [Medal::Bronze, Medal::Silver, Medal::Gold].map(Some);
    assert_eq!([medal(false, 2), medal(true, 1), medal(true, 2)], expected);
}

#[test]
fn a_players_quest_is_rated_by_playing_it() {
    let rating = |hp, damage| {
        let mut trial = Trial::of(&read(&cellar(hp, damage)), 10).unwrap();
        while trial.play_game().is_some() {}
        assert!(trial.is_over() && trial.tallies().all(|tally| tally.games == 10));
        trial.rating()
    };
    assert_eq!([rating(1, 0), rating(999, 99)], [Rating::Easy, Rating::Deadly]);
    assert_eq!(Rating::known_for(&read(&cellar(1, 0))), None);
}
