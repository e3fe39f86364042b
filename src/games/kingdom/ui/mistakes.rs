//! A costly decision in the review: trying it again on the sheet, and the expert's answer.

use leptos::prelude::*;

use crate::games::kingdom::bots::review::{Mistake, Rating};
use crate::games::kingdom::rules::{Kingdom, KingdomMove, SeatMove};
use crate::games::kingdom::words::advice::instruction;
use crate::rules::Seat;
use crate::ui::bots::BotsOnSheet;
use crate::ui::controls::Button;
use crate::ui::review::Replay;
use crate::words::decimal;
use crate::{msg, t};

#[component]
pub fn MistakeCard(replay: Replay, seat: Seat, mistake: Mistake, was_last_round: bool) -> impl IntoView {
    let Mistake { position, round, dice, played, better, cost, missed_a_win, .. } = mistake;
    let (view, in_words) = (replay.play.view, move |mv| instruction(mv, dice.sum()));
    let game_shown = move || replay.play.session.read_untracked().referee().state::<Kingdom>().cloned();

    let show = move || {
        replay.seek(position);
        view.explain(msg!("kingdom-review-better-than", better = in_words(better), played = in_words(played)));
        // Ending the round has no place on the sheet to ring.
        if let Some(cell) = game_shown().and_then(|game| game.cell_of(&KingdomMove::Seat(seat, better))) {
            replay.pointer.point_at(Some(cell));
        }
    };
    let rate = move |tried: SeatMove| {
        let Some(game) = game_shown() else { return };
        view.explain(match mistake.rate(&game, seat, tried, was_last_round) {
            Rating::AsGoodAsTheExperts => msg!("kingdom-try-best", tried = in_words(tried)),
            Rating::Better(cost) => msg!("kingdom-try-better", cost = decimal(cost.into())),
            Rating::NoBetter(cost) => msg!("kingdom-try-no-better", cost = decimal(cost.into())),
            Rating::StillMissesTheWin => msg!("kingdom-try-no-win"),
        });
    };
    let on_tap = Callback::new(move |moves: Vec<String>| {
        if let Some(Ok(KingdomMove::Seat(_, tried))) = moves.first().map(|notation| notation.parse()) {
            rate(tried);
        }
    });
    let try_again = move || {
        replay.try_at(position, on_tap);
        view.explain(msg!("kingdom-try-prompt"));
    };
    let is_trying = Memo::new(move |_| view.trial.read().is_some() && replay.position() == position);
    let may_end_round = move || game_shown().and_then(|game| game.realm(seat)?.check(SeatMove::Done).ok()).is_some();
    let first_button = move || match is_trying.get() {
        true => may_end_round()
            .then(|| view! { <Button label=t!("done") on_tap=move || rate(SeatMove::Done) /> }.into_any()),
        false => Some(view! { <Button label=t!("kingdom-try-again") on_tap=try_again /> }.into_any()),
    };
    view! {
        <div class="mistake">
            <b>{if missed_a_win { t!("kingdom-review-missed-win") } else { format!("−{}", decimal(cost.into())) }}</b>
            <p>{t!("kingdom-review-chose", round, played = in_words(played))}</p>
            {(!replay.play.is_bot(seat)).then_some(first_button)}
            <Button label=t!("kingdom-show-answer") on_tap=show />
        </div>
    }
}
