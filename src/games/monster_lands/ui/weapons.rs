//! Heavy weapons outside a battle: the Lodge's offer, a clan's store, and those that are out.
//!
//! Most taps change a number and no weapon, so each part draws from memos of only what it shows.

use leptos::prelude::*;

use super::companion::Companion;
use super::dialogs::Question;
use super::stored_box;
use super::tile::WeaponTile;
use crate::games::monster_lands::rules::{Ability, ClanMove, Figure, Path, Place, Side, Tile, Weapon};
use crate::games::monster_lands::sheet::icons;
use crate::play::Command;
use crate::rules::{Game, Keyword};
use crate::t;
use crate::ui::controls::{Button, IconButton};
use crate::ui::icon::Icon;

#[component]
pub fn Lodge(companion: Companion) -> impl IntoView {
    let Companion { game, play, library, .. } = companion;
    let state = Memo::new(move |_| (game.read().lodge().clone(), game.read().is_over()));
    move || {
        let (lodge, is_over) = state.get();
        let content = match lodge.offer {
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
        };
        view! {
            <section class="card lodge" aria-label=t!("monster-lands-lodge")>
                <h2 class="region-title">{t!("monster-lands-lodge")}</h2>
                <div class="actions">{content}</div>
            </section>
        }
    }
}

#[component]
fn Offer(companion: Companion, ability: Ability, numbers: Option<Tile>) -> impl IntoView {
    let (label, question) = match numbers {
        Some(tile) => (t!("monster-lands-buy-for", price = tile.0[Figure::Price]), Question::Purchase),
        None => (t!("monster-lands-enter-numbers"), Question::TileNumbers(ability)),
    };
    let correct = move || companion.ask(Question::TileNumbers(ability));
    let weapon = Weapon { ability, side: Side::New };
    view! {
        <WeaponTile weapon numbers />
        <Button icon=icons::COIN label on_tap=move || companion.ask(question) />
        {numbers
            .map(|_| {
                view! { <IconButton icon=Icon::PENCIL label=t!("monster-lands-correct-numbers") on_tap=correct /> }
            })}
    }
}

/// The stored weapon and those on Paths, each with what can be done with it.
#[component]
pub fn WeaponStore(companion: Companion) -> impl IntoView {
    let weapons = Memo::new(move |_| {
        let (game, seat) = (companion.game.read(), companion.play.view.seat.get());
        let numbers = |weapon: Weapon| game.lodge().tile(weapon.ability);
        let stored = game.sheets().clans[seat.index()].stored().map(|weapon| (weapon, numbers(weapon)));
        (stored, game.paths(seat).iter().map(|path| (*path, numbers(path.weapon))).collect::<Vec<_>>())
    });
    let deploy = move |place: Place| {
        view! { <Button label=t!("monster-lands-deploy", place) on_tap=move || companion.tap(ClanMove::Deploy(place)) /> }
    };
    move || {
        let (stored, paths) = weapons.get();
        let in_store = match stored {
            Some((weapon, numbers)) => view! {
                <WeaponTile weapon numbers />
                {Place::all().map(deploy).collect_view()}
            }
            .into_any(),
            None => view! {
                {icons::CANNON}
                <p class="aside">{t!("monster-lands-no-stored-weapon")}</p>
            }
            .into_any(),
        };
        let replacing = stored.is_some();
        let out = paths
            .into_iter()
            .enumerate()
            .map(|(index, (path, numbers))| view! { <WeaponOnPath companion index path numbers replacing /> });
        view! {
            <div class="card weapons">
                <h2 class="region-title">{t!("monster-lands-weapons")}</h2>
                <div class="actions">{in_store}</div>
                {out.collect_view()}
            </div>
        }
    }
}

#[component]
fn WeaponOnPath(
    companion: Companion,
    index: usize,
    path: Path,
    numbers: Option<Tile>,
    /// Bringing it home discards the stored one.
    replacing: bool,
) -> impl IntoView {
    let bring_home = move || companion.tap(ClanMove::Return { path: index, replacing });
    view! {
        <div class="actions">
            <small>{t!("monster-lands-path", number = index + 1, place = path.place)}</small>
            <WeaponTile weapon=path.weapon numbers />
            <Button label=t!("monster-lands-bring-home", replacing) on_tap=bring_home />
            <Button label=t!("monster-lands-discard") on_tap=move || companion.tap(ClanMove::Scrap(index)) />
        </div>
    }
}
