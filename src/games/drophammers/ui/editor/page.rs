//! The editor's page: the whole quest in outline, beside its map.

use std::sync::Arc;

use leptos::prelude::*;

use super::difficulty::Difficulty;
use super::fields::{ColumnFields, DraftField};
use super::forms::OpenForm;
use super::list::export;
use super::map_picture::MapPicture;
use super::outline::{ItemKind, Outline};
use super::pickers::PartyPicker;
use super::state::Editor;
use crate::games::drophammers::quest_files::stored_quest;
use crate::games::drophammers::rules::PROFILE;
use crate::games::drophammers::sheet::{Map, Spot};
use crate::games::drophammers::ui::cards::quest_art;
use crate::games::drophammers::ui::quest_picker::start_game_of;
use crate::games::drophammers::ui::routes;
use crate::rules::Seat;
use crate::t;
use crate::ui::controls::{Alert, Button, Control, LinkButton, Refusal, Section};
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;
use crate::ui::page::{Heading, NoSuchPage, Page};
use crate::ui::sheet::{DrawnSheet, Placed, SheetTap};

const MARKS_PER_ROW: usize = 4;
const MAP_WIDTH: f32 = 340.0;

#[component]
pub fn QuestEditor(id: String) -> impl IntoView {
    let Some(editor) = Editor::load(&id) else { return view! { <NoSuchPage /> }.into_any() };
    let values_to_fix = move || {
        let count = editor.watch(|state| state.checked.problems.len());
        (count > 0).then(|| view! { <Refusal text=t!("drophammers-values-to-fix", count) /> })
    };
    view! {
        <Page title=t!("drophammers-quest-editor") has_changing_text=true theme=PROFILE.id has_own_heading=true>
            <div class="quest-editor">
                <div class="quest-head">
                    <div class="section-head">
                        <Heading text=t!("drophammers-quest-editor") />
                        <Actions id />
                    </div>
                    {move || editor.watch(|state| state.checked.sketch.as_ref().map(quest_art))}
                    <Alert>{values_to_fix}</Alert>
                    <DraftField editor label=t!("drophammers-title") pointer="/title" />
                    <DraftField editor label=t!("drophammers-story") pointer="/story" control=Control::Lines />
                </div>
                <div class="quest-body">
                    <Section title=t!("drophammers-monsters")>
                        <Outline editor item=ItemKind::Monster />
                    </Section>
                    <Section title=t!("drophammers-marks")>
                        <Outline editor item=ItemKind::Mark />
                    </Section>
                    <Section title=t!("drophammers-figure-dwarves")>
                        <p class="aside">{t!("drophammers-party-note")}</p>
                        <PartyPicker editor />
                    </Section>
                    <Section title=t!("drophammers-tribe-hammer")>
                        <p class="aside">{t!("drophammers-columns-note")}</p>
                        <ColumnFields editor />
                    </Section>
                </div>
                <div class="quest-side">
                    <Section title=t!("drophammers-map")>
                        <MapPreview editor />
                        <MapPicture editor />
                    </Section>
                    <Section title=t!("drophammers-difficulty")>
                        <Difficulty editor />
                    </Section>
                </div>
                <OpenForm editor />
            </div>
        </Page>
    }
    .into_any()
}

/// They use the stored quest, where a refused value has left the old one.
#[component]
fn Actions(id: String) -> impl IntoView {
    let (library, id) = (LibraryHandle::get(), StoredValue::new(id));
    let export_stored = move || {
        if let Some(Ok(quest)) = library.peek(|library| stored_quest(library, &id.read_value())) {
            export(&quest);
        }
    };
    view! {
        <div class="actions">
            <LinkButton icon=Icon::LIST label=t!("drophammers-quests") to=routes::quest_list() />
            <Button icon=Icon::DOWNLOAD label=t!("export") on_tap=export_stored />
            <Button icon=Icon::DICE label=t!("play") on_tap=move || start_game_of(library, &id.read_value()) />
        </div>
    }
}

#[component]
fn MapPreview(editor: Editor) -> impl IntoView {
    let on_tap = Callback::new(move |tap: SheetTap| {
        if let Some(Spot::Mark(index)) = tap.on.and_then(|target| Spot::from_name(&target.cell)) {
            editor.open(Some(ItemKind::Mark.pointer(index)));
        }
    });
    let placed = Callback::new(move |()| {
        let quest = Arc::new(editor.watch(|state| state.checked.sketch.clone())?);
        let map = Map::unwalked(quest, 1, MARKS_PER_ROW);
        let size = map.size_at(MAP_WIDTH);
        Some(Placed::by_itself(Arc::new(map), size, Seat::FIRST, vec![String::new()]))
    });
    let has_map = Memo::new(move |_| editor.watch(|state| state.checked.sketch.is_some()));
    move || match has_map.get() {
        true => view! { <DrawnSheet of=placed on_tap /> }.into_any(),
        false => view! { <p class="aside">{t!("drophammers-map-needs-fixes")}</p> }.into_any(),
    }
}
