//! Drawing a weapon's tile, entering its numbers, and buying it.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::games::monster_lands::rules::{Ability, CampaignMove, ClanMove, FULL_TABLE, Family, Purchase, Tile};
use crate::games::monster_lands::ui::companion::Companion;
use crate::games::monster_lands::ui::figure_fields::{FigureFields, TypedFigures};
use crate::games::monster_lands::ui::stored_box;
use crate::games::monster_lands::words::{ability_name, refusal};
use crate::rules::{Events, Game};
use crate::ui::controls::{Button, Dialog, Form, NumberField, Toggle, typed_number};
use crate::{msg, t};

const MOST_PERSUASION: u16 = 99;

/// A tile that the bag should not hold is put there first, since the box may differ from our count.
#[component]
pub fn DrawDialog(companion: Companion, on_close: Callback<()>) -> impl IntoView {
    let drawable = companion.game.read_untracked().lodge().drawable();
    let option = move |ability: Ability| {
        let is_expected = drawable.contains(&ability);
        let label = if is_expected { ability_name(ability) } else { msg!("monster-lands-another-copy", ability) };
        let draw = move || {
            let put_in_bag = (!is_expected).then_some(CampaignMove::Bag(ability, 1));
            companion.tap_all(put_in_bag.into_iter().chain([CampaignMove::Draw(ability)]));
        };
        view! { <Button label on_tap=draw /> }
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
    let known = game.read_untracked().lodge().tile(ability).or_else(|| stored_box::peek(library).tile(ability));
    let typed = TypedFigures::new(&known.unwrap_or_default().0);
    let save = move || {
        if let Some(tile) = untrack(|| typed.figures(&Tile::FIGURES)).map(Tile) {
            stored_box::change(library, |my_box| my_box.set_tile(ability, Some(tile)));
            companion.tap_all([CampaignMove::Tile(ability, tile)]);
        }
    };
    view! {
        <Dialog title=t!("monster-lands-tile-title", ability) on_close>
            <Form action=t!("save") on_submit=save>
                <p class="aside">{t!("monster-lands-tile-note", ability)}</p>
                <FigureFields typed figures=&Tile::FIGURES />
            </Form>
        </Dialog>
    }
}

/// Numbers that only "my box" has are entered into the game by the same tap that pays.
#[component]
pub fn PurchaseDialog(companion: Companion, on_close: Callback<()>) -> impl IntoView {
    let (mut game, seat) = (companion.game.get_untracked(), companion.seat());
    let ability = game.lodge().offer?;
    let from_box = stored_box::peek(companion.library).tile(ability).filter(|_| game.lodge().tile(ability).is_none());
    let enter_numbers = from_box.map(|tile| CampaignMove::Tile(ability, tile));
    enter_numbers.iter().try_for_each(|mv| game.apply(mv, &mut Events::ignored())).ok()?;

    let has_gate = game.sheets().clans.len() == FULL_TABLE;
    let replacing = game.sheets().clans[seat.index()].stored().is_some();
    let (purchase, discount) = (RwSignal::new(Purchase { replacing, ..Purchase::default() }), RwSignal::new(Some(0)));
    let persuade = Callback::new(move |typed: String| {
        discount.set(if typed.trim().is_empty() { Some(0) } else { typed_number(&typed, MOST_PERSUASION) });
    });
    let terms = move || discount.get().map(|discount| Purchase { discount, ..purchase.get() });
    let buy = move |terms| CampaignMove::Clan(seat, ClanMove::Buy(terms));
    // It is `None` while the discount's own field shows a problem.
    let price = Memo::new(move |_| {
        let terms = terms()?;
        Some(game.check(&buy(terms)).and_then(|()| game.lodge().price(terms)).map_err(|why| refusal(&why)))
    });
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let (Some(terms), Some(Ok(_))) = (untrack(terms), price.get_untracked()) {
            companion.tap_all(enter_numbers.clone().into_iter().chain([buy(terms)]));
        }
    };

    let switch = move |label: String, flag: fn(&mut Purchase) -> &mut bool| {
        let is_on = Signal::derive(move || *flag(&mut purchase.get()));
        let flip = move || *flag(&mut purchase.write()) ^= true;
        view! { <Toggle label is_on on_tap=flip /> }
    };
    let problem = move || price.get()?.err().map(|why| why.with_names(&companion.play.players()).text());
    let action = move || match price.get() {
        Some(Ok(price)) => t!("monster-lands-pay-price", price),
        _ => t!("monster-lands-pay"),
    };
    Some(view! {
        <Dialog title=t!("monster-lands-buy-title", ability) on_close>
            <form on:submit=submit>
                <NumberField label=t!("monster-lands-persuasion-total") most=MOST_PERSUASION on_input=persuade />
                <div class="toggles">
                    {switch(t!("monster-lands-buy-with-t7"), |purchase| &mut purchase.with_t7)}
                    {switch(t!("monster-lands-buy-by-l2"), |purchase| &mut purchase.by_l2)}
                    {has_gate.then(|| switch(t!("monster-lands-buy-by-gate"), |purchase| &mut purchase.by_gate))}
                </div>
                {replacing.then(|| view! { <p class="aside">{t!("monster-lands-buy-replaces")}</p> })}
                <p class="problem" role="alert">
                    {problem}
                </p>
                <div class="actions">
                    <button class="button primary">{action}</button>
                </div>
            </form>
        </Dialog>
    })
}
