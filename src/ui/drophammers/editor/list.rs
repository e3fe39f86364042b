//! The page that lists every quest.

use leptos::prelude::*;

use super::{Known, editor_route, known_quests, picker};
use crate::browser::{clock, files, random};
use crate::play::{FileText, QUEST_FILE, draft_key, quest_key, read_quest_text, write_quest};
use crate::rules::drophammers::PROFILE;
use crate::rules::drophammers::quest::{LONGEST_TITLE, Quest};
use crate::ui::deleting;
use crate::ui::downloads::download_stored;
use crate::ui::keeper::Keeper;
use crate::ui::pages::{heading, leaf};
use crate::ui::parts::blocks::{alert_region, block, line, live, row, section};
use crate::ui::parts::{button, file_button, file_refusal, icon};
use crate::ui::toasts::Toasts;
use crate::words::{counted, quoted};

/// The least that can be played.
const NEW_QUEST: &str = r#"{"format": "pipsheet-quest", "version": 1, "title": "New quest",
    "monsters": [{"name": "Rat", "hp": 2, "damage": "d6-4"}], "marks": [{"type": "quiet"}]}"#;

pub fn page() -> AnyView {
    let (keeper, toasts, refusal) = (Keeper::get(), Toasts::get(), RwSignal::new(None));
    let import = Callback::new(move |file: FileText| {
        refusal.set(None);
        let is_stored =
            |quest| keeper.peek(known_quests).iter().any(|known| known.is_stored && known.quest.as_ref() == Ok(quest));
        match &QUEST_FILE.text_of(&file).and_then(read_quest_text) {
            Ok(quest) if is_stored(quest) => toasts.say(format!("{} was already here.", quoted(&quest.title))),
            Ok(quest) => {
                store(keeper, quest);
                toasts.say(format!("Imported {}.", quoted(&quest.title)));
            }
            Err(error) => refusal.set(Some(error.clone())),
        }
    });
    let start_anew = move || read_quest_text(NEW_QUEST).map_or((), |quest| editor_route(&store(keeper, &quest)).go());
    let rows = move |is_stored| {
        live(move || {
            let quests = keeper.watch(known_quests).into_iter().filter(|known| known.is_stored == is_stored);
            let mut rows: Vec<_> = quests.map(|known| quest_row(keeper, toasts, known)).collect();
            if rows.is_empty() {
                rows.push(line("aside", "None yet. Start a new quest, or copy one below."));
            }
            block("item-rows", rows)
        })
    };
    let parts = vec![
        heading("Quests"),
        block(
            "actions lead",
            vec![button("plus", "New quest", start_anew), file_button("Import", &QUEST_FILE, import)],
        ),
        alert_region(move || refusal.get().map(|error| file_refusal("That file was not imported.", &error))),
        section("Your quests", vec![rows(true)]),
        section("Built in", vec![rows(false)]),
    ];
    leaf(PROFILE.id, "Quests", block("quest-list", parts))
}

pub fn export(quest: &Quest) {
    files::save_json(&files::file_name(&quest.title, "quest.json"), &write_quest(quest));
}

/// The id starts with the time, so that quests are listed in the order of their making.
fn store(keeper: Keeper, quest: &Quest) -> String {
    let time: String = clock::now().chars().filter(char::is_ascii_digit).collect();
    keeper.change(|shelf| shelf.add_quest(quest, &format!("{time}-{:.4}", random::token())))
}

fn quest_row(keeper: Keeper, toasts: Toasts, Known { id, is_stored, quest }: Known) -> AnyView {
    let quest = match quest {
        Ok(quest) => quest,
        Err(error) => {
            let (key, keys) = (quest_key(&id), keys_of(&id));
            let delete = move || deleting::delete(keeper, toasts, "the quest that cannot be read".to_owned(), &keys);
            let download = button("download", "Download", move || download_stored(keeper, &key));
            let tools = vec![download, button("trash", "Delete", delete)];
            return row("warning", "A quest that cannot be read", line("problem", &error.to_string()), tools);
        }
    };
    let tool = |emblem, verb: &'static str, act: fn(Keeper, Toasts, &str, &Quest)| {
        let (id, quest) = (id.clone(), quest.clone());
        let label = format!("{verb} {}", quest.title);
        let on_tap = move |_| act(keeper, toasts, &id, &quest);
        view! { <button type="button" aria-label=label on:click=on_tap>{icon(emblem)}{verb}</button> }.into_any()
    };
    let mut tools = vec![tool("dice", "Play", |keeper, _, id, _| picker::play(keeper, id))];
    if is_stored {
        tools.push(tool("pencil", "Edit", |_, _, id, _| editor_route(id).go()));
    }
    tools.extend([tool("plus", "Copy", copy), tool("download", "Export", |_, _, _, quest| export(quest))]);
    if is_stored {
        tools.push(tool("trash", "Delete", delete));
    }
    let mut detail =
        vec![line("aside", &format!("{}. {}", counted(quest.marks.len() as u32, "mark", "marks"), quest.story))];
    if keeper.peek(|shelf| shelf.read(&draft_key(&id))).is_some() {
        detail.push(line("problem", "It has changes that need fixing in the editor."));
    }
    row("flag", &quest.title, block("", detail), tools)
}

fn copy(keeper: Keeper, _: Toasts, _: &str, quest: &Quest) {
    const ENDING: &str = " (copy)";
    let title = quest.title.chars().take(LONGEST_TITLE - ENDING.len()).chain(ENDING.chars()).collect();
    editor_route(&store(keeper, &Quest { title, ..quest.clone() })).go();
}

fn delete(keeper: Keeper, toasts: Toasts, id: &str, quest: &Quest) {
    deleting::delete(keeper, toasts, quoted(&quest.title), &keys_of(id));
}

fn keys_of(id: &str) -> [String; 2] {
    [quest_key(id), draft_key(id)]
}
