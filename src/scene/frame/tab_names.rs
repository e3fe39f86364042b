//! Sharing the row of tabs among the players' names.

use crate::drawing::{Type, short_names};
use crate::rules::Seat;

/// As `style/seats.css` sets a name: in handwriting where all fit whole, and otherwise in narrower type.
const HANDWRITTEN_NAME: Type = Type::hand(14.0);
const NARROW_NAME: Type = Type::bold(12.0);
/// The pixels of a tab that its name cannot use.
const TAB_EDGES: f32 = 8.0;
/// Enough for a finger, and for a score between two icons.
const NARROWEST_TAB: f32 = 37.0;
/// Enough for a score beside a face.
const NARROWEST_WITH_FACE: f32 = 54.0;
/// No more than this many tabs stand beside the bar's buttons on a phone.
const MOST_BESIDE_BUTTONS: usize = 4;
/// What those buttons and the round take, as `style/table.css` sets them.
const BAR_BUTTONS: f32 = 170.0;
/// A longer name is shortened sooner than cost the sheet a row.
const ORDINARY_LETTERS: usize = 10;

/// A name in narrow type, and the pixels of its tab.
pub struct Fitted {
    pub name: String,
    pub width: f32,
}

fn tab_for(name: &str) -> f32 {
    (NARROW_NAME.width_of(name) + TAB_EDGES).ceil().max(NARROWEST_TAB)
}

/// Whether the tabs need a row of their own on a phone whose bar is this wide. The names are as they were typed.
pub fn need_own_row(names: &[String], bar: f32) -> bool {
    let is_ordinary = |name: &&str| name.chars().count() <= ORDINARY_LETTERS;
    let needed = |name: &String| {
        let kept = [name.as_str()].into_iter().chain(name.split(' ').next()).find(is_ordinary);
        kept.map_or_else(|| tab_for(&name.chars().take(ORDINARY_LETTERS).collect::<String>()), tab_for)
    };
    names.len() > MOST_BESIDE_BUTTONS || names.iter().map(needed).sum::<f32>() > bar - BAR_BUTTONS
}

/// `None` while every name fits in an equal share as it is. Otherwise the longest names give way first, and where the
/// tabs are too many to read, the one in view gives way last.
pub fn fitted(names: &[String], viewed: Seat, row: f32, have_faces: bool) -> Option<Vec<Fitted>> {
    let is_plain = |name: &String| {
        HANDWRITTEN_NAME.width_of(name) + TAB_EDGES <= row / names.len() as f32
            && names.iter().filter(|other| *other == name).count() == 1
    };
    if names.iter().all(is_plain) {
        return None;
    }
    // Of two players with one name, each needs room for a number too.
    let whole = short_names(names, NARROW_NAME, f32::INFINITY);
    let least = if have_faces { NARROWEST_WITH_FACE } else { NARROWEST_TAB };
    let wanted: Vec<_> = whole.iter().map(|name| tab_for(name).max(least)).collect();
    let spare = row - NARROWEST_TAB * (names.len() - 1) as f32;
    let opened = (names.len() > MOST_BESIDE_BUTTONS && spare > NARROWEST_TAB).then_some(viewed.index());
    let widths = |widest: f32| {
        let width =
            move |(index, wanted): (usize, &f32)| wanted.min(if opened == Some(index) { spare } else { widest });
        wanted.iter().enumerate().map(width)
    };
    let mut widest = wanted.iter().copied().fold(0.0, f32::max).min(row);
    while widest > TAB_EDGES && widths(widest).sum::<f32>() > row {
        widest -= 1.0;
    }
    let share_of_rest = (row - widths(widest).sum::<f32>()) / names.len() as f32;
    let short = short_names(names, NARROW_NAME, widest + share_of_rest - TAB_EDGES);
    let fit = |(index, (name, width)): (usize, (String, f32))| {
        let (width, is_opened) = (width + share_of_rest, opened == Some(index) && width > widest);
        let name = if is_opened { short_names(names, NARROW_NAME, width - TAB_EDGES).swap_remove(index) } else { name };
        Fitted { name, width }
    };
    Some(short.into_iter().zip(widths(widest)).enumerate().map(fit).collect())
}
