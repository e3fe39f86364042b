//! A place on a sheet. In play it is a real button; on paper it is only drawn.

use leptos::prelude::*;

use super::Watched;
use crate::ui::table::Table;

/// How a cell stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Look {
    pub marked: bool,
    /// A tap here is a legal move.
    pub offered: bool,
}

pub struct Cell {
    pub class: String,
    /// Its name in notation, by which tests and guides find it.
    pub name: String,
    pub look: Watched<Look>,
    /// Its name and state, for a screen reader.
    pub label: Watched<String>,
    pub rule: Box<dyn Fn() -> String + Send + Sync>,
    pub on_tap: Box<dyn Fn() + Send + Sync>,
}

impl Cell {
    /// Draws the cell for a table, or for paper if there is none.
    pub fn view(self, table: Option<Table>, content: AnyView) -> AnyView {
        let Self { class, name, look, label, rule, on_tap } = self;
        let class =
            look.map(|look| [look.marked, look.offered]).classes(&format!("cell {class}"), ["marked", "offered"]);
        let Some(table) = table else { return view! { <span {..class}>{content}</span> }.into_any() };
        let title = rule();
        let tap = move |_| {
            if table.explaining.get_untracked() { table.explain(rule()) } else { on_tap() }
        };
        view! {
            <button data-cell=name title=title on:click=tap type="button" {..class} {..label.label()}>
                {content}
            </button>
        }
        .into_any()
    }
}
