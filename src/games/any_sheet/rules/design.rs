//! A sheet before anyone has written on it. Its file is described in `docs/sheet-files.md`.

use serde_json::{Value, json};

use super::die::{Die, MOST_DICE};
use super::space::Space;
use super::yacht;
use crate::rules::{Field, FieldError, Keyword, Problem, Ranking, Scan, keywords};

pub const LONGEST_TITLE: usize = 40;
pub const MOST_PAGES: usize = 12;
/// On one page.
pub const MOST_SPACES: usize = 2_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Design {
    pub title: String,
    pub pages: Vec<Page>,
    pub dice: Vec<Die>,
    pub rolling: Rolling,
    pub ranking: Ranking,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    pub artwork: Artwork,
    /// All write on one copy of it.
    pub is_shared: bool,
    /// In reading order.
    pub spaces: Vec<Space>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Artwork {
    Scanned(Scan),
    Yacht,
}

keywords! {
    Rolling {
        /// One roll serves everyone.
        Together = "together",
        /// Each player rolls, holds and rolls again.
        Each = "each",
    }
}

keywords! {
    Whose { Own = "own", Shared = "shared" }
}

impl Design {
    /// A file's `format` and `version` are allowed, and are for its reader to check.
    pub fn read(sheet: &Field) -> Result<Self, FieldError> {
        sheet.only(&["format", "version", "title", "rolling", "winner", "dice", "pages"])?;
        let dice = sheet.optional("dice").map(|dice| dice.items(0..=MOST_DICE)).transpose()?;
        Ok(Self {
            title: sheet.required("title")?.text(1..=LONGEST_TITLE)?,
            pages: sheet.required("pages")?.items(1..=MOST_PAGES)?.iter().map(Page::read).collect::<Result<_, _>>()?,
            dice: dice.iter().flatten().map(Die::read).collect::<Result<_, _>>()?,
            rolling: sheet.optional("rolling").map_or(Ok(Rolling::Together), |word| word.keyword())?,
            ranking: sheet.optional("winner").map_or(Ok(Ranking::High), |word| word.keyword())?,
        })
    }

    pub fn to_json(&self) -> Value {
        json!({
            "title": self.title,
            "rolling": self.rolling.word(),
            "winner": self.ranking.word(),
            "dice": Value::from_iter(self.dice.iter().map(Die::to_json)),
            "pages": Value::from_iter(self.pages.iter().map(Page::to_json)),
        })
    }

    /// Otherwise the totals are typed at the end.
    pub fn adds_up(&self) -> bool {
        self.spaces().any(|space| space.scoring.is_some())
    }

    pub fn spaces(&self) -> impl Iterator<Item = &Space> {
        self.pages.iter().flat_map(|page| &page.spaces)
    }
}

impl Page {
    /// Its width for a height of 1.
    pub fn aspect(&self) -> f32 {
        if let Artwork::Scanned(scan) = &self.artwork { scan.aspect() } else { 1.0 }
    }

    fn read(page: &Field) -> Result<Self, FieldError> {
        let is_shared = page.optional("whose").map(|whose| whose.keyword()).transpose()? == Some(Whose::Shared);
        if let Some(drawing) = page.optional("drawing") {
            page.only(&["drawing", "whose"])?;
            return match drawing.squeezed().as_deref() {
                Some(yacht::DRAWING) => Ok(Self { artwork: Artwork::Yacht, is_shared, spaces: yacht::spaces() }),
                _ => Err(drawing.error(Problem::NotOneOf(vec![yacht::DRAWING.to_owned()]))),
            };
        }
        page.only(&["picture", "width", "height", "whose", "spaces"])?;
        let spaces = page.optional("spaces").map(|spaces| spaces.items(0..=MOST_SPACES)).transpose()?;
        let spaces = spaces.iter().flatten().map(Space::read).collect::<Result<_, _>>()?;
        Ok(Self { artwork: Artwork::Scanned(Scan::read(page)?), is_shared, spaces })
    }

    fn to_json(&self) -> Value {
        let mut json = json!({ "drawing": yacht::DRAWING });
        if let Artwork::Scanned(scan) = &self.artwork {
            json = scan.to_json();
            json["spaces"] = self.spaces.iter().map(Space::to_string).collect();
        }
        json["whose"] = if self.is_shared { Whose::Shared } else { Whose::Own }.word().into();
        json
    }
}
