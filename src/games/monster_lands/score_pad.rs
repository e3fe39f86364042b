//! The score pad, for a game that was played without the app. It holds texts as they were typed, right or wrong.

use super::rules::{Affinity, FULL_TABLE, Forge, PROFILE, Rate, Rates, SheetCell, Stat};
use crate::play::to_json;
use crate::rules::{Keyword, Seat};
use crate::saves::Sides;

const STATS: [Stat; 4] = [Stat::Glory, Stat::Reputation, Stat::Trophies, Stat::Gold];
/// The number of clans and the Forge, which stay with the rates when the pad is cleared.
const SETTINGS: usize = 2;
const TEXTS_PER_CLAN: usize = 1 + STATS.len() + Affinity::ALL.len();
const FIRST_RATE: usize = SETTINGS + FULL_TABLE * TEXTS_PER_CLAN;

/// It is stored as one list: the settings, then each clan's name, stats and icons, then the rates.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ScorePad(Vec<String>);

/// Where one text is in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadField(usize);

impl PadField {
    pub const CLANS: Self = Self(0);
    pub const FORGE: Self = Self(1);

    pub fn name(clan: Seat) -> Self {
        Self(SETTINGS + clan.index() * TEXTS_PER_CLAN)
    }

    pub fn rate(rate: Rate) -> Self {
        Self(FIRST_RATE + rate.index())
    }
}

impl ScorePad {
    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().map(Self)
    }

    pub fn write(&self) -> String {
        to_json(&self.0)
    }

    pub fn text(&self, field: PadField) -> &str {
        self.0.get(field.0).map_or("", String::as_str)
    }

    pub fn set(&mut self, field: PadField, text: String) {
        self.0.resize(self.0.len().max(field.0 + 1), String::new());
        self.0[field.0] = text;
    }

    /// A pad that has no rates of its own starts with these.
    #[must_use]
    pub fn or_rates(mut self, rates: &Rates) -> Self {
        if self.0.len() <= FIRST_RATE {
            let entered = Rate::all().filter_map(|rate| Some((rate, rates[rate]?)));
            entered.for_each(|(rate, number)| self.set(PadField::rate(rate), number.to_string()));
        }
        self
    }

    /// Each text is that of whoever changed it.
    pub fn merged(pads: &Sides<Self>) -> Self {
        let text = |field| pads.map(|pad| Some(pad.text(PadField(field))).filter(|text| !text.is_empty())).kept();
        let fields = 0..pads.ours.0.len().max(pads.theirs.0.len());
        Self(fields.map(|field| text(field).unwrap_or_default().to_owned()).collect())
    }

    pub fn is_blank(&self) -> bool {
        *self == self.cleared()
    }

    #[must_use]
    pub fn cleared(&self) -> Self {
        let mut pad = self.clone();
        pad.0.iter_mut().take(FIRST_RATE).skip(SETTINGS).for_each(String::clear);
        pad
    }

    pub fn clans(&self) -> usize {
        self.text(PadField::CLANS).parse().unwrap_or(0).clamp(*PROFILE.seats.start(), FULL_TABLE)
    }

    pub fn forge(&self) -> Forge {
        let usual = if self.clans() == FULL_TABLE { Forge::Joins } else { Forge::Absent };
        Forge::from_word(self.text(PadField::FORGE)).unwrap_or(usual)
    }

    /// A clan's numbers, each with the cell that it stands for. All of an affinity's icons go in one cell.
    pub fn numbers(&self, clan: Seat) -> Vec<(PadField, SheetCell)> {
        let first = PadField::name(clan).0 + 1;
        let stats = (first..).map(PadField).zip(STATS.map(SheetCell::Stat));
        let icons = |affinity: Affinity| {
            (PadField(first + STATS.len() + affinity.index()), SheetCell::MercenaryIcons(affinity))
        };
        stats.chain(self.forge().affinities().map(icons)).collect()
    }
}
