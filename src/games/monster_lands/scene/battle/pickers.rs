//! What the open slot can be given.

use super::field::Slot;
use super::slots::{MORE, OF_TILE, Slots};
use super::spot::Spot;
use crate::drawing::Icon;
use crate::games::monster_lands::my_box::{KnownFoe, Named};
use crate::games::monster_lands::rules::{
    Ability, Affinity, Armament, Battle, ClanMove, Family, Figure, Foe, Goal, Mercenary, Outcome, Side, Tile, Weapon,
};
use crate::games::monster_lands::scene::companion::Companion;
use crate::games::monster_lands::scene::draft::{Draft, OwnWeapon, Plan};
use crate::games::monster_lands::scene::pieces::{ability_toggles, tile_name, tile_numbers};
use crate::games::monster_lands::scene::question::Question;
use crate::games::monster_lands::scene::strip::Strip;
use crate::games::monster_lands::sheet::{icons, pictures};
use crate::games::monster_lands::words::{
    ability_effect, affinity_title, facts, figure_name, foe_name, mercenary_facts, mercenary_name, outcome_name,
};
use crate::msg;
use crate::rules::Keyword;
use crate::scene::widgets::{bare_button, button, toggle};
use crate::scene::{Block, Intent};
use crate::words::{Arg, Message};

/// The first stretch of a bonus has room for a few below 0.
const LOWEST_USUAL_BONUS: i32 = -6;

/// Each slot's picker has elements of its own, so that a second tap can be told from a first.
pub fn picker(slots: &Slots) -> Block {
    let (key, content) = match slots.open {
        Slot::Foe => ("foe", foes(slots)),
        Slot::Figure(figure) => (figure.word(), number(slots, figure)),
        Slot::Traits => ("traits", traits(slots)),
        Slot::Mercenary => ("mercenary", mercenaries(slots)),
        Slot::Weapon => ("weapon", weapons(slots)),
        Slot::TileNumbers => ("tile", untracked_tile(slots)),
        // T7 is for purchases only.
        Slot::Talents => {
            let talents = abilities(slots, |ability| Mercenary::can_have(ability) && ability != Ability::T7);
            ("talents", vec![heading(msg!("monster-lands-pick-talents")), talents])
        }
        Slot::More => ("more", vec![rare(slots, &MORE), abilities(slots, |ability| ability.family() == Family::Trick)]),
        Slot::ByHand => ("by-hand", outcomes(slots)),
    };
    Block::group("picker", content).class(format!("for-{key}")).known_as(key).flag("data-heir", true)
}

fn heading(text: Message) -> Block {
    Block::text("h2", "", text)
}

fn rare(slots: &Slots, figures: &[Figure]) -> Block {
    let button =
        |&figure: &Figure| Spot::of_figure(figure, slots.battle.figures[figure]).button(slots.field, slots.open);
    Block::group("rare-numbers", figures.iter().map(button))
}

/// `key` tells it from the others, which may have the same name.
fn pick_card(
    key: impl ToString,
    emblem: Block,
    name: impl Into<Arg>,
    detail: impl Into<Arg>,
    intents: Vec<Intent>,
) -> Block {
    let words = Block::new("span", "").holding([Block::text("b", "", name), Block::text("small", "", detail)]);
    bare_button("pick-card", intents).known_as(key.to_string()).holding([emblem, words])
}

fn foes(slots: &Slots) -> Vec<Block> {
    let new = |foe: Foe| {
        let take = slots.answer(&|draft| draft.face(&Battle::against(foe), None));
        pick_card(
            foe,
            Block::picture([pictures::of_foe(&Battle::against(foe))]),
            msg!("monster-lands-new-foe", foe),
            "",
            take,
        )
    };
    let known = |KnownFoe { card, printed }: &KnownFoe| {
        let (picture, values) = (Block::picture([pictures::of_foe(printed)]), foe_name(printed));
        let take = slots.answer(&|draft| draft.face(printed, card.clone()));
        match card {
            Some(card) => {
                let detail = if printed.has_target() { values.into() } else { Arg::from("") };
                pick_card(card.id, picture, &card.name, detail, take)
            }
            None => {
                let numbers = [Figure::Attack].into_iter().chain(Figure::REWARDS);
                let numbers = numbers.map(|figure| (figure, printed.figures[figure])).filter(|(_, number)| *number > 0);
                pick_card(String::from(Plan(*printed)), picture, values, facts(numbers, printed.abilities), take)
            }
        }
    };
    vec![Block::group("picks", Foe::all().map(new).chain(slots.foes.iter().map(known)))]
}

