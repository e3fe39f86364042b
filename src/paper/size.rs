//! The two sizes of paper. A page is drawn once, and lies in the middle of either.

use super::page::PAGE;
use crate::drawing::Area;
use crate::rules::keywords;

const UNITS_TO_A_MILLIMETRE: f32 = PAGE.width / 190.0;
pub const POINTS_TO_A_UNIT: f32 = 72.0 / 25.4 / UNITS_TO_A_MILLIMETRE;

/// As Unicode's CLDR lists them.
const LETTER_REGIONS: [&str; 14] = ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];

keywords! {
    Paper { A4 = "a4", Letter = "letter" }
}

impl Paper {
    /// The usual paper of the region in a language tag, such as `en-US`.
    pub fn usual_for(language: &str) -> Self {
        let takes_letter = |part: &str| LETTER_REGIONS.iter().any(|region| region.eq_ignore_ascii_case(part));
        if language.split('-').skip(1).any(takes_letter) { Self::Letter } else { Self::A4 }
    }

    pub const fn millimetres(self) -> (f32, f32) {
        match self {
            Self::A4 => (210.0, 297.0),
            Self::Letter => (215.9, 279.4),
        }
    }

    /// All of it, in a page's units.
    pub fn area(self) -> Area {
        let (width, height) = self.millimetres();
        PAGE.centred(width * UNITS_TO_A_MILLIMETRE, height * UNITS_TO_A_MILLIMETRE)
    }
}
