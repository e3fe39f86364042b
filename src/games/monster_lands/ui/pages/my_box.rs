//! The page where the numbers of a player's own tiles and cards are kept.

use leptos::prelude::*;

use super::{ClanPage, FieldGroup};
use crate::browser::files;
use crate::games::monster_lands::my_box::{BOX_FILE, Card, MyBox};
use crate::games::monster_lands::rules::{Ability, Family, Figure, Rate, Tile};
use crate::games::monster_lands::sheet::icons;
use crate::games::monster_lands::stored::BOX_KEY;
use crate::games::monster_lands::ui::rates::RateFields;
use crate::games::monster_lands::ui::stored_box;
use crate::games::monster_lands::words::{ability_label, ability_name, figure_name};
use crate::rules::Keyword;
use crate::saves::{FileText, ReadError};
use crate::ui::controls::{Alert, Button, IconButton, ItemRow, NumberField, Refusal, Section, text_of, typed_number};
use crate::ui::downloads::download_stored;
use crate::ui::files::{FileButton, FileRefusal};
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;
use crate::ui::toasts::Toasts;
use crate::words::quoted;
use crate::{msg, t};

const FILE_NAME: &str = "my-box.pipsheet-box.json";

#[component]
pub fn MyBoxPage() -> impl IntoView {
    let library = LibraryHandle::get();
    // Fields hold their own text, so they are drawn again only when the whole box changes under them.
    let replaced = Trigger::new();
    let content = move || {
        replaced.track();
        match library.peek(stored_box::read) {
            Ok(my_box) => view! { <BoxEditor my_box replaced /> }.into_any(),
            Err(error) => view! { <UnreadableBox error replaced /> }.into_any(),
        }
    };
    view! {
        <ClanPage title=t!("monster-lands-my-box")>
            <p>{t!("monster-lands-box-note")}</p>
            <div class="clan-page">{content}</div>
        </ClanPage>
    }
}

#[component]
fn UnreadableBox(error: ReadError, replaced: Trigger) -> impl IntoView {
    let (library, toasts) = (LibraryHandle::get(), Toasts::get());
    let start_again = move || {
        let Some(text) = library.change(|library| library.remove(BOX_KEY)) else { return };
        replaced.notify();
        toasts.offer_undo(msg!("monster-lands-box-deleted"), move || {
            library.change(|library| library.write(BOX_KEY, &text));
            replaced.notify();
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
fn BoxEditor(my_box: MyBox, replaced: Trigger) -> impl IntoView {
    let (library, toasts, refusal) = (LibraryHandle::get(), Toasts::get(), RwSignal::new(None));
    let import = Callback::new(move |file: FileText| match BOX_FILE.text_of(&file).and_then(MyBox::read) {
        Ok(other) => {
            let merged = stored_box::change(library, |my_box| my_box.fill_from(&other));
            toasts.say(merged.unwrap_or_default().message());
            replaced.notify();
        }
        Err(error) => refusal.set(Some(error)),
    });
    let export = move || files::save_json(FILE_NAME, &stored_box::peek(library).write());
    let on_rate = Callback::new(move |(rate, number): (Rate, _)| {
        stored_box::change(library, |my_box| my_box.rates[rate] = number);
    });
    let first = my_box.rates;
    let tiles = Ability::of(Family::Weapon)
        .map(|weapon| view! { <TileFields weapon tile=my_box.tile(weapon) /> })
        .collect_view();
    view! {
        <div class="actions">
            <Button icon=Icon::DOWNLOAD label=t!("export") on_tap=export />
            <FileButton label=t!("import") kind=&BOX_FILE on_file=import />
        </div>
        <Alert>{move || refusal.get().map(|error| view! { <FileRefusal error /> })}</Alert>
        <Section title=t!("monster-lands-cards")>
            <CardList />
        </Section>
        <Section title=t!("monster-lands-rates")>
            <RateFields rates=Rate::ALL first on_rate />
        </Section>
        <Section title=t!("monster-lands-weapon-tiles")>{tiles}</Section>
    }
}

#[component]
fn TileFields(weapon: Ability, tile: Option<Tile>) -> impl IntoView {
    let library = LibraryHandle::get();
    let field = move |figure: Figure| {
        let most = *figure.range().end() as u16;
        let on_input = Callback::new(move |typed: String| {
            stored_box::change(library, |my_box| {
                let mut tile = my_box.tile(weapon).unwrap_or_default();
                tile.0[figure] = typed_number(&typed, most).unwrap_or_default().into();
                // A tile with no numbers counts as not entered, so a game asks for it again.
                my_box.set_tile(weapon, Some(tile).filter(|tile| *tile != Tile::default()));
            });
        });
        view! { <NumberField label=figure_name(figure) most first=text_of(tile.map(|tile| tile.0[figure] as u16)) on_input /> }
    };
    view! {
        <FieldGroup name=ability_name(weapon)>
            <p class="ability-label">{ability_name(weapon).text()}</p>
            <div class="number-fields">{Tile::FIGURES.into_iter().map(field).collect_view()}</div>
        </FieldGroup>
    }
}

#[component]
fn CardList() -> impl IntoView {
    let library = LibraryHandle::get();
    let cards = Memo::new(move |_| library.watch(stored_box::read).unwrap_or_default().cards);
    view! {
        <div class="item-rows">
            {move || cards.get().into_iter().map(|card| view! { <CardRow card /> }).collect_view()}
            {move || cards.read().is_empty().then(|| view! { <p class="aside">{t!("monster-lands-no-cards")}</p> })}
        </div>
    }
}

#[component]
fn CardRow(card: Card) -> impl IntoView {
    let (library, toasts) = (LibraryHandle::get(), Toasts::get());
    let (name, figures) = (card.name.clone(), card.printed.figures);
    let given = Card::FIGURES.into_iter().filter(|figure| figures[*figure] != 0);
    let mut facts: Vec<_> =
        given.map(|figure| t!("monster-lands-card-figure", figure, number = figures[figure])).collect();
    facts.extend(card.printed.abilities.iter().map(|ability| ability_label(ability).text()));
    let detail = view! { <p class="aside">{facts.join(" · ")}</p> }.into_any();
    let icon = if figures[Figure::Conquer] > 0 { icons::LAND } else { icons::OGRE };
    let delete = move || {
        let card = card.clone();
        stored_box::change(library, |my_box| my_box.cards.retain(|kept| kept.name != card.name));
        toasts.offer_undo(msg!("deleted", name = quoted(&card.name)), move || {
            if stored_box::change(library, |my_box| my_box.put_back_card(card.clone())) != Some(true) {
                toasts.say(msg!("monster-lands-no-room-for-card", name = quoted(&card.name)));
            }
        });
    };
    let label = t!("delete-thing", name = &name);
    view! {
        <ItemRow icon name detail>
            <IconButton icon=Icon::TRASH label on_tap=delete />
        </ItemRow>
    }
}