/// The clan's own, and then those that only the box has.
fn mercenaries(slots: &Slots) -> Vec<Block> {
    let send = |mercenary: &Mercenary, own: Option<u32>, kept: Option<&Mercenary>| {
        slots.answer(&|draft| {
            (draft.plan.0, draft.mercenary) = (mercenary.sent_to(draft.plan.0), own);
            (draft.name, draft.card_id) = (kept.map(|kept| kept.name.clone()).unwrap_or_default(), kept.map(Named::id));
        })
    };
    let own = |(position, mercenary): (usize, &Mercenary)| {
        let (id, name) = (slots.roster.id_at(position), mercenary_name(&slots.roster, position));
        let key = format!("own-{}", id.unwrap_or_default());
        pick_card(
            key,
            Block::picture([pictures::of_mercenary(mercenary)]),
            name,
            mercenary_facts(mercenary),
            send(mercenary, id, None),
        )
    };
    let spare = |kept: &Mercenary| {
        pick_card(kept.id(), Block::icon(Icon::BOX), &kept.name, mercenary_facts(kept), send(kept, None, Some(kept)))
    };
    let stranger = send(&Mercenary::default(), None, None);
    let stranger = pick_card("new", Block::icon(Icon::PLUS), msg!("monster-lands-new-mercenary"), "", stranger);
    let picks = Block::group("picks", [stranger]).holding(slots.roster.mercenaries.iter().enumerate().map(own));
    vec![picks.holding(slots.companion.my_box.spare_mercenaries(&slots.roster).map(spare))]
}

fn number(slots: &Slots, figure: Figure) -> Vec<Block> {
    use Figure::{Ammo, Attack, Magic, Persuasion, Strength, WornAmmo};
    let ((least, most), figures) = (figure.range().into_inner(), slots.battle.figures);
    let (least, from) = match figure {
        Figure::Kill => ((figures[Figure::Capture] + 1).min(most), 0),
        Figure::Conquer => (1, 0),
        Figure::Bonus => (least, LOWEST_USUAL_BONUS),
        _ => (least, 0),
    };
    let dice = matches!(figure, Strength | Magic | Persuasion | Attack | Ammo | WornAmmo).then_some(figure);
    let strip = Strip { chosen: Some(figures[figure]), from, dice, ..Strip::new(figure_name(figure), least..=most) };
    let pick = |number| slots.answer(&|draft| draft.set_figure(figure, number));
    vec![heading(msg!("monster-lands-pick", figure)), slots.field.strip(figure, strip, &pick)]
}

fn abilities(slots: &Slots, is_offered: fn(Ability) -> bool) -> Block {
    let set = |ability, is_on| match slots.companion.now.view.is_explaining {
        true => Intent::explain(ability_effect(ability)),
        false => slots.change(&|draft| draft.plan.0.abilities.set(ability, is_on)),
    };
    ability_toggles(is_offered, &|ability| slots.battle.abilities.has(ability), &set)
}

fn traits(slots: &Slots) -> Vec<Block> {
    let row = |name: Message, place: fn(&mut Battle) -> &mut Option<Affinity>| {
        let switch = |affinity| {
            let is_on = *place(&mut { slots.battle }) == Some(affinity);
            let flip = slots.change(&|draft| *place(&mut draft.plan.0) = (!is_on).then_some(affinity));
            toggle(icons::of_affinity(affinity), affinity_title(affinity), is_on, [flip])
        };
        let row = Block::group("affinity-row", [Block::text("small", "", name.clone())]).role("group").named(name);
        row.holding(slots.companion.game.sheets().forge.affinities().map(switch))
    };
    vec![
        row(msg!("monster-lands-monster-affinity"), |battle| &mut battle.monster_affinity),
        row(msg!("monster-lands-land-affinity"), |battle| &mut battle.land_affinity),
        abilities(slots, |ability| ability.family() == Family::Monster),
    ]
}

