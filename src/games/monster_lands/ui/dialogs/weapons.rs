//! A clan's stored weapon and those on Paths, each with what can be done with it.

use leptos::prelude::*;

use super::Question;
use crate::games::monster_lands::rules::{ClanMove, Path, Place, Weapon};
use crate::games::monster_lands::ui::companion::Companion;
use crate::games::monster_lands::ui::tile::WeaponTile;
use crate::rules::Keyword;
use crate::t;
use crate::ui::controls::{Button, Dialog, IconButton};
use crate::ui::icon::Icon;

#[component]
pub fn WeaponsDialog(companion: Companion, on_close: Callback<()>) -> impl IntoView {
    let (game, seat) = (companion.game.get_untracked(), companion.seat());
    let tile = |weapon: Weapon| {
        let correct = move || companion.ask(Question::TileNumbers(weapon.ability));
        let numbers = game.lodge().tile(weapon.ability);
        view! {
            <WeaponTile library=companion.library weapon numbers />
            <IconButton icon=Icon::PENCIL label=t!("monster-lands-correct-numbers") on_tap=correct />
        }
    };
    let button = move |label: String, mv| view! { <Button label on_tap=move || companion.tap(mv) /> };
    let stored = game.sheets().clans[seat.index()].stored();
    let in_store = match stored {
        Some(weapon) => view! {
            <div class="held-weapon">
                <small>{t!("monster-lands-in-store")}</small>
                {tile(weapon)}
                {Place::all()
                    .map(|place| button(t!("monster-lands-deploy", place), ClanMove::Deploy(place)))
                    .collect_view()}
            </div>
        }
        .into_any(),
        None => view! { <p class="aside">{t!("monster-lands-no-stored-weapon")}</p> }.into_any(),
    };
    let replacing = stored.is_some();
    let on_path = |(path, &Path { place, weapon }): (usize, &Path)| {
        view! {
            <div class="held-weapon">
                <small>{t!("monster-lands-path", number = path + 1, place)}</small>
                {tile(weapon)}
                {button(
                    t!("monster-lands-bring-home", replacing),
                    ClanMove::Return {
                        path,
                        replacing,
                    },
                )}
                {button(t!("monster-lands-discard"), ClanMove::Scrap(path))}
            </div>
        }
    };
    let out = game.paths(seat).iter().enumerate().map(on_path).collect_view();
    view! {
        <Dialog title=t!("monster-lands-weapons") on_close>
            {in_store}
            {out}
        </Dialog>
    }
}
