//! The page that lists every quest.

use leptos::prelude::*;

use crate::browser::{clock, files, random};
use crate::games::drophammers::honours::Honours;
use crate::games::drophammers::quest_files::{
    QUEST_FILE, add_quest, draft_key, quest_key, read_quest_text, write_quest,
};
use crate::games::drophammers::rules::PROFILE;
use crate::games::drophammers::rules::quest::{
    self, ByParty, Damage, Day, LONGEST_TITLE, Mark, Monster, Quest, USUAL_COLUMNS,
};
use crate::games::drophammers::ui::cards::{BestSoFar, HowHard, MedalKey, follow_honours, quest_art};
use crate::games::drophammers::ui::known_quests::{KnownQuest, known_quests};
use crate::games::drophammers::ui::quest_picker::start_game_of;
use crate::games::drophammers::ui::routes;
use crate::games::drophammers::words::{story_of, title_of, translated};
use crate::saves::{FileText, ReadError};
use crate::ui::controls::{Alert, Button, ItemRow, Section};
use crate::ui::deleting;
use crate::ui::downloads::download_stored;
use crate::ui::files::{FileButton, FileRefusal};
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;
use crate::ui::page::{Heading, Page};
use crate::ui::toasts::Toasts;
use crate::words::quoted;
use crate::{msg, t};

#[component]
pub fn QuestList() -> impl IntoView {
    let (library, toasts, refusal) = (LibraryHandle::get(), Toasts::get(), RwSignal::new(None));
    let import = Callback::new(move |file: FileText| {
        refusal.set(None);
        let is_stored =
            |quest| library.peek(known_quests).iter().any(|known| known.is_stored && known.quest.as_ref() == Ok(quest));
        match &QUEST_FILE.text_of(&file).and_then(read_quest_text) {
            Ok(quest) if is_stored(quest) => {
                toasts.say(msg!("drophammers-quest-already-here", title = quoted(&quest.title)))
            }
            Ok(quest) => {
                store(library, quest);
                toasts.say(msg!("drophammers-quest-imported", title = quoted(&quest.title)));
            }
            Err(error) => refusal.set(Some(error.clone())),
        }
    });
    let honours = follow_honours();
    let start_new = move || store_and_edit(library, &new_quest());
    view! {
        <Page title=t!("drophammers-quests") has_changing_text=true theme=PROFILE.id has_own_heading=true>
            <div class="quest-list">
                <Heading text=t!("drophammers-quests") />
                <div class="actions lead">
                    <Button icon=Icon::PLUS label=t!("drophammers-new-quest") on_tap=start_new />
                    <FileButton label=t!("import") kind=&QUEST_FILE on_file=import />
                </div>
                <Alert>{move || refusal.get().map(|error| view! { <FileRefusal error /> })}</Alert>
                <Section title=t!("drophammers-your-quests")>
                    <QuestCards are_stored=true honours />
                </Section>
                <Section title=t!("drophammers-built-in")>
                    <QuestCards are_stored=false honours />
                </Section>
                <Section title=t!("drophammers-medals")>
                    <MedalKey />
                </Section>
            </div>
        </Page>
    }
}

#[component]
fn QuestCards(are_stored: bool, honours: ReadSignal<Honours>) -> impl IntoView {
    let library = LibraryHandle::get();
    let row = move |KnownQuest { id, is_stored, quest }| match quest {
        Ok(quest) => view! { <QuestCard id is_stored quest honours /> }.into_any(),
        Err(error) => view! { <UnreadableRow id error /> }.into_any(),
    };
    move || {
        let quests = library.watch(known_quests).into_iter().filter(|known| known.is_stored == are_stored);
        let rows: Vec<_> = quests.map(row).collect();
        let none_yet = rows.is_empty().then(|| view! { <p class="aside">{t!("drophammers-no-quests-yet")}</p> });
        view! { <div class="quest-cards">{rows}{none_yet}</div> }
    }
}

