//! What every part of the sheet is handed: the marks, what may be tapped, and who hears the tap.

use leptos::prelude::*;

use crate::rules::Keyword;
use crate::rules::kingdom::{Dice, Entry, Good, Price, SeatMove, Sheet, SheetCell, Track};
use crate::rules::pencil::Value;
use crate::ui::parts::{Cell, Look, Watcher, icon, roving};
use crate::ui::table::Table;
use crate::words::kingdom::{cell_state, offer, rule_of, space_state};
use crate::words::{NamedCell, capitalized};

#[derive(Clone, Copy)]
pub struct Board {
    pub sheet: Signal<Sheet>,
    /// The roll in play, whose rows and border stand out.
    pub dice: Signal<Option<Dice>>,
    /// `None` on paper.
    pub table: Option<Table>,
    /// Hears the cell, and for one space of a counted cell, its number from 1.
    pub on_tap: Callback<(SheetCell, u8)>,
    watcher: Watcher<(Sheet, Vec<Offer>)>,
}

/// A legal move and the cell that plays it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer {
    pub cell: SheetCell,
    pub mv: SeatMove,
    pub price: Price,
}

impl Board {
    pub fn new(
        sheet: Signal<Sheet>,
        offers: Signal<Vec<Offer>>,
        dice: Signal<Option<Dice>>,
        table: Option<Table>,
        on_tap: Callback<(SheetCell, u8)>,
    ) -> Self {
        let watcher = Watcher::new(move || (sheet.get(), offers.get()));
        Self { sheet, dice, table, on_tap, watcher }
    }

    pub fn on_paper(sheet: Sheet) -> Self {
        Self::new(sheet.into(), Vec::new().into(), None.into(), None, Callback::new(drop))
    }

    pub fn is_pencil(self) -> bool {
        self.table.is_some_and(Table::is_pencil)
    }

    /// Whether a counted cell has this many marks or more.
    pub fn reaches(self, cell: SheetCell, number: u8) -> Signal<bool> {
        self.watcher.watch(move |(sheet, _)| sheet.get(cell).number() >= number.into()).into()
    }

    pub fn is_marked(self, cell: SheetCell) -> Signal<bool> {
        self.reaches(cell, 1)
    }

    pub fn offer(self, cell: SheetCell) -> RwSignal<Option<Offer>> {
        self.watcher.watch(move |(_, offers)| offers.iter().find(|offer| offer.cell == cell).copied())
    }

    pub fn entry(self, track: Track, position: usize) -> RwSignal<Option<Entry>> {
        self.watcher.watch(move |(sheet, _)| sheet.adventures[track].entries[position])
    }

    /// Changes whenever anything that is said about the cell does.
    fn marks_of(self, cell: SheetCell) -> RwSignal<[u8; 2]> {
        let partner = match cell {
            SheetCell::Produced(good, row) => SheetCell::Spent(good, row),
            SheetCell::Attacks(border) => SheetCell::Defenses(border),
            _ => cell,
        };
        let code = |value: Value| if value == Value::Cross { u8::MAX } else { value.number() as u8 };
        self.watcher.watch(move |(sheet, _)| [code(sheet.get(cell)), code(sheet.get(partner))])
    }

    /// A cell that is one target.
    pub fn spot(self, cell: SheetCell, class: impl Into<String>, content: AnyView) -> AnyView {
        let (offered, marks) = (self.offer(cell), self.marks_of(cell));
        let look = Memo::new(move |_| {
            let ((state, marked), offered) =
                (marks.with(|_| cell_state(&self.sheet.read_untracked(), cell)), offered.get());
            let action = offered.map(|offered| format!(". {}", offer(offered.mv, offered.price))).unwrap_or_default();
            Look { label: state + &action, marked, offered: offered.is_some() }
        });
        // The tag outlives its offer, hidden by the stylesheet, since the next offer mostly costs the same.
        let price = Memo::new(move |last| offered.get().map(|offer| offer.price).or(last.copied()).unwrap_or_default());
        let price = move || price_tag(price.get());
        self.cell(cell, 1, class.into(), look.into(), view! { {content}{price} }.into_any())
    }

    /// A run of spaces: one target with a referee, and a target each in pencil.
    pub fn strip(self, cell: SheetCell, class: impl Into<String>, content: AnyView) -> AnyView {
        if self.is_pencil() {
            roving(format!("{} by-space", class.into()), capitalized(cell.name()), content)
        } else {
            self.spot(cell, class, content)
        }
    }

    /// Space `number` of a strip, counted from 1.
    pub fn space(self, cell: SheetCell, number: u8, marked: Signal<bool>, content: AnyView) -> AnyView {
        if !self.is_pencil() {
            return view! { <span class="space" class:marked=move || marked.get()>{content}</span> }.into_any();
        }
        let marks = self.marks_of(cell);
        let look = Signal::derive(move || {
            let state = marks.with(|_| space_state(&self.sheet.read_untracked(), cell, number));
            Look {
                label: format!("{}, space {number}: {state}", capitalized(cell.name())),
                marked: marked.get(),
                offered: false,
            }
        });
        self.cell(cell, number, "space".to_owned(), look, content)
    }

    fn cell(self, cell: SheetCell, number: u8, class: String, look: Signal<Look>, content: AnyView) -> AnyView {
        let on_tap = Box::new(move || self.on_tap.run((cell, number)));
        Cell { class, name: cell.to_string(), look, rule: Box::new(move || rule_of(cell)), on_tap }
            .view(self.table, content)
    }
}

pub fn good_icon(good: Good) -> AnyView {
    icon(good.word())
}

fn price_tag(price: Price) -> Option<AnyView> {
    let parts = Good::all().filter(|good| price.of(*good) > 0).map(|good| view! { {price.of(good)}{good_icon(good)} });
    (price != Price::default()).then(|| view! { <span class="price">{parts.collect_view()}</span> }.into_any())
}

/// Points printed on the sheet, in a star that is inked in once they are scored.
pub fn points(value: u8, scored: Signal<bool>) -> AnyView {
    view! { <span class="points" class:scored=move || scored.get()>{icon("seal")}<b>{value}</b></span> }.into_any()
}
