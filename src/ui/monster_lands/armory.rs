//! Heavy weapons outside a battle: the Lodge's offer, a clan's store, and those that are out.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::refereed::{Asking, Desk};
use super::stored_box;
use super::tile::tile;
use crate::play::Session;
use crate::rules::monster_lands::{
    Ability, Campaign, CampaignMove, ClanMove, FULL_TABLE, Family, Figure, Place, Purchase, Side, Weapon,
};
use crate::rules::{Events, Game, Seat};
use crate::ui::parts::{button, dialog, icon, icon_button, number_field, toggle, typed_number};
use crate::words::counted;
use crate::words::monster_lands::{ability_label, refusal};

const MOST_PERSUASION: u16 = 99;

pub fn lodge(desk: Desk, game: &Campaign) -> AnyView {
    let lodge = game.lodge();
    let content = match lodge.offer {
        Some(ability) => {
            let numbers = lodge.tile(ability).or_else(|| stored_box::peek(desk.keeper).tile(ability));
            let label =
                numbers.map_or("Enter its numbers".to_owned(), |tile| format!("Buy: {} gold", tile.0[Figure::Price]));
            let buy = move || desk.ask(if numbers.is_some() { Asking::Purchase } else { Asking::Numbers(ability) });
            view! {
                {tile(Weapon { ability, side: Side::New }, numbers)}
                {button("coin", label, buy)}
                {numbers.map(|_| icon_button("pencil", "Correct the tile's numbers", move || desk.ask(Asking::Numbers(ability))))}
            }
            .into_any()
        }
        None if lodge.drawable().is_empty() || game.is_over() => {
            view! { <p class="aside">"No weapon is on offer."</p> }.into_any()
        }
        None => view! {
            {button("cannon", "Enter the tile drawn", move || desk.ask(Asking::Draw))}
            {button("dice", "Draw for us", move || desk.table.change(&mut Session::roll))}
        }
        .into_any(),
    };
    view! { <section class="sheet lodge" aria-label="Hunter's Lodge"><h2 class="region-title">"Hunter's Lodge"</h2><div class="actions">{content}</div></section> }.into_any()
}

/// The stored weapon and those on Paths, each with what can be done with it.
pub fn store(desk: Desk, game: &Campaign, seat: Seat) -> AnyView {
    let stored = game.sheets().clans[seat.index()].stored();
    let drawn = |weapon: Weapon| tile(weapon, game.lodge().tile(weapon.ability));
    let act = |label: &str, mv| button("", label, move || desk.play(mv));
    let in_store = match stored {
        Some(weapon) => view! { {drawn(weapon)}{act("To a Land", ClanMove::Deploy(Place::Land))}{act("To the Entrance", ClanMove::Deploy(Place::Entrance))} }.into_any(),
        None => view! { {icon("cannon")}<p class="aside">"No weapon in store"</p> }.into_any(),
    };
    let out = game.paths(seat).iter().enumerate().map(|(index, path)| {
        view! {
            <div class="actions">
                <small>{format!("Path {}, {}", index + 1, path.place)}</small>
                {drawn(path.weapon)}
                {act(if stored.is_some() { "Keep this one" } else { "Bring home" }, ClanMove::Return { path: index, replacing: stored.is_some() })}
                {act("Discard", ClanMove::Scrap(index))}
            </div>
        }
    });
    view! { <div class="weapons"><div class="actions">{in_store}</div>{out.collect_view()}</div> }.into_any()
}

/// A tile that the bag should not hold is put there first, since the box may differ from our count.
pub fn draw_dialog(desk: Desk, game: &Campaign) -> AnyView {
    let drawable = game.lodge().drawable();
    let option = |ability: Ability| {
        let is_expected = drawable.contains(&ability);
        let label = format!("{ability} {}{}", ability_label(ability), if is_expected { "" } else { " (another copy)" });
        let moves = [(!is_expected).then_some(CampaignMove::Bag(ability, 1)), Some(CampaignMove::Draw(ability))];
        button("", label, move || desk.play_all(moves.iter().flatten()))
    };
    let options = Ability::of(Family::Weapon).map(option).collect_view();
    dialog("Which tile came out?", move || desk.close(), view! { <div class="menu">{options}</div> }.into_any())
}

pub fn purchase_dialog(desk: Desk, game: &Campaign, seat: Seat) -> Option<AnyView> {
    let ability = game.lodge().offer?;
    let from_box = stored_box::peek(desk.keeper).tile(ability).filter(|_| game.lodge().tile(ability).is_none());
    let numbers = from_box.map(|tile| CampaignMove::Tile(ability, tile));
    let mut priced = game.clone();
    numbers.iter().try_for_each(|mv| priced.apply(mv, &mut Events::ignored())).ok()?;

    let replacing = game.sheets().clans[seat.index()].stored().is_some();
    let (purchase, discount) = (RwSignal::new(Purchase { replacing, ..Purchase::default() }), RwSignal::new(Some(0)));
    let persuade = move |typed: &str| {
        discount.set(if typed.trim().is_empty() { Some(0) } else { typed_number(typed, MOST_PERSUASION) });
    };
    let way = |label: &str, place: fn(&mut Purchase) -> &mut bool| {
        toggle(
            label.to_owned(),
            "",
            Box::new(move || *place(&mut purchase.get())),
            Box::new(move || *place(&mut purchase.write()) ^= true),
        )
    };
    let terms = move || discount.get().map(|discount| Purchase { discount, ..purchase.get() });
    let (names, gate) = (
        desk.table.names(),
        (game.sheets().clans.len() == FULL_TABLE).then(|| way("By the Second Gate", |purchase| &mut purchase.by_gate)),
    );
    let quote = Memo::new(move |_| {
        let terms = terms().ok_or_else(String::new)?;
        priced
            .check(&CampaignMove::Clan(seat, ClanMove::Buy(terms)))
            .and_then(|()| priced.lodge().price(terms))
            .map_err(|why| refusal(&why, &names))
    });
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(terms) = untrack(terms).filter(|_| quote.read_untracked().is_ok()) {
            desk.play_all(numbers.iter().chain([&CampaignMove::Clan(seat, ClanMove::Buy(terms))]));
        }
    };
    let form = view! {
        <form on:submit=submit>
            {number_field("Persuasion dice, in total".to_owned(), MOST_PERSUASION, String::new(), Box::new(persuade))}
            <div class="toggles">{way("T7: 4 cheaper", |purchase| &mut purchase.with_t7)}{way("L2: free", |purchase| &mut purchase.by_l2)}{gate}</div>
            {replacing.then(|| view! { <p class="aside">"The weapon in your store will be discarded."</p> })}
            <p class="problem" role="alert">{move || quote.get().err()}</p>
            <div class="actions"><button class="button primary">{move || quote.get().map_or("Pay".to_owned(), |price| format!("Pay {}", counted(price, "gold", "gold")))}</button></div>
        </form>
    };
    Some(dialog(format!("Buy {ability}"), move || desk.close(), form.into_any()))
}
