//! A place on a sheet. In play it is a real button; on paper it is only drawn.

use leptos::prelude::*;

use super::Watched;
use crate::words::Message;

/// How a cell stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Look {
    pub marked: bool,
    /// A tap here is a legal move.
    pub offered: bool,
}

/// How a cell in play shows its rule.
#[derive(Clone, Copy)]
pub struct Explainer {
    /// A tap shows the rule and plays nothing.
    pub is_on: RwSignal<bool>,
    pub show: Callback<Message>,
}

pub struct Cell {
    pub class: String,
    /// Its name in notation, by which tests and guides find it.
    pub name: String,
    pub look: Watched<Look>,
    /// Its name and state, for a screen reader.
    pub label: Watched<String>,
    pub rule: Box<dyn Fn() -> Message + Send + Sync>,
    pub on_tap: Box<dyn Fn() + Send + Sync>,
}

impl Cell {
    /// Draws the cell for play, or for paper if nothing would explain it.
    pub fn view(self, explainer: Option<Explainer>, content: AnyView) -> AnyView {
        let Self { class, name, look, label, rule, on_tap } = self;
        let class =
            look.map(|look| [look.marked, look.offered]).classes(&format!("cell {class}"), ["marked", "offered"]);
        let Some(explainer) = explainer else { return view! { <span {..class}>{content}</span> }.into_any() };
        let title = rule().text();
        let tap = move |_| {
            if explainer.is_on.get_untracked() { explainer.show.run(rule()) } else { on_tap() }
        };
        view! {
            <button data-cell=name title=title on:click=tap type="button" {..class} {..label.label()}>
                {content}
            </button>
        }
        .into_any()
    }
}
