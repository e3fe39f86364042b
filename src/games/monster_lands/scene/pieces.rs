//! Blocks that several parts of the screen have.

use super::companion::Companion;
use crate::games::monster_lands::rules::{Ability, Tile, Weapon};
use crate::games::monster_lands::sheet::{icons, pictures};
use crate::games::monster_lands::words::{self, ability_effect, ability_label};
use crate::msg;
use crate::rules::Keyword;
use crate::scene::widgets::toggle;
use crate::scene::{Block, Intent};
use crate::words::{Arg, Message};

pub fn aside(text: impl Into<Arg>) -> Block {
    Block::text("p", "aside", text)
}

/// It is there even with nothing to say, since only a change inside it is announced.
pub fn alert(refusal: Option<Message>) -> Block {
    Block::group("page-alert", refusal.map(|why| Block::text("p", "notice refusal", why).prose())).role("alert")
}

/// A switch for each ability that `is_offered`. `set` is what it takes to have one, or not to have it.
pub fn ability_toggles(
    is_offered: fn(Ability) -> bool,
    has: &dyn Fn(Ability) -> bool,
    set: &dyn Fn(Ability, bool) -> Intent,
) -> Block {
    let switch = |ability| {
        let (icon, is_on) = (icons::of_ability(ability), has(ability));
        toggle(icon, ability_label(ability), is_on, [set(ability, !is_on)]).with("title", ability_effect(ability))
    };
    Block::group("ability-toggles", Ability::all().filter(|ability| is_offered(*ability)).map(switch))
}

/// What this phone's box calls a tile, or else the game.
pub fn tile_name(Companion { game, my_box, .. }: &Companion, weapon: Ability) -> Arg {
    let given = my_box.kept_tile(weapon).name;
    if given.is_empty() { words::tile_name(game, weapon) } else { given.into() }
}

pub fn tile_numbers(Weapon { side, .. }: Weapon, numbers: Option<Tile>) -> Message {
    match numbers {
        Some(tile) => msg!("monster-lands-tile-numbers", side, ammo = tile.ammo(side), defense = tile.defense(side)),
        None => msg!("monster-lands-tile-no-numbers"),
    }
}

/// A heavy weapon's tile, which flips from new to worn.
pub fn weapon_tile(companion: &Companion, weapon: Weapon, numbers: Option<Tile>) -> Block {
    let name = Block::text("b", "", tile_name(companion, weapon.ability));
    let words = Block::new("span", "").holding([name, Block::text("small", "", tile_numbers(weapon, numbers))]);
    let tile =
        Block::group("tile", [Block::picture([pictures::of_weapon(weapon.side)]), words]).class(weapon.side.word());
    tile.with("title", ability_effect(weapon.ability))
}
