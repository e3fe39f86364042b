use crate::support::{Driven, read_bytes};
use pipsheet::games::drophammers::bots::review::{MomentKind, Review as QuestReview, Standing};
use pipsheet::games::drophammers::rules::{Journey, QUEST};
use pipsheet::games::kingdom::bots::review::{Rating, Review};
use pipsheet::games::kingdom::rules::{Border, Kingdom, SeatMove};
use pipsheet::play::Session;
use pipsheet::rules::{Game, Seat};
use serde_json::json;

use super::kingdom::one_attack_from_the_end;
use super::{step, with_bots};
use crate::support::{fixture, kingdom, notation, open, save, split, with};

fn record<G: Game>(session: &Session) -> (G, Vec<G::Move>) {
    (G::new(&session.header().start).unwrap(), notation(session).iter().map(|mv| mv.parse().unwrap()).collect())
}

fn review(session: &Session) -> Review {
    let (game, moves) = record::<Kingdom>(session);
    let mut review = Review::new(game, Seat::FIRST).unwrap();
    moves.into_iter().for_each(|mv| review.see(mv).unwrap());
    review
}

fn played_by(bot: &str, seed: u32) -> Session {
    let mut session = with_bots(with(save("kingdom-dice", "rules", 1, &[]), "seed", json!(seed.to_string())), &[bot]);
    while step::<Kingdom>(&mut session) {}
    session
}

#[test]
fn the_experts_own_games_have_no_mistakes_and_come_down_to_luck() {
    let reviews: Vec<_> = (0..16).map(|seed| review(&played_by("expert", seed))).collect();
    for review in &reviews {
        assert_eq!((&review.mistakes()[..], review.experts_score()), (&[][..], review.score()));
    }
    let mean_size = |figure: fn(&Review) -> f32| reviews.iter().map(|review| figure(review).abs()).sum::<f32>() / 16.0;
    let (skill, luck) = (mean_size(Review::skill), mean_size(|review| review.luck));
    assert!(skill < 6.0 && luck > 3.0 * skill, "skill {skill}, luck {luck}");
}

#[test]
fn a_newcomers_game_has_three_mistakes_worst_first_each_with_a_legal_better_move() {
    let session = played_by("casual", 1);
    let review = review(&session);
    assert!(review.skill() < -20.0 && review.experts_score() > review.score());
    assert_eq!(review.expected.len(), session.referee().round() as usize + 1);
    assert_eq!(review.expected.last(), Some(&(review.score() as f32)));
    assert!(review.mistakes().len() == 3 && review.mistakes().is_sorted_by(|worse, lesser| worse.cost >= lesser.cost));
    for mistake in review.mistakes() {
        assert_eq!(notation(&session)[mistake.position], format!("1 {}", mistake.played));
        session.up_to(mistake.position).unwrap().play(&format!("1 {}", mistake.better)).unwrap();
    }
}

#[test]
fn a_move_tried_again_is_rated_against_the_experts_and_the_first() {
    let session = played_by("casual", 1);
    let worst = review(&session).mistakes()[0];
    let before = session.up_to(worst.position).unwrap();
    let rate = |tried| worst.rate(before.referee().state().unwrap(), Seat::FIRST, tried, false);
    assert_eq!([worst.better, worst.played].map(rate), [Rating::AsGoodAsTheExperts, Rating::NoBetter(worst.cost)]);
}

#[test]
fn a_win_that_was_let_go_comes_first_if_the_game_was_then_lost() {
    let near_the_end = one_attack_from_the_end("1 research prestige", "");
    let then = "1 attack north, 1 done, roll 1 2, 1 done, 2 research prestige, 2 hire A, 2 done, \
                roll 1 4, 1 done, 2 hire A, 2 done, roll 4 5, 1 done, 2 hire A, end, 2 done";
    let session = kingdom(2, &format!("{near_the_end}, {then}"));
    let first = review(&session).mistakes()[0];
    assert!(session.referee().scores().is_sorted_by(|own, rivals| own < rivals));
    assert_eq!((first.missed_a_win, first.better), (true, SeatMove::Attack(Border::East)));
}

#[test]
fn a_move_is_not_blamed_for_a_future_that_a_rival_cut_off() {
    let last_round = |ending: &str| {
        let review = review(&kingdom(2, &format!("1 start 3, 2 start 3, roll 1 2, 1 done, {ending}")));
        review.mistakes().into_iter().find(|mistake| mistake.played == SeatMove::Done).map_or(0.0, |slip| slip.cost)
    };
    let (played_on, cut_off) = (last_round("2 done"), last_round("end, 2 done"));
    assert!(cut_off <= 2.0 && played_on > cut_off, "{played_on} against {cut_off}");
}

