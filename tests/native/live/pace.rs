//! Bringing together sheets that were played each at its own pace.

use pipsheet::games::RULEBOOKS;
use pipsheet::live::{Moment, PhoneId, Sheets, Table, Terms, Turn, cut_to, turn_by_legal_moves};
use pipsheet::play::{LiveCode, Session};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};

use crate::support::{Driven, kingdom, seat};

fn table_of(seats: usize) -> Table {
    let terms = Terms { own_pace: true, seated: seats, ..Terms::default() };
    let opening = Table::opening(kingdom(seats, ""), LiveCode::new(7), &terms, &Moment::default());
    Table::of_journal(&[opening], RULEBOOKS).unwrap()
}

/// By chance, until it ends or has played all these rolls.
fn sheet(rolls: &[String], random: &mut impl Rng) -> Session {
    let (mut sheet, mut rolls) = (kingdom(1, ""), rolls.iter());
    while let Some(mv) = sheet.referee().legal().choose(random).or_else(|| rolls.next()).cloned()
        && !sheet.referee().is_over()
    {
        sheet.play(&mv).unwrap();
    }
    sheet
}

fn settle(table: &mut Table, sheets: &Sheets) {
    while table.settle(sheets, &Moment::default()).is_some() {}
}

#[test]
fn the_whole_game_ends_with_the_earliest_sheet_and_gives_each_seat_its_own_score() {
    for seed in 0..20 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let rolls = Vec::from_iter(
            (0..200).map(|_| format!("roll {} {}", random.random_range(1..=6), random.random_range(1..=6))),
        );
        let sheets = Sheets::from_iter((1..=4).map(|phone| (PhoneId(phone), sheet(&rolls, &mut random))));
        let last = sheets.values().map(|sheet| sheet.referee().round()).min().unwrap();
        let scores = Vec::from_iter(sheets.values().map(|sheet| cut_to(sheet, last).unwrap().referee().scores()[0]));

        let mut table = table_of(4);
        let mut so_far = sheets.clone();
        so_far.insert(PhoneId(3), sheet(&rolls[..1], &mut random));
        settle(&mut table, &so_far);
        assert_eq!((table.turn(turn_by_legal_moves), table.session().log().len()), (Turn::Of(vec![seat(3)]), 0));

        settle(&mut table, &sheets);
        let referee = table.session().referee();
        assert_eq!((referee.is_over(), referee.round(), referee.scores()), (true, last, scores), "seed {seed}");
    }
}
