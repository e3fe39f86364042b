//! The cheapest way to make each total from a hand.

/// For each total, the fewest dice that make it. The work grows with the total, not with the subsets.
pub struct Sums(Vec<Option<Vec<u8>>>);

impl Sums {
    pub fn of(dice: &[u8]) -> Self {
        let mut ways = vec![None; total(dice) as usize + 1];
        ways[0] = Some(Vec::new());
        for &pips in dice {
            for sum in (usize::from(pips)..ways.len()).rev() {
                if let Some(rest) = &ways[sum - usize::from(pips)]
                    && ways[sum].as_ref().is_none_or(|known| known.len() > rest.len() + 1)
                {
                    ways[sum] = Some([rest.as_slice(), &[pips]].concat());
                }
            }
        }
        Self(ways)
    }

    /// The dice that reach `needed` with the least to spare.
    pub fn at_least(&self, needed: u32) -> Option<&[u8]> {
        self.0.iter().skip(needed.max(1) as usize).find_map(Option::as_deref)
    }
}

pub fn total(dice: &[u8]) -> u32 {
    dice.iter().copied().map(u32::from).sum()
}
