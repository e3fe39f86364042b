//! The sheet with a referee: taps become moves, and the rules do the marking.

use std::sync::Arc;

use leptos::prelude::*;

use super::hand::Hand;
use crate::drawing::Target;
use crate::games::kingdom::rules::{Good, HouseRules, Kingdom, KingdomMove, Realm, SeatMove, SheetCell, Stage};
use crate::games::kingdom::sheet::breakdown;
use crate::games::kingdom::sheet::taps::{self, Offer};
use crate::games::kingdom::sheet::{LAYOUTS, RealmSheet, icons};
use crate::games::kingdom::words;
use crate::play::Command;
use crate::rules::Game;
use crate::rules::pencil::{Cell, Marked};
use crate::ui::controls::{Button, Dialog};
use crate::ui::icon::Icon;
use crate::ui::in_play::{FrameOptions, GameFrame, InPlay, LastRoll, Step, Tab};
use crate::ui::shared_dice::{self, TableCaption};
use crate::ui::sheet::{SharedSheet, SheetView};
use crate::{msg, t};

#[component]
pub fn RefereedGame(play: InPlay, game: Memo<Kingdom>) -> impl IntoView {
    let seat = play.view.seat;
    let realm = Memo::new(move |_| game.read().realm(seat.get()).copied().unwrap_or(Realm::new(HouseRules::default())));
    let take_offer = Callback::new(move |offer: Offer| {
        let moves = offer.moves().into_iter().map(|mv| KingdomMove::Seat(seat.get_untracked(), mv).to_string());
        play.send(Command::Tap(moves.collect()));
    });

    let ways_to_pay = RwSignal::new(Vec::new());
    let on_tap = Callback::new(move |target: Target| {
        let Some(cell) = SheetCell::from_name(&target.cell) else { return };
        let (player, realm) = (seat.get_untracked(), realm.get_untracked());
        let offers: Vec<_> = taps::offers_at(&realm, cell).collect();
        match (&offers[..], taps::refusal_at(&realm, cell).filter(|_| !game.read_untracked().is_over())) {
            _ if play.is_bot(player) => play.view.refuse(msg!("bot-plays-itself", player)),
            ([], Some(why)) => play.view.refuse(words::refusal(why)),
            ([], None) => play.view.explain(words::rule_of(cell)),
            ([only], _) => take_offer.run(*only),
            _ => ways_to_pay.set(offers),
        }
    });
    let payment = move || {
        let offers = Some(ways_to_pay.get()).filter(|offers| !offers.is_empty())?;
        Some(view! { <PaymentDialog offers on_choose=take_offer on_close=move || ways_to_pay.set(Vec::new()) /> })
    };

    let sheet = Signal::derive(move || -> SharedSheet {
        Arc::new(RealmSheet::refereed(&game.read(), seat.get(), &play.players(), play.is_played_here(seat.get())))
    });
    let marks = Memo::new(move |_| *realm.read().sheet());

    let prompt = Signal::derive(move || match seat.get() {
        seat if play.is_bot(seat) && realm.read().stage() != Stage::Done => msg!("kingdom-prompt-bot-waits"),
        seat => words::prompt(&game.read(), seat),
    });
    let warnings = Signal::derive(move || words::warnings(&game.read(), seat.get()));
    let tabs = Memo::new(move |_| game.read().realms().map(|(_, realm)| tab(realm)).collect::<Vec<_>>());
    let step = Signal::derive(move || Step {
        label: msg!("done"),
        moves: vec![KingdomMove::Seat(seat.get(), SeatMove::Done).to_string()],
        legal: realm.read().check(SeatMove::Done).is_ok(),
    });
    let breakdown = Signal::derive(move || breakdown(&game.read().marks().0));
    let asks_last_round = RwSignal::new(false);
    let options = shared_dice::frame_options(play, asks_last_round, || Box::pin(super::kingdom_experts_score()))
        .unwrap_or_else(|| FrameOptions {
            menu: ViewFn::from(move || view! { <CallTheEnd play game /> }),
            ..FrameOptions::default()
        });
    let (dice, hand) = (view! { <LastRoll play count=2 /> }.into_any(), view! { <Hand marks /> }.into_any());
    view! {
        <GameFrame play dice hand prompt warnings tabs step breakdown options>
            <TableCaption play asks_last_round />
            <SheetView play layouts=&LAYOUTS sheet on_tap />
            {payment}
        </GameFrame>
    }
}

fn tab(realm: &Realm) -> Tab {
    let is_done = realm.stage() == Stage::Done;
    Tab { is_done, is_due: !is_done, ..Tab::with_score(realm.sheet().score().total()) }
}

/// An entry of the menu, for when someone plays along on paper or on another device.
#[component]
fn CallTheEnd(play: InPlay, game: Memo<Kingdom>) -> impl IntoView {
    let can_end =
        game.with_untracked(|game| !game.is_end_called() && !game.is_over()) && play.may_ask_for(&KingdomMove::End);
    can_end.then(|| view! { <Button icon=Icon::FLAG label=t!("kingdom-someone-ended") on_tap=move || play.tap(KingdomMove::End) /> })
}

#[component]
fn PaymentDialog(
    offers: Vec<Offer>,
    on_choose: Callback<Offer>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let button = move |offer: Offer| {
        let good = if offer.price.food > 0 { Good::Food } else { Good::Gem };
        let choose = move || {
            on_choose.run(offer);
            on_close.run(());
        };
        view! { <Button icon=icons::of_good(good) label=words::price(offer.price).text() on_tap=choose /> }
    };
    view! {
        <Dialog title=t!("kingdom-pay-with") on_close>
            <div class="actions even">{offers.into_iter().map(button).collect_view()}</div>
        </Dialog>
    }
}
