//! The daily games a month at a time. Any day up to today leads to its game.

use leptos::prelude::*;

use super::layout::TitledPage;
use crate::browser::clock::{day_after, days_since_monday, name_of_day};
use crate::pages::shared_dice::{DAILY, route};
use crate::play::{GameInfo, Rulebook};
use crate::rules::Verdict;
use crate::saves::shared_dice::daily::{Day, best, days_played, streak};
use crate::ui::controls::IconButton;
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;
use crate::ui::today::follow_today;
use crate::words::sentences;
use crate::{msg, t};

const DAYS_IN_A_WEEK: i32 = 7;
/// So many days after a month's first is always in the next month.
const LONGEST_MONTH: i32 = 31;

fn first_of_month(day: &str) -> String {
    format!("{day:.8}01")
}

#[component]
pub fn Calendar(rulebook: &'static Rulebook) -> impl IntoView {
    let (game, library, today) = (rulebook.game, LibraryHandle::get(), follow_today());
    let days = Memo::new(move |_| library.watch(|library| days_played(library, game)));
    let record = move || {
        let count = streak(&days.read(), &today.read(), |day| day_after(day, -1));
        let best = best(&days.read()).map(|score| msg!("daily-best", score));
        sentences([msg!("daily-streak", count)].into_iter().chain(best)).text()
    };
    // `None` is the present month, whichever that comes to be.
    let earlier_month = RwSignal::new(None);
    let month = Memo::new(move |_| earlier_month.get().unwrap_or_else(|| first_of_month(&today.read())));
    let turn = move |by: i32| {
        let wanted = day_after(&month.read_untracked(), by).map(|day| first_of_month(&day));
        earlier_month.set(wanted.filter(|wanted| *wanted < first_of_month(&today.read_untracked())));
    };
    let (back, forward) = (move || turn(-1), move || turn(LONGEST_MONTH));
    let is_lost = move |day: &Day| {
        let session = library.peek(|library| library.open_game(&day.id, &[rulebook])).and_then(Result::ok);
        session.is_some_and(|session| session.referee().verdict() == Some(Verdict::Lost))
    };
    let cells = move || {
        let (first, days, today) = (month.get(), days.get(), today.get());
        let blanks = days_since_monday(&first)? as i32;
        let weekday = |n| name_of_day(&day_after(&first, n - blanks)?, &[("weekday", "narrow")]);
        let heads = (0..DAYS_IN_A_WEEK).map(|n| view! { <b aria-hidden="true">{weekday(n)}</b> }.into_any());
        let dates = (0..LONGEST_MONTH).filter_map(|n| day_after(&first, n)).filter(|day| first_of_month(day) == first);
        let dates = (1..).zip(dates).map(|(number, date)| {
            let played = days.iter().find(|day| day.date == date).cloned();
            let (is_to_come, is_today, is_lost) = (date > today, date == today, played.as_ref().is_some_and(is_lost));
            view! { <DayCell game number is_to_come is_today is_lost date played /> }.into_any()
        });
        Some(heads.chain((0..blanks).map(|_| view! { <span></span> }.into_any())).chain(dates).collect_view())
    };
    view! {
        <TitledPage game title=t!("daily-calendar")>
            <p class="streak">{record}</p>
            <div class="month">
                <IconButton icon=Icon::BACK label=t!("month-before") repeats=true on_tap=back />
                <h2 aria-live="polite">
                    {move || name_of_day(&month.read(), &[("month", "long"), ("year", "numeric")])}
                </h2>
                <IconButton icon=Icon::FORWARD label=t!("month-after") repeats=true on_tap=forward />
            </div>
            <div class="calendar">{cells}</div>
            <p class="aside">{t!("calendar-note")}</p>
        </TitledPage>
    }
}

#[component]
fn DayCell(
    game: &'static GameInfo,
    number: u32,
    date: String,
    is_today: bool,
    is_to_come: bool,
    is_lost: bool,
    played: Option<Day>,
) -> impl IntoView {
    if is_to_come {
        return view! { <span class="day">{number}</span> }.into_any();
    }
    let day = name_of_day(&date, &[("day", "numeric"), ("month", "long")]).unwrap_or_default();
    let (class, label, mark) = match played {
        None => ("day", day, String::new()),
        Some(Day { score: None, .. }) => ("day begun", t!("day-begun", day), "…".to_owned()),
        Some(Day { score: Some(score), is_late, .. }) if is_lost => {
            let label = t!("day-lost", played = msg!("day-played", day, score, is_late));
            (if is_late { "day late lost" } else { "day lost" }, label, "×".to_owned())
        }
        Some(Day { score: Some(score), is_late, .. }) => {
            (if is_late { "day late" } else { "day played" }, t!("day-played", day, score, is_late), score.to_string())
        }
    };
    let href = route(game, &[DAILY, &date]).href();
    view! {
        <a class=class href=href aria-label=label aria-current=is_today.then_some("date")>
            {number}
            <b>{mark}</b>
        </a>
    }
    .into_any()
}
