//! What every part of the sheets is handed, and how the parts lie on the table.

use leptos::prelude::*;

use super::{charts, dwarf, map};
use crate::browser::page;
use crate::rules::Seat;
use crate::rules::drophammers::{Ability, DwarfSheet, FoeId, SheetCell, Sheets};
use crate::ui::parts::{Cell, Look, Watcher, changing_icon, chip, icon, roving};
use crate::ui::table::{Breakdown, Table, pen_class};
use crate::words::drophammers::{ability_rule, cell_rule, day_detail, mark_name};

const MARKS_ACROSS_A_PHONE: usize = 5;

/// Something that can be tapped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    Cell(SheetCell),
    Ability(Ability),
    Foe(FoeId),
    /// A mark on the map, from 0.
    Mark(usize),
}

impl Spot {
    pub fn name(self) -> String {
        match self {
            Self::Cell(cell) => cell.to_string(),
            Self::Ability(ability) => ability.to_string(),
            Self::Foe(foe) => format!("monster.{foe}"),
            Self::Mark(index) => format!("mark.{}", index + 1),
        }
    }
}

/// The dice on a spot, each with whose it is.
pub type Sitting = Vec<(Seat, u8)>;

#[derive(Clone, Copy)]
pub struct Board {
    pub marks: Signal<Sheets>,
    /// Whose player sheet is shown.
    pub seat: Signal<Seat>,
    /// `None` on paper.
    pub table: Option<Table>,
    pub on_tap: Callback<Spot>,
    pub watcher: Watcher<Shown>,
}

/// What the spots show.
pub struct Shown {
    pub marks: Sheets,
    pub seat: Seat,
    offers: Vec<Spot>,
    placed: Vec<(Spot, Seat, u8)>,
}

impl Shown {
    pub fn dwarf(&self) -> &DwarfSheet {
        &self.marks.dwarves[self.seat.index()]
    }
}

impl Board {
    /// A board that hears no taps until `on_tap` is set.
    pub fn new(
        marks: Signal<Sheets>,
        seat: Signal<Seat>,
        offers: Signal<Vec<Spot>>,
        placed: Signal<Vec<(Spot, Seat, u8)>>,
        table: Option<Table>,
    ) -> Self {
        let watcher = Watcher::new(move || Shown {
            marks: marks.get(),
            seat: seat.get(),
            offers: offers.get(),
            placed: placed.get(),
        });
        Self { marks, seat, table, on_tap: Callback::new(drop), watcher }
    }

    pub fn on_paper(marks: Sheets, seat: Seat) -> Self {
        Self::new(marks.into(), seat.into(), Vec::new().into(), Vec::new().into(), None)
    }

    pub fn with_dwarf<T>(self, read: impl FnOnce(&DwarfSheet) -> T) -> T {
        read(&self.marks.read().dwarves[self.seat.get().index()])
    }

    /// Draws a spot with the dice that sit on it. `state` gives its name and whether it is marked.
    pub fn spot(
        self,
        spot: Spot,
        class: &str,
        state: Box<dyn Fn() -> (String, bool) + Send + Sync>,
        content: AnyView,
    ) -> AnyView {
        let is_offered = self.watcher.watch(move |shown| shown.offers.contains(&spot));
        let sitting: RwSignal<Sitting> = self.watcher.watch(move |shown| {
            shown.placed.iter().filter(|(on, ..)| *on == spot).map(|(_, seat, pips)| (*seat, *pips)).collect()
        });
        let look = Memo::new(move |_| {
            let ((mut label, marked), offered) = (state(), is_offered.get());
            if !sitting.read().is_empty() {
                label +=
                    &format!(", with {} on it", sitting.read().iter().map(|(_, pips)| u32::from(*pips)).sum::<u32>());
            }
            Look { label: if offered { label + ". Available" } else { label }, marked, offered }
        });
        let dice = move || {
            sitting
                .get()
                .into_iter()
                .map(|(seat, pips)| view! { <i class=pen_class(seat)>{die(pips)}</i> })
                .collect::<Vec<_>>()
        };
        let (rule, on_tap) =
            (Box::new(move || untrack(|| self.rule_of(spot))), Box::new(move || self.on_tap.run(spot)));
        let content = view! { {content}<span class="sitting">{dice}</span> }.into_any();
        Cell { class: class.to_owned(), name: spot.name(), look: look.into(), rule, on_tap }.view(self.table, content)
    }

