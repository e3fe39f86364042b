//! What every part of the sheets is handed, and how the parts are laid out.

use leptos::prelude::*;

use super::foe_card::FoeCard;
use super::{charts, dice, dwarf, enemies, map};
use crate::browser::page;
use crate::games::drophammers::rules::{Ability, DwarfSheet, Ending, FoeId, SheetCell, Sheets};
use crate::games::drophammers::ui::icons;
use crate::games::drophammers::words::{ability_rule, cell_rule, mark_rule, verdict};
use crate::rules::Seat;
use crate::ui::icon::Icon;
use crate::ui::in_play::{Breakdown, InPlay};
use crate::ui::sheet::{Cell, Look, Watched, Watcher, chip, roving};
use crate::words::{Message, sentences};
use crate::{msg, t};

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

#[derive(Clone, Copy)]
pub struct Board {
    pub marks: Signal<Sheets>,
    /// Whose player sheet is shown.
    pub seat: Signal<Seat>,
    /// `None` on paper.
    pub play: Option<InPlay>,
    pub on_tap: Callback<Spot>,
    pub watcher: Watcher<Shown>,
}

/// What the spots show.
pub struct Shown {
    pub marks: Sheets,
    pub seat: Seat,
    pub overlay: Overlay,
}

/// What a referee adds to the marks.
#[derive(Default)]
pub struct Overlay {
    pub offers: Vec<Spot>,
    /// Each placed die's spot, owner and pips.
    pub placed: Vec<(Spot, Seat, u8)>,
    pub foes: Vec<FoeCard>,
}

/// How to read a spot off the sheet, whatever is being played on it.
pub struct Reading<T> {
    /// All that its name and mark depend on.
    pub state: Box<dyn Fn(&Shown) -> T + Send + Sync>,
    pub is_marked: fn(&T) -> bool,
    pub label: Box<dyn Fn(&T) -> String + Send + Sync>,
}

impl Shown {
    pub fn dwarf(&self) -> &DwarfSheet {
        &self.marks.dwarves[self.seat.index()]
    }

    pub fn dice_on(&self, spot: Spot) -> impl Iterator<Item = (Seat, u8)> {
        self.overlay.placed.iter().filter(move |(on, ..)| *on == spot).map(|(_, seat, pips)| (*seat, *pips))
    }
}

impl Board {
    /// A board that hears no taps until `on_tap` is set.
    pub fn new(
        marks: Signal<Sheets>,
        seat: Signal<Seat>,
        play: Option<InPlay>,
        overlay: Box<dyn Fn() -> Overlay + Send + Sync>,
    ) -> Self {
        let watcher = Watcher::new(move || Shown { marks: marks.get(), seat: seat.get(), overlay: overlay() });
        Self { marks, seat, play, on_tap: Callback::new(drop), watcher }
    }

    pub fn on_paper(marks: Sheets, seat: Seat) -> Self {
        Self::new(marks.into(), seat.into(), None, Box::new(Overlay::default))
    }

    pub fn viewed_dwarf(self) -> DwarfSheet {
        self.marks.read_untracked().dwarves[self.seat.get_untracked().index()].clone()
    }

    /// Draws a spot with the dice that sit on it.
    pub fn spot<T>(self, spot: Spot, class: &str, reading: Reading<T>, content: AnyView) -> AnyView
    where
        T: Clone + PartialEq + Send + Sync + 'static,
    {
        let Reading { state, is_marked, label } = reading;
        let now = self.watcher.watch(move |shown| {
            let pips: u32 = shown.dice_on(spot).map(|(_, pips)| u32::from(pips)).sum();
            (state(shown), pips, shown.overlay.offers.contains(&spot))
        });
        let look = now.map(move |(state, _, offered)| Look { marked: is_marked(state), offered: *offered });
        let label = now.map(move |(state, pips, offered)| with_overlay(label(state), *pips, *offered));
        self.cell(spot, class, look, label, content)
    }

    fn cell(self, spot: Spot, class: &str, look: Watched<Look>, label: Watched<String>, content: AnyView) -> AnyView {
        let (rule, on_tap) = (Box::new(move || self.rule_of(spot)), Box::new(move || self.on_tap.run(spot)));
        let content = view! {
            {content}
            {dice::sitting(self.watcher, spot)}
        }
        .into_any();
        Cell { class: class.to_owned(), name: spot.name(), look, label, rule, on_tap }
            .view(self.play.map(|play| play.view.explainer()), content)
    }

    pub fn rule_of(self, spot: Spot) -> Message {
        let rule = match spot {
            Spot::Cell(cell) => Some(cell_rule(cell)),
            Spot::Ability(ability) => Some(ability_rule(ability)),
            Spot::Foe(foe) => self.play.and_then(|play| enemies::rule(play, foe)),
            Spot::Mark(index) => {
                self.marks.with_untracked(|marks| mark_rule(marks.quest.as_ref()?, index, marks.dwarves.len()))
            }
        };
        rule.unwrap_or_else(|| sentences([]))
    }

    /// Everything in view: the enemies, the player's sheet, the shared sheet and the map.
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
        let per_row = if page::is_narrow() { 0 } else { quest.marks.len().div_ceil(2) }.max(MARKS_ACROSS_A_PHONE);
        let (title, story) = (quest.title.clone(), quest.story.clone());
        let stop = |index: usize, drawing| {
            let rule = self.rule_of(Spot::Mark(index));
            let reading = Reading {
                state: Box::new(move |shown| shown.marks.day == index + 1),
                is_marked: |_| false,
                label: Box::new(move |is_here| {
                    let here = is_here.then_some(msg!("drophammers-party-is-here"));
                    sentences([rule.clone()].into_iter().chain(here)).text()
                }),
            };
            self.spot(Spot::Mark(index), "", reading, drawing)
        };
        let day = self.watcher.watch(|shown| shown.marks.day);
        let path = roving("", t!("drophammers-map"), map::map(&quest, &day, per_row, &stop));
        let route = view! {
            <div class="sheet route">
                <div class="route-words">
                    <p class="region-title">
                        <bdi>{title}</bdi>
                    </p>
                    <p class="aside">{story}</p>
                </div>
                {path}
            </div>
        };
        Some(route.into_any())
    }
}

fn with_overlay(label: String, pips: u32, is_offered: bool) -> String {
    let label = if pips > 0 { t!("drophammers-with-dice", label, pips) } else { label };
    if is_offered { t!("drophammers-available", label) } else { label }
}

pub fn breakdown(marks: &Sheets, ending: Option<Ending>) -> Breakdown {
    static PARTS: [(Icon, Message); 3] = [
        (icons::HAMMER, msg!("drophammers-rows")),
        (Icon::SWORD, msg!("drophammers-xp")),
        (icons::HEART, msg!("drophammers-hp")),
    ];
    Breakdown {
        verdict: ending.map(verdict),
        parts: &PARTS,
        seats: marks.dwarves.iter().map(|dwarf| dwarf.score().to_vec()).collect(),
    }
}

/// HP, XP and the score, for the dock.
pub fn vitals(board: Board) -> AnyView {
    let number = |part: usize| board.watcher.watch(move |shown| shown.dwarf().score()[part]);
    let score = board.watcher.watch(|shown| shown.dwarf().score().iter().sum());
    [
        chip(icons::HEART, t!("drophammers-hp"), &number(2)),
        chip(Icon::SWORD, t!("drophammers-xp"), &number(1)),
        chip(Icon::STAR, t!("score"), &score),
    ]
    .into_iter()
    .collect_view()
    .into_any()
}
