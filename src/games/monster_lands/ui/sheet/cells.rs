//! The counters and tick boxes of a clan sheet, and the moves that they play.

use leptos::prelude::*;

use crate::games::monster_lands::rules::{CampaignMove, SheetCell, Sheets, Stat};
use crate::rules::Seat;
use crate::rules::pencil::Value;
use crate::ui::controls::{AmountDialog, Button, Dialog, IconButton};
use crate::ui::icon::Icon;
use crate::ui::in_play::InPlay;
use crate::ui::sheet::{Cell, Ink, Look, Watched, Watcher, mark};
use crate::words::{Message, NamedCell, player_name};
use crate::{msg, t};

#[derive(Clone, Copy)]
pub struct ClanSheet {
    /// `None` on paper.
    play: Option<InPlay>,
    pub marks: Signal<Sheets>,
    seat: Signal<Seat>,
    is_blank: bool,
    watcher: Watcher<(Sheets, Seat)>,
    /// The cell whose dialog is open.
    editing: RwSignal<Option<SheetCell>>,
}

impl ClanSheet {
    fn new(play: Option<InPlay>, marks: Signal<Sheets>, seat: Signal<Seat>) -> Self {
        let watcher = Watcher::new(move || (marks.get(), seat.get()));
        Self { play, marks, seat, is_blank: false, watcher, editing: RwSignal::default() }
    }

    pub fn in_play(play: InPlay, marks: Signal<Sheets>) -> Self {
        Self::new(Some(play), marks, play.view.seat.into())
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
        self.watcher.watch(|(_, seat)| *seat).map(move |seat| player_name(&names, *seat))
    }

    fn number(self, cell: SheetCell) -> u16 {
        self.marks.read_untracked().get(self.seat.get_untracked(), cell).unwrap_or_default()
    }

    /// Pencil mode reads the same notation.
    fn write(self, cell: SheetCell, number: u16) {
        if let Some(play) = self.play.filter(|_| number != self.number(cell)) {
            play.tap(CampaignMove::Set(Some(self.seat.get_untracked()), cell, number));
        }
    }

    fn step(self, cell: SheetCell, by: i16) {
        match self.play {
            Some(play) if play.view.explaining.get_untracked() => play.view.explain(rule(cell)),
            _ => self.write(cell, self.number(cell).saturating_add_signed(by).min(cell.most())),
        }
    }

    /// A tap ticks a box, or opens the dialog of any other cell.
    fn cell(self, class: &str, cell: SheetCell, content: AnyView) -> AnyView {
        let is_box = cell.most() == 1;
        let number = self.watch(cell);
        let look = number.map(|number| Look { marked: *number > 0, offered: false });
        let label = number.map(move |&number| match is_box {
            true => t!("monster-lands-cell-ticked", cell = cell.name(), ticked = number > 0),
            false => t!("monster-lands-cell-value", cell = cell.name(), value = cell.show(&Value::Number(number))),
        });
        let on_tap = Box::new(move || {
            if is_box { self.write(cell, u16::from(self.number(cell) == 0)) } else { self.editing.set(Some(cell)) }
        });
        Cell {
            class: class.to_owned(),
            name: cell.to_string(),
            look,
            label,
            rule: Box::new(move || rule(cell)),
            on_tap,
        }
        .view(self.play.map(|play| play.view.explainer()), content)
    }

    /// Text in the player's pen.
    pub fn handwriting(self, text: &Watched<String>) -> AnyView {
        let text = if self.is_blank { &Watched::fixed(String::new()) } else { text };
        view! { <p class="handwriting" {..text.text()}></p> }.into_any()
    }

    /// A cell that shows what is written in it.
    pub fn write_in(self, class: &str, cell: SheetCell) -> AnyView {
        let written = self.watch(cell).map(move |number| cell.show(&Value::Number(*number)).text());
        self.cell(class, cell, self.handwriting(&written))
    }

    pub fn counter(self, cell: SheetCell) -> AnyView {
        let stepper = |icon, label: Message, by| {
            self.play.map(|_| view! { <IconButton icon label repeats=true on_tap=move || self.step(cell, by) /> })
        };
        view! {
            <div class="clan-counter">
                {stepper(Icon::MINUS, msg!("one-less", name = cell.title()), -1)} {self.write_in("clan-number", cell)}
                {stepper(Icon::PLUS, msg!("one-more", name = cell.title()), 1)}
            </div>
        }
        .into_any()
    }

    pub fn tick_box(self, icon: Icon, stat: Stat, label: Message) -> AnyView {
        let cell = SheetCell::Stat(stat);
        let ink = self.watch(cell).map(|number| Ink::fresh_if(*number > 0));
        let content = view! {
            <div class="clan-square">{mark("pen-cross", &ink)}</div>
            {icon}
            <p>{label.text()}</p>
        };
        self.cell("clan-tick", cell, content.into_any())
    }

    pub fn open_dialog(self) -> Option<AnyView> {
        let cell = self.editing.get()?;
        let on_close = move || self.editing.set(None);
        let set = move |number| {
            self.write(cell, number);
            on_close();
        };
        if cell != SheetCell::Stat(Stat::Weapon) {
            let (now, on_total) = (self.number(cell), Callback::new(set));
            return Some(
                view! { <AmountDialog title=cell.title() now most=cell.most() on_total on_close /> }.into_any(),
            );
        }
        let option = move |number| view! { <Button label=cell.show(&Value::Number(number)).text() on_tap=move || set(number) /> };
        let options = (0..=cell.most()).map(option).collect_view();
        Some(
            view! {
                <Dialog title=cell.title() on_close>
                    <div class="clan-weapons">{options}</div>
                </Dialog>
            }
            .into_any(),
        )
    }
}

fn rule(cell: SheetCell) -> Message {
    match cell {
        SheetCell::Stat(stat) => msg!("monster-lands-stat-rule", stat),
        _ => msg!("monster-lands-icons-rule", cell = cell.name()),
    }
}