    pub fn rule_of(self, spot: Spot) -> String {
        let marks = self.marks.read();
        match (spot, &marks.quest) {
            (Spot::Cell(cell), _) => cell_rule(cell),
            (Spot::Ability(ability), _) => ability_rule(ability),
            (Spot::Foe(foe), _) => self.table.and_then(|table| super::enemies::rule(table, foe)).unwrap_or_default(),
            (Spot::Mark(index), Some(quest)) => {
                let mark = &quest.marks[index];
                format!(
                    "Day {}, {}. {}",
                    index + 1,
                    mark_name(mark),
                    day_detail(quest, &mark.day, Some(marks.dwarves.len()))
                )
            }
            (Spot::Mark(_), None) => String::new(),
        }
    }

    /// The whole table: the enemies, the player's sheet, the shared sheet and the map.
    pub fn sheets(self, name: Signal<String>, enemies: AnyView) -> AnyView {
        view! {
            <div class="sheet-frame">
                <div class="camp">
                    <div class="sheet enemies">{enemies}</div>
                    {dwarf::sheet(self, name, false)}
                    <div class="sheet tribe-sheet">{charts::tribe(self)}</div>
                    {self.route()}
                </div>
            </div>
        }
        .into_any()
    }

    fn route(self) -> Option<AnyView> {
        let quest = self.marks.read_untracked().quest.clone()?;
        let day = Memo::new(move |_| self.marks.read().day);
        let per_row = if page::is_narrow() { 0 } else { quest.marks.len().div_ceil(2) }.max(MARKS_ACROSS_A_PHONE);
        let (title, story) = (quest.title.clone(), quest.story.clone());
        let path = move || {
            let day = day.get();
            let stop = |index: usize, drawing| {
                let place = if index + 1 == day { " The party is here." } else { "" };
                let label = untrack(|| self.rule_of(Spot::Mark(index))) + place;
                self.spot(Spot::Mark(index), "", Box::new(move || (label.clone(), false)), drawing)
            };
            roving("", "Map".to_owned(), map::map(&quest, day, per_row, &stop))
        };
        let route = view! {
            <div class="sheet route">
                <div class="route-words"><p class="region-title"><bdi>{title}</bdi></p><p class="aside">{story}</p></div>
                {path}
            </div>
        };
        Some(route.into_any())
    }
}

/// A die of 1 to 7 pips.
pub fn die(pips: u8) -> AnyView {
    view! { <span class="die">{icon(&format!("die-{pips}"))}</span> }.into_any()
}

/// A die that changes in place, and is hidden while it has no pips. With 0 it is a blank.
pub fn changing_die(pips: Signal<Option<u8>>) -> AnyView {
    let name = move || pips.get().filter(|pips| *pips > 0).map_or("die-blank".to_owned(), |pips| format!("die-{pips}"));
    view! { <span class="die" hidden=move || pips.read().is_none()>{changing_icon("icon", Box::new(name))}</span> }
        .into_any()
}

pub fn breakdown(marks: &Sheets, verdict: String) -> Breakdown {
    const PARTS: &[(&str, &str)] = &[("hammer", "Rows"), ("sword", "XP"), ("heart", "HP")];
    Breakdown {
        verdict: Some(verdict),
        parts: PARTS,
        seats: marks.dwarves.iter().map(|dwarf| dwarf.score().to_vec()).collect(),
    }
}

/// HP, XP and the score, for the dock.
pub fn vitals(board: Board) -> AnyView {
    let number = move |part: usize| Memo::new(move |_| board.with_dwarf(|dwarf| dwarf.score()[part])).into();
    let score = Memo::new(move |_| board.with_dwarf(|dwarf| dwarf.score().iter().sum()));
    [chip("heart", "HP", number(2)), chip("sword", "XP", number(1)), chip("star", "Score", score.into())]
        .into_iter()
        .collect_view()
        .into_any()
}
