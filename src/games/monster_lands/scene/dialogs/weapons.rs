//! A clan's stored weapon and those on Paths, each with what can be done with it.

use crate::drawing::Icon;
use crate::games::monster_lands::rules::{ClanMove, Path, Place, Weapon};
use crate::games::monster_lands::scene::companion::Companion;
use crate::games::monster_lands::scene::pieces::{aside, weapon_tile};
use crate::games::monster_lands::scene::question::Question;
use crate::msg;
use crate::rules::Keyword;
use crate::scene::widgets::{button, icon_button};
use crate::scene::{Block, Dialog, Intent};
use crate::words::Message;

pub fn weapons(companion: &Companion) -> Dialog {
    let (game, stored) = (companion.game, companion.clan.stored());
    let held = |place: Message, weapon: Weapon| {
        let tile = weapon_tile(companion, weapon, game.lodge().tile(weapon.ability));
        let correct = [Intent::ask(Question::TileNumbers(weapon.ability))];
        let correct = icon_button(Icon::PENCIL, msg!("monster-lands-correct-numbers"), correct);
        Block::group("held-weapon", [Block::text("small", "", place), tile, correct])
    };
    let playing = |label: Message, mv| button(None, label, companion.answer(mv));
    let deploy = |place: Place| playing(msg!("monster-lands-deploy", place), ClanMove::Deploy(place));
    let in_store = match stored {
        Some(weapon) => held(msg!("monster-lands-in-store"), weapon).holding(Place::all().map(deploy)),
        None => aside(msg!("monster-lands-no-stored-weapon")),
    };
    let replacing = stored.is_some();
    let on_path = |(path, &Path { id, place, weapon }): (usize, &Path)| {
        held(msg!("monster-lands-path", number = path + 1, place), weapon).known_as(id).holding([
            playing(msg!("monster-lands-bring-home", replacing), ClanMove::Return { path, replacing }),
            playing(msg!("monster-lands-discard"), ClanMove::Scrap(path)),
        ])
    };
    let out = game.paths(companion.seat).iter().enumerate().map(on_path);
    Dialog::new(msg!("monster-lands-weapons"), [in_store].into_iter().chain(out))
}
