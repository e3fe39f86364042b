//! The expert's findings on one seat's game.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::bots::kingdom::review::{Mistake, Review};
use crate::browser::pace::Pace;
use crate::browser::page;
use crate::rules::Seat;
use crate::rules::kingdom::{Kingdom, KingdomMove};
use crate::ui::counsel::{Advised, selector_of};
use crate::ui::parts::blocks::{block, line, live, section};
use crate::ui::parts::button;
use crate::ui::review::{Line, Reel, chart};
use crate::words::kingdom::advice::instruction;

const ESTIMATES: &str =
    "These are the expert bot's estimates, good to a few points. Luck is how the dice suited this sheet.";

#[derive(Clone)]
enum Study {
    /// The share of the moves seen so far, in percent.
    Reading(usize),
    Cancelled,
    Done(Box<Review>),
}

pub fn panel(reel: Reel) -> AnyView {
    let restarted = Trigger::new();
    live(move || {
        restarted.track();
        let (seat, study) = (reel.table.seat.get(), RwSignal::new(Study::Reading(0)));
        spawn_local(async move {
            study_game(reel, seat, study).await;
        });
        // The button must outlast the steps of the bar, or a tap on it could be lost.
        let percent =
            move || if let Study::Reading(percent) = *study.read() { Some(percent.to_string()) } else { None };
        let is_reading = Memo::new(move |_| percent().is_some());
        live(move || match (is_reading.get(), study.get_untracked()) {
            (_, Study::Done(review)) => findings(reel, seat, &review),
            (true, _) => section(
                "The expert is reading the game",
                vec![
                    view! { <progress aria-label="Moves read" max="100" value=percent></progress> }.into_any(),
                    button("", "Cancel", move || study.set(Study::Cancelled)),
                ],
            ),
            (false, _) => block("actions", vec![button("bulb", "Ask the expert", move || restarted.notify())]),
        })
    })
}

/// It stops when it is cancelled, or when another seat or page is shown.
async fn study_game(reel: Reel, seat: Seat, study: RwSignal<Study>) -> Option<()> {
    let is_wanted = || matches!(*study.try_read_untracked()?, Study::Reading(_)).then_some(());
    is_wanted()?;
    let ((game, moves), mut pace) = (reel.record::<Kingdom>()?, Pace::start());
    let mut review = Review::new(game, seat)?;
    for (seen, mv) in moves.iter().enumerate() {
        review.see(*mv)?;
        study.set(Study::Reading(100 * seen / moves.len()));
        pace.rest_if_due().await;
        is_wanted()?;
    }
    study.set(Study::Done(Box::new(review)));
    Some(())
}

fn findings(reel: Reel, seat: Seat, review: &Review) -> AnyView {
    let whole = |points: f32| points.round() as i32;
    let scores = reel.whole.read_value().scores_by_round().unwrap_or_default();
    let lines = [
        Line {
            name: "Expected final score".to_owned(),
            seat,
            values: review.expected.iter().copied().map(whole).collect(),
        },
        Line { name: "Points so far".to_owned(), seat, values: scores.iter().map(|all| all[seat.index()]).collect() },
    ];
    // Luck takes up the rounding, so that the figures on show add up.
    let (start, skill, score) = (whole(review.expected[0]), whole(review.skill()), review.score());
    let signed = |points: i32| if points < 0 { format!("−{}", -points) } else { format!("+{points}") };
    let term = |name: &str, figure: String| block("", vec![line("figure", &figure), line("aside", name)]);
    let sum = vec![
        term("Expected", start.to_string()),
        term("Luck", signed(score - start - skill)),
        term("Skill", signed(skill)),
        term("Score", format!("= {score}")),
    ];
    let mut mistakes: Vec<_> = review.mistakes.iter().map(|found| mistake(reel, seat, *found)).collect();
    if mistakes.is_empty() {
        mistakes.push(line("", "The expert found no decision that cost half a point."));
    }
    let whose = if reel.table.is_bot(seat) { "these" } else { "your" };
    let overview = vec![
        chart(reel, "Points", &lines),
        block("reckoning", sum),
        line("experts-score", &format!("The expert scored {} on {whose} dice.", review.experts_score())),
    ];
    vec![section("Luck and skill", overview), section("What cost most", mistakes), line("aside", ESTIMATES)].into_any()
}

fn mistake(reel: Reel, seat: Seat, Mistake { position, round, dice, played, better, cost }: Mistake) -> AnyView {
    let (played_words, better_words) = (instruction(played, dice.sum()), instruction(better, dice.sum()));
    let (advice, told) =
        (format!("Better: {better_words}."), format!("Better to {better_words} than to {played_words}."));
    let when = if round == 0 { "The start".to_owned() } else { format!("Round {round}") };
    let show = move |_| {
        reel.seek(position);
        reel.table.explain(told.clone());
        let session = reel.table.session.read_untracked();
        let cell_of = |mv| session.referee().state::<Kingdom>()?.cell_of(&KingdomMove::Seat(seat, mv));
        match (cell_of(better), cell_of(played)) {
            // Ending the round has no place on the sheet to ring, so the view goes to what was played.
            (None, Some(played)) => page::reveal(selector_of(&played), false),
            (better, _) => reel.pointer.point_at(better),
        }
    };
    let tenths = (cost * 10.0).round() as u32;
    view! {
        <button class="mistake" on:click=show>
            <b>{format!("−{}.{}", tenths / 10, tenths % 10)}</b>
            <span><small>{format!("{when}: chose to {played_words}.")}</small>{advice}</span>
        </button>
    }
    .into_any()
}
