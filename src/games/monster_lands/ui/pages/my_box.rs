//! The page that lists what a player's own box holds.

use std::rc::Rc;

use leptos::prelude::*;

use super::ClanPage;
use crate::games::monster_lands::my_box::{BOX_FILE, Card, MyBox, Named};
use crate::games::monster_lands::rules::{Ability, Battle, Family, Foe, KIT_STATS, Mercenary, Rate};
use crate::games::monster_lands::scene::editors::{self, Editing};
use crate::games::monster_lands::scene::stored_box;
use crate::games::monster_lands::sheet::icons;
use crate::games::monster_lands::stored::BOX_KEY;
use crate::games::monster_lands::words::{ability_label, facts, mercenary_facts, rate_name, stat_name};
use crate::rules::{Keyword, Seat};
use crate::saves::{FileText, ReadError};
use crate::scene::{Intent, Typed};
use crate::ui::controls::{Alert, Button, IconButton, ItemRow, Refusal, Section};
use crate::ui::dialogs::SceneDialog;
use crate::ui::downloads::download_stored;
use crate::ui::downloads::save_json;
use crate::ui::files::{FileButton, FileRefusal};
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;
use crate::ui::toasts::Toasts;
use crate::words::{Message, quoted};
use crate::{msg, t};

const FILE_NAME: &str = "my-box.pipsheet-box.json";

/// What the open dialog edits, and what has been typed in it.
type Editor = RwSignal<Option<(Editing, Typed)>>;

#[component]
pub fn MyBoxPage() -> impl IntoView {
    let library = LibraryHandle::get();
    let stored = Memo::new(move |_| library.watch(stored_box::read).map(Rc::unwrap_or_clone));
    let error = Memo::new(move |_| stored.read().as_ref().err().cloned());
    let my_box = Memo::new(move |_| stored.get().unwrap_or_default());
    let content = move || match error.get() {
        None => view! { <BoxContents my_box /> }.into_any(),
        Some(error) => view! { <UnreadableBox error /> }.into_any(),
    };
    view! {
        <ClanPage title=t!("monster-lands-my-box")>
            <p>{t!("monster-lands-box-note")}</p>
            <div class="clan-page">{content}</div>
        </ClanPage>
    }
}

#[component]
fn UnreadableBox(error: ReadError) -> impl IntoView {
    let (library, toasts) = (LibraryHandle::get(), Toasts::get());
    let start_again = move || {
        let Some(text) = library.change(|library| library.remove(BOX_KEY)) else { return };
        toasts.offer_undo(msg!("monster-lands-box-deleted"), move || {
            library.change(|library| library.write(BOX_KEY, &text));
        });
    };
    view! {
        <Refusal text=t!("monster-lands-box-unreadable", why = error.message()) />
        <div class="actions lead">
            <Button icon=Icon::DOWNLOAD label=t!("download") on_tap=move || download_stored(library, BOX_KEY) />
            <Button icon=Icon::TRASH label=t!("monster-lands-start-empty-box") on_tap=start_again />
        </div>
    }
}

