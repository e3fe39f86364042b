//! What can be done to History as a whole.

use leptos::prelude::*;

use super::merge::MergeDialog;
use super::paper_game::PaperGameDialog;
use crate::browser::random;
use crate::browser::{files, region};
use crate::play::Rulebook;
use crate::play::to_json;
use crate::saves::Library;
use crate::saves::exports::history_csv;
use crate::saves::history::Finished;
use crate::saves::paper_games::{PaperGame, paper_game_key};
use crate::t;
use crate::ui::controls::Button;
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Merge,
    EnterPaperGame,
}

#[component]
pub fn Actions(
    finished: Memo<Vec<Finished>>,
    /// Merging and exporting need every game, so they wait.
    is_partial: Memo<bool>,
    rulebooks: StoredValue<Vec<&'static Rulebook>>,
) -> impl IntoView {
    let export = move || {
        let table = history_csv(&finished.read_untracked(), region::list_separator(), region::on_own_clock).ok();
        files::save_all(Vec::from_iter(
            table.and_then(|bytes| files::of_bytes("pipsheet-history.csv", "text/csv", &bytes)),
        ));
    };
    let tool = RwSignal::new(None);
    let on_close = Callback::new(move |()| tool.set(None));
    let library = LibraryHandle::get();
    let on_game = Callback::new(move |played: PaperGame| {
        library.change(|library| library.write(&paper_game_key(&random::token()), &to_json(&played)));
        tool.set(None);
    });
    let dialog = move || {
        Some(match tool.get()? {
            Tool::Merge => view! { <MergeDialog finished=finished.get_untracked() on_close /> }.into_any(),
            Tool::EnterPaperGame => {
                let names = Vec::from_iter(library.peek(Library::own_name));
                view! { <PaperGameDialog rulebooks names on_game on_close /> }.into_any()
            }
        })
    };
    let open = move |wanted| move || tool.set(Some(wanted));
    let has_games = Memo::new(move |_| !finished.read().is_empty());
    let tools = move || match (is_partial.get(), has_games.get()) {
        (true, _) => view! { <p class="still-reading">{t!("history-still-reading")}</p> }.into_any(),
        (false, true) => view! {
            <Button icon=Icon::LINK label=t!("merge-names") on_tap=open(Tool::Merge) />
            <Button icon=Icon::DOWNLOAD label=t!("export-csv") on_tap=export />
        }
        .into_any(),
        (false, false) => ().into_any(),
    };
    view! {
        <div class="actions history-actions">
            <Button icon=Icon::PENCIL label=t!("enter-paper-game") on_tap=open(Tool::EnterPaperGame) />
            {tools}
        </div>
        {dialog}
    }
}
