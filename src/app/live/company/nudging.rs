//! Waiting for a friend who is away: nudging them, and being offered notices.

use leptos::prelude::*;

use crate::app::live::calls::{self, explain};
use crate::app::live::link::Link;
use crate::app::live::table::TablePage;
use crate::app::notices;
use crate::browser::http::sleep;
use crate::live::{Fault, Nudged};
use crate::rules::Seat;
use crate::scene::{Holder, frame};
use crate::ui::controls::Button;
use crate::ui::in_play::InPlay;
use crate::ui::task::Task;
use crate::words::{Message, isolated, player_name};
use crate::{msg, t};

/// A friend whose screen has locked for a moment is not away.
const MILLISECONDS_BEFORE_OFFERING: u32 = 3000;

/// The seats that the table waits for, whose players are away.
pub fn absent_friends(play: InPlay) -> Memo<Vec<Seat>> {
    play.memo(|now, scene| {
        let is_absent = |seat: &Seat| {
            let is_away = now.table().is_some_and(|table| table.holders.get(seat.index()) == Some(&Holder::Away));
            is_away && scene.tabs[seat.index()].is_due && now.session.header().seats()[seat.index()].phone.is_some()
        };
        Seat::all(scene.tabs.len()).filter(is_absent).collect()
    })
}

/// The first time that a move of this phone's leaves it waiting for one of them, and so never on arrival.
pub fn offer_notices(table: TablePage, play: InPlay) {
    let (absent, is_own_turn, offer) = (absent_friends(play), play.memo(frame::is_own_turn), notices::Offer::get());
    let is_waiting = Memo::new(move |_| table.link.has_played.get() && !is_own_turn.get() && !absent.read().is_empty());
    let waiting = Task::new();
    Effect::new(move || match is_waiting.get() {
        true => waiting.start(async move {
            sleep(MILLISECONDS_BEFORE_OFFERING).await;
            offer.make().await;
        }),
        false => {
            waiting.stop();
            offer.withdraw();
        }
    });
}

/// What came of it takes the button's place.
#[component]
pub fn NudgeButton(link: Link, seat: Seat, #[prop(optional)] is_named: bool) -> impl IntoView {
    let player = isolated(&player_name(&link.session.read_untracked().header().given_names(), seat));
    let label = if is_named { t!("nudge-player", player = &player) } else { t!("nudge") };
    let (player, outcome, sending) = (StoredValue::new(player), RwSignal::new(None::<Message>), Task::new());
    let nudge = move || {
        let Some(pass) = link.pass.get_untracked().filter(|_| !sending.is_running()) else { return };
        sending.start(async move {
            let player = player.get_value();
            outcome.set(Some(match calls::nudge(link.at, &pass, seat).await {
                Ok(Nudged { is_sent }) => msg!("nudge-outcome", player, is_sent),
                Err(Fault::TooFast) => msg!("nudge-too-soon", player),
                Err(fault) => explain(fault),
            }));
        });
    };
    view! {
        {move || outcome.read().is_none().then(|| view! { <Button label=label.clone() on_tap=nudge /> })}
        <span class="aside" role="status" prop:textContent=move || outcome.get().map(String::from)></span>
    }
}
