//! A costly decision in the review: trying it again on the sheet, and the expert's answer.

use leptos::prelude::*;

use crate::games::kingdom::bots::review::{Mistake, Rating};
use crate::games::kingdom::rules::{Kingdom, KingdomMove, SeatMove};
use crate::games::kingdom::words::advice::instruction;
use crate::rules::Seat;
use crate::scene::Intent;
use crate::ui::bots::{BotsOnSheet, point_at};
use crate::ui::controls::Button;
use crate::ui::icon::Icon;
use crate::ui::review::{Finding, Replay};
use crate::words::decimal;
use crate::{msg, t};

/// `rank` is 1 for the costliest.
#[component]
pub fn MistakeCard(replay: Replay, seat: Seat, mistake: Mistake, rank: usize, was_last_round: bool) -> impl IntoView {
    let Mistake { position, round, dice, played, better, cost, missed_a_win, .. } = mistake;
    let (play, in_words) = (replay.play, move |mv| instruction(mv, dice.sum()));
    let game_shown = move || replay.play.session.read_untracked().referee().state::<Kingdom>().cloned();

    let show = move || {
        replay.seek(position);
        play.act([Intent::explain(msg!(
            "kingdom-review-better-than",
            better = in_words(better),
            played = in_words(played)
        ))]);
        // Ending the round has no place on the sheet to ring.
        if let Some(cell) = game_shown().and_then(|game| game.cell_of(&KingdomMove::Seat(seat, better))) {
            point_at(play, Some(cell), None);
        }
    };
    let rate = move |tried: SeatMove| {
        Some(match mistake.rate(&game_shown()?, seat, tried, was_last_round) {
            Rating::AsGoodAsTheExperts => msg!("kingdom-try-best", tried = in_words(tried)),
            Rating::Better(cost) => msg!("kingdom-try-better", cost = decimal(cost.into())),
            Rating::NoBetter(cost) => msg!("kingdom-try-no-better", cost = decimal(cost.into())),
            Rating::StillMissesTheWin => msg!("kingdom-try-no-win"),
        })
    };
    let trial = Callback::new(move |moves: Vec<String>| match moves.first()?.parse() {
        Ok(KingdomMove::Seat(_, tried)) => rate(tried),
        _ => None,
    });
    let try_again = move || {
        replay.try_at(position, trial);
        play.act([Intent::explain(msg!("kingdom-try-prompt"))]);
    };
    let is_trying = Memo::new(move |_| replay.trial.read().is_some() && replay.position() == position);
    let may_end_round = move || game_shown().and_then(|game| game.realm(seat)?.check(SeatMove::Done).ok()).is_some();
    // Ending the round is the one move that cannot be tried on the sheet.
    let first_button = move || match is_trying.get() && may_end_round() {
        true => {
            view! { <Button label=t!("done") on_tap=move || play.act(rate(SeatMove::Done).map(Intent::explain)) /> }
                .into_any()
        }
        false => view! { <Button label=t!("kingdom-try-again") on_tap=try_again /> }.into_any(),
    };
    let (price, title) = match missed_a_win {
        true => (Icon::CROWN.into_render(), t!("kingdom-review-missed-win")),
        false => (format!("−{}", decimal(cost.into())).into_any(), t!("kingdom-review-costly", rank)),
    };
    let badge = view! { <b class="mistake">{price}</b> }.into_any();
    let detail = t!("kingdom-review-chose", round, played = in_words(played)).into_any();
    view! {
        <Finding badge title detail>
            {(!replay.whole.read_value().is_bot(seat)).then_some(first_button)}
            <Button label=t!("kingdom-show-answer") on_tap=show />
        </Finding>
    }
}
