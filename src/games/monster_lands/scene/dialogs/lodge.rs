//! Drawing a weapon's tile, entering its numbers, and buying it.

use crate::drawing::Icon;
use crate::games::monster_lands::my_box::{KeptTile, Numbers};
use crate::games::monster_lands::rules::{
    Ability, CampaignMove, ClanMove, Family, Offer, Opening, Purchase, Refusal, Tile,
};
use crate::games::monster_lands::scene::companion::Companion;
use crate::games::monster_lands::scene::editors::fields::{self, Filled};
use crate::games::monster_lands::scene::pieces::{aside, tile_name};
use crate::games::monster_lands::scene::question::Question;
use crate::games::monster_lands::scene::stored_box;
use crate::games::monster_lands::scene::strip::Strip;
use crate::games::monster_lands::sheet::icons;
use crate::games::monster_lands::words::{ability_effect, ability_label, refusal};
use crate::msg;
use crate::rules::{Events, Game, Keyword};
use crate::scene::widgets::{button, form, problem_line, toggle};
use crate::scene::{Block, Dialog, Intent, Typed};
use crate::words::Message;

const MOST_PERSUASION: i32 = 99;
const DISCOUNT: &str = "discount";
const BY_GATE: &str = "gate";

/// A tile that the bag should not hold is put there first, since the box may differ from our count.
pub fn draw(companion: &Companion) -> Result<Dialog, Message> {
    let drawable = companion.game.lodge().drawable();
    let option = |ability: Ability| {
        let (is_expected, name) = (drawable.contains(&ability), tile_name(companion, ability));
        let label = if is_expected { name } else { msg!("monster-lands-another-copy", name).into() };
        let put_in_bag = (!is_expected).then_some(CampaignMove::Bag(ability, 1));
        let draw = Intent::play(put_in_bag.into_iter().chain([CampaignMove::Draw(ability)]));
        button(icons::of_ability(ability), label, [Intent::Close, draw])
    };
    if drawable.is_empty() {
        return Err(refusal(&Refusal::NoDrawDue));
    }
    Ok(Dialog::new(msg!("monster-lands-which-tile"), [Block::group("menu", Ability::of(Family::Weapon).map(option))]))
}

/// `then` goes on with whatever needed them.
pub fn tile_numbers(companion: &Companion, ability: Ability, typed: &Typed, then: Option<Intent>) -> Dialog {
    let kept = companion.my_box.kept_tile(ability);
    let in_game = companion.game.lodge().tile(ability).map(|tile| Numbers::of(&tile.0, &Tile::FIGURES));
    let Filled { fields, value } = fields::numbers(typed, &in_game.unwrap_or(kept.numbers), &Tile::FIGURES);
    let entered = value.map(|numbers| KeptTile { numbers, ..kept });
    let lacks_price = fields::has_tried(typed) && entered.as_ref().is_some_and(|tile| tile.for_sale().is_none());
    let save = entered.and_then(|entered| {
        let play = Intent::play([CampaignMove::Tile(ability, entered.for_sale()?, entered.name.clone())]);
        let keep = || stored_box::changed(companion.now.library, |my_box| my_box.set_tile(ability, entered));
        Some(
            [Some(Intent::Close), fields::is_for_box(typed).then(keep).flatten(), Some(play), then]
                .into_iter()
                .flatten()
                .collect(),
        )
    });
    let below =
        vec![problem_line(lacks_price.then_some(msg!("monster-lands-price-missing"))), fields::keep_in_box(typed)];
    let fields = [vec![aside(ability_effect(ability))], fields, below].concat();
    let form = form(fields, msg!("save"), save.unwrap_or(vec![fields::try_in_vain()]));
    Dialog::new(tile_name(companion, ability), [form])
}

/// Numbers that only "my box" has are entered into the game by the same tap that pays. If neither has a price, it asks.
pub fn purchase(companion: &Companion, offer: Offer, by_gate: bool, typed: &Typed) -> Result<Dialog, Message> {
    let (mut game, ability) = (companion.game.clone(), offer.ability);
    if game.lodge().on_offer() != Some(offer) {
        return Err(msg!("monster-lands-offer-taken"));
    }
    let enter_numbers = companion.tile_from_box(ability);
    if enter_numbers.is_none() && game.lodge().tile(ability).is_none() {
        return Ok(tile_numbers(companion, ability, typed, Some(Intent::ask(Question::Purchase { offer, by_gate }))));
    }
    enter_numbers.iter().try_for_each(|mv| game.apply(mv, &mut Events::ignored())).map_err(|why| refusal(&why))?;

    let (roster, mut switches) = (game.roster(companion.seat), Vec::new());
    let mut switch = |is_offered: bool, name, icon: Icon, label: Message, is_usual| {
        let is_on = is_offered && fields::is_on(typed, name, is_usual);
        switches.extend(is_offered.then(|| toggle(icon, label, is_on, [fields::switch(name, !is_on)])));
        is_on
    };
    let [with_t7, by_l2] = [Ability::T7, Ability::L2]
        .map(|own| switch(roster.has(own), own.word(), icons::of_ability(own), ability_label(own), own == Ability::T7));
    let has_gate = by_gate || companion.can(Opening::Gate);
    let by_gate = switch(has_gate, BY_GATE, icons::GATE, msg!("monster-lands-buy-by-gate"), by_gate);
    let discount = typed.get(DISCOUNT).and_then(|total| total.parse().ok()).filter(|_| !by_gate).unwrap_or(0);
    let terms = Purchase { discount, with_t7, by_l2, by_gate, replacing: companion.clan.stored().is_some() };

    let buy = companion.own(ClanMove::Buy(terms));
    let price = game.check(&buy).and_then(|()| game.lodge().price(terms)).map_err(|why| refusal(&why));
    let pay = match price {
        Ok(price) => Block::text("button", "button primary", msg!("monster-lands-pay-price", price))
            .on_tap([Intent::Close, Intent::play(enter_numbers.into_iter().chain([buy]))]),
        Err(_) => Block::text("button", "button primary", msg!("monster-lands-pay")),
    };
    let pay = pay.state("aria-disabled", price.is_err());
    let label = msg!("monster-lands-persuasion-total");
    let strip = Strip { rows: 2, chosen: Some(discount.into()), ..Strip::new(label.clone(), 0..=MOST_PERSUASION) };
    let strip = strip.in_dialog(typed, &|total| vec![Intent::type_in(DISCOUNT, total)]);
    // The Gate takes no Persuasion dice.
    let mut blocks = if by_gate { Vec::new() } else { vec![aside(label), strip] };
    blocks.push(Block::group("ability-toggles", switches));
    blocks.extend(terms.replacing.then(|| aside(msg!("monster-lands-buy-replaces"))));
    blocks.extend([problem_line(price.err()), Block::group("actions", [pay])]);
    Ok(Dialog::new(msg!("monster-lands-buy-title", name = tile_name(companion, ability)), blocks))
}
