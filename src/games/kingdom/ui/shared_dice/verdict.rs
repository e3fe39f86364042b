//! How a daily score compares with the expert's on the same dice, and with the player's other days.

use leptos::prelude::*;

use super::routes::{CALENDAR, route};
use crate::browser::clock;
use crate::games::kingdom::bots::expert::score_on;
use crate::games::kingdom::rules::Kingdom;
use crate::games::kingdom::shared_dice::SharedDiceNotes;
use crate::games::kingdom::shared_dice::daily::{days_played, is_best, stars, streak};
use crate::rules::Game;
use crate::t;
use crate::ui::icon::Icon;
use crate::ui::in_play::InPlay;
use crate::ui::library::LibraryHandle;

const MOST_STARS: usize = 3;

#[component]
pub fn DailyVerdict(play: InPlay) -> impl IntoView {
    let session = play.session.read_untracked();
    let (header, score) = (session.header(), *session.referee().scores().first()?);
    let SharedDiceNotes { daily, late, .. } = SharedDiceNotes::read(&header.notes);
    let experts = score_on(&Kingdom::new(&header.start).ok()?, header.notes.seed.as_ref()?)?;
    let (days, count) = (LibraryHandle::get().peek(days_played), stars(score, experts));
    let is_new_best = is_best(&days, &daily?);
    let days_in_a_row = streak(&days, &clock::today(), |day| clock::day_after(day, -1));
    let star = |place: usize| view! { <span class:earned=place.lt(&count)>{Icon::STAR}</span> };
    header.notes.from_link.is_none().then(|| {
        view! {
            <div class="daily-verdict">
                <p class="stars" role="img" aria-label=t!("kingdom-daily-stars", count)>
                    {(0..MOST_STARS).map(star).collect_view()}
                </p>
                <p>{t!("kingdom-daily-against-expert", score, experts)}</p>
                {is_new_best
                    .then(|| {
                        view! {
                            <p>
                                <strong>{t!("kingdom-daily-new-best")}</strong>
                            </p>
                        }
                    })}
                <a href=route(&[CALENDAR])
                    .href()>
                    {if late.is_some() {
                        t!("kingdom-daily-played-late")
                    } else {
                        t!("kingdom-daily-streak", count = days_in_a_row)
                    }}
                </a>
            </div>
        }
    })
}
