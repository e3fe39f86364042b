use pipsheet::games::any_sheet::rules::{FreeMove, MOST_MARKS, Place};
use pipsheet::games::any_sheet::sheet::Geometry;
use pipsheet::play::Session;
use pipsheet::rules::{Point, Ranking, Verdict};
use pipsheet::words::winners;
use serde_json::json;

use super::{picture, played, save_on, sheet, state};
use crate::support::{Driven, notation, read_text, seat, with};

fn seen_by(session: &Session, number: u8, page: usize) -> Vec<String> {
    state(session).marks_on(seat(number), page).iter().map(|written| written.mark.to_string()).collect()
}

#[test]
fn every_move_is_written_as_it_is_read() {
    let marks = [
        "1.2 cross",
        "2.1 ring",
        "1@2500,7500 fill",
        "1.1 -12",
        r#"1.1 "Say \"hi\"""#,
        "line 1.1 1@5,5",
        "pen 1 0,0 10000,9",
    ];
    let of_marks = marks.iter().flat_map(|mark| [format!("1 mark {mark}"), format!("2 erase {mark}")]);
    let others = ["roll 20 3", "1 throw", "1 hold 1 2", "1 hold", "1 rethrow", "2 rolled 4 1", "total 2 -7", "end"];
    for text in of_marks.chain(others.map(str::to_owned)) {
        assert_eq!(text.parse::<FreeMove>().unwrap().to_string(), text);
    }
}

#[test]
fn an_own_page_is_each_seats_and_a_shared_one_is_everyones() {
    let session = played(sheet(), 2, "1 mark 1.1 cross; 2 mark 2.1 ring");
    assert_eq!([seen_by(&session, 1, 0), seen_by(&session, 2, 0)], [vec!["1.1 cross"], vec![]]);
    assert_eq!([seen_by(&session, 1, 1), seen_by(&session, 2, 1)], [["2.1 ring"], ["2.1 ring"]]);
}

#[test]
fn a_space_holds_one_writing_beside_its_signs() {
    let session =
        played(sheet(), 1, "1 mark 1.1 4; 1 mark 1.1 ring; 1 mark 1.1 ring; 1 mark 1.1 \"Bo\"; 1 erase 1.1 cross");
    assert_eq!(seen_by(&session, 1, 0), ["1.1 ring", "1.1 \"Bo\""]);
}

#[test]
fn spaces_add_and_take_their_worth_or_their_number() {
    for (moves, scores) in [
        ("1 mark 1.1 9; 1 mark 1@2400,1400 9", [0, 0]),
        ("1 mark 1.2 cross; 1 mark 1.2 ring; 2 mark 1.3 fill", [2, -5]),
        ("1 mark 1.2 7; 1 mark 1.2 ring; 2 mark 1.2 \"7\"", [7, 0]),
        ("1 mark 1.3 4; 2 mark 1.3 -4", [-4, -4]),
        ("2 mark 2.1 cross", [0, 3]),
        ("2 mark 2.1 cross; 1 erase 2.1 cross", [0, 0]),
    ] {
        assert_eq!(played(sheet(), 2, moves).referee().scores(), scores, "{moves}");
    }
}

#[test]
fn with_no_scoring_space_nobody_wins_until_all_totals_are_typed() {
    let bare = json!({ "title": "Golf", "winner": "low", "pages": [picture().scan.to_json()] });
    let mut session = played(bare, 2, "total 1 30; end");
    assert_eq!(session.referee().verdict(), Some(Verdict::Unscored));
    session.play("total 2 12").unwrap();
    assert_eq!((session.referee().verdict(), session.header().ranking()), (None, Ranking::Low));
    assert_eq!(winners(&session.names(), &session.referee().scores(), Ranking::Low).text(), "P2 wins with 12");
}

#[test]
fn what_makes_no_sense_is_refused_with_its_cause() {
    let long_stroke = format!("1 mark pen 1{}", " 5,5".repeat(201));
    for (mv, cause) in [
        ("1 mark 1.4 cross", "no such page or space"),
        ("1 mark 3@1,1 cross", "no such page or space"),
        ("1 mark line 1.1 2.1", "no such page or space"),
        ("1 mark 1.1 10000", "whole number from"),
        ("1 mark 1.1 \"1234567890123456789012345\"", "24 characters"),
        (&long_stroke, "200 points"),
        ("roll 21 1", "this sheet's dice"),
        ("1 throw", "no dice of their own"),
        ("total 1 5", "adds up its own"),
    ] {
        let error = read_text(&save_on(sheet(), 1, mv).to_string()).err().unwrap().to_string();
        assert!(error.contains(cause), "{mv}: {error}");
    }
}

#[test]
fn marks_past_the_limit_are_refused() {
    let marks =
        |count| json!(Vec::from_iter((0..count).map(|index| format!("1 mark 1@{},{} ring", index / 100, index % 100))));
    let open = |count| read_text(&with(save_on(sheet(), 1, ""), "moves", marks(count)).to_string());
    assert!(open(MOST_MARKS).is_ok());
    assert!(open(MOST_MARKS + 1).err().unwrap().to_string().contains("at most 10,000 marks"));
}

#[test]
fn undo_takes_back_a_seats_own_mark_past_a_friends() {
    let mut session = played(sheet(), 2, "");
    ["1 mark 1.1 cross", "2 mark 1.2 cross"].iter().for_each(|mv| session.tap(mv).unwrap());
    session.undo(seat(1));
    assert_eq!(notation(&session), ["2 mark 1.2 cross"]);
}

#[test]
fn a_finger_finds_a_space_within_reach_and_an_eraser_the_line_through_it() {
    let session = played(sheet(), 1, "1 mark line 1.1 1.3; 1 mark 1@8000,8000 cross");
    let (geometry, marks) = (Geometry::of(&state(&session).design.pages[0]), state(&session).marks_on(seat(1), 0));
    let near = |x, reach| geometry.space_near(Point { x, y: 1500 }, reach);
    assert_eq!([near(2500, 0.0), near(4000, 0.0), near(4000, 0.02)], [Some(1), None, Some(2)]);
    let erased = |name| {
        let place = geometry.snapped(Place::from_name(name).unwrap(), &marks);
        Vec::from_iter(geometry.marks_at(place, &marks).iter().map(ToString::to_string))
    };
    assert_eq!(
        [erased("1.2"), erased("1@8050,7950"), erased("1@5000,5000")],
        [vec!["line 1.1 1.3"], vec!["1@8000,8000 cross"], vec![]]
    );
}
