//! What every part of the sheet is handed: the marks, what may be tapped, and who hears the tap.

use leptos::prelude::*;

use crate::games::kingdom::rules::{Dice, Good, Price, Sheet, SheetCell};
use crate::games::kingdom::ui::icons;
use crate::games::kingdom::ui::taps::Offer;
use crate::games::kingdom::words::{CellState, cell_state, cell_with_offer, rule_of, space_state};
use crate::rules::Keyword;
use crate::ui::in_play::InPlay;
use crate::ui::sheet::{Cell, Ink, Look, Watched, Watcher, icon, roving};
use crate::words::NamedCell;

#[derive(Clone, Copy)]
pub struct Board {
    pub watcher: Watcher<Shown>,
    /// `None` on paper.
    play: Option<InPlay>,
    /// Hears the cell, and for one space of a counted cell, its number from 1.
    on_tap: Callback<(SheetCell, u8)>,
}

/// What the sheet in view shows.
pub struct Shown {
    pub sheet: Sheet,
    /// The same seat's sheet in its last snapshot. What has been marked since is fresh.
    earlier: Sheet,
    /// The roll in play, whose rows and border stand out.
    pub dice: Option<Dice>,
    offers: Vec<Offer>,
}

impl Shown {
    pub fn new(sheet: Sheet, dice: Option<Dice>, offers: Vec<Offer>) -> Self {
        Self { sheet, earlier: sheet, dice, offers }
    }

    pub fn offer(&self, cell: SheetCell) -> Option<Offer> {
        self.offers.iter().find(|offer| offer.cell == cell).copied()
    }

    pub fn reaches(&self, cell: SheetCell, number: u8) -> bool {
        reaches(&self.sheet, cell, number)
    }

    pub fn ink(&self, is_drawn: impl Fn(&Sheet) -> bool) -> Ink {
        match is_drawn(&self.sheet) {
            true if is_drawn(&self.earlier) => Ink::Dry,
            is_drawn => Ink::fresh_if(is_drawn),
        }
    }
}

impl Board {
    pub fn new(
        play: InPlay,
        on_tap: Callback<(SheetCell, u8)>,
        snapshot: Box<dyn Fn() -> Shown + Send + Sync>,
    ) -> Self {
        let last_seen = StoredValue::new(vec![None; play.players().len()]);
        let watcher = Watcher::new(move || {
            let shown = snapshot();
            let earlier = last_seen.write_value()[play.view.seat.get().index()].replace(shown.sheet);
            Shown { earlier: earlier.unwrap_or(shown.sheet), ..shown }
        });
        Self { watcher, play: Some(play), on_tap }
    }

    pub fn on_paper(sheet: Sheet) -> Self {
        let watcher = Watcher::new(move || Shown::new(sheet, None, Vec::new()));
        Self { watcher, play: None, on_tap: Callback::new(drop) }
    }

    pub fn is_pencil(self) -> bool {
        self.play.is_some_and(InPlay::is_pencil)
    }

    pub fn reaches(self, cell: SheetCell, number: u8) -> Watched<bool> {
        self.watcher.watch(move |shown| shown.reaches(cell, number))
    }

    /// Mark `number` of a counted cell, from 1.
    pub fn ink(self, cell: SheetCell, number: u8) -> Watched<Ink> {
        self.watcher.watch(move |shown| shown.ink(|sheet| reaches(sheet, cell, number)))
    }

    fn state(self, cell: SheetCell) -> Watched<(CellState, Option<Offer>)> {
        self.watcher.watch(move |shown| (CellState::of(&shown.sheet, cell), shown.offer(cell)))
    }

    /// A cell that is one target.
    pub fn spot(self, cell: SheetCell, class: impl Into<String>, content: AnyView) -> AnyView {
        let state = self.state(cell);
        let look = state.map(|(state, offered)| Look { marked: state.is_marked(), offered: offered.is_some() });
        let label = state.map(|(state, offered)| match offered {
            Some(offered) => cell_with_offer(state, offered.mv, offered.price).text(),
            None => cell_state(state).text(),
        });
        let price = price_tag(state.map(|(_, offered)| offered.map(|offer| offer.price)).when_some());
        self.cell(
            cell,
            1,
            class.into(),
            look,
            label,
            view! {
                {content}
                {price}
            }
            .into_any(),
        )
    }

    /// A run of spaces: one target with a referee, and a target each in pencil.
    pub fn strip(self, cell: SheetCell, class: impl Into<String>, content: AnyView) -> AnyView {
        if self.is_pencil() {
            roving(format!("{} by-space", class.into()), cell.title().text(), content)
        } else {
            self.spot(cell, class, content)
        }
    }

    /// Space `number` of a strip, counted from 1.
    pub fn space(self, cell: SheetCell, number: u8, content: AnyView) -> AnyView {
        if !self.is_pencil() {
            return view! { <span class="space">{content}</span> }.into_any();
        }
        let look = self.watcher.watch(move |shown| Look { marked: shown.reaches(cell, number), offered: false });
        let label = self.state(cell).map(move |(state, _)| space_state(state, number).text());
        self.cell(cell, number, "space".to_owned(), look, label, content)
    }

    fn cell(
        self,
        cell: SheetCell,
        number: u8,
        class: String,
        look: Watched<Look>,
        label: Watched<String>,
        content: AnyView,
    ) -> AnyView {
        let on_tap = Box::new(move || self.on_tap.run((cell, number)));
        Cell { class, name: cell.to_string(), look, label, rule: Box::new(move || rule_of(cell)), on_tap }
            .view(self.play.map(|play| play.view.explainer()), content)
    }
}

/// Whether a counted cell has this many marks or more.
fn reaches(sheet: &Sheet, cell: SheetCell, number: u8) -> bool {
    sheet.get(cell).number() >= number.into()
}

pub fn good_icon(good: Good) -> AnyView {
    icons::of_good(good).into_render()
}

/// The tag outlives its offer, hidden by the stylesheet, since the next offer mostly costs the same.
fn price_tag(price: Watched<Price>) -> AnyView {
    let has_price = price.map(|price| *price != Price::default());
    has_price.map(|has_price| usize::from(*has_price)).keep_drawn(move |_| {
        let part = |good: Good| {
            let count = price.map(move |price| price.of(good));
            let digits = count.map(|count| if *count > 0 { count.to_string() } else { String::new() });
            view! {
                <span {..digits.text()} {..count.map(|count| *count > 0).shows()}>
                    {good_icon(good)}
                </span>
            }
        };
        view! {
            <span class="price" {..has_price.shows()}>
                {Good::all().map(part).collect_view()}
            </span>
        }
        .into_any()
    })
}

/// Points printed on the sheet, in a star that is inked in once they are scored.
pub fn points(value: u8, is_scored: &Watched<bool>) -> AnyView {
    view! { <span {..is_scored.either("points scored", "points").class()}>{icon("seal")}<b>{value}</b></span> }
        .into_any()
}
