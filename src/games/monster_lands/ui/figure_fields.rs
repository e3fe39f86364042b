//! Number fields for figures.

use leptos::prelude::*;

use crate::games::monster_lands::rules::{Fault, Figure, Figures};
use crate::games::monster_lands::words::{fault, figure_name};
use crate::rules::{By, Keyword};
use crate::ui::controls::{Control, Field};

/// What was typed for each figure, right or wrong.
#[derive(Clone, Copy)]
pub struct TypedFigures(RwSignal<By<Figure, String, 24>>);

impl TypedFigures {
    pub fn new(figures: &Figures) -> Self {
        let typed = Self(RwSignal::default());
        typed.fill(figures, Figure::ALL);
        typed
    }

    pub fn fill(self, figures: &Figures, which: &[Figure]) {
        let text = |number: i32| if number == 0 { String::new() } else { number.to_string() };
        self.0.update(|texts| which.iter().for_each(|figure| texts[*figure] = text(figures[*figure])));
    }

    /// These figures, with the rest at 0, if each is a number in its range.
    pub fn figures(self, which: &[Figure]) -> Option<Figures> {
        let mut figures = Figures::default();
        for figure in which {
            figures[*figure] = self.number(*figure)?;
        }
        Some(figures)
    }

    /// An empty field is 0.
    fn number(self, figure: Figure) -> Option<i32> {
        let text = self.0.read()[figure].trim().replace('−', "-");
        if text.is_empty() { Some(0) } else { text.parse().ok().filter(|number| figure.range().contains(number)) }
    }

    fn fault(self, figure: Figure) -> Option<Fault> {
        let Some(number) = self.number(figure) else { return Some(Fault::OutOfRange(figure)) };
        let is_inverted =
            figure == Figure::Capture && self.number(Figure::Kill).is_some_and(|kill| kill > 0 && number >= kill);
        is_inverted.then_some(Fault::CaptureNotBelowKill)
    }
}

#[component]
pub fn FigureFields(typed: TypedFigures, figures: &'static [Figure]) -> impl IntoView {
    let field = move |&figure: &Figure| {
        let text = Signal::derive(move || typed.0.read()[figure].clone());
        let problem = Signal::derive(move || typed.fault(figure).as_ref().map(fault));
        let on_input = Callback::new(move |text| typed.0.write()[figure] = text);
        view! { <Field label=figure_name(figure) control=Control::Number(*figure.range().start()) text problem on_input /> }
    };
    view! { <div class="number-fields">{figures.iter().map(field).collect_view()}</div> }
}
