//! The choice of quest on the new-game and print pages.

use leptos::prelude::*;

use super::{known_quests, list_route, route};
use crate::rules::Setup;
use crate::rules::drophammers::quest::USUAL_QUEST;
use crate::rules::drophammers::setup_for;
use crate::ui::keeper::Keeper;
use crate::ui::parts::blocks::block;
use crate::ui::parts::{choice, link_button};
use crate::ui::route::Route;

const LAST_QUEST: &str = "quest";

pub fn quest_picker(setup: RwSignal<Setup>) -> AnyView {
    let keeper = Keeper::get();
    let (mut ids, mut options, mut setups) = (Vec::new(), Vec::new(), Vec::new());
    for known in keeper.peek(known_quests) {
        let Ok(quest) = known.quest else { continue };
        ids.push(known.id);
        setups.push(setup_for(&quest));
        options.push((quest.title, quest.story));
    }
    let position = |wanted: &str| ids.iter().position(|id| id == wanted);
    let last: String = keeper.preference(LAST_QUEST).unwrap_or_default();
    let chosen = RwSignal::new(position(&last).or(position(USUAL_QUEST)).unwrap_or_default());
    Effect::new(move || {
        if let (Some(id), Some(quest)) = (ids.get(chosen.get()), setups.get(chosen.get())) {
            keeper.prefer(LAST_QUEST, id);
            setup.set(quest.clone());
        }
    });
    block(
        "quest-picker",
        vec![choice("Quest", options, chosen), link_button("pencil", "Quests and editor", &list_route())],
    )
}

/// Opens the new-game page with this quest chosen.
pub fn play(keeper: Keeper, id: &str) {
    keeper.prefer(LAST_QUEST, &id);
    route(Route::New).go();
}
