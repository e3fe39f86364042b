//! The choice of quest on the new-game and print pages.

use leptos::prelude::*;

use super::known_quests::known_quests;
use super::routes;
use crate::games::drophammers::rules::quest::USUAL_QUEST;
use crate::games::drophammers::rules::{PROFILE, setup_for};
use crate::games::drophammers::words::{story_of, title_of};
use crate::rules::Setup;
use crate::t;
use crate::ui::controls::{Choice, LinkButton};
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;
use crate::ui::route::Route;

const LAST_QUEST: &str = "quest";

#[component]
pub fn QuestPicker(setup: RwSignal<Setup>) -> impl IntoView {
    let library = LibraryHandle::get();
    let readable = library.peek(known_quests).into_iter().filter_map(|known| Some((known.id, known.quest.ok()?)));
    let quests: Vec<_> = readable.collect();
    let options = quests.iter().map(|(_, quest)| (title_of(quest), story_of(quest))).collect();
    let position = |wanted: &str| quests.iter().position(|(id, _)| id == wanted);
    let last: String = library.preference(LAST_QUEST).unwrap_or_default();
    let chosen = RwSignal::new(position(&last).or(position(USUAL_QUEST)).unwrap_or_default());
    Effect::new(move || {
        if let Some((id, quest)) = quests.get(chosen.get()) {
            library.prefer(LAST_QUEST, id);
            setup.set(setup_for(quest));
        }
    });
    let on_choose = Callback::new(move |position| chosen.set(position));
    view! {
        <div class="quest-picker">
            <Choice group="quest" legend=t!("drophammers-quest") options chosen on_choose />
            <LinkButton icon=Icon::PENCIL label=t!("drophammers-quests-and-editor") to=routes::quest_list() />
        </div>
    }
}

/// Opens the new-game page with this quest chosen.
pub fn start_game_of(library: LibraryHandle, id: &str) {
    library.prefer(LAST_QUEST, &id);
    Route::New(PROFILE.id).go();
}
