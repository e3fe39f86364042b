//! The addresses under `#/kingdom-dice/`.

use leptos::prelude::*;

use super::calendar::Calendar;
use super::daily::DailyResult;
use super::invite::Invite;
use super::seat::{StartTable, TakeSeat};
use crate::browser::clock;
use crate::games::kingdom::rules::PROFILE;
use crate::games::kingdom::shared_dice::{SharedDice, TableCode};
use crate::play::{Code, CodeError};
use crate::ui::joining::JoinByCode;
use crate::ui::page::redirect;
use crate::ui::route::{Route, decoded};

pub const START: &str = "table";
pub const JOIN: &str = "join";
pub const DAILY: &str = "daily";
pub const CALENDAR: &str = "calendar";
pub const INVITE: &str = "invite";
pub const REMATCH: &str = "rematch";
pub const DAILY_RESULT: &str = "result";

pub fn page(steps: &[String]) -> Option<AnyView> {
    let steps: Vec<_> = steps.iter().map(String::as_str).collect();
    Some(match steps[..] {
        [START] => view! { <StartTable /> }.into_any(),
        [JOIN] => view! { <JoinByCode destination theme=PROFILE.id /> }.into_any(),
        [JOIN, code] => with_code(code, |code| take_seat(move || SharedDice::Table(code))),
        [INVITE, code] => with_code(code, |code| view! { <Invite code /> }.into_any()),
        [REMATCH, code] => with_code(code, |code| redirect(&route_with_code(JOIN, code.rematch()))),
        [DAILY] => take_seat(|| SharedDice::Daily(clock::today())),
        [DAILY, date] if clock::midday_of(date).is_some() && *date <= *clock::today() => {
            let date = date.to_owned();
            take_seat(move || SharedDice::Daily(date.clone()))
        }
        [CALENDAR] => view! { <Calendar /> }.into_any(),
        [DAILY_RESULT, id] => view! { <DailyResult id=id.to_owned() /> }.into_any(),
        _ => return None,
    })
}

fn take_seat(dice: impl Fn() -> SharedDice + Send + Sync + 'static) -> AnyView {
    view! { <TakeSeat dice=Callback::new(move |()| dice()) /> }.into_any()
}

/// A link with a bad code opens the form, where it can be put right.
fn with_code(step: &str, page: fn(TableCode) -> AnyView) -> AnyView {
    let typed = decoded(step);
    match typed.parse() {
        Ok(code) => page(code),
        Err(CodeError::OtherKind { .. }) => redirect(&Route::Join(Some(typed))),
        Err(_) => view! { <JoinByCode destination from_link=typed theme=PROFILE.id /> }.into_any(),
    }
}

fn destination(code: Code) -> Result<Route, CodeError> {
    match code {
        Code::Live(_) => Ok(Route::Join(Some(code.to_string()))),
        Code::SharedDice(_) => Ok(route_with_code(JOIN, code.to_string().parse()?)),
    }
}

pub fn route(steps: &[&str]) -> Route {
    Route::of_game(PROFILE.id, steps)
}

pub fn route_with_code(step: &str, code: TableCode) -> Route {
    route(&[step, &code.to_string()])
}
