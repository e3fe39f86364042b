//! Taking a seat: a name and a kind of sheet, with whatever was chosen last time as the default.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::layout::{TitledPage, terms_of};
use crate::app::own_name::OwnName;
use crate::browser::clock;
use crate::play::{Header, Mode, Session, SharedDice};
use crate::ui::controls::ModeChoice;
use crate::ui::lazy::lazy_with;
use crate::ui::library::LibraryHandle;
use crate::ui::page::redirect;
use crate::ui::route::Route;
use crate::ui::screens::{DailySetup, Screens};
use crate::ui::toasts::Toasts;
use crate::ui::today::follow_today;
use crate::words::{sentences, start_error};
use crate::{msg, t};

const PENCIL_PREFERENCE: &str = "own-pencil";

/// Returns to the game on these dice, or asks who is to play it.
#[component]
pub fn TakeSeat(
    screens: &'static Screens,
    days: Option<DailySetup>,
    /// It is asked again at each step, since the day's dice change at midnight.
    dice: Callback<(), SharedDice>,
) -> impl IntoView {
    let game = screens.rulebook.game;
    if let Some(id) = LibraryHandle::get().peek(|library| library.own_game_on(game, &dice.run(()))) {
        return redirect(&Route::Game(id));
    }
    let today = follow_today();
    let shown = Memo::new(move |_| today.with(|_| dice.run(())));
    let pitch = move || match shown.get() {
        SharedDice::Table(code) => sentences([msg!("join-pitch", game = game.name()), terms_of(screens, code)]).text(),
        SharedDice::Daily(date) if date < today.get() => t!("calendar-note"),
        SharedDice::Daily(_) => t!("daily-pitch", game = game.profile.title),
    };
    let action = if matches!(shown.get_untracked(), SharedDice::Table(_)) { t!("join") } else { t!("start") };
    let title = Signal::derive(move || game.title_on(&shown.read()).text());
    let days_card = move || match shown.get() {
        SharedDice::Daily(date) => days.map(|days| untrack(|| (days.card_on)(&date))),
        SharedDice::Table(_) => None,
    };
    view! {
        <TitledPage game title>
            {days_card}
            <p>{pitch}</p>
            <SeatForm screens days action dice />
        </TitledPage>
    }
    .into_any()
}

/// Stores a game on the dice, and goes to it.
#[component]
fn SeatForm(
    screens: &'static Screens,
    days: Option<DailySetup>,
    action: String,
    dice: Callback<(), SharedDice>,
) -> impl IntoView {
    let (library, toasts, game) = (LibraryHandle::get(), Toasts::get(), screens.rulebook.game);
    let own_name = OwnName::remembered(library);
    let in_pencil = RwSignal::new(library.preference(PENCIL_PREFERENCE) == Some(true));
    // The code says which dice a sheet of the players' own has, and each of them brings the sheet.
    let code =
        if let SharedDice::Table(code) = untrack(|| dice.run(())) { game.homemade.and(Some(code)) } else { None };
    let setup = RwSignal::new((game.profile.usual_setup)());
    let sheet_choice = code.map(|code| {
        provide_context(code);
        lazy_with(screens.setup_fields(), move |fields| fields(setup))
    });
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(name) = own_name.take(library) else { return };
        if code.is_some_and(|code| !code.suits(game, &setup.read_untracked())) {
            return toasts.say(msg!("join-other-dice"));
        }
        let (in_pencil, dice) = (in_pencil.get_untracked(), dice.run(()));
        library.prefer(PENCIL_PREFERENCE, &in_pencil);
        let mode = if in_pencil && code.is_none() { Mode::Pencil } else { Mode::Rules };
        // Another tab may have joined while this form was open.
        let stored = match library.peek(|library| library.own_game_on(game, &dice)) {
            Some(id) => Ok(Route::Game(id)),
            None => {
                let mut header = Header::on_shared_dice(game, &dice, mode, name);
                header.start.setup = setup.get_untracked();
                if let SharedDice::Daily(date) = &dice {
                    header.notes.set_daily(date, &clock::today());
                    header.start.setup = days.map_or(header.start.setup, |days| (days.setup_on)(date));
                }
                Session::new(screens.rulebook, header).map(|session| library.add_game(session))
            }
        };
        stored.map_or_else(|why| toasts.say(start_error(&why, game.profile.title)), |stored| stored.replace());
    };
    view! {
        <form class="setup" on:submit=submit>
            {own_name.field()}
            {sheet_choice.unwrap_or_else(|| view! { <ModeChoice in_pencil /> }.into_any())}
            <div class="start">
                <button class="button primary main">{action}</button>
            </div>
        </form>
    }
}
