//! The options of printing. Those that belong to the printer rather than to one kit are remembered.

use leptos::prelude::*;

use crate::paper::{Options, Paper};
use crate::rules::Keyword;
use crate::t;
use crate::ui::controls::{Checkbox, Control, Field};
use crate::ui::library::LibraryHandle;

const PAPER: &str = "paper";
const BLACK_INK: &str = "black-ink";

#[derive(Clone, Copy)]
pub struct Settings {
    pub paper: RwSignal<Paper>,
    black_ink: RwSignal<bool>,
    two_to_a_page: RwSignal<bool>,
}

impl Settings {
    pub fn remembered() -> Self {
        let library = LibraryHandle::get();
        let chosen = library.preference::<String>(PAPER).and_then(|word| Paper::from_word(&word));
        let guessed = || Paper::usual_for(&window().navigator().language().unwrap_or_default());
        Self {
            paper: RwSignal::new(chosen.unwrap_or_else(guessed)),
            black_ink: RwSignal::new(library.preference(BLACK_INK) == Some(true)),
            two_to_a_page: RwSignal::new(false),
        }
    }

    pub fn options(self) -> Options {
        Options { two_to_a_page: self.two_to_a_page.get(), black_ink: self.black_ink.get() }
    }
}

#[component]
pub fn SettingsFields(settings: Settings, has_half_sheets: bool) -> impl IntoView {
    let (library, Settings { paper, black_ink, two_to_a_page }) = (LibraryHandle::get(), settings);
    Effect::watch(move || black_ink.get(), move |is_black, _, _| library.prefer(BLACK_INK, is_black), false);
    let on_input = Callback::new(move |word: String| {
        paper.set(Paper::from_word(&word).unwrap_or(Paper::A4));
        library.prefer(PAPER, &word);
    });
    let text = Signal::derive(move || paper.get().to_string());
    let sizes = Paper::all().map(|paper| (paper.to_string(), t!("paper-size-option", paper))).collect();
    let halves = has_half_sheets.then(|| {
        view! { <Checkbox name=t!("paper-two-to-a-page") detail=t!("paper-two-to-a-page-detail") checked=two_to_a_page /> }
    });
    view! {
        <Field label=t!("paper-size") control=Control::Menu(sizes) text on_input />
        <div class="options">
            <Checkbox name=t!("paper-black-ink") detail=t!("paper-black-ink-detail") checked=black_ink />
            {halves}
        </div>
    }
}
