//! How a daily score compares with the expert's on the same dice, and with the player's other days.

use leptos::prelude::*;

use crate::browser::clock;
use crate::pages::shared_dice::{CALENDAR, route};
use crate::play::Session;
use crate::saves::shared_dice::daily::{days_played, is_best, stars, streak};
use crate::t;
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;

const MOST_STARS: usize = 3;

/// What the game's expert scores on a session's dice.
pub type ExpertsScore = fn(&Session) -> Option<i32>;

pub fn view(session: &Session, experts_score: ExpertsScore, today: Memo<String>) -> Option<AnyView> {
    let header = Some(session.header()).filter(|header| !header.is_received())?;
    let (date, score) = (header.daily()?, *session.referee().scores().first()?);
    let days = LibraryHandle::get().peek(|library| days_played(library, header.game));
    let counted = days.iter().find(|day| day.date == date).and_then(|day| Some((day.mode, day.score?)));
    if let Some((_, score)) = counted.filter(|counted| *counted != (header.mode, score)) {
        return Some(view! { <p class="aside">{t!("daily-other-copy", score)}</p> }.into_any());
    }

    let experts = experts_score(session)?;
    let count = stars(score, experts, session.referee().verdict());
    let (is_late, is_assisted) = (header.notes.late.is_some(), header.is_assisted());
    let star = |place: usize| view! { <span class:earned=place.lt(&count)>{Icon::STAR}</span> };
    let new_best = is_best(&days, date).then(|| t!("daily-new-best"));
    let calendar = move || match is_late {
        true => t!("daily-played-late"),
        false => t!("daily-streak", count = streak(&days, &today.get(), |day| clock::day_after(day, -1))),
    };
    let verdict = view! {
        <div class="daily-verdict">
            <p class="stars" role="img" aria-label=t!("daily-stars", count)>
                {(0..MOST_STARS).map(star).collect_view()}
            </p>
            <p>{t!("daily-against-expert", score, experts, is_assisted)}</p>
            <p class="daily-record">
                {new_best.map(|text| view! { <strong>{text}</strong> })}
                <a href=route(header.game, &[CALENDAR]).href()>{calendar}</a>
            </p>
        </div>
    };
    Some(verdict.into_any())
}
