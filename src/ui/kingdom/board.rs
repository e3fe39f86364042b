//! What every part of the sheet is handed: the marks, what may be tapped, and who hears the tap.

use leptos::prelude::*;

use crate::rules::Keyword;
use crate::rules::kingdom::{Dice, Good, Price, SeatMove, Sheet, SheetCell};
use crate::ui::parts::{Cell, Look, icon, roving};
use crate::ui::table::Table;
use crate::words::kingdom::{cell_state, offer, rule_of, space_state};
use crate::words::{NamedCell, capitalized};

#[derive(Clone, Copy)]
pub struct Board {
    pub sheet: Signal<Sheet>,
    pub offers: Signal<Vec<Offer>>,
    /// The roll in play, whose rows and border stand out.
    pub dice: Signal<Option<Dice>>,
    /// `None` on paper.
    pub table: Option<Table>,
    /// Hears the cell, and for one space of a counted cell, its number from 1.
    pub on_tap: Callback<(SheetCell, u8)>,
}

/// A legal move and the cell that plays it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer {
    pub cell: SheetCell,
    pub mv: SeatMove,
    pub price: Price,
}

impl Board {
    pub fn on_paper(sheet: Sheet) -> Self {
        Self {
            sheet: sheet.into(),
            offers: Vec::new().into(),
            dice: None.into(),
            table: None,
            on_tap: Callback::new(drop),
        }
    }

    pub fn is_pencil(self) -> bool {
        self.table.is_some_and(Table::is_pencil)
    }

    pub fn count(self, cell: SheetCell) -> Memo<u16> {
        Memo::new(move |_| self.sheet.read().get(cell).number())
    }

    pub fn is_marked(self, cell: SheetCell) -> Signal<bool> {
        Memo::new(move |_| self.sheet.read().get(cell).number() > 0).into()
    }

    pub fn offer(self, cell: SheetCell) -> Memo<Option<Offer>> {
        Memo::new(move |_| self.offers.read().iter().find(|offer| offer.cell == cell).copied())
    }

    /// A cell that is one target.
    pub fn spot(self, cell: SheetCell, class: impl Into<String>, content: AnyView) -> AnyView {
        let offered = self.offer(cell);
        let state = Memo::new(move |_| cell_state(&self.sheet.read(), cell));
        let look = Memo::new(move |_| {
            let ((state, marked), offered) = (state.get(), offered.get());
            let action = offered.map(|offered| format!(". {}", offer(offered.mv, offered.price))).unwrap_or_default();
            Look { label: state + &action, marked, offered: offered.is_some() }
        });
        let price = move || offered.get().and_then(|offer| price_tag(offer.price));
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

    /// Space `number` of a strip, counted from 1. `count` is how many are marked.
    pub fn space(self, cell: SheetCell, number: u8, count: Memo<u16>, content: AnyView) -> AnyView {
        let marked = Memo::new(move |_| count.get() >= number.into());
        if !self.is_pencil() {
            return view! { <span class="space" class:marked=marked>{content}</span> }.into_any();
        }
        let state = Memo::new(move |_| space_state(&self.sheet.read(), cell, number));
        let look = Signal::derive(move || Look {
            label: format!("{}, space {number}: {}", capitalized(cell.name()), state.get()),
            marked: marked.get(),
            offered: false,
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
