//! The Hunter's Lodge, with the weapon on offer.

use leptos::prelude::*;

use super::companion::Companion;
use super::dialogs::Question;
use super::stored_box;
use super::tile::WeaponTile;
use crate::games::monster_lands::rules::{Ability, Figure, Opening, Side, Tile, Weapon};
use crate::games::monster_lands::sheet::icons;
use crate::play::Command;
use crate::rules::Game;
use crate::t;
use crate::ui::controls::{Button, IconButton};
use crate::ui::icon::Icon;

#[component]
pub fn Lodge(companion: Companion) -> impl IntoView {
    let Companion { game, play, library, .. } = companion;
    // Most taps change a number and no weapon.
    let state = Memo::new(move |_| (game.read().lodge().clone(), game.read().is_over()));
    let content = move || {
        let (lodge, is_over) = state.get();
        match lodge.offer {
            Some(ability) => {
                let numbers = lodge.tile(ability).or_else(|| stored_box::peek(library).tile(ability));
                view! { <Offer companion ability numbers /> }.into_any()
            }
            None if is_over || lodge.drawable().is_empty() => {
                view! { <p class="aside">{t!("monster-lands-lodge-empty")}</p> }.into_any()
            }
            None => view! {
                <Button
                    icon=icons::CANNON
                    label=t!("monster-lands-enter-drawn-tile")
                    on_tap=move || companion.ask(Question::TileDrawn)
                />
                <Button icon=Icon::DICE label=t!("monster-lands-draw-for-us") on_tap=move || play.send(Command::Roll) />
            }
            .into_any(),
        }
    };
    view! {
        <section class="card lodge" aria-label=t!("monster-lands-lodge")>
            <h2>{t!("monster-lands-lodge")}</h2>
            <div class="actions">{content}</div>
        </section>
    }
}

#[component]
fn Offer(companion: Companion, ability: Ability, numbers: Option<Tile>) -> impl IntoView {
    let correct = move || companion.ask(Question::TileNumbers(ability));
    let can_buy = Memo::new(move |_| companion.openings.read().contains(&Opening::Buy));
    let buy = move |tile: Tile| {
        let label = t!("monster-lands-buy-for", price = tile.0[Figure::Price]);
        view! {
            <Button
                label
                on_tap=move || {
                    companion
                        .ask(Question::Purchase {
                            by_gate: false,
                        })
                }
            />
        }
    };
    let buttons = match numbers {
        Some(tile) => view! {
            {move || can_buy.get().then(|| buy(tile))}
            <IconButton icon=Icon::PENCIL label=t!("monster-lands-correct-numbers") on_tap=correct />
        }
        .into_any(),
        None => view! { <Button label=t!("monster-lands-enter-numbers") on_tap=correct /> }.into_any(),
    };
    let weapon = Weapon { ability, side: Side::New };
    view! {
        <WeaponTile library=companion.library weapon numbers />
        {buttons}
    }
}
