//! Adding and removing spaces, and saying which of them score.

use std::sync::Arc;

use leptos::prelude::*;

use super::count::CountField;
use super::state::Editor;
use crate::games::any_sheet::rules::{MOST_WORTH, Page, Place, Scoring, Space};
use crate::games::any_sheet::sheet::{Outlines, size_of};
use crate::games::any_sheet::ui::in_play::{side_of_space_at, space_under};
use crate::rules::{Point, Seat};
use crate::t;
use crate::ui::controls::Toggle;
use crate::ui::sheet::{DrawnSheet, Placed, SheetTap};
use crate::ui::toasts::Toasts;
use crate::ui::viewport::{Touch, Trace, Viewport};

const MOST_ACROSS: u16 = 44;

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Spaces,
    Adds,
    Takes,
}

/// The box that was last dragged, for as long as its rows and columns can be changed.
#[derive(Clone, PartialEq)]
struct Grid {
    outline: Space,
    rows: u16,
    columns: u16,
    /// The page without it and with it.
    before: Page,
    after: Page,
}

#[derive(Clone, Copy)]
pub struct Bench {
    editor: Editor,
    toasts: Toasts,
    mode: RwSignal<Mode>,
    worth: RwSignal<u16>,
    last_grid: RwSignal<Option<Grid>>,
}

impl Bench {
    pub fn new(editor: Editor) -> Self {
        let (mode, worth) = (RwSignal::new(Mode::Spaces), RwSignal::new(1));
        Self { editor, toasts: Toasts::get(), mode, worth, last_grid: RwSignal::new(None) }
    }

    pub fn viewport(self) -> impl IntoView {
        let editor = self.editor;
        let placed = Callback::new(move |()| {
            let outlines = Outlines { design: editor.design.get(), in_view: editor.number.get() };
            Some(Placed::by_itself(Arc::new(outlines), editor.page(size_of), Seat::FIRST, Vec::new()))
        });
        let on_key = Callback::new(move |tap: SheetTap| {
            if let Some(Place::Space { index, .. }) = tap.on.and_then(|target| Place::from_name(&target.cell)) {
                self.tap_space(index);
            }
        });
        let on_tap = Callback::new(move |touch: Touch| match editor.page(|page| space_under(page, touch)) {
            Some(index) => self.tap_space(index),
            None if self.mode.get() == Mode::Spaces => {
                self.lay_grid(editor.page(Page::clone), editor.page(|page| page.usual_space_at(touch.point)), 1, 1)
            }
            None => {}
        });
        let on_box = Callback::new(move |corners: Vec<Point>| {
            let outline = Space::between(corners[0], corners[1]);
            match self.scoring() {
                Some(scoring) => editor.edit_page(|page| page.toggle_scoring(&outline, scoring)),
                None => self.lay_grid(editor.page(Page::clone), outline, 1, 1),
            }
        });
        let space_at = Callback::new(move |touch| editor.page(|page| side_of_space_at(page, touch)));
        view! {
            <Viewport
                aspect=Signal::derive(move || editor.page(Page::aspect))
                page_number=editor.number
                on_tap
                space_at
                tracing=Some((Trace::Box, on_box))
            >
                <DrawnSheet of=placed on_tap=on_key />
            </Viewport>
        }
    }

    pub fn tools(self) -> impl IntoView {
        let toggle = move |mode: Mode, label: String| {
            let on_tap = move || {
                self.mode.set(mode);
                self.worth.set(1);
            };
            view! { <Toggle label is_on=Signal::derive(move || self.mode.get() == mode) on_tap /> }
        };
        let has_grid = Memo::new(move |_| self.grid().is_some());
        let settings = move || match (self.mode.get(), has_grid.get()) {
            (Mode::Spaces, true) => self.grid_fields().into_any(),
            (Mode::Spaces, false) => {
                let hint = move || t!("any-sheet-spaces-how", count = self.editor.page(|page| page.spaces.len()));
                view! { <p class="bench-hint" role="status" prop:textContent=hint></p> }.into_any()
            }
            (mode, _) => view! {
                <p class="bench-hint">{t!("any-sheet-scoring-how", takes = mode == Mode::Takes)}</p>
                <CountField
                    label=t!("any-sheet-worth")
                    limits=0..=MOST_WORTH
                    count=self.worth
                    on_count=Callback::new(move |worth| self.worth.set(worth))
                />
            }
            .into_any(),
        };
        view! {
            <div class="actions" role="group" aria-label=t!("any-sheet-tools")>
                {toggle(Mode::Spaces, t!("any-sheet-mode-spaces"))}
                {toggle(Mode::Adds, t!("any-sheet-mode-adds"))}
                {toggle(Mode::Takes, t!("any-sheet-mode-takes"))}
            </div>
            <div class="tool-settings">{settings}</div>
        }
    }

    fn grid_fields(self) -> impl IntoView {
        let count = move |read: fn(Grid) -> u16| Signal::derive(move || self.grid().map_or(1, read));
        let change = move |set: fn(&mut Grid, u16)| {
            Callback::new(move |count| {
                let Some(mut grid) = self.grid() else { return };
                set(&mut grid, count);
                self.lay_grid(grid.before, grid.outline, grid.rows, grid.columns);
            })
        };
        view! {
            <CountField
                label=t!("any-sheet-rows")
                limits=1..=MOST_ACROSS
                count=count(|grid| grid.rows)
                on_count=change(|grid, rows| grid.rows = rows)
            />
            <CountField
                label=t!("any-sheet-columns")
                limits=1..=MOST_ACROSS
                count=count(|grid| grid.columns)
                on_count=change(|grid, columns| grid.columns = columns)
            />
        }
    }

    fn grid(self) -> Option<Grid> {
        self.last_grid.get().filter(|grid| self.editor.page(|page| *page == grid.after))
    }

    fn scoring(self) -> Option<Scoring> {
        let mode = self.mode.get();
        (mode != Mode::Spaces).then(|| Scoring { takes: mode == Mode::Takes, worth: self.worth.get() })
    }

    fn tap_space(self, index: usize) {
        self.editor.edit_page(|page| match (self.scoring(), page.spaces.get_mut(index)) {
            (_, None) => {}
            (None, Some(_)) => drop(page.spaces.remove(index)),
            (scoring, Some(space)) => space.scoring = scoring.filter(|_| space.scoring != scoring),
        });
    }

    fn lay_grid(self, before: Page, outline: Space, rows: u16, columns: u16) {
        let mut after = before.clone();
        if let Err(why) = after.add_grid(&outline, rows, columns) {
            return self.toasts.say(why);
        }
        self.editor.edit_page(|page| page.clone_from(&after));
        self.last_grid.set(Some(Grid { outline, rows, columns, before, after }));
    }
}
