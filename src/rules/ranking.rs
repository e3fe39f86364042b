use super::keywords;

keywords! {
    /// Which score wins.
    Ranking { High = "high", Low = "low" }
}

impl Ranking {
    /// A number that is higher for a better score.
    pub fn worth(self, score: i32) -> i32 {
        if self == Self::High { score } else { score.saturating_neg() }
    }

    pub fn best(self, scores: &[i32]) -> Option<i32> {
        scores.iter().copied().max_by_key(|score| self.worth(*score))
    }
}