/// One of the clan's weapons, or any tile that the sheets do not track.
fn weapons(slots: &Slots) -> Vec<Block> {
    let &Companion { game, seat, ref my_box, .. } = slots.companion;
    let arm = |own: Option<OwnWeapon>, untracked: Option<Weapon>, numbers: Tile| {
        slots.answer(&|draft| {
            OF_TILE.into_iter().for_each(|figure| draft.plan.0.figures[figure] = numbers.0[figure]);
            (draft.weapon, draft.plan.0.weapon) = (own, untracked);
        })
    };
    let own = |armament| {
        let held = game.weapon_at(seat, armament).ok()?;
        let numbers = game.lodge().tile(held.ability).or_else(|| my_box.tile(held.ability));
        let weapon = tile_name(slots.companion, held.ability);
        let (key, own, name) = match armament {
            Armament::Stored => {
                (0, OwnWeapon::Stored(held.ability.index()), msg!("monster-lands-stored-weapon", weapon))
            }
            Armament::Path(path) => {
                let id = game.paths(seat)[path].id;
                (id, OwnWeapon::Path(id), msg!("monster-lands-path-weapon", number = path + 1, weapon))
            }
        };
        // A weapon that was written on the sheet by hand has no numbers in the game yet.
        let mut take = arm(Some(own), None, Tile::default());
        take.extend(slots.companion.tile_from_box(held.ability).map(|enter| Intent::play([enter])));
        take.extend(numbers.is_none().then(|| Intent::ask(Question::TileNumbers(held.ability))));
        Some(pick_card(key, Block::picture([pictures::of_weapon(held.side)]), name, tile_numbers(held, numbers), take))
    };
    let untracked = |ability| {
        let numbers = game.lodge().tile(ability).unwrap_or(Tile(my_box.kept_tile(ability).numbers.or_zeros()));
        let take = arm(None, Some(Weapon { ability, side: Side::New }), numbers);
        pick_card(ability, Block::icon(icons::of_ability(ability)), tile_name(slots.companion, ability), "", take)
    };
    let held = (0..game.paths(seat).len()).map(Armament::Path).chain([Armament::Stored]).filter_map(own);
    let none = pick_card(
        "none",
        Block::icon(Icon::CLOSE),
        msg!("monster-lands-no-weapon"),
        "",
        arm(None, None, Tile::default()),
    );
    let mut blocks = vec![Block::group("picks", held).holding([none])];
    blocks.extend((!slots.field.is_lone).then(|| heading(msg!("monster-lands-untracked-tile"))));
    blocks.push(Block::group("picks narrow", Ability::of(Family::Weapon).map(untracked)));
    blocks
}

/// Changing a tile here is only a what-if.
fn untracked_tile(slots: &Slots) -> Vec<Block> {
    let side = |side: Side| {
        let turn = slots.change(&|draft| draft.plan.0.weapon.iter_mut().for_each(|weapon| weapon.side = side));
        let is_on = slots.battle.weapon.is_some_and(|weapon| weapon.side == side);
        toggle(None, msg!("monster-lands-side-title", side), is_on, [turn])
    };
    let sides = Block::group("ability-toggles", Side::all().map(side));
    vec![heading(msg!("monster-lands-tile-for-this-battle")), sides, rare(slots, &OF_TILE)]
}

/// For those who roll at the table. It needs nothing else on the form.
fn outcomes(slots: &Slots) -> Vec<Block> {
    let (&Companion { game, seat, .. }, draft, planned) = (slots.companion, slots.draft, slots.battle);
    let armament = draft.armament(game, seat);
    let is_armed = armament.is_some() || planned.weapon.is_some();
    let (defended, fired) = (is_armed && draft.has_defended, is_armed && !draft.has_held_fire);
    let switch = |icon, label: Message, is_on, flip: fn(&mut Draft)| toggle(icon, label, is_on, [slots.change(&flip)]);
    let uses = [
        switch(Icon::SHIELD, msg!("monster-lands-weapon-defended"), defended, |draft| draft.has_defended ^= true),
        switch(icons::CANNON, msg!("monster-lands-weapon-fired"), fired, |draft| draft.has_held_fire ^= true),
    ];
    let declare = |(foe, goal): (Foe, Option<Goal>)| {
        let battle = if foe == planned.foe { planned } else { planned.with_foe_of(&Battle::against(foe)) };
        let declared = ClanMove::Declare(Outcome { goal, defended, fired }, battle.without_rewards(), armament);
        let moves = slots.field.drafts.with(&|draft| draft.plan.0 = battle).moves(game, seat, declared);
        button(icons::of_outcome(goal), outcome_name(goal), [Intent::play(moves)])
    };
    let is_foe_known = planned.has_target() || draft.foe.is_some();
    let foes = Foe::all().filter(|foe| !is_foe_known || *foe == planned.foe);
    let wins = foes.flat_map(|foe| foe.goals().iter().map(move |goal| (foe, Some(*goal))));
    vec![
        heading(msg!("monster-lands-how-did-it-end")),
        Block::group("ability-toggles", uses.into_iter().filter(|_| is_armed)),
        Block::group("outcomes", wins.chain([(planned.foe, None)]).map(declare)),
    ]
}
