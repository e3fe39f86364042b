use pipsheet::games::kingdom::bots::expert::{Advice, WEIGHTS, advise};
use pipsheet::games::kingdom::bots::network::Network;
use pipsheet::games::kingdom::rules::{
    Border, Building, Dice, Good, Kingdom, KingdomMove, PROFILE, Place, Realm, Reward,
};
use pipsheet::games::kingdom::rules::{SeatMove, Tech, Track};
use pipsheet::play::bots::{Level, Playable, play_one_by_one};
use pipsheet::rules::{Events, Face, Game, Keyword, Seat, Start};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::games;
use crate::support::kingdom;

fn start(seats: usize, house_rules: &[&str]) -> Start {
    let house_rules = house_rules.iter().map(|rule| ((*rule).to_owned(), true)).collect();
    Start { house_rules, ..Start::plain(&PROFILE, seats) }
}

fn advice(seats: usize, moves: &str) -> Advice {
    advise(kingdom(seats, moves).referee().state().unwrap(), Seat::FIRST).unwrap()
}

#[test]
fn the_casual_bot_scores_like_the_designers_sheets() {
    let mean = games::<Kingdom>(&start(1, &[]), &[Level::Casual], 2000).mean_score();
    assert!((30.0..=40.0).contains(&mean), "{mean}");
}

#[test]
fn keen_and_strong_stand_between_the_casual_bot_and_the_expert() {
    for (level, wanted) in [(Level::Keen, 45.0..=55.0), (Level::Strong, 65.0..=75.0)] {
        let mean = games::<Kingdom>(&start(1, &[]), &[level], 300).mean_score();
        assert!(wanted.contains(&mean), "{level:?}: {mean}");
    }
}

/// The margin counts against the expert, so noise cannot help it. With so many games it is about 2 points.
#[test]
fn the_experts_mean_is_at_least_90_with_95_percent_confidence() {
    let tally = games::<Kingdom>(&start(1, &[]), &[Level::Expert], 800);
    let (mean, margin) = (tally.mean_score(), tally.mean_score_margin().unwrap());
    assert!(mean - margin >= 90.0, "{mean} ± {margin}");
}

#[test]
fn the_expert_beats_three_casual_bots_under_both_house_rules() {
    let tally = games::<Kingdom>(&start(4, PROFILE.house_rules), &[Level::Expert, Level::Casual], 40);
    assert!(tally.seats[0].wins >= 34, "{:?}", tally.seats);
}

#[test]
fn the_weights_are_at_most_150_kb_and_survive_being_written_again() {
    assert!(WEIGHTS.len() <= 150_000);
    let network = Network::from_bytes(WEIGHTS).unwrap();
    let again = Network::from_bytes(&network.clone().into_bytes()).unwrap();
    let rows = network.first.iter().flatten().zip(again.first.iter().flatten());
    assert!(rows.into_iter().all(|(one, other)| (one - other).abs() < 1e-5));
    assert_eq!(Network::from_bytes(&WEIGHTS[1..]), None);
}

/// Four attacks on the east of both sheets and a 7 to place, after these first actions of seats 1 and 2.
pub fn one_attack_from_the_end(first: &str, second: &str) -> String {
    let quiet = "1 done, 2 done";
    format!(
        "1 start 2, 2 start 2, roll 1 2, {first}, {second}, {quiet}, roll 3 3, {quiet}, roll 3 3, {quiet}, \
         roll 3 3, 1 raid 6, 2 raid 6, {quiet}, roll 3 3, 1 raid 5, 2 raid 5, {quiet}, roll 3 4, 2 attack north, 2 done"
    )
}

#[test]
fn with_rivals_the_expert_ends_the_game_when_that_wins_though_it_costs_points() {
    let Advice { mv, wins_now, expected, .. } = advice(2, &one_attack_from_the_end("1 research prestige", ""));
    assert_eq!((mv, wins_now), (SeatMove::Attack(Border::East), true));
    assert!(expected < 10.0);
}

#[test]
fn the_expert_plays_on_when_ending_the_game_would_lose() {
    let Advice { mv, wins_now, .. } = advice(
        2,
        &one_attack_from_the_end("1 defend, 1 take defense north, 1 take defense west", "2 research prestige"),
    );
    assert!(matches!(mv, SeatMove::Attack(border) if border != Border::East) && !wins_now, "{mv}");
}

