//! Fields for the numbers on a card or a tile. An empty one is a number that was never entered.

use leptos::prelude::*;

use crate::games::monster_lands::my_box::Numbers;
use crate::games::monster_lands::rules::{Fault, Figure};
use crate::games::monster_lands::words::{fault, figure_name};
use crate::rules::By;
use crate::ui::controls::{Control, Field};

/// What was typed for each figure, right or wrong.
#[derive(Clone, Copy)]
pub struct TypedNumbers(RwSignal<By<Figure, String, 24>>);

impl TypedNumbers {
    pub fn new(numbers: &Numbers) -> Self {
        let mut texts = By::<Figure, String, 24>::default();
        numbers.entered().for_each(|(figure, number)| texts[figure] = number.to_string());
        Self(RwSignal::new(texts))
    }

    /// These figures and no others, unless one has a fault.
    pub fn numbers(self, which: &[Figure]) -> Option<Numbers> {
        let mut numbers = Numbers::default();
        for &figure in which {
            numbers.0[figure] = self.checked(figure).ok()?;
        }
        Some(numbers)
    }

    fn read(self, figure: Figure) -> Result<Option<i32>, Fault> {
        let texts = self.0.read();
        let number = |text: &str| text.parse().ok().filter(|number| figure.range().contains(number));
        let text = Some(texts[figure].trim()).filter(|text| !text.is_empty());
        text.map(|text| number(text).ok_or(Fault::OutOfRange(figure))).transpose()
    }

    fn checked(self, figure: Figure) -> Result<Option<i32>, Fault> {
        match (figure, self.read(figure)?, self.read(Figure::Kill)) {
            (Figure::Capture, capture, Ok(Some(kill))) if capture.unwrap_or(0) >= kill => {
                Err(Fault::CaptureNotBelowKill)
            }
            (_, number, _) => Ok(number),
        }
    }
}

#[component]
pub fn NumberFields(typed: TypedNumbers, figures: &'static [Figure]) -> impl IntoView {
    let field = move |&figure: &Figure| {
        let text = Signal::derive(move || typed.0.read()[figure].clone());
        let problem = Signal::derive(move || typed.checked(figure).err().as_ref().map(fault));
        let on_input = Callback::new(move |text| typed.0.write()[figure] = text);
        view! { <Field label=figure_name(figure) control=Control::Number(0) text problem on_input /> }
    };
    view! { <div class="number-fields">{figures.iter().map(field).collect_view()}</div> }
}
