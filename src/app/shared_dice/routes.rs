//! Which page is at each address.

use leptos::prelude::*;

use super::calendar::Calendar;
use super::daily::DailyResult;
use super::invite::Invite;
use super::seat::TakeSeat;
use crate::app::join_box::JoinByCode;
use crate::browser::clock;
use crate::pages::shared_dice::{CALENDAR, DAILY, DAILY_RESULT, INVITE, JOIN, REMATCH, route};
use crate::play::{CodeError, SharedDice, TableCode};
use crate::ui::page::redirect;
use crate::ui::route::{Route, decoded};
use crate::ui::screens::{DailySetup, Screens};

pub fn page(screens: &'static Screens, days: Option<DailySetup>, steps: &[String]) -> Option<AnyView> {
    let (game, steps) = (screens.rulebook.game, Vec::from_iter(steps.iter().map(String::as_str)));
    let join = move |code: TableCode| route(game, &[JOIN, &code.to_string()]);
    let form = |from_link: String| view! { <JoinByCode from_link theme=game.profile.id /> }.into_any();
    // A link with a bad code opens the form, where it can be put right.
    let with_code = |step: &str, page: &dyn Fn(TableCode) -> AnyView| match TableCode::read(game, &decoded(step)) {
        Ok(code) => page(code),
        Err(CodeError::OtherKind { .. } | CodeError::OtherGame) => redirect(&Route::Join(Some(decoded(step)))),
        Err(_) => form(decoded(step)),
    };
    Some(match steps[..] {
        [JOIN] => form(String::new()),
        [JOIN, code] => with_code(code, &|code| take_seat(screens, days, move || SharedDice::Table(code))),
        [INVITE, code] => with_code(code, &|code| view! { <Invite screens code /> }.into_any()),
        [REMATCH, code] => with_code(code, &|code| redirect(&join(code.rematch()))),
        [DAILY] => take_seat(screens, days, || SharedDice::Daily(clock::today())),
        [DAILY, date] if clock::midday_of(date).is_some() && *date <= *clock::today() => {
            let date = date.to_owned();
            take_seat(screens, days, move || SharedDice::Daily(date.clone()))
        }
        [CALENDAR] => view! { <Calendar rulebook=screens.rulebook /> }.into_any(),
        [DAILY_RESULT, id] => view! { <DailyResult screens id=id.to_owned() /> }.into_any(),
        _ => return None,
    })
}

fn take_seat(
    screens: &'static Screens,
    days: Option<DailySetup>,
    dice: impl Fn() -> SharedDice + Send + Sync + 'static,
) -> AnyView {
    view! { <TakeSeat screens days dice=Callback::new(move |()| dice()) /> }.into_any()
}
