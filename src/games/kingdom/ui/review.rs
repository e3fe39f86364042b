//! The expert's findings on one seat's game.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::mistakes::MistakeCard;
use crate::browser::time_slices::TimeSlices;
use crate::drawing::Picture;
use crate::games::kingdom::bots::review::Review;
use crate::games::kingdom::rules::Kingdom;
use crate::rules::Seat;
use crate::t;
use crate::ui::controls::Button;
use crate::ui::icon::Icon;
use crate::ui::review::{Finding, Line, LineChart, Overview, Replay, Tour};

#[derive(Clone)]
enum Progress {
    /// The share of the moves seen so far, in percent.
    Reading(usize),
    Cancelled,
    Done(Box<Review>),
}

/// It starts again whenever another seat is shown.
#[component]
pub fn ExpertReview(replay: Replay) -> impl IntoView {
    let restarted = Trigger::new();
    move || {
        restarted.track();
        let seat = replay.seat.get();
        view! { <SeatReview replay seat on_restart=move || restarted.notify() /> }.into_any()
    }
}

#[component]
fn SeatReview(replay: Replay, seat: Seat, #[prop(into)] on_restart: Callback<()>) -> impl IntoView {
    let progress = RwSignal::new(Progress::Reading(0));
    spawn_local(async move { _ = read_game(replay, seat, progress).await });
    let percent =
        move || if let Progress::Reading(percent) = *progress.read() { Some(percent.to_string()) } else { None };
    // The button must outlast the steps of the bar, or a tap on it could be lost.
    let is_reading = Memo::new(move |_| percent().is_some());
    let expert = || Icon::BOT.into_render();
    let bar = move || view! { <progress aria-label=t!("kingdom-review-progress") max="100" value=percent></progress> };
    move || match (is_reading.get(), progress.get_untracked()) {
        (_, Progress::Done(review)) => view! { <Findings replay seat review=*review /> }.into_any(),
        (true, _) => view! {
            <Finding badge=expert() title=t!("kingdom-review-reading") detail=bar().into_any()>
                <Button label=t!("cancel") on_tap=move || progress.set(Progress::Cancelled) />
            </Finding>
        }
        .into_any(),
        (false, _) => view! {
            <Finding badge=expert() title=t!("kingdom-review-stopped") detail=t!("review-wind-hint").into_any()>
                <Button icon=Icon::BULB label=t!("kingdom-review-ask") on_tap=on_restart />
            </Finding>
        }
        .into_any(),
    }
}

/// It stops when it is cancelled, or when another seat or page is shown.
async fn read_game(replay: Replay, seat: Seat, progress: RwSignal<Progress>) -> Option<()> {
    let is_wanted = || matches!(*progress.try_read_untracked()?, Progress::Reading(_)).then_some(());
    is_wanted()?;
    let ((game, moves), mut slices) = (replay.record::<Kingdom>()?, TimeSlices::start());
    let mut review = Review::new(game, seat)?;
    for (seen, mv) in moves.iter().enumerate() {
        review.see(*mv)?;
        progress.set(Progress::Reading(100 * seen / moves.len()));
        slices.rest_if_due().await;
        is_wanted()?;
    }
    progress.set(Progress::Done(Box::new(review)));
    Some(())
}

#[component]
fn Findings(replay: Replay, seat: Seat, review: Review) -> impl IntoView {
    let (mistakes, review) = (StoredValue::new(review.mistakes()), StoredValue::new(review));
    let wind_to = Callback::new(move |index: usize| replay.seek(mistakes.read_value()[index].position));
    let draw = Callback::new(move |index: usize| {
        let mistake = mistakes.read_value()[index];
        let was_last_round = review.read_value().is_last_round(mistake.round);
        view! { <MistakeCard replay seat mistake rank=index + 1 was_last_round /> }.into_any()
    });
    let costliest = match mistakes.with_value(Vec::len) {
        0 => {
            let (title, detail) = (t!("kingdom-review-flawless"), t!("kingdom-review-no-mistakes").into_any());
            view! { <Finding badge=Picture::GOLD_MEDAL.into_render() title detail /> }.into_any()
        }
        count => view! { <Tour replay count wind_to draw /> }.into_any(),
    };
    view! {
        {costliest}
        <Overview title=t!("kingdom-review-overview")>
            <LuckAndSkill replay seat review=review.get_value() />
        </Overview>
    }
}

#[component]
fn LuckAndSkill(replay: Replay, seat: Seat, review: Review) -> impl IntoView {
    let whole = |points: f32| points.round() as i32;
    let scores = replay.whole.read_value().scores_by_round().unwrap_or_default();
    let lines = vec![
        Line {
            name: t!("kingdom-review-expected-line"),
            seat,
            values: review.expected.iter().copied().map(whole).collect(),
        },
        Line {
            name: t!("kingdom-review-points-line"),
            seat,
            values: scores.iter().map(|all| all[seat.index()]).collect(),
        },
    ];
    // Luck takes up the rounding, so that the figures on show add up.
    let (start, skill, score) = (whole(review.expected[0]), whole(review.skill()), review.score());
    let experts_score = t!(
        "kingdom-review-experts-score",
        score = review.experts_score(),
        bot = replay.whole.read_value().is_bot(seat)
    );
    view! {
        <LineChart replay title=t!("kingdom-points") lines />
        <div class="reckoning">
            <Figure name=t!("kingdom-review-expected") figure=start.to_string() />
            <Figure name=t!("kingdom-review-luck") figure=signed(score - start - skill) />
            <Figure name=t!("kingdom-review-skill") figure=signed(skill) />
            <Figure name=t!("score") figure=format!("= {score}") />
        </div>
        <p class="experts-score">{experts_score}</p>
        <p class="aside">{t!("kingdom-review-estimates")}</p>
    }
}

fn signed(points: i32) -> String {
    if points < 0 { format!("−{}", -points) } else { format!("+{points}") }
}

#[component]
fn Figure(name: String, figure: String) -> impl IntoView {
    view! {
        <div>
            <p class="figure">{figure}</p>
            <p class="aside">{name}</p>
        </div>
    }
}
