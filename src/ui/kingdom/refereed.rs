//! The sheet with a referee: taps become moves, and the rules do the marking.

use leptos::prelude::*;

use super::board::{Board, Offer, Shown};
use super::{hand, sheet, tables, taps};
use crate::rules::kingdom::{Good, HouseRules, Kingdom, KingdomMove, Place, Realm, SeatMove, SheetCell, Stage};
use crate::rules::pencil::Marked;
use crate::rules::{Game, Keyword};
use crate::ui::parts::{button, dialog};
use crate::ui::table::{Frame, Step, Tab, Table, last_roll};
use crate::words::kingdom as words;
use crate::words::plays_itself;

pub fn view(table: Table, game: Memo<Kingdom>) -> AnyView {
    let realm =
        Memo::new(move |_| game.read().realm(table.seat.get()).copied().unwrap_or(Realm::new(HouseRules::default())));
    let for_seat = move |mv| KingdomMove::Seat(table.seat.get_untracked(), mv).to_string();
    let play = move |offer: Offer| match (offer.mv, offer.cell) {
        (SeatMove::Defend, SheetCell::Attacks(border)) => {
            table.tap_all(&[SeatMove::Defend, SeatMove::Take(Place::Defense(border))].map(for_seat));
        }
        (mv, _) => table.tap(for_seat(mv)),
    };

    let ways_to_pay = RwSignal::new(Vec::new());
    let on_tap = Callback::new(move |(cell, _)| {
        let realm = realm.get_untracked();
        let offers: Vec<_> = taps::offers_at(&realm, cell).collect();
        match (&offers[..], taps::refusal_at(&realm, cell).filter(|_| !game.read_untracked().is_over())) {
            _ if table.is_bot(table.seat.get_untracked()) => {
                table.refuse(plays_itself(&table.names(), table.seat.get_untracked()))
            }
            ([], Some(why)) => table.refuse(words::refusal(why, &table.names())),
            ([], None) => table.explain(words::rule_of(cell)),
            ([only], _) => play(*only),
            _ => ways_to_pay.set(offers),
        }
    });
    let cells = SheetCell::all();
    let snapshot = move || {
        let (realm, is_open) = (realm.get(), table.is_played_here(table.seat.get()));
        let offers = cells.iter().filter(|_| is_open).filter_map(|cell| taps::offers_at(&realm, *cell).next());
        let dice = (!matches!(realm.stage(), Stage::Starting | Stage::Done)).then(|| realm.dice());
        Shown::new(*realm.sheet(), dice, offers.collect())
    };
    let board = Board::new(table, on_tap, Box::new(snapshot));
    let name = table.viewed_name();
    let call_the_end = move || {
        let can_end = !table.session.read_untracked().header().has_shared_dice()
            && game.with_untracked(|game| !game.is_end_called() && !game.is_over());
        can_end.then(|| button("flag", "Someone else ended the game", move || table.tap(KingdomMove::End)))
    };

    tables::with_shared_dice(Frame {
        table,
        sheets: view! { {sheet::sheet(board, name, true)}{move || payment_dialog(ways_to_pay, play)} }.into_any(),
        dice: last_roll(table, 2),
        hand: hand::hand(board, None),
        prompt: Signal::derive(move || match table.seat.get() {
            seat if table.is_bot(seat) && realm.read().stage() != Stage::Done => words::BOT_WAITS.to_owned(),
            seat => words::prompt(&game.read(), seat, &table.names()),
        }),
        warnings: Signal::derive(move || words::warnings(&game.read(), &realm.read(), &table.names())),
        tabs: Memo::new(move |_| game.read().realms().map(|(_, realm)| tab(realm)).collect()).into(),
        step: Signal::derive(move || Step {
            label: "Done",
            notation: KingdomMove::Seat(table.seat.get(), SeatMove::Done).to_string(),
            legal: realm.read().check(SeatMove::Done).is_ok(),
        }),
        breakdown: Signal::derive(move || sheet::breakdown(&game.read().marks().0)),
        menu: call_the_end.into(),
    })
    .view()
}

fn tab(realm: &Realm) -> Tab {
    let is_done = realm.stage() == Stage::Done;
    Tab { is_done, is_due: !is_done, ..Tab::with_score(realm.sheet().score().total()) }
}

fn payment_dialog(ways: RwSignal<Vec<Offer>>, play: impl Fn(Offer) + Copy + 'static) -> Option<AnyView> {
    let offers = ways.get();
    let close = move || ways.set(Vec::new());
    let way = |offer: &Offer| {
        let (offer, good) = (*offer, if offer.price.food > 0 { Good::Food } else { Good::Gem });
        button(good.word(), words::price(offer.price), move || {
            play(offer);
            close();
        })
    };
    let buttons = view! { <div class="actions even">{offers.iter().map(way).collect_view()}</div> };
    (!offers.is_empty()).then(|| dialog("Pay with", close, buttons.into_any()))
}
