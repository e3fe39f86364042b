use super::{By, Keyword, keywords};

keywords! {
    /// What a six-sided die shows.
    Face { One = "1", Two = "2", Three = "3", Four = "4", Five = "5", Six = "6" }
}

pub type ByFace<T> = By<Face, T, 6>;

impl Face {
    pub fn with_pips(pips: u8) -> Option<Self> {
        Self::all().find(|face| face.pips() == pips)
    }

    pub const fn pips(self) -> u8 {
        self as u8 + 1
    }
}
