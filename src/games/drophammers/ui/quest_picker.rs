//! The choice of quest on the new-game and print pages.

use leptos::prelude::*;

use super::cards::{BestSoFar, HowHard, follow_honours, quest_art};
use super::known_quests::known_quests;
use super::routes;
use crate::games::drophammers::rules::quest::{Quest, USUAL_QUEST};
use crate::games::drophammers::rules::{PROFILE, setup_for};
use crate::games::drophammers::words::{story_of, title_of};
use crate::rules::Setup;
use crate::t;
use crate::ui::controls::LinkButton;
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;
use crate::ui::route::Route;

const LAST_QUEST: &str = "quest";

#[component]
pub fn QuestPicker(setup: RwSignal<Setup>) -> impl IntoView {
    let library = LibraryHandle::get();
    let readable = library.peek(known_quests).into_iter().filter_map(|known| Some((known.id, known.quest.ok()?)));
    let quests: Vec<_> = readable.collect();
    let position = |wanted: &str| quests.iter().position(|(id, _)| id == wanted);
    let last: String = library.preference(LAST_QUEST).unwrap_or_default();
    let chosen = RwSignal::new(position(&last).or(position(USUAL_QUEST)).unwrap_or_default());
    let honours = follow_honours();
    let card = |(position, (_, quest)): (usize, &(String, Quest))| {
        let (is_chosen, choose) = (move || chosen.get() == position, move |_| chosen.set(position));
        view! {
            <label class="quest-card">
                <input type="radio" name="quest" prop:checked=is_chosen on:change=choose />
                {quest_art(quest)}
                <span class="quest-text">
                    <strong>{title_of(quest)}</strong>
                    " "
                    <HowHard quest=quest.clone() />
                    " "
                    <BestSoFar quest=quest.clone() honours />
                </span>
            </label>
        }
    };
    let cards = quests.iter().enumerate().map(card).collect_view();
    let stories: Vec<_> = quests.iter().map(|(_, quest)| story_of(quest)).collect();
    Effect::new(move || {
        if let Some((id, quest)) = quests.get(chosen.get()) {
            library.prefer(LAST_QUEST, id);
            setup.set(setup_for(quest));
        }
    });
    view! {
        <div class="quest-picker">
            <fieldset>
                <legend>{t!("drophammers-quest")}</legend>
                <div class="choice-cards quest-choices">{cards}</div>
            </fieldset>
            <p class="aside">{move || stories.get(chosen.get()).cloned()}</p>
            <LinkButton icon=Icon::PENCIL label=t!("drophammers-quests-and-editor") to=routes::quest_list() />
        </div>
    }
}

/// Opens the new-game page with this quest chosen.
pub fn start_game_of(library: LibraryHandle, id: &str) {
    library.prefer(LAST_QUEST, &id);
    Route::New(PROFILE.id).go();
}
