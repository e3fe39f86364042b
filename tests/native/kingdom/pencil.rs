use crate::support::{Driven, read_bytes};
use pipsheet::games::kingdom::rules::{Kingdom, SheetCell};
use pipsheet::rules::pencil::{Cell, Takes};

use super::sheet;
use crate::support::{fixture, open, save};

#[test]
fn each_filled_space_scores_its_own_marker_gaps_or_not() {
    assert_eq!(sheet("adventure.D.9 2, adventure.D.3 x, adventure.A.3 5, adventure.A.3 0").score(), 12);
}

#[test]
fn a_full_sheet_scores_138() {
    let mark = |cell: SheetCell| match cell.takes() {
        Takes::UpTo(most) => format!("{cell} {most},"),
        _ => format!("{cell} X,"),
    };
    assert_eq!(sheet(&SheetCell::all().into_iter().map(mark).collect::<String>()).score(), 138);
}

#[test]
fn cells_are_checked_only_for_range() {
    let mut game =
        open(&save("kingdom-dice", "pencil", 1, &["1 set food-spent.1 5", "1 set defenses.west 5", "roll 6 6"]));
    let bad = [
        "1 set gems.1 3",
        "1 set farm.1 2",
        "1 set farm.1 X",
        "1 set tech.prestige 6",
        "1 set coffers-spent 3",
        "1 set adventure.A.1 1",
        "1 set adventure.A.1 13",
        "1 set adventure.A.9 5",
        "1 set adventure.A.0 5",
        "1 set food.7 1",
        "1 set food.1 -1",
        "2 set farm.1 1",
        "set farm.1 1",
        "roll 1",
        "roll 1 2 3",
        "1 done",
    ];
    for mv in bad {
        assert!(game.play(mv).is_err(), "{mv}");
    }
    assert!(game.referee().legal().is_empty());
}

#[test]
fn end_comes_once_and_cells_can_be_corrected_after_it() {
    let mut game = open(&save("kingdom-dice", "pencil", 1, &["end", "1 set tech.prestige 1"]));
    assert!(game.referee().is_over());
    assert_eq!(game.referee().scores(), [2]);
    assert!(game.play("end").is_err());
}

#[test]
fn continuing_in_pencil_copies_every_mark_and_the_round() {
    let refereed = read_bytes(&std::fs::read(fixture("kingdom-three-seats.pipsheet.json")).unwrap()).unwrap();
    let pencil = refereed.continue_in_pencil().unwrap();
    assert_eq!(pencil.marks::<Kingdom>(), refereed.marks::<Kingdom>());
    assert_eq!(pencil.referee().round(), refereed.referee().round());
    assert!(pencil.export().contains("\"mode\": \"pencil\""));
}