#[test]
fn the_experts_game_on_your_dice_ends_with_your_last_round() {
    let review = review(&kingdom(1, "1 start 3, roll 1 2, end, 1 done"));
    assert!((2..10).contains(&review.experts_score()), "one round gives few points: {}", review.experts_score());
    assert!(review.mistakes().iter().any(|mistake| (mistake.played, mistake.cost) == (SeatMove::Done, 2.0)));
}

#[test]
fn a_game_ended_before_its_first_roll_can_be_reviewed() {
    let review = review(&kingdom(1, "1 start 3, end"));
    assert_eq!((review.score(), review.experts_score(), review.luck), (0, 0, 0.0));
}

#[test]
fn a_branch_goes_on_with_the_same_dice_as_an_assisted_game_of_its_own() {
    let whole = played_by("casual", 2).with_notes(|notes| notes.daily = Some("2026-01-01".into()));
    let second_roll = whole.log().iter().enumerate().filter(|(_, entry)| entry.is_chance()).nth(1).unwrap().0;
    let mut branch = whole.up_to(second_roll).unwrap().branch().unwrap();
    branch.roll().unwrap();
    assert_eq!(notation(&branch)[..=second_roll], notation(&whole)[..=second_roll]);
    assert!(branch.header().is_assisted() && branch.is_bot(Seat::FIRST) && branch.header().shared_dice().is_none());
}

#[test]
fn scores_by_round_end_on_the_final_scores() {
    let session = read_bytes(&std::fs::read(fixture("kingdom-three-seats.pipsheet.json")).unwrap()).unwrap();
    let rounds = session.scores_by_round().unwrap();
    assert_eq!((rounds.len(), &rounds[0][..], &rounds[18][..]), (19, &[0; 3][..], &[11, 21, 27][..]));
}

fn fight_with_an_orc(damage: u32, moves: &str) -> QuestReview {
    let quest = json!({
        "title": "Trial",
        "monsters": [{ "name": "Orc", "hp": 7, "damage": damage }],
        "marks": [{ "type": "fight", "monsters": [{ "monster": "Orc" }] }],
    });
    let session = open(&with(save("drophammers", "rules", 2, &split(moves)), "setup", json!({ QUEST: quest })));
    let (journey, moves) = record::<Journey>(&session);
    QuestReview::of(journey, &moves).unwrap()
}

const FIRST_ROUND: &str = "1 lead, march, roll 1 2, roll 3, 1 hit 1 with 2, 1 done, 2 hit 1 with 3, 2 done";

/// The kind, round, position and seat of each.
fn moments(review: &QuestReview) -> Vec<(MomentKind, u32, usize, usize)> {
    review
        .moments()
        .iter()
        .map(|moment| (moment.kind, moment.round, moment.position, moment.seat.index() + 1))
        .collect()
}

#[test]
fn a_dwarfs_damage_leaves_out_what_a_kill_did_not_need() {
    let review = fight_with_an_orc(3, &format!("{FIRST_ROUND}, roll 5 6, roll 1, 2 hit 1 with 6, 2 done, 1 done"));
    let dwarf = |hp, xp, dealt, taken| Standing { hp, xp, dealt, taken };
    assert_eq!(
        review.standings,
        [[dwarf(10, 5, 0, 0); 2], [dwarf(7, 5, 2, 3), dwarf(10, 5, 3, 0)], [dwarf(7, 6, 2, 3), dwarf(10, 6, 5, 0)]]
    );
    assert_eq!(
        moments(&review),
        [(MomentKind::HardestRound { lost: 3 }, 1, 8, 1), (MomentKind::BestRound { dealt: 5 }, 1, 7, 2)]
    );
}

#[test]
fn a_fall_is_a_moment_and_costs_only_the_hp_that_were_left() {
    assert_eq!(
        moments(&fight_with_an_orc(12, FIRST_ROUND))[..2],
        [(MomentKind::HardestRound { lost: 10 }, 1, 8, 1), (MomentKind::FirstFall, 1, 8, 1)]
    );
}

#[test]
fn a_quest_with_no_blow_has_no_moments() {
    assert_eq!(moments(&fight_with_an_orc(3, "1 lead, march, quit")), []);
}
