//! Continuing in pencil loses nothing that the referee was holding.

use crate::support::Driven;
use pipsheet::games::drophammers::rules::{Journey, Square};
use pipsheet::games::kingdom::GAME;
use pipsheet::games::monster_lands::rules::{Ability, Campaign};
use pipsheet::play::{Mode, Session, SharedDice};
use pipsheet::rules::Verdict;
use pipsheet::saves::game_key;
use serde_json::json;

use crate::backups::empty;
use crate::support::{kingdom, open, save, split, with};
use crate::table_codes::game_on;

fn rats(mode: &str, moves: &[&str]) -> Session {
    let fight = json!({ "type": "fight", "monsters": [{ "monster": "Rat", "count": 6 }] });
    let quest = json!({ "title": "T", "monsters": [{ "name": "Rat", "hp": 1, "damage": 0 }], "marks": [fight, fight] });
    open(&with(save("drophammers", mode, 2, moves), "setup", json!({ "quest": quest })))
}

fn loose_ends(session: &Session) -> Vec<String> {
    session.referee().loose_ends().into_iter().map(|note| note.with_names(&session.players()).text()).collect()
}

#[test]
fn this_rounds_kills_give_their_xp_and_a_level_that_is_due_is_named() {
    let mut game = rats("rules", &split("1 lead, march, roll 2 2, roll 2, roll 2, roll 3, roll 4, 1 hit 1 with 2"));
    let xp_and_levels = |game: &Session| {
        let dwarves = game.continue_in_pencil().unwrap().marks::<Journey>().unwrap().dwarves;
        dwarves.iter().map(|dwarf| (dwarf.xp, dwarf.level)).collect::<Vec<_>>()
    };
    assert_eq!((xp_and_levels(&game), loose_ends(&game)), (vec![(6, 0); 2], vec![]));

    split("1 hit 2 with 2, 1 hit 3 with 2, 1 hit 4 with 2, 1 hit 5 with 3")
        .iter()
        .for_each(|mv| game.play(mv).unwrap());
    assert_eq!(xp_and_levels(&game), [(10, 1); 2]);
    assert_eq!(loose_ends(&game)[1], "P2 has yet to take a die or 5 HP for 1 new level.");

    split("1 done, 2 done, 1 level die").iter().for_each(|mv| game.play(mv).unwrap());
    assert_eq!((xp_and_levels(&game), loose_ends(&game).len()), (vec![(10, 1); 2], 1));
}

#[test]
fn a_weapon_on_a_path_comes_home_and_one_that_cannot_is_named() {
    let mut game = open(&save("monster-lands", "rules", 2, &split("1 set weapon 2, 1 deploy land")));
    let stored = |game: &Session| {
        let clan = game.continue_in_pencil().unwrap().marks::<Campaign>().unwrap().clans[0];
        clan.stored().map(|weapon| weapon.ability)
    };
    assert_eq!(stored(&game), Some(Ability::W2));

    game.play("1 set weapon 4").unwrap();
    assert_eq!(stored(&game), Some(Ability::W4));
    let [note] = &loose_ends(&game)[..] else { panic!("one weapon is out") };
    assert!(note.starts_with("P1 also has") && note.contains("+2 (+1) a die"), "{note}");
}

#[test]
fn a_reward_that_is_not_placed_yet_is_named() {
    assert_eq!(loose_ends(&kingdom(1, "1 start 3, roll 1 2, 1 defend")), ["P1 has yet to place 2 defenses."]);
}

#[test]
fn a_party_in_pencil_is_judged_by_its_day_and_hp() {
    let full_chart: String = Square::tribe().map(|square| format!("set {square} 1,")).collect();
    let cases = [
        ("set day 2".to_owned(), Verdict::Completed),
        (format!("{full_chart} set day 2, 1 set hp 0"), Verdict::Won),
        (format!("{full_chart} set day 2, 1 set hp 0, 2 set hp 0"), Verdict::Lost),
        (format!("{full_chart} set day 1"), Verdict::Lost),
    ];
    for (marks, verdict) in cases {
        assert_eq!(rats("pencil", &split(&format!("{marks}, end"))).referee().verdict(), Some(verdict), "{marks}");
    }
}

#[test]
fn a_copy_takes_the_dailys_place_only_until_the_refereed_game_is_finished() {
    let (dice, mut library) = (SharedDice::Daily("2026-12-25".to_owned()), empty());
    let mut daily = game_on(&dice, Mode::Rules);
    daily.play("1 start 3").unwrap();
    library.add_game(daily.continue_in_pencil().unwrap(), "later", || "copy".to_owned());
    library.write(&game_key("daily"), &daily.compact());
    assert_eq!(library.own_game_on(&GAME, &dice).as_deref(), Some("copy"));

    daily.roll().unwrap();
    daily.play("end").unwrap();
    while let Some(mv) = daily.referee().legal().last() {
        daily.tap(mv).unwrap();
    }
    library.write(&game_key("daily"), &daily.compact());
    assert_eq!(library.own_game_on(&GAME, &dice).as_deref(), Some("daily"));
}
