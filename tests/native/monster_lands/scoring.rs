use pipsheet::rules::Game;

use super::{after, game};

#[test]
fn five_players_score_icons_by_the_printed_table() {
    let points = |icons| game(5, &format!("1 set mercenaries.forge {icons}")).scores()[0] - 8;
    assert_eq!([0, 1, 2, 3, 4, 5, 6, 7].map(points), [0, 1, 1, 4, 6, 9, 14, 14]);
}

#[test]
fn the_score_adds_glory_reputation_trophies_each_affinity_and_gold() {
    let game =
        game(5, "set gold-rate 3, 1 set trophies 5, 1 set mercenaries.air 2, 1 set lands.air 1, 1 set lands.fire 1");
    assert_eq!(game.sheets().points(&game.sheets().clans[0]), [6, 2, 5, 5, 2]);
    assert_eq!(game.scores(), [20, 10, 10, 10, 10]);
}

#[test]
fn ruling_rates_score_nothing_until_they_are_entered() {
    let unrated = game(2, "1 set mercenaries.air 3");
    assert_eq!((unrated.sheets().has_rates(), unrated.scores()), (false, vec![8, 8]));
    assert_eq!(after(unrated, "set icons.3 5, set gold-rate 7").scores(), [14, 9]);
}

#[test]
fn a_gold_rate_of_0_scores_no_gold() {
    let game = game(5, "set gold-rate 0");
    assert_eq!((game.sheets().has_rates(), game.scores()[0]), (true, 8));
}

#[test]
fn an_affinity_that_is_not_in_the_game_scores_nothing() {
    assert_eq!(game(2, "set icons.1 2, 1 set lands.forge 1, 2 set lands.air 1").scores(), [8, 10]);
}
