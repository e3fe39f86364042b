//! The counters and tick boxes of a clan sheet, and the moves that they play.

use leptos::prelude::*;

use crate::rules::Seat;
use crate::rules::monster_lands::{CampaignMove, SheetCell, Sheets, Stat};
use crate::rules::pencil::Value;
use crate::ui::parts::blocks::{block, line};
use crate::ui::parts::{
    Cell, Ink, Look, Watched, Watcher, amount_dialog, button, dialog, icon, icon_button, mark, repeating,
};
use crate::ui::table::Table;
use crate::words::{NamedCell, capitalized, player_name};

#[derive(Clone, Copy)]
pub struct Board {
    /// `None` on paper.
    pub table: Option<Table>,
    pub marks: Signal<Sheets>,
    seat: Signal<Seat>,
    is_blank: bool,
    watcher: Watcher<(Sheets, Seat)>,
    /// The cell whose dialog is open, as a position in `SheetCell::all`.
    pub editing: RwSignal<usize>,
}

const NO_CELL: usize = usize::MAX;

impl Board {
    pub fn new(table: Option<Table>, marks: Signal<Sheets>, seat: Signal<Seat>) -> Self {
        let watcher = Watcher::new(move || (marks.get(), seat.get()));
        Self { table, marks, seat, is_blank: false, watcher, editing: RwSignal::new(NO_CELL) }
    }

    /// On a blank sheet, even a 0 would be in the way of the pen.
    pub fn on_paper(marks: Sheets, seat: Seat, is_blank: bool) -> Self {
        Self { is_blank, ..Self::new(None, marks.into(), seat.into()) }
    }

    pub fn watch(self, cell: SheetCell) -> Watched<u16> {
        self.watcher.watch(move |(marks, seat)| marks.get(*seat, cell).unwrap_or_default())
    }

    pub fn score(self) -> Watched<i32> {
        self.watcher.watch(|(marks, seat)| marks.clans.get(seat.index()).map_or(0, |clan| marks.score(clan).total()))
    }

    pub fn name(self, names: Vec<String>) -> Watched<String> {
        self.watcher.watch(move |(_, seat)| player_name(&names, *seat))
    }

    fn number(self, cell: SheetCell) -> u16 {
        self.marks.read_untracked().get(self.seat.get_untracked(), cell).unwrap_or_default()
    }

    /// Pencil mode reads the same notation.
    fn write(self, cell: SheetCell, number: u16) {
        if let Some(table) = self.table.filter(|_| number != self.number(cell)) {
            table.tap(CampaignMove::Set(Some(self.seat.get_untracked()), cell, number));
        }
    }

    fn step(self, cell: SheetCell, by: i16) {
        match self.table {
            Some(table) if table.explaining.get_untracked() => table.explain(rule(cell)),
            _ => self.write(cell, self.number(cell).saturating_add_signed(by).min(cell.most())),
        }
    }

    /// A tap ticks a box, or opens the dialog of any other cell.
    pub fn cell(self, class: &str, cell: SheetCell, content: AnyView) -> AnyView {
        let is_box = cell.most() == 1;
        let number = self.watch(cell);
        let look = number.map(|number| Look { marked: *number > 0, offered: false });
        let label = number.map(move |number| {
            let state = match number {
                0 if is_box => "no".to_owned(),
                _ if is_box => "yes".to_owned(),
                _ => cell.show(&Value::Number(*number)),
            };
            format!("{}: {state}", capitalized(cell.name()))
        });
        let on_tap = Box::new(move || {
            if is_box {
                self.write(cell, u16::from(self.number(cell) == 0));
            } else {
                self.editing.set(SheetCell::all().position(|other| other == cell).unwrap_or(NO_CELL));
            }
        });
        Cell {
            class: class.to_owned(),
            name: cell.to_string(),
            look,
            label,
            rule: Box::new(move || rule(cell)),
            on_tap,
        }
        .view(self.table, content)
    }

    /// Text in the player's pen.
    pub fn handwriting(self, text: &Watched<String>) -> AnyView {
        let text = if self.is_blank { &Watched::fixed(String::new()) } else { text };
        view! { <p class="handwriting" {..text.text()}></p> }.into_any()
    }

    /// A cell that shows what is written in it.
    pub fn write_in(self, class: &str, cell: SheetCell) -> AnyView {
        self.cell(
            class,
            cell,
            self.handwriting(&self.watch(cell).map(move |number| cell.show(&Value::Number(*number)))),
        )
    }

    pub fn counter(self, cell: SheetCell) -> AnyView {
        let mut parts = vec![self.write_in("clan-number", cell)];
        if self.table.is_some() {
            let name = capitalized(cell.name());
            parts.insert(0, repeating(icon_button("minus", format!("{name}: one less"), move || self.step(cell, -1))));
            parts.push(repeating(icon_button("plus", format!("{name}: one more"), move || self.step(cell, 1))));
        }
        block("clan-counter", parts)
    }

    pub fn tick_box(self, emblem: &str, stat: Stat, label: &str) -> AnyView {
        let cell = SheetCell::Stat(stat);
        let ink = self.watch(cell).map(|number| Ink::fresh_if(*number > 0));
        let square = block("clan-square", vec![mark("pen-cross", &ink)]);
        self.cell("clan-tick", cell, vec![square, icon(emblem), line("", label)].into_any())
    }

    pub fn open_dialog(self) -> AnyView {
        let Some(cell) = SheetCell::all().nth(self.editing.get()) else { return ().into_any() };
        let close = move || self.editing.set(NO_CELL);
        let set = move |number| {
            self.write(cell, number);
            close();
        };
        let title = capitalized(cell.name());
        if cell != SheetCell::Stat(Stat::Weapon) {
            return amount_dialog(title, self.number(cell), cell.most(), set, close, None);
        }
        let option = |number| button("", cell.show(&Value::Number(number)), move || set(number));
        let options = (0..=cell.most()).map(option).collect();
        dialog(title, close, block("clan-weapons", options))
    }
}

fn rule(cell: SheetCell) -> String {
    let rule = match cell {
        SheetCell::Stat(Stat::Glory) => "a point each. A round that ends with a clan on 30 is the last.",
        SheetCell::Stat(Stat::Reputation) => "a point each. From round 2, the lowest starts.",
        SheetCell::Stat(Stat::Trophies) => "the points on the clan's trophies.",
        SheetCell::Stat(Stat::Gold) => "scores at the rate in your rulebook.",
        SheetCell::Stat(Stat::ExtraDice) => "dice gained for this round only.",
        SheetCell::Stat(Stat::GateUsed) => "once a round, use a full building with a Strength or Magic die.",
        SheetCell::Stat(Stat::LinkUsed) => "once a game, settle a Land with a mercenary of another affinity.",
        SheetCell::Stat(Stat::HanabayOut) => "while she is out, she cannot buy a Strength die.",
        SheetCell::Stat(Stat::Weapon | Stat::Worn) => {
            "a clan stores one. Its first use wears it, and its second discards it."
        }
        SheetCell::Stat(_) => "how many the clan has. Change it at any time.",
        _ => "an affinity scores for its icons on mercenaries and Lands together.",
    };
    format!("{}: {rule}", capitalized(cell.name()))
}
