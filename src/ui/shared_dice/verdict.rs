//! How a daily score compares with the expert's on the same dice, and with the player's other days.

use leptos::prelude::*;

use super::addresses::{CALENDAR, route};
use crate::browser::clock;
use crate::play::Session;
use crate::saves::shared_dice::daily::{days_played, is_best, stars, streak};
use crate::t;
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;

const MOST_STARS: usize = 3;

/// What the game's expert scores on a session's dice.
pub type ExpertsScore = fn(&Session) -> Option<i32>;

pub fn view(session: &Session, experts_score: ExpertsScore) -> Option<AnyView> {
    let (header, score, experts) = (session.header(), *session.referee().scores().first()?, experts_score(session)?);
    let (days, count) = (LibraryHandle::get().peek(|library| days_played(library, header.game)), stars(score, experts));
    let (is_new_best, calendar, late) =
        (is_best(&days, header.daily()?), route(header.game, &[CALENDAR]), header.notes.late);
    let days_in_a_row = streak(&days, &clock::today(), |day| clock::day_after(day, -1));
    let star = |place: usize| view! { <span class:earned=place.lt(&count)>{Icon::STAR}</span> };
    header.notes.from_link.is_none().then(|| {
        view! {
            <div class="daily-verdict">
                <p class="stars" role="img" aria-label=t!("daily-stars", count)>
                    {(0..MOST_STARS).map(star).collect_view()}
                </p>
                <p>{t!("daily-against-expert", score, experts)}</p>
                {is_new_best
                    .then(|| {
                        view! {
                            <p>
                                <strong>{t!("daily-new-best")}</strong>
                            </p>
                        }
                    })}
                <a href=calendar
                    .href()>
                    {if late.is_some() { t!("daily-played-late") } else { t!("daily-streak", count = days_in_a_row) }}
                </a>
            </div>
        }
        .into_any()
    })
}