#[test]
fn the_expert_cashes_in_when_another_player_has_ended_the_game() {
    let opening = "1 start 3, roll 1 2";
    let (open, ended) = (advice(1, opening), advice(1, &format!("{opening}, end")));
    assert!(open.expected > 60.0, "{open:?}");
    assert_eq!(ended.expected, 2.0, "only the first step of prestige can still be scored");
}

#[test]
fn the_expert_expects_less_when_a_rival_is_near_to_ending_the_game() {
    let after = |borders: [&str; 4]| {
        let rounds =
            ["north", "east", "south", "west"].into_iter().zip(borders).enumerate().map(|(round, (own, rival))| {
                let raid = if round >= 2 && rival == borders[0] { format!("2 raid {round},") } else { String::new() };
                format!("roll 1 6, 1 attack {own}, 1 done, 2 attack {rival}, {raid} 2 done")
            });
        advice(2, &format!("1 start 1, 2 start 1, {}, roll 1 2", rounds.collect::<Vec<_>>().join(","))).expected
    };
    assert!(after(["east"; 4]) + 15.0 < after(["north", "east", "south", "west"]));
}

fn every_move() -> Vec<SeatMove> {
    let builds =
        |row| Building::all().flat_map(move |kind| [Good::Food, Good::Gem].map(|pay| SeatMove::Build(kind, row, pay)));
    let mut moves = vec![SeatMove::Defend, SeatMove::Leap, SeatMove::Extend, SeatMove::Home, SeatMove::Done];
    moves.extend(Face::all().flat_map(|row| builds(row).chain([SeatMove::Start(row), SeatMove::Raid(row)])));
    moves.extend(Border::all().map(SeatMove::Attack).chain(Tech::all().map(SeatMove::Research)));
    moves.extend(Track::all().map(SeatMove::Hire).chain(Reward::all().flat_map(Place::all_for).map(SeatMove::Take)));
    moves
}

/// The expert reaches full tracks and rich sheets, which random play does not.
#[test]
fn the_list_of_legal_moves_is_exactly_what_the_checks_allow_and_the_ledger_follows_the_marks() {
    let (every_move, random) = (every_move(), &mut ChaCha8Rng::seed_from_u64(1));
    for number in 0..120 {
        let mut game = Kingdom::new(&start(1, &PROFILE.house_rules[..number % 3])).unwrap();
        let level = [Level::Random, Level::Casual, Level::Casual, Level::Random, Level::Expert][number % 5];
        while !game.is_over() {
            let realm = *game.realm(Seat::FIRST).unwrap();
            let (legal, allowed) = (realm.legal(), every_move.iter().filter(|mv| realm.check(**mv).is_ok()));
            assert!(
                allowed.clone().count() == legal.len() && allowed.clone().all(|mv| legal.contains(mv)),
                "{realm:?}"
            );
            let mv = game.decide(&[Some(level)], random).unwrap_or_else(|| {
                let dice = Dice([(); 2].map(|()| *Face::ALL.choose(random).unwrap()));
                let mut pair = [realm, Realm::between_rounds(*realm.sheet(), realm.house_rules())];
                pair.iter_mut().for_each(|realm| realm.roll(dice, &mut drop));
                assert_eq!(pair[0], pair[1]);
                KingdomMove::Roll(dice)
            });
            game.apply(&mv, &mut Events::ignored()).unwrap();
        }
    }
}

#[test]
fn random_play_a_round_at_a_time_is_the_same_as_move_by_move() {
    let (bots, dice) = ([Some(Level::Random); 3], &mut ChaCha8Rng::seed_from_u64(2));
    for seed in 0..50 {
        let [mut quick, mut slow] =
            [(); 2].map(|()| (Kingdom::new(&start(3, &[])).unwrap(), ChaCha8Rng::seed_from_u64(seed)));
        loop {
            assert_eq!(quick.0.play_on(&bots, &mut quick.1), play_one_by_one(&mut slow.0, &bots, &mut slow.1));
            assert_eq!(quick.0, slow.0);
            let roll = Kingdom::roll(2, || Face::ALL[dice.random_range(0..6)]);
            if [&mut quick.0, &mut slow.0].map(|game| game.apply(&roll, &mut Events::ignored()))[0].is_err() {
                break;
            }
        }
    }
}
