//! Drawing a weapon's tile, entering its numbers, and buying it.

use leptos::prelude::*;

use crate::games::monster_lands::my_box::{KeptTile, Numbers};
use crate::games::monster_lands::rules::{Ability, CampaignMove, ClanMove, Family, Opening, Purchase, Tile};
use crate::games::monster_lands::sheet::icons;
use crate::games::monster_lands::ui::companion::Companion;
use crate::games::monster_lands::ui::editors::{NumberFields, TypedNumbers};
use crate::games::monster_lands::ui::stored_box;
use crate::games::monster_lands::ui::strip::NumberStrip;
use crate::games::monster_lands::ui::tile::tile_name;
use crate::games::monster_lands::words::{ability_effect, ability_label, refusal};
use crate::rules::{Events, Game};
use crate::t;
use crate::ui::controls::{Button, Checkbox, Dialog, Form, Toggle};
use crate::ui::icon::Icon;

const MOST_PERSUASION: i32 = 99;

/// A tile that the bag should not hold is put there first, since the box may differ from our count.
#[component]
pub fn DrawDialog(companion: Companion, on_close: Callback<()>) -> impl IntoView {
    let drawable = companion.game.read_untracked().lodge().drawable();
    let option = move |ability: Ability| {
        let (is_expected, name) = (drawable.contains(&ability), tile_name(companion.library, ability));
        let label = if is_expected { name } else { t!("monster-lands-another-copy", name) };
        let draw = move || {
            let put_in_bag = (!is_expected).then_some(CampaignMove::Bag(ability, 1));
            companion.tap_all(put_in_bag.into_iter().chain([CampaignMove::Draw(ability)]));
        };
        view! { <Button icon=icons::of_ability(ability) label on_tap=draw /> }
    };
    view! {
        <Dialog title=t!("monster-lands-which-tile") on_close>
            <div class="menu">{Ability::of(Family::Weapon).map(option).collect_view()}</div>
        </Dialog>
    }
}

#[component]
pub fn TileNumbersDialog(companion: Companion, ability: Ability, on_close: Callback<()>) -> impl IntoView {
    let Companion { game, library, .. } = companion;
    let kept = stored_box::peek(library).kept_tile(ability);
    let in_game = game.read_untracked().lodge().tile(ability).map(|tile| Numbers::of(&tile.0, &Tile::FIGURES));
    let (typed, is_for_box) = (TypedNumbers::new(&in_game.unwrap_or(kept.numbers)), RwSignal::new(false));
    let lacks_price = RwSignal::new(false);
    let save = move || {
        let Some(numbers) = untrack(|| typed.numbers(&Tile::FIGURES)) else { return };
        let entered = KeptTile { numbers, ..kept.clone() };
        let Some(tile) = entered.for_sale() else { return lacks_price.set(true) };
        if is_for_box.get_untracked() {
            stored_box::change(library, |my_box| my_box.set_tile(ability, entered));
        }
        companion.tap_all([CampaignMove::Tile(ability, tile)]);
    };
    view! {
        <Dialog title=tile_name(library, ability) on_close>
            <Form action=t!("save") on_submit=save>
                <p class="aside">{ability_effect(ability).text()}</p>
                <NumberFields typed figures=&Tile::FIGURES />
                <p class="problem" role="alert">
                    {move || lacks_price.get().then(|| t!("monster-lands-price-missing"))}
                </p>
                <Checkbox
                    name=t!("monster-lands-keep-in-box")
                    detail=t!("monster-lands-keep-in-box-detail")
                    checked=is_for_box
                />
            </Form>
        </Dialog>
    }
}

/// Numbers that only "my box" has are entered into the game by the same tap that pays. If neither has a price, it asks.
#[component]
pub fn PurchaseDialog(companion: Companion, by_gate: bool, on_close: Callback<()>) -> impl IntoView {
    let (mut game, seat) = (companion.game.get_untracked(), companion.seat());
    let ability = game.lodge().offer?;
    let from_box = stored_box::peek(companion.library).tile(ability).filter(|_| game.lodge().tile(ability).is_none());
    let enter_numbers = from_box.map(|tile| CampaignMove::Tile(ability, tile));
    enter_numbers.iter().try_for_each(|mv| game.apply(mv, &mut Events::ignored())).ok()?;
    if game.lodge().tile(ability).is_none() {
        return Some(view! { <TileNumbersDialog companion ability on_close /> }.into_any());
    }

    let (roster, has_gate) = (game.roster(seat), companion.openings.read_untracked().contains(&Opening::Gate));
    let (with_t7, has_l2) = (roster.has(Ability::T7), roster.has(Ability::L2));
    let replacing = game.sheets().clans[seat.index()].stored().is_some();
    let terms = RwSignal::new(Purchase { replacing, by_gate, with_t7, ..Purchase::default() });
    let buy = move |terms| CampaignMove::Clan(seat, ClanMove::Buy(terms));
    let price = Memo::new(move |_| {
        let terms = terms.get();
        game.check(&buy(terms)).and_then(|()| game.lodge().price(terms)).map_err(|why| refusal(&why))
    });
    let pay = move |_| {
        if price.read_untracked().is_ok() {
            companion.tap_all(enter_numbers.clone().into_iter().chain([buy(terms.get_untracked())]));
        }
    };

    let switch = move |icon: Icon, label: String, flag: fn(&mut Purchase) -> &mut bool| {
        let is_on = Signal::derive(move || *flag(&mut terms.get()));
        view! { <Toggle icon label is_on on_tap=move || *flag(&mut terms.write()) ^= true /> }
    };
    let by_ability = move |ability, flag| switch(icons::of_ability(ability), ability_label(ability).text(), flag);
    let problem = move || price.get().err().map(|why| why.with_names(&companion.play.players()).text());
    let action =
        move || price.get().map_or_else(|_| t!("monster-lands-pay"), |price| t!("monster-lands-pay-price", price));
    let discount = Signal::derive(move || i32::from(terms.read().discount));
    let on_pick = Callback::new(move |total: i32| terms.write().discount = total as u16);
    let dialog = view! {
        <Dialog title=t!("monster-lands-buy-title", name = tile_name(companion.library, ability)) on_close>
            <p class="aside">{t!("monster-lands-persuasion-total")}</p>
            <NumberStrip
                label=t!("monster-lands-persuasion-total")
                range=0..=MOST_PERSUASION
                rows=2
                chosen=discount
                on_pick
            />
            <div class="ability-toggles">
                {with_t7.then(|| by_ability(Ability::T7, |terms| &mut terms.with_t7))}
                {has_l2.then(|| by_ability(Ability::L2, |terms| &mut terms.by_l2))}
                {has_gate.then(|| switch(icons::GATE, t!("monster-lands-buy-by-gate"), |terms| &mut terms.by_gate))}
            </div>
            {replacing.then(|| view! { <p class="aside">{t!("monster-lands-buy-replaces")}</p> })}
            <p class="problem" role="alert">
                {problem}
            </p>
            <div class="actions">
                <button class="button primary" aria-disabled=move || price.read().is_err().to_string() on:click=pay>
                    {action}
                </button>
            </div>
        </Dialog>
    };
    Some(dialog.into_any())
}
