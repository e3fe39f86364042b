//! The page that lists every quest.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::files;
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
use crate::ui::controls::{Alert, Button, Section, Tool, Tools};
use crate::ui::deleting::{self, UnreadableRow};
use crate::ui::downloads::save_json;
use crate::ui::files::{FileButton, FileRefusal, keep_pictures};
use crate::ui::icon::Icon;
use crate::ui::lazy::unfetched;
use crate::ui::library::{LibraryHandle, timed_id};
use crate::ui::page::{Heading, Page};
use crate::ui::toasts::Toasts;
use crate::words::quoted;
use crate::{msg, t};

#[component]
pub fn QuestList() -> impl IntoView {
    let (library, toasts, refusal) = (LibraryHandle::get(), Toasts::get(), RwSignal::new(None));
    let import = Callback::new(move |file| {
        spawn_local(async move { _ = refusal.try_set(import(&file, library, toasts).await.err()) })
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

async fn import(file: &FileText, library: LibraryHandle, toasts: Toasts) -> Result<(), ReadError> {
    let (text, pictures) = QUEST_FILE.unpack(file)?;
    let quest = read_quest_text(&text)?;
    let outcome = if !keep_pictures(&pictures, toasts).await {
        unfetched()
    } else if library.peek(known_quests).iter().any(|known| known.is_stored && known.quest.as_ref() == Ok(&quest)) {
        msg!("drophammers-quest-already-here", title = quoted(&quest.title))
    } else {
        store(library, &quest);
        msg!("drophammers-quest-imported", title = quoted(&quest.title))
    };
    toasts.say(outcome);
    Ok(())
}

#[component]
fn QuestCards(are_stored: bool, honours: ReadSignal<Honours>) -> impl IntoView {
    let library = LibraryHandle::get();
    let row = move |KnownQuest { id, is_stored, quest }| match quest {
        Ok(quest) => view! { <QuestCard id is_stored quest honours /> }.into_any(),
        Err(error) => {
            view! { <UnreadableRow name=msg!("drophammers-unreadable-quest") keys=keys_of(&id).into() error /> }
                .into_any()
        }
    };
    move || {
        let quests = library.watch(known_quests).into_iter().filter(|known| known.is_stored == are_stored);
        let rows: Vec<_> = quests.map(row).collect();
        let none_yet = rows.is_empty().then(|| view! { <p class="aside">{t!("drophammers-no-quests-yet")}</p> });
        view! { <div class="cards">{rows}{none_yet}</div> }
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
    let tools = [
        (true, Tool::new(Icon::DICE, t!("play"), play)),
        (is_stored, Tool::new(Icon::PENCIL, t!("edit"), edit)),
        (true, Tool::new(Icon::PLUS, t!("drophammers-copy"), copy)),
        (true, Tool::new(Icon::DOWNLOAD, t!("export"), download)),
        (is_stored, Tool::new(Icon::TRASH, t!("delete"), delete)),
    ];
    let tools = tools.into_iter().filter_map(|(is_offered, tool)| is_offered.then_some(tool)).collect();
    view! { <div class="quest-card">{face} <Tools of=title tools /></div> }
}

pub fn export(quest: &Quest) {
    save_json(files::file_name(&quest.title, "quest.json"), write_quest(quest));
}

fn store(library: LibraryHandle, quest: &Quest) -> String {
    library.change(|library| add_quest(library, quest, &timed_id()))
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
        map: None,
        marks: vec![Mark { name: String::new(), day: Day::Quiet, chosen_backdrop: None, at: None }],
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
