//! A clan's cards, and the actions that it is offered.

use pipsheet::games::monster_lands::rules::Opening::*;
use pipsheet::games::monster_lands::rules::{Ability, MOST_MERCENARIES, Refusal};
use pipsheet::rules::Seat;

use super::{at_lodge, combat, game, refusal};

#[test]
fn mercenaries_are_written_replaced_and_dismissed() {
    let game = game(2, r#"1 mercenary 1 "Ann", 1 mercenary 2 "Bo" T1, 1 mercenary 2 "Cy" strength 3 E2, 1 dismiss 1"#);
    let [only] = &game.roster(Seat::FIRST).mercenaries[..] else { panic!() };
    let sent = only.sent_to(combat("monster kill 9 magic 1 T1 M2", "").battle);
    assert_eq!((only.name.as_str(), sent), ("Cy", combat("monster kill 9 strength 3 E2 M2", "").battle));
    assert_eq!(refusal(&game, r#"1 mercenary 3 "Di""#), Refusal::NoSuchMercenary);
    assert_eq!(refusal(&game, "2 dismiss 1"), Refusal::NoSuchMercenary);
}

#[test]
fn a_roster_has_its_limits() {
    let hires: Vec<_> = (1..=MOST_MERCENARIES).map(|number| format!(r#"1 mercenary {number} """#)).collect();
    let full = game(2, &hires.join(","));
    assert_eq!(refusal(&full, r#"1 mercenary 13 """#), Refusal::RosterFull);
    assert_eq!(refusal(&full, &format!(r#"1 mercenary 1 "{}""#, "x".repeat(41))), Refusal::NameTooLong(40));
}

#[test]
fn only_what_a_clan_can_do_is_offered() {
    for (seats, moves, expected) in [
        (2, "", vec![Battle, Buy]),
        (2, "1 set gold 0", vec![Battle]),
        (2, "1 set gold 0, 1 own L2", vec![Battle, Buy]),
        (5, "2 gate mine", vec![Battle, Buy, Gate]),
        (5, "1 gate mine", vec![Battle, Buy]),
        (2, "1 set lands 1, 1 set trophies 2", vec![Battle, Buy, Settle, SellTrophy]),
        (2, "1 set lands 1, 1 settle air with air", vec![Battle, Buy]),
        (2, r#"1 mercenary 1 "" T5, 1 own L3"#, vec![Battle, Buy, Use(Ability::T5), Use(Ability::L3)]),
        (2, r#"1 mercenary 1 "" T5, 1 set gold 2"#, vec![Battle, Buy]),
        (2, "1 use L1", vec![Battle, Buy, Use(Ability::L1)]),
        (2, "2 battle land conquer 9", vec![]),
    ] {
        assert_eq!(at_lodge(seats, moves).openings(Seat::FIRST), expected, "{moves}");
    }
}
