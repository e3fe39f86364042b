//! A place on a sheet. In play it is a real button; on paper it is only drawn.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use crate::ui::table::Table;

/// How a cell stands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Look {
    /// Its name and state, for a screen reader.
    pub label: String,
    pub marked: bool,
    /// A tap here is a legal move.
    pub offered: bool,
}

pub struct Cell {
    pub class: String,
    /// Its name in notation, by which tests and guides find it.
    pub name: String,
    pub look: Signal<Look>,
    pub rule: Box<dyn Fn() -> String + Send + Sync>,
    pub on_tap: Box<dyn Fn() + Send + Sync>,
}

impl Cell {
    /// Draws the cell for a table, or for paper if there is none.
    pub fn view(self, table: Option<Table>, content: AnyView) -> AnyView {
        let Self { class, name, look, rule, on_tap } = self;
        let class = move || {
            let look = look.read();
            format!(
                "cell {class}{}{}",
                if look.marked { " marked" } else { "" },
                if look.offered { " offered" } else { "" }
            )
        };
        let Some(table) = table else { return view! { <span class=class()>{content}</span> }.into_any() };
        let title = rule();
        let tap = move |click: MouseEvent| {
            table.is_double_tap.set_value(click.detail() > 1);
            if table.explaining.get_untracked() { table.explain(rule()) } else { on_tap() }
        };
        view! {
            <button type="button" class=class data-cell=name title=title aria-label=move || look.read().label.clone() on:click=tap>
                {content}
            </button>
        }
        .into_any()
    }
}
