//! The solver's arithmetic. It runs for every position, so all of it is inlined.

/// Sums in another order differ in their last bits.
pub const SAME: f64 = 1e-12;
pub const ALL_BUT_CERTAIN: f64 = 1.0 - 1e-14;

/// What comes of playing for a goal. Whatever these two leave is the other goal's.
#[derive(Clone, Copy, Default)]
pub struct Chance {
    pub win: f64,
    pub loss: f64,
}

/// One for each of the two goals, which are solved side by side.
pub type Chances = [Chance; 2];

/// Where one goal is out of reach, play goes on for the other.
#[inline(always)]
pub fn falling_back([first, second]: Chances) -> Chances {
    [
        Chance { loss: if first.win > 0.0 { first.loss } else { second.loss }, ..first },
        Chance { loss: if second.win > 0.0 { second.loss } else { first.loss }, ..second },
    ]
}

/// Of two that win as often, the advice takes the earlier, so its loss is the one that counts.
#[inline(always)]
pub fn better(earlier: Chance, later: Chance) -> Chance {
    match later.win > earlier.win {
        true if earlier.win < later.win * (1.0 - SAME) => later,
        true => Chance { win: later.win, ..earlier },
        false => earlier,
    }
}

#[inline(always)]
pub fn mean(values: &[Chances], base: usize, step: usize, next: &[usize; 6]) -> Chances {
    let [mut first, mut second] = [Chance { win: 0.0, loss: 0.0 }; 2];
    for state in next {
        let [of_first, of_second] = &values[base + state * step];
        first = Chance { win: first.win + of_first.win, loss: first.loss + of_first.loss };
        second = Chance { win: second.win + of_second.win, loss: second.loss + of_second.loss };
    }
    [
        Chance { win: sixth_of(first.win), loss: sixth_of(first.loss) },
        Chance { win: sixth_of(second.win), loss: sixth_of(second.loss) },
    ]
}

/// A chance is exactly 1 only if it is certain. Any other stays far enough below for a sum of six to show it.
#[inline(always)]
fn sixth_of(sum: f64) -> f64 {
    let chance = sum / 6.0;
    if chance > ALL_BUT_CERTAIN && sum < 6.0 { ALL_BUT_CERTAIN } else { chance }
}
