//! The counters and tick boxes of a clan sheet, and the moves that they play.

use leptos::prelude::*;

use crate::rules::Seat;
use crate::rules::monster_lands::{Ability, CampaignMove, Clan, Family, SheetCell, Sheets, Stat};
use crate::ui::parts::blocks::{block, line, live};
use crate::ui::parts::{Cell, Look, amount_dialog, button, dialog, icon, icon_button, mark};
use crate::ui::table::Table;
use crate::words::monster_lands::ability_label;
use crate::words::{NamedCell, capitalized};

#[derive(Clone, Copy)]
pub struct Board {
    /// `None` on paper.
    pub table: Option<Table>,
    pub marks: Signal<Sheets>,
    pub seat: Signal<Seat>,
    pub is_blank: bool,
    /// The cell whose dialog is open, as a position in `SheetCell::all`.
    pub editing: RwSignal<usize>,
}

const NO_CELL: usize = usize::MAX;

impl Board {
    pub fn new(table: Option<Table>, marks: Signal<Sheets>, seat: Signal<Seat>) -> Self {
        Self { table, marks, seat, is_blank: false, editing: RwSignal::new(NO_CELL) }
    }

    pub fn clan(self) -> Clan {
        self.marks.read().clans.get(self.seat.get().index()).copied().unwrap_or_default()
    }

    pub fn number(self, cell: SheetCell) -> u16 {
        self.marks.read().get(self.seat.get(), cell).unwrap_or_default()
    }

    /// Pencil mode reads the same notation.
    fn write(self, cell: SheetCell, number: u16) {
        if let Some(table) = self.table.filter(|_| number != untrack(|| self.number(cell))) {
            table.tap(CampaignMove::Set(Some(self.seat.get_untracked()), cell, number));
        }
    }

    fn step(self, cell: SheetCell, by: i16) {
        match self.table {
            Some(table) if table.explaining.get_untracked() => table.explain(rule(cell)),
            _ => self.write(cell, untrack(|| self.number(cell)).saturating_add_signed(by).min(cell.most())),
        }
    }

    /// A tap ticks a box, or opens the dialog of any other cell.
    pub fn cell(self, class: &str, cell: SheetCell, content: AnyView) -> AnyView {
        let is_box = cell.most() == 1;
        let look = Signal::derive(move || {
            let number = self.number(cell);
            let state = match (cell, number) {
                (SheetCell::Stat(Stat::Weapon), _) => self.stored_name(),
                (_, 0) if is_box => "no".to_owned(),
                _ if is_box => "yes".to_owned(),
                _ => number.to_string(),
            };
            Look { label: format!("{}: {state}", capitalized(cell.name())), marked: number > 0, offered: false }
        });
        let on_tap = Box::new(move || {
            if is_box {
                self.write(cell, u16::from(untrack(|| self.number(cell)) == 0));
            } else {
                self.editing.set(SheetCell::all().position(|other| other == cell).unwrap_or(NO_CELL));
            }
        });
        Cell { class: class.to_owned(), name: cell.to_string(), look, rule: Box::new(move || rule(cell)), on_tap }
            .view(self.table, content)
    }

    pub fn stored_name(self) -> String {
        let name = |ability| format!("{ability} {}", ability_label(ability));
        self.clan().stored().map_or("None".to_owned(), |weapon| name(weapon.ability))
    }

    /// Text in the player's pen.
    pub fn written(self, text: Box<dyn Fn() -> String + Send>) -> AnyView {
        live(move || line("handwriting", &if self.is_blank { String::new() } else { text() }))
    }

    pub fn counter(self, cell: SheetCell) -> AnyView {
        let mut parts =
            vec![self.cell("clan-number", cell, self.written(Box::new(move || self.number(cell).to_string())))];
        if self.table.is_some() {
            let name = capitalized(cell.name());
            parts.insert(0, icon_button("minus", format!("{name}: one less"), move || self.step(cell, -1)));
            parts.push(icon_button("plus", format!("{name}: one more"), move || self.step(cell, 1)));
        }
        block("clan-counter", parts)
    }

    pub fn tick_box(self, emblem: &str, stat: Stat, label: &str) -> AnyView {
        let cell = SheetCell::Stat(stat);
        let square = block("clan-square", vec![mark("pen-cross", Signal::derive(move || self.number(cell) > 0))]);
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
            return amount_dialog(title, untrack(|| self.number(cell)), cell.most(), set, close, None);
        }
        let weapons = Ability::of(Family::Weapon).map(|weapon| format!("{weapon} {}", ability_label(weapon)));
        let options = (0..).zip(["None".to_owned()].into_iter().chain(weapons));
        let options = options.map(|(number, label)| button("", label, move || set(number))).collect();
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