#[component]
fn BoxContents(my_box: Memo<MyBox>) -> impl IntoView {
    let (library, toasts, refusal) = (LibraryHandle::get(), Toasts::get(), RwSignal::new(None));
    let import = Callback::new(move |file: FileText| match BOX_FILE.text_of(&file).and_then(MyBox::read) {
        Ok(other) => {
            let merged = change_box(library, |my_box| my_box.fill_from(&other));
            toasts.say(merged.unwrap_or_default().message());
            refusal.set(None);
        }
        Err(error) => refusal.set(Some(error)),
    });
    let export = move || save_json(FILE_NAME.to_owned(), library.peek(stored_box::contents).write());

    let editor: Editor = RwSignal::default();
    let add = move |label: String, blank: Editing| {
        view! {
            <div class="actions">
                <Button icon=Icon::PLUS label on_tap=move || editor.set(Some((blank.clone(), Typed::default()))) />
            </div>
        }
    };
    let card = move |card: Card| {
        let printed = card.numbers.entered().filter(|(figure, _)| card.foe.figures().contains(figure));
        let (icon, detail) = (icons::of_foe(card.foe), facts(printed, card.printed().abilities));
        let on_delete = deleter(library, toasts, card.clone());
        view! { <Row icon name=card.name.clone() detail editor editing=Editing::Card(card.id()) on_delete /> }
    };
    let mercenary = move |card: Mercenary| {
        let (name, detail, on_delete) =
            (card.name.clone(), mercenary_facts(&card), deleter(library, toasts, card.clone()));
        view! { <Row icon=icons::MERCENARY name detail editor editing=Editing::Mercenary(card.id()) on_delete /> }
    };
    let tile = move |weapon: Ability| {
        let (tile, effect) = (my_box.read().kept_tile(weapon), ability_label(weapon).text());
        let name =
            if tile.name.is_empty() { effect } else { t!("monster-lands-named-tile", name = &tile.name, effect) };
        let detail = facts(tile.numbers.entered(), Default::default());
        view! { <Row icon=icons::of_ability(weapon) name detail editor editing=Editing::Tile(weapon) /> }
    };
    let settings = move || {
        let my_box = my_box.read();
        let rates = counts(Rate::all().map(|rate| (rate_name(rate), my_box.rates[rate])));
        let kit = counts(KIT_STATS.map(stat_name).into_iter().zip(my_box.kit));
        view! {
            <Row icon=Icon::STAR name=t!("monster-lands-scoring-rates") detail=rates editor editing=Editing::Rates />
            <Row icon=icons::COIN name=t!("monster-lands-kit") detail=kit editor editing=Editing::Kit />
        }
    };
    let is_editing = Memo::new(move |_| editor.read().is_some());
    let blank_card = Editing::NewCard(Box::new(Card::of("", &Battle::against(Foe::Monster))));
    view! {
        <div class="actions">
            <Button icon=Icon::DOWNLOAD label=t!("export") on_tap=export />
            <FileButton label=t!("import") kind=&BOX_FILE on_file=import />
        </div>
        <Alert>{move || refusal.get().map(|error| view! { <FileRefusal error /> })}</Alert>
        <Section title=t!("monster-lands-foe-cards")>
            <div class="item-rows">{move || my_box.get().cards.into_iter().map(card).collect_view()}</div>
            {add(t!("monster-lands-add-card"), blank_card)}
        </Section>
        <Section title=t!("monster-lands-mercenaries")>
            <div class="item-rows">{move || my_box.get().mercenaries.into_iter().map(mercenary).collect_view()}</div>
            {add(t!("monster-lands-add-mercenary"), Editing::NewMercenary(Mercenary::default()))}
        </Section>
        <Section title=t!("monster-lands-weapon-tiles")>
            <div class="item-rows">{move || Ability::of(Family::Weapon).map(tile).collect_view()}</div>
        </Section>
        <Section title=t!("monster-lands-from-the-rulebook")>
            <div class="item-rows">{settings}</div>
        </Section>
        {move || is_editing.get().then(|| view! { <EditorDialog editor /> })}
    }
}

/// It is the dialog that a game shows, and follows the box as a game's does.
#[component]
fn EditorDialog(editor: Editor) -> impl IntoView {
    let (library, toasts) = (LibraryHandle::get(), Toasts::get());
    let dialog =
        move || editor.get().map(|(editing, typed)| library.watch(|now| editors::editor(&editing, now, &typed)));
    Effect::new(move || {
        if let Some(Err(why)) = dialog() {
            toasts.say(why);
            editor.set(None);
        }
    });
    let of = Callback::new(move |()| Some((dialog()?.ok()?, Seat::FIRST, Vec::new())));
    let follow = move |intent| match intent {
        Intent::Type(field, text) => editor.update(|open| _ = open.as_mut().map(|(_, typed)| typed.set(field, text))),
        Intent::Store(key, text) => library.change(|library| library.write(key, &text)),
        _ => editor.set(None),
    };
    let on_tap = Callback::new(move |intents: Vec<Intent>| intents.into_iter().for_each(follow));
    view! { <SceneDialog of on_tap on_close=move || editor.set(None) /> }
}

#[component]
fn Row(
    icon: Icon,
    name: String,
    detail: String,
    editor: Editor,
    editing: Editing,
    #[prop(optional)] on_delete: Option<Callback<()>>,
) -> impl IntoView {
    let detail = if detail.is_empty() { t!("monster-lands-tile-no-numbers") } else { detail };
    let (edit, delete) = (t!("monster-lands-edit", name = &name), t!("delete-thing", name = &name));
    let open = move || editor.set(Some((editing.clone(), Typed::default())));
    view! {
        <ItemRow icon name detail=view! { <p class="aside">{detail}</p> }.into_any()>
            <IconButton icon=Icon::PENCIL label=edit on_tap=open />
            {on_delete.map(|on_tap| view! { <IconButton icon=Icon::TRASH label=delete on_tap /> })}
        </ItemRow>
    }
}

fn change_box<T>(library: LibraryHandle, change: impl FnOnce(&mut MyBox) -> T) -> Option<T> {
    library.change(|library| stored_box::change(library, change))
}

fn deleter<T: Named + Send + Sync + 'static>(library: LibraryHandle, toasts: Toasts, card: T) -> Callback<()> {
    Callback::new(move |()| {
        let (card, name) = (card.clone(), quoted(card.name()));
        change_box(library, |my_box| my_box.remove(&card));
        toasts.offer_undo(msg!("deleted", name = name.clone()), move || {
            if change_box(library, |my_box| my_box.put_back(card.clone())) != Some(Ok(())) {
                toasts.say(msg!("monster-lands-no-room-for-card", name = name.clone()));
            }
        });
    })
}

fn counts(named: impl Iterator<Item = (Message, Option<u16>)>) -> String {
    let entered = named.filter_map(|(name, number)| Some(t!("monster-lands-named-count", name, number = number?)));
    entered.collect::<Vec<_>>().join(" · ")
}
