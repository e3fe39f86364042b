//! Number fields for figures. They hold what was typed, right or wrong.

use leptos::prelude::*;

use crate::rules::monster_lands::{Fault, Figure, Figures};
use crate::rules::{By, Keyword};
use crate::ui::parts::{Binding, Control, bound_field};
use crate::words::monster_lands::{fault, figure_name};

#[derive(Clone, Copy)]
pub struct Typed(RwSignal<By<Figure, String, 24>>);

impl Typed {
    pub fn new(figures: &Figures) -> Self {
        let typed = Self(RwSignal::default());
        typed.fill(figures, Figure::ALL);
        typed
    }

    pub fn fill(self, figures: &Figures, which: &[Figure]) {
        let text = |number: i32| if number == 0 { String::new() } else { number.to_string() };
        self.0.update(|texts| which.iter().for_each(|figure| texts[*figure] = text(figures[*figure])));
    }

    /// An empty field is 0.
    fn number(self, figure: Figure) -> Option<i32> {
        let text = self.0.read()[figure].trim().replace('−', "-");
        if text.is_empty() { Some(0) } else { text.parse().ok().filter(|number| figure.range().contains(number)) }
    }

    /// These figures, with the rest at 0, if each is a number in its range.
    pub fn figures(self, which: &[Figure]) -> Option<Figures> {
        let mut figures = Figures::default();
        for figure in which {
            figures[*figure] = self.number(*figure)?;
        }
        Some(figures)
    }

    fn problem(self, figure: Figure) -> Option<Fault> {
        let Some(number) = self.number(figure) else { return Some(Fault::OutOfRange(figure)) };
        let is_inverted =
            figure == Figure::Capture && self.number(Figure::Kill).is_some_and(|kill| kill > 0 && number >= kill);
        is_inverted.then_some(Fault::CaptureNotBelowKill)
    }

    pub fn fields(self, which: &[Figure]) -> AnyView {
        let field = |&figure: &Figure| {
            let binding = Binding {
                text: Box::new(move || self.0.read()[figure].clone()),
                problem: Box::new(move || self.problem(figure).as_ref().map(fault).unwrap_or_default()),
                on_input: Box::new(move |text| self.0.write()[figure] = text),
            };
            bound_field(figure_name(figure).to_owned(), Control::Number(*figure.range().start()), binding)
        };
        view! { <div class="number-fields">{which.iter().map(field).collect_view()}</div> }.into_any()
    }
}
