//! What a tap on the sheet can open. The code is fetched when the first dialog opens.

mod choice;
mod map;

use leptos::prelude::*;

use self::choice::ChoiceDialog;
pub use self::map::MapDialog;
use crate::games::drophammers::rules::{Journey, JourneyMove, SeatMove, SheetCell, Sheets};
use crate::ui::controls::TextDialog;
use crate::ui::in_play::InPlay;
use crate::ui::lazy::{Fetched, Lazy, wasm_split};
use crate::words::NamedCell;

#[derive(Clone)]
pub enum Question {
    Map,
    HammerName,
    WhichMove(Vec<JourneyMove>),
}

type DrawDialog = fn(InPlay, Memo<Journey>, Signal<Sheets>, Question, Callback<()>) -> AnyView;

#[component]
pub fn Dialogs(
    play: InPlay,
    game: Memo<Journey>,
    marks: Signal<Sheets>,
    question: RwSignal<Option<Question>>,
) -> impl IntoView {
    let on_close = Callback::new(move |()| question.set(None));
    move || {
        let question = question.get()?;
        Some(view! {
            <Lazy part=fetch_dialogs() let:draw>
                {draw(play, game, marks, question.clone(), on_close)}
            </Lazy>
        })
    }
}

#[wasm_split(drophammers_extras, fallible)]
fn fetch_dialogs() -> Fetched<DrawDialog> {
    Ok(|play, game, marks, question, on_close| match question {
        Question::Map => view! { <MapDialog marks on_close /> }.into_any(),
        Question::WhichMove(choices) => view! { <ChoiceDialog play game choices on_close /> }.into_any(),
        Question::HammerName => {
            let seat = play.view.seat.get_untracked();
            let text = game.read_untracked().dwarf(seat).sheet.hammer.clone();
            let on_text = Callback::new(move |name| play.tap(JourneyMove::Seat(seat, SeatMove::Name(name))));
            view! { <TextDialog title=SheetCell::Hammer.title() text on_text on_close /> }.into_any()
        }
    })
}
