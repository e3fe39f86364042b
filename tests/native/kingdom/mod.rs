//! Each rule and ruling of Kingdom Dice, by name.

mod actions;
mod adventures;
mod borders;
mod ending;
mod pencil;
mod production;
mod technologies;

use pipsheet::games::kingdom::rules::{HouseRules, KingdomMove, Realm, Refusal, Sheet, Sheets};
use pipsheet::rules::pencil::{Cell, Pencil};

use crate::support::{open, save, split};

/// One seat, starting between rounds from any marks.
struct Solo(Realm);

/// Every gem track is produced: with the coffers, 29 gems in hand.
const RICH: &str = "gems.1 2, gems.2 3, gems.3 4, gems.4 5, gems.5 6, gems.6 7";

/// A sheet from pencil cells, such as `farm.3 1, food.3 2`.
fn sheet(marks: &str) -> Sheet {
    let moves: Vec<_> = split(marks).iter().map(|mark| format!("1 set {mark}")).collect();
    let session = open(&save("kingdom-dice", "pencil", 1, &moves.iter().map(String::as_str).collect::<Vec<_>>()));
    session.referee().state::<Pencil<Sheets>>().unwrap().marks.0[0]
}

fn from(marks: &str) -> Solo {
    under(HouseRules::default(), marks)
}

fn under(house_rules: HouseRules, marks: &str) -> Solo {
    Solo(Realm::between_rounds(sheet(marks), house_rules))
}

impl Solo {
    fn attempt(&mut self, text: &str) -> Result<(), Refusal> {
        match text.parse().or_else(|_| format!("1 {text}").parse()).unwrap() {
            KingdomMove::Roll(dice) => self.0.roll(dice, &mut drop),
            KingdomMove::Seat(_, mv) => self.0.play(mv, &mut drop)?,
            KingdomMove::End => panic!("`end` is the table's"),
        }
        Ok(())
    }

    fn play(mut self, moves: &str) -> Self {
        split(moves).iter().for_each(|mv| self.attempt(mv).unwrap_or_else(|why| panic!("{mv}: {why:?}")));
        self
    }

    #[track_caller]
    fn refuses(mut self, mv: &str, why: Refusal) -> Self {
        assert_eq!(self.attempt(mv), Err(why), "{mv}");
        self
    }

    #[track_caller]
    fn cannot_afford(mut self, mv: &str, price: u8) -> Self {
        let refusal = self.attempt(mv);
        assert!(matches!(refusal, Err(Refusal::CannotAfford { cost, .. }) if cost == price), "{mv}: {refusal:?}");
        self
    }

    #[track_caller]
    fn shows(self, marks: &str) -> Self {
        for (cell, value) in split(marks).iter().map(|mark| mark.split_once(' ').unwrap()) {
            assert_eq!(self.0.sheet().get(Cell::from_name(cell).unwrap()).to_string(), value, "{cell}");
        }
        self
    }

    /// The legal moves that start with `prefix` are exactly these.
    #[track_caller]
    fn offers(self, prefix: &str, moves: &str) -> Self {
        let mut legal: Vec<_> =
            self.0.legal().iter().map(ToString::to_string).filter(|mv| mv.starts_with(prefix)).collect();
        let mut expected = split(moves);
        legal.sort();
        expected.sort_unstable();
        assert_eq!(legal, expected);
        self
    }
}
