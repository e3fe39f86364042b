//! Entering a game that was played on paper, and reading it again.

use pipsheet::games::{GAMES, RULEBOOKS, drophammers, kingdom, monster_lands};
use pipsheet::play::{Rulebook, to_json};
use pipsheet::rules::Verdict;
use pipsheet::saves::history::Finished;
use pipsheet::saves::paper_games::{FormEntry, PaperForm, paper_game_key};
use pipsheet::saves::people::people;
use serde_json::{Value, json};

use crate::backups::holding;
use crate::released::{RELEASE_0E56228, library_of};
use crate::support::with;

const PLAYED: &str = "2026-01-02T12:00:00.000Z";
const TWO: &[(&str, &str)] = &[("Ada", "41"), ("Bo", "38")];

fn form(rulebook: &'static Rulebook, rows: &[(&str, &str)], ending: Option<Verdict>) -> PaperForm {
    let rows = rows.iter().map(|(name, score)| ((*name).to_owned(), (*score).to_owned())).collect();
    PaperForm { rulebook, played: Some(PLAYED.to_owned()), rows, ending }
}

fn read(text: &str) -> Option<Finished> {
    holding(&paper_game_key("p"), text).paper_games(RULEBOOKS).pop().unwrap()
}

fn stored(game: &str, scores: Value) -> Value {
    json!({ "game": game, "played": PLAYED, "players": ["Kim", "kim"], "scores": scores })
}

fn problems(form: &PaperForm) -> Vec<(FormEntry, String)> {
    let plain = |text: String| text.replace(['\u{2068}', '\u{2069}'], "");
    form.game().unwrap_err().into_iter().map(|(entry, why)| (entry, plain(why.text()))).collect()
}

#[test]
fn a_paper_game_is_read_only_if_it_is_whole() {
    let scores_of = |game, scores| read(&stored(game, scores).to_string()).map(|played| played.scores);
    assert_eq!(scores_of("kingdom-dice", json!([41, 38])), Some(vec![41, 38]));
    for (game, scores) in [("chess", json!([1, 0])), ("kingdom-dice", json!([1])), ("kingdom-dice", json!("x"))] {
        assert_eq!(scores_of(game, scores), None);
    }
}

#[test]
fn a_party_must_say_how_it_ended_and_rivals_cannot() {
    let verdict =
        |rulebook, ending| read(&to_json(&form(rulebook, TWO, Some(ending)).game().unwrap())).unwrap().verdict;
    for ending in [Verdict::Won, Verdict::Completed, Verdict::Lost] {
        assert_eq!(verdict(&drophammers::RULEBOOK, ending), Some(ending));
        assert_eq!([&kingdom::RULEBOOK, &monster_lands::RULEBOOK].map(|rules| verdict(rules, ending)), [None; 2]);
    }
    let unsaid = form(&drophammers::RULEBOOK, TWO, None);
    assert_eq!(problems(&unsaid), [(FormEntry::Ending, "Choose how the game ended.".to_owned())]);
}

#[test]
fn each_wrong_entry_is_named() {
    let rows = [("Ada", "41"), ("", " "), (" ", "7"), ("Bo", ""), ("Cy", "10000")];
    let expected = [
        (FormEntry::Day, "Pick the day on which it was played: today, or an earlier one."),
        (FormEntry::Name(2), "Player 3 needs a name."),
        (FormEntry::Score(3), "Bo needs a score from 0 to 9999."),
        (FormEntry::Score(4), "Cy needs a score from 0 to 9999."),
    ];
    let wrong = PaperForm { played: None, ..form(&kingdom::RULEBOOK, &rows, None) };
    assert_eq!(problems(&wrong), expected.map(|(entry, why)| (entry, why.to_owned())));

    for (rows, row, found) in [(&[("Ada", "1"), ("", "")][..], 1, 1), (&[("Ada", "1"); 6], 5, 6)] {
        let why = format!("Monster Lands is for 2 to 5 players, not {found}.");
        assert_eq!(problems(&form(&monster_lands::RULEBOOK, rows, None)), [(FormEntry::Name(row), why)]);
    }
}

#[test]
fn namesakes_on_paper_are_told_apart() {
    let entered = form(&kingdom::RULEBOOK, &[("Kim", "1"), ("kim ", "2")], None).game().unwrap();
    assert_eq!(entered.players, ["Kim", "kim 2"]);
    assert_eq!(read(&stored("kingdom-dice", json!([1, 2])).to_string()).unwrap().names, entered.players);
}

#[test]
fn a_stored_ending_that_its_game_does_not_have_gives_no_win() {
    let together =
        read(&with(stored("kingdom-dice", json!([41, 38])), "won_together", json!(true)).to_string()).unwrap();
    assert_eq!([41, 38].map(|score| together.is_won_with(score)), [true, false]);

    let released = library_of(RELEASE_0E56228).paper_games(RULEBOOKS).into_iter().flatten();
    let as_contest: Vec<_> = released.filter(|played| *played.game == drophammers::GAME).collect();
    let bo = people(&as_contest, GAMES).pop().unwrap();
    let (_, record) = &bo.records[0];
    assert_eq!((record.wins, record.contests, &record.scores[..], bo.rivalries.len()), (0, 0, &[70][..], 0));
}
