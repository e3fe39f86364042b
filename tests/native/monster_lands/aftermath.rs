//! Battles that were rolled by hand, and settling any battle.

use pipsheet::games::monster_lands::rules::odds::{prospects, stray_hit_chance, to_play_for};
use pipsheet::games::monster_lands::rules::{CampaignMove, Errand, Figure, Goal, Refusal, Side, Stat, Step};
use pipsheet::rules::Seat;
use pipsheet::words::{Narrated, sentences};

use super::{after, at_lodge, combat, game, refusal, stat};

#[test]
fn a_declared_win_pays_once_its_rewards_are_collected() {
    let won = game(2, "1 declare capture monster tokens 1");
    assert_eq!([Stat::Glory, Stat::Tokens].map(|each| stat(&won, each)), [6, 1]);
    let paid = game(2, "1 declare capture monster, 1 collect glory 3 gold 2 trophy 1");
    assert_eq!([Stat::Glory, Stat::Gold, Stat::Trophies].map(|each| stat(&paid, each)), [9, 9, 1]);
    assert_eq!(refusal(&paid, "1 collect glory 3"), Refusal::NothingToCollect);
}

#[test]
fn a_loss_pays_nothing_and_may_cost_the_mercenary() {
    assert_eq!(refusal(&game(2, "1 declare loss land"), "1 collect glory 1"), Refusal::NothingToCollect);
    assert_eq!(stat(&game(2, "1 declare loss land, 1 collect fallen"), Stat::Mercenaries), 2);
    assert!(combat("monster kill 9 attack 1", "roll 6, fall").has_fallen());
    assert!(!combat("monster kill 9 attack 1 strength 1", "roll 6, fight, throw strength, roll 1, stop").has_fallen());
}

#[test]
fn an_outcome_must_suit_its_foe() {
    assert_eq!(refusal(&game(2, ""), "1 declare kill land"), Refusal::NotReached(Goal::Kill));
}

#[test]
fn the_stored_weapon_goes_out_with_the_battle_and_wears_as_declared() {
    let once = at_lodge(2, "1 buy, 1 declare kill fired monster stored");
    assert_eq!((stat(&once, Stat::Weapon), once.paths(Seat::FIRST)[0].weapon.side), (0, Side::Worn));
    assert_eq!(at_lodge(2, "1 buy, 1 declare kill defended fired monster stored").paths(Seat::FIRST), []);
    assert_eq!(refusal(&game(2, ""), "1 battle monster kill 9 stored"), Refusal::StoreEmpty);
}

#[test]
fn a_clan_can_collect_during_the_next_clans_battle() {
    assert_eq!(stat(&game(2, "1 declare kill monster, 2 battle land conquer 9, 1 collect glory 2"), Stat::Glory), 8);
}

#[test]
fn the_advice_is_for_the_likeliest_outcome_until_the_player_chooses() {
    let start = prospects(&combat("monster strength 2 capture 8 kill 13", ""));
    let usual = to_play_for(&start, None).unwrap();
    assert_eq!((usual.goal, (usual.chance() * 36.0).round()), (Goal::Capture, 15.0));
    assert_eq!(to_play_for(&start, Some(Goal::Kill)).unwrap().goal, Goal::Capture, "a kill is out of reach");

    let made = prospects(&combat("monster strength 3 capture 8 kill 13", "throw strength 2, roll 4 5"));
    assert_eq!(to_play_for(&made, None).unwrap().advice(), Step::Stop(Some(Goal::Capture)));
    assert_eq!(to_play_for(&made, Some(Goal::Kill)).unwrap().goal, Goal::Kill);
}

#[test]
fn the_chance_of_a_stray_hit_follows_the_dice() {
    let in_36 =
        |steps| stray_hit_chance(&combat("monster kill 9 W1 new ammo 2", steps)).map(|odds| (odds * 36.0).round());
    let steps = ["", "fire, throw ammo, roll 4", "fire, throw ammo, roll 1", "fire, throw ammo 2, roll 4 4"];
    assert_eq!(steps.map(in_36), [11.0, 6.0, 36.0, 0.0].map(Some));
    assert_eq!(stray_hit_chance(&combat("monster kill 9 W2 new ammo 2", "")), None);
}

#[test]
fn who_is_sent_and_for_what_holds_for_the_next_battle_alone_and_pays_nothing() {
    let cards = r#"1 mercenary 1 "Ann", 1 mercenary 2 "Bo""#;
    let won = game(2, &format!("{cards}, 1 send 2 glory 4, 1 declare kill monster, 1 dismiss 1"));
    let errand = won.errand(Seat::FIRST);
    assert_eq!(won.roster(Seat::FIRST).position_of(errand.mercenary.unwrap()), Some(0));
    assert_eq!((errand.rewards[Figure::Glory], stat(&won, Stat::Glory)), (4, 6));
    assert_eq!(refusal(&won, "1 send 2"), Refusal::NoSuchMercenary);
    assert_eq!(after(won, "1 declare kill monster").errand(Seat::FIRST), Errand::default());
}

#[test]
fn a_win_can_be_collected_after_its_round_and_after_the_game() {
    for rounds in ["next", "next, next, next, next, next"] {
        let late = game(2, &format!("1 declare kill monster, 2 declare kill monster glory 1, {rounds}"));
        assert_eq!(sentences(late.loose_ends()).text(), "Player 1 still has a win to collect.");
        assert!(late.aftermath(Seat::from_number(2).unwrap()).is_none(), "that win was paid at once");
        let paid = after(late, "1 collect glory 3");
        assert!(stat(&paid, Stat::Glory) == 9 && paid.check(&"1 collect glory 3".parse().unwrap()).is_err());
    }
}

/// Each move copies the game, so a replay is linear only while the game's size is level.
#[test]
fn the_game_does_not_grow_with_its_battles() {
    let battle = r#"1 send foe "Ogre" glory 1, 1 declare loss monster capture 3 kill 9, 1 collect,"#;
    let size = |battles| format!("{:?}", game(2, &battle.repeat(battles))).len();
    assert_eq!(size(100), size(900));
}

#[test]
fn names_and_ids_are_written_as_they_are_read() {
    for mv in [
        r#"1 send 2 foe "Bog \"Ü\"" id 7 glory 4"#,
        r#"1 foe "Ridge""#,
        r#"1 mercenary 1 "Sela" id 7 strength 3"#,
        r#"tile W2 "Ballista" price 5"#,
    ] {
        assert_eq!(mv.parse::<CampaignMove>().unwrap().to_string(), mv);
    }
    assert!(r#"1 foe "Ridge" id -1"#.parse::<CampaignMove>().is_err());
    assert_eq!(refusal(&game(2, ""), r#"1 foe "Ridge""#), Refusal::NoBattle);
    for mv in ["1 send foe", "1 foe", "tile W2"] {
        assert_eq!(refusal(&game(2, ""), &format!("{mv} {:?}", "x".repeat(41))), Refusal::NameTooLong(40));
    }
}
