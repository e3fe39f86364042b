//! The foe's card facing the mercenary's, with the weapon between them. Each stage of a battle fills them in.

use super::field::Slot;
use super::spot::Spot;
use crate::drawing::{Icon, Picture};
use crate::games::monster_lands::rules::{Battle, Figure, FoeCard, Mercenary, Side, Tile, Weapon};
use crate::games::monster_lands::scene::companion::Companion;
use crate::games::monster_lands::scene::pieces::tile_name;
use crate::games::monster_lands::sheet::pictures;
use crate::games::monster_lands::words::{ability_effect, figure_name, given_name, mercenary_name};
use crate::rules::Keyword;
use crate::scene::Block;
use crate::scene::widgets::chip;
use crate::words::Message;
use crate::{msg, t};

pub struct CardFace {
    /// Its name and its picture.
    pub portrait: Block,
    /// Down its outer edge.
    pub badges: Vec<Block>,
    /// What has happened to it, across the foot of the picture.
    pub news: Option<Block>,
    /// Along its foot.
    pub numbers: Block,
}

pub fn duel(foe: CardFace, between: Vec<Block>, mercenary: CardFace) -> Block {
    let card = |class, name: Message, backdrop, CardFace { portrait, badges, news, numbers }| {
        let card = Block::group("battle-card", [Block::picture([backdrop]).class("backdrop"), portrait]);
        let card = card.holding([numbers, Block::group("badges", badges)]).holding(news);
        card.class(class).known_as(class).role("group").named(name)
    };
    let foe = card("of-foe", msg!("monster-lands-the-foe"), pictures::BADLANDS, foe);
    let mercenary = card("of-mercenary", msg!("monster-lands-your-mercenary"), pictures::RAMPARTS, mercenary);
    Block::group("duel", [foe, Block::group("between", between), mercenary])
}

pub fn numbers(spots: impl IntoIterator<Item = Block>) -> Block {
    Block::group("numbers", spots)
}

/// `mark` is drawn over it.
pub fn foe(battle: &Battle, card: Option<&FoeCard>, mark: Option<Picture>) -> Spot {
    let value = card.map_or_else(|| t!("monster-lands-foe", foe = battle.foe), |card| card.name.clone());
    portrait(Slot::Foe, msg!("monster-lands-foe-slot"), value, pictures::of_foe(battle), mark)
}

/// The one with this id on the clan's cards, or else a stranger, whose name may be empty.
pub fn mercenary(
    companion: &Companion,
    battle: &Battle,
    id: Option<u32>,
    stranger: &str,
    mark: Option<Picture>,
) -> Spot {
    let roster = companion.game.roster(companion.seat);
    let (value, name) = match id.and_then(|id| roster.position_of(id)) {
        Some(position) => (mercenary_name(&roster, position), given_name(&roster, position).unwrap_or_default()),
        None => (stranger.to_owned(), stranger.to_owned()),
    };
    let picture = pictures::of_mercenary(&Mercenary { name, ..Mercenary::of(battle) });
    portrait(Slot::Mercenary, msg!("monster-lands-mercenary"), value, picture, mark)
}

fn portrait(slot: Slot, name: Message, value: String, figure: Picture, mark: Option<Picture>) -> Spot {
    let plate = if value.is_empty() { Block::text("b", "", name.clone()) } else { Block::text("b", "", &value) };
    // Each is known by its picture, so that a new one makes its entrance.
    let drawn = |picture: Picture, class| Block::picture([picture]).class(class).known_as(picture.id());
    let content = [plate, drawn(figure, "figure")].into_iter().chain(mark.map(|mark| drawn(mark, "mark")));
    Spot { slot, class: "portrait", name, value, content: content.collect() }
}

/// The tile on the side that it shows.
pub fn weapon(companion: &Companion, weapon: Weapon, numbers: Option<Tile>) -> Spot {
    let (name, side) = (tile_name(companion, weapon.ability), weapon.side);
    let picture = Block::picture([pictures::of_weapon(side)]).class(side.word()).known_as(side);
    let title = Block::text("b", "", name.clone()).with("title", ability_effect(weapon.ability));
    let chips = numbers.into_iter().flat_map(|tile| {
        let (ammo, defense) = match side {
            Side::New => (Figure::Ammo, Figure::Defense),
            Side::Worn => (Figure::WornAmmo, Figure::WornDefense),
        };
        [(Icon::DICE, ammo), (Icon::SHIELD, defense)].map(|(icon, own)| chip(icon, figure_name(own), tile.0[own]))
    });
    let side = Block::text("small", "", msg!("monster-lands-side-title", side));
    armament(name.text(), vec![picture, title, side, Block::new("span", "").holding(chips)])
}

pub fn empty_mount(caption: Message) -> Spot {
    armament(String::new(), vec![Block::picture([pictures::EMPTY_MOUNT]), Block::text("small", "", caption)])
}

fn armament(value: String, content: Vec<Block>) -> Spot {
    Spot { slot: Slot::Weapon, class: "armament", name: msg!("monster-lands-weapon-slot"), value, content }
}
