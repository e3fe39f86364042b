//! The cards in front of a clan: its mercenaries, and the Lands that give it an action.

use crate::drawing::Icon;
use crate::games::monster_lands::my_box::Named;
use crate::games::monster_lands::rules::{CampaignMove, Family, Mercenary, Refusal, RosterMove};
use crate::games::monster_lands::scene::companion::Companion;
use crate::games::monster_lands::scene::editors::Editing;
use crate::games::monster_lands::scene::editors::fields::{self, Filled};
use crate::games::monster_lands::scene::pieces::{ability_toggles, aside};
use crate::games::monster_lands::scene::question::Question;
use crate::games::monster_lands::sheet::icons;
use crate::games::monster_lands::words::{mercenary_facts, mercenary_name, refusal};
use crate::msg;
use crate::scene::widgets::{button, form, icon_button};
use crate::scene::{Block, Dialog, Intent, Typed};
use crate::words::Message;

pub fn cards(companion: &Companion) -> Dialog {
    let roster = companion.game.roster(companion.seat);
    let play = |mv| Intent::play([CampaignMove::Roster(companion.seat, mv)]);
    let row = |(position, mercenary): (usize, &Mercenary)| {
        let (id, name) = (roster.id_at(position), &mercenary_name(&roster, position));
        let for_box = Question::ForBox(Editing::NewMercenary(mercenary.clone()));
        let tools = [
            icon_button(Icon::PENCIL, msg!("monster-lands-edit", name), [Intent::ask(Question::Mercenary(id))]),
            icon_button(Icon::BOX, msg!("monster-lands-keep-thing", name), [Intent::ask(for_box)]),
            icon_button(Icon::TRASH, msg!("monster-lands-dismiss", name), [play(RosterMove::Dismiss(position))]),
        ];
        let text = [Block::text("p", "item-row-name", name), aside(mercenary_facts(mercenary))];
        let parts =
            [Block::icon(icons::MERCENARY), Block::group("item-row-text", text), Block::group("item-row-tools", tools)];
        Block::group("item-row", parts).known_as(id.unwrap_or_default())
    };
    let hire = |kept: &Mercenary| {
        button(Icon::BOX, &kept.name, [play(RosterMove::Mercenary(roster.mercenaries.len(), kept.clone()))])
    };
    let add = button(Icon::PLUS, msg!("monster-lands-add-mercenary"), [Intent::ask(Question::Mercenary(None))]);
    let hires = [add].into_iter().chain(companion.my_box.spare_mercenaries(&roster).map(hire));
    let own = |land, is_owned| play(RosterMove::Own(land, is_owned));
    let blocks = [
        Block::group("item-rows", roster.mercenaries.iter().enumerate().map(row)),
        Block::group("actions", hires.filter(|_| roster.has_room())),
        aside(msg!("monster-lands-land-actions-note")),
        ability_toggles(|ability| ability.family() == Family::Land, &|land| roster.has(land), &own),
    ];
    Dialog::new(msg!("monster-lands-cards-of", player = companion.seat), blocks)
}

/// Writes the mercenary with this id, or a new one.
pub fn mercenary(companion: &Companion, id: Option<u32>, typed: &Typed) -> Result<Dialog, Message> {
    let roster = companion.game.roster(companion.seat);
    let position = match id {
        Some(id) => roster.position_of(id).ok_or(Refusal::NoSuchMercenary),
        None => roster.has_room().then_some(roster.mercenaries.len()).ok_or(Refusal::RosterFull),
    };
    let position = position.map_err(|why| refusal(&why))?;
    let Filled { fields, value } =
        fields::mercenary(typed, roster.mercenaries.get(position).unwrap_or(&Mercenary::default()));
    // One that is typed in is none of the box's, whatever its name.
    let value = value.map(|typed| if id.is_some() { typed } else { typed.apart_from(&companion.my_box.mercenaries) });
    let write = |mercenary| CampaignMove::Roster(companion.seat, RosterMove::Mercenary(position, mercenary));
    let save = value.into_iter().flat_map(|mercenary| [Intent::Close, Intent::play([write(mercenary)])]);
    Ok(Dialog::new(msg!("monster-lands-mercenary"), [form(fields, msg!("save"), save)]))
}
