//! The page where the numbers of a player's own tiles and cards are kept.

use std::rc::Rc;

use leptos::prelude::*;

use super::super::clan::{RATES_NOTE, rate_fields};
use super::super::stored_box;
use crate::browser::files;
use crate::play::{BOX_FILE, BOX_KEY, Card, FileText, MyBox};
use crate::rules::Keyword;
use crate::rules::monster_lands::{Ability, Family, Figure, Rate, Tile};
use crate::ui::downloads::download_stored;
use crate::ui::keeper::Keeper;
use crate::ui::parts::blocks::{alert_region, block, line, live, row, section};
use crate::ui::parts::{button, file_button, file_refusal, icon_button, number_field, text_of, typed_number};
use crate::ui::toasts::Toasts;
use crate::words::monster_lands::{ability_label, figure_name};
use crate::words::quoted;

pub fn parts() -> Vec<AnyView> {
    let (keeper, toasts) = (Keeper::get(), Toasts::get());
    // Fields hold their own text, so they are drawn again only when the whole box changes under them.
    let replaced = Trigger::new();
    let content = live(move || {
        replaced.track();
        let parts = match keeper.peek(stored_box::read) {
            Ok(my_box) => untrack(|| editor(keeper, toasts, replaced, &my_box)),
            Err(error) => unreadable(keeper, toasts, replaced, &error.to_string()),
        };
        block("clan-page", parts)
    });
    vec![line("", "The numbers on your own tiles and cards. Enter them once, and every game offers them."), content]
}

fn unreadable(keeper: Keeper, toasts: Toasts, replaced: Trigger, why: &str) -> Vec<AnyView> {
    let start_again = move || {
        let Some(text) = keeper.change(|shelf| shelf.remove(BOX_KEY)) else { return };
        replaced.notify();
        toasts.offer_undo("Deleted the box that could not be read.".to_owned(), move || {
            keeper.change(|shelf| shelf.write(BOX_KEY, &text));
            replaced.notify();
        });
    };
    let download = button("download", "Download", move || download_stored(keeper, BOX_KEY));
    vec![
        line("notice refusal", &format!("The stored box cannot be read, so nothing new is kept in it. {why}")),
        block("actions lead", vec![download, button("trash", "Start an empty box", start_again)]),
    ]
}

fn editor(keeper: Keeper, toasts: Toasts, replaced: Trigger, my_box: &MyBox) -> Vec<AnyView> {
    let refusal = RwSignal::new(None);
    let import = Callback::new(move |file: FileText| match BOX_FILE.text_of(&file).and_then(MyBox::read) {
        Ok(other) => {
            let merged = stored_box::change(keeper, |my_box| my_box.fill_from(&other));
            toasts.say(merged.unwrap_or_default().to_string());
            replaced.notify();
        }
        Err(error) => refusal.set(Some(error)),
    });
    let export = move || files::save_json("my-box.pipsheet-box.json", &stored_box::peek(keeper).write());
    let on_rate = Rc::new(move |rate, number| {
        stored_box::change(keeper, |my_box| my_box.rates[rate] = number);
    });
    let cards = live(move || {
        let cards = keeper.watch(stored_box::read).unwrap_or_default().cards;
        let mut rows: Vec<_> = cards.into_iter().map(|card| card_row(keeper, toasts, card)).collect();
        if rows.is_empty() {
            rows.push(line("aside", "None yet. Name a monster or a Land in a battle to keep it here."));
        }
        block("item-rows", rows)
    });
    let tiles = Ability::of(Family::Weapon).map(|weapon| tile_fields(keeper, weapon, my_box.tile(weapon)));
    vec![
        block("actions", vec![button("download", "Export", export), file_button("Import", &BOX_FILE, import)]),
        alert_region(move || refusal.get().map(|error| file_refusal("That file was not imported.", &error))),
        section("Cards", vec![cards]),
        section("Rates", vec![line("aside", RATES_NOTE), rate_fields(Rate::ALL, my_box.rates, on_rate)]),
        section("Weapon tiles", tiles.collect()),
    ]
}

fn tile_fields(keeper: Keeper, weapon: Ability, tile: Option<Tile>) -> AnyView {
    let field = |figure: &Figure| {
        let (figure, most) = (*figure, *figure.range().end() as u16);
        let on_input = Box::new(move |typed: &str| {
            let number = typed_number(typed, most).unwrap_or_default();
            stored_box::change(keeper, |my_box| {
                let mut tile = my_box.tile(weapon).unwrap_or_default();
                tile.0[figure] = number.into();
                // A tile with no numbers counts as not entered, so a game asks for it again.
                my_box.set_tile(weapon, Some(tile).filter(|tile| *tile != Tile::default()));
            });
        });
        number_field(figure_name(figure).to_owned(), most, text_of(tile.map(|tile| tile.0[figure] as u16)), on_input)
    };
    let name = format!("{weapon} {}", ability_label(weapon));
    let parts = vec![line("ability-label", &name), block("number-fields", Tile::FIGURES.iter().map(field).collect())];
    super::group(name, parts)
}

fn card_row(keeper: Keeper, toasts: Toasts, card: Card) -> AnyView {
    let (name, figures) = (card.name.clone(), card.printed.figures);
    let given = Card::FIGURES.iter().filter(|figure| figures[**figure] != 0);
    let mut facts: Vec<_> = given.map(|figure| format!("{} {}", figure_name(*figure), figures[*figure])).collect();
    facts.extend(card.printed.abilities.iter().map(|ability| ability_label(ability).to_owned()));
    let emblem = if figures[Figure::Conquer] > 0 { "land" } else { "monster-ogre" };
    let delete = move || {
        let card = card.clone();
        stored_box::change(keeper, |my_box| my_box.cards.retain(|kept| kept.name != card.name));
        toasts.offer_undo(format!("Deleted {}.", quoted(&card.name)), move || {
            if stored_box::change(keeper, |my_box| my_box.put_back_card(card.clone())) != Some(true) {
                toasts.say(format!("There is no room in the box for {}.", quoted(&card.name)));
            }
        });
    };
    row(emblem, &name, line("aside", &facts.join(" · ")), vec![icon_button("trash", format!("Delete {name}"), delete)])
}