#[component]
fn QuestCard(id: String, is_stored: bool, quest: Quest, honours: ReadSignal<Honours>) -> impl IntoView {
    let (library, toasts, title) = (LibraryHandle::get(), Toasts::get(), title_of(&quest));
    let has_draft = library.peek(|library| library.read(&draft_key(&id))).is_some();
    let face = view! {
        {quest_art(&quest)}
        <div class="quest-text">
            <h3>{title.clone()}</h3>
            <p class="quest-facts">
                <HowHard quest=quest.clone() />
                <span>{t!("drophammers-mark-count", count = quest.marks.len())}</span>
                <BestSoFar quest=quest.clone() honours />
            </p>
            <p class="aside">{story_of(&quest)}</p>
            {has_draft.then(|| view! { <p class="problem">{t!("drophammers-quest-has-draft")}</p> })}
        </div>
    };
    let (id, quest) = (StoredValue::new(id), StoredValue::new(quest));
    let play = move || start_game_of(library, &id.read_value());
    let edit = move || routes::quest_editor(&id.read_value()).go();
    let copy = move || store_and_edit(library, &copy_of(translated(&quest.read_value())));
    let download = move || export(&quest.read_value());
    let delete =
        move || deleting::delete(library, toasts, quoted(&quest.read_value().title), &keys_of(&id.read_value()));
    let tools: [(_, _, _, _, Callback<()>); 5] = [
        (true, Icon::DICE, t!("play"), t!("drophammers-play-quest", title = &title), play.into()),
        (is_stored, Icon::PENCIL, t!("drophammers-edit"), t!("drophammers-edit-quest", title = &title), edit.into()),
        (true, Icon::PLUS, t!("drophammers-copy"), t!("drophammers-copy-quest", title = &title), copy.into()),
        (true, Icon::DOWNLOAD, t!("export"), t!("drophammers-export-quest", title = &title), download.into()),
        (is_stored, Icon::TRASH, t!("delete"), t!("drophammers-delete-quest", title = &title), delete.into()),
    ];
    // The label also names the quest, for a screen reader.
    let buttons = tools.into_iter().filter(|(is_offered, ..)| *is_offered).map(|(_, icon, text, label, on_tap)| {
        view! {
            <button type="button" aria-label=label on:click=move |_| on_tap.run(())>
                {icon}
                {text}
            </button>
        }
    });
    view! { <div class="quest-card">{face} <div class="quest-tools">{buttons.collect_view()}</div></div> }
}

#[component]
fn UnreadableRow(id: String, error: ReadError) -> impl IntoView {
    let (library, toasts, key, keys) = (LibraryHandle::get(), Toasts::get(), quest_key(&id), keys_of(&id));
    let delete = move || deleting::delete(library, toasts, msg!("drophammers-the-unreadable-quest"), &keys);
    let detail = view! { <p class="problem">{error.message().text()}</p> }.into_any();
    view! {
        <ItemRow icon=Icon::WARNING name=t!("drophammers-unreadable-quest") detail>
            <Button icon=Icon::DOWNLOAD label=t!("download") on_tap=move || download_stored(library, &key) />
            <Button icon=Icon::TRASH label=t!("delete") on_tap=delete />
        </ItemRow>
    }
}

pub fn export(quest: &Quest) {
    files::save_json(&files::file_name(&quest.title, "quest.json"), &write_quest(quest));
}

/// The id starts with the time, so that quests are listed in the order of their making.
fn store(library: LibraryHandle, quest: &Quest) -> String {
    let time: String = clock::now().chars().filter(char::is_ascii_digit).collect();
    library.change(|library| add_quest(library, quest, &format!("{time}-{:.4}", random::token())))
}

fn store_and_edit(library: LibraryHandle, quest: &Quest) {
    routes::quest_editor(&store(library, quest)).go();
}

/// The least that can be played.
fn new_quest() -> Quest {
    let rat = Monster {
        name: t!("drophammers-first-monster"),
        icon: quest::Icon::Rat,
        hp: ByParty::fixed(2),
        damage: Damage { dice: 1, modifier: -4 },
        special: None,
        power: None,
    };
    Quest {
        built_in: None,
        title: t!("drophammers-new-quest"),
        story: String::new(),
        columns: USUAL_COLUMNS,
        monsters: vec![rat],
        dwarves: Vec::new(),
        marks: vec![Mark { name: String::new(), day: Day::Quiet, chosen_backdrop: None }],
    }
}

/// A long title is cut to leave room for the word that marks a copy.
fn copy_of(quest: Quest) -> Quest {
    let marked = |title: String| t!("drophammers-title-of-copy", title);
    let room = LONGEST_TITLE.saturating_sub(marked(String::new()).chars().count());
    Quest { title: marked(quest.title.chars().take(room).collect()), ..quest }
}

fn keys_of(id: &str) -> [String; 2] {
    [quest_key(id), draft_key(id)]
}
