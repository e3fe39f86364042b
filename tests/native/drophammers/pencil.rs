use crate::support::{Driven, read_bytes};
use pipsheet::games::drophammers::rules::{Journey, SheetCell};
use pipsheet::play::Session;
use pipsheet::rules::pencil::Marked;

use super::seat;
use crate::support::{fixture, open, save, split};

fn pencil(moves: &str) -> Session {
    open(&save("drophammers", "pencil", 2, &split(moves)))
}

#[test]
fn pencil_mode_needs_no_quest_and_scores_rows_xp_and_hp() {
    let game = pencil("1 set retaliate.3 1, 1 set luck.1 1, 1 set xp 20, 2 set hp 0, set tribe.1.1 1");
    assert_eq!(game.referee().scores(), [35, 5]);
}

#[test]
fn an_enemy_box_holds_a_number_a_cross_or_nothing() {
    let game = pencil("set enemy.16 999, set enemy.60 4, set enemy.60 x, set enemy.1 3, set enemy.1 0");
    let sheets = game.marks::<Journey>().unwrap();
    assert_eq!([15, 59, 0].map(|index| sheets.get(seat(1), SheetCell::Enemy(index)).to_string()), ["999", "X", "0"]);
}

#[test]
fn cells_are_checked_only_for_range() {
    let mut game = pencil("1 set hp 9999, 1 set dice 0, 2 set power 4, set day 30, roll 1 2 3 4 5 6");
    let bad = "1 set hp 10000, 1 set dice 6, 1 set power 5, 1 set luck.1 2, 1 set retaliate.1 1, 1 set hammer 3, \
               set hp 3, 1 set tribe.1.1 1, set tribe.6.1 1, set enemy.61 1, set enemy.1 1000, set day 31, 3 set hp 1, march";
    for mv in split(bad) {
        assert!(game.play(mv).is_err(), "{mv}");
    }
}

#[test]
fn continuing_in_pencil_copies_every_cell() {
    for name in ["drophammers-win", "drophammers-mid-round"] {
        let refereed = read_bytes(&std::fs::read(fixture(&format!("{name}.pipsheet.json"))).unwrap()).unwrap();
        let pencil = refereed.continue_in_pencil().unwrap();
        let before = refereed.referee().state::<Journey>().unwrap().settled_marks();
        let after = pencil.marks::<Journey>().unwrap();
        for (seat, cell) in (1..=3).flat_map(|number| SheetCell::all().map(move |cell| (seat(number), cell))) {
            assert_eq!(after.get(seat, cell), before.get(seat, cell), "{name}: {seat} {cell}");
        }
        assert_eq!(after.quest, before.quest);
    }
}
