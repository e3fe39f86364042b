//! Taking a seat: a name and a kind of sheet, with whatever was chosen last time as the default.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::layout::{TitledPage, house_rules_of};
use crate::app::own_name::OwnName;
use crate::browser::{clock, random};
use crate::pages::shared_dice::{INVITE, route};
use crate::play::{Header, Mode, Session, SharedDice, TableCode};
use crate::rules::Setup;
use crate::ui::controls::{Checkbox, ModeChoice};
use crate::ui::library::LibraryHandle;
use crate::ui::page::redirect;
use crate::ui::route::Route;
use crate::ui::screens::{DailyDate, Screens, SetupFields};
use crate::ui::toasts::Toasts;
use crate::ui::today::follow_today;
use crate::words::{sentences, start_error};
use crate::{msg, t};

const PENCIL_PREFERENCE: &str = "own-pencil";

#[component]
pub fn StartTable(screens: &'static Screens, fields: SetupFields) -> impl IntoView {
    let game = screens.rulebook.game;
    let rules: Vec<_> = screens.house_rules.iter().map(|rule| (rule, RwSignal::new(false))).collect();
    let boxes = rules
        .iter()
        .map(|&(rule, checked)| view! { <Checkbox name=rule.name.text() detail=rule.effect.text() checked /> })
        .collect_view();
    let dice = Callback::new(move |()| {
        let chosen: Vec<_> =
            rules.iter().filter(|(_, checked)| checked.get_untracked()).map(|(rule, _)| rule.id).collect();
        SharedDice::Table(TableCode::new(game.profile, random::bits(), &chosen))
    });
    view! {
        <TitledPage game title=t!("start-table")>
            <p>{t!("table-pitch")}</p>
            <SeatForm screens fields action=t!("start") dice then_invite=true>
                <details>
                    <summary>{t!("house-rules")}</summary>
                    <div class="options">{boxes}</div>
                </details>
            </SeatForm>
        </TitledPage>
    }
}

/// Returns to the game on these dice, or asks who is to play it.
#[component]
pub fn TakeSeat(
    screens: &'static Screens,
    fields: SetupFields,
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
        SharedDice::Table(code) => {
            sentences([msg!("join-pitch", game = game.profile.title), house_rules_of(screens, code)]).text()
        }
        SharedDice::Daily(date) if date < today.get() => t!("calendar-note"),
        SharedDice::Daily(_) => t!("daily-pitch", game = game.profile.title),
    };
    let action = if matches!(shown.get_untracked(), SharedDice::Table(_)) { t!("join") } else { t!("start") };
    let title = Signal::derive(move || shown.read().title().text());
    let days_setup = move || match shown.get() {
        SharedDice::Daily(date) => Some(untrack(|| set_up_day(fields, date, Setup::new()).1)),
        SharedDice::Table(_) => None,
    };
    view! {
        <TitledPage game title>
            {days_setup}
            <p>{pitch}</p>
            <SeatForm screens fields action dice />
        </TitledPage>
    }
    .into_any()
}

/// The set-up of a date, and the view that shows it. A game with no fields keeps the usual one.
fn set_up_day(fields: SetupFields, date: String, usual: Setup) -> (Setup, AnyView) {
    let setup = RwSignal::new(usual);
    provide_context(DailyDate(date));
    let view = fields(setup);
    (setup.get_untracked(), view)
}

/// Stores a game on the dice, and goes to it. Its children are more fields.
#[component]
fn SeatForm(
    screens: &'static Screens,
    fields: SetupFields,
    action: String,
    dice: Callback<(), SharedDice>,
    /// It goes to the table's invitation instead.
    #[prop(optional)]
    then_invite: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (library, toasts, game) = (LibraryHandle::get(), Toasts::get(), screens.rulebook.game);
    let own_name = OwnName::remembered(library);
    let in_pencil = RwSignal::new(library.preference(PENCIL_PREFERENCE) == Some(true));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(name) = own_name.take(library) else { return };
        let (in_pencil, dice) = (in_pencil.get_untracked(), dice.run(()));
        library.prefer(PENCIL_PREFERENCE, &in_pencil);
        let mode = if in_pencil { Mode::Pencil } else { Mode::Rules };
        // Another tab may have joined while this form was open.
        let stored = match library.peek(|library| library.own_game_on(game, &dice)) {
            Some(id) => Ok(Route::Game(id)),
            None => {
                let mut header = Header::on_shared_dice(game, &dice, mode, name);
                if let SharedDice::Daily(date) = &dice {
                    header.notes.set_daily(date, &clock::today());
                    header.start.setup = set_up_day(fields, date.clone(), header.start.setup).0;
                }
                Session::new(screens.rulebook, header).map(|session| library.add_game(session))
            }
        };
        match (stored, dice) {
            (Ok(_), SharedDice::Table(code)) if then_invite => route(game, &[INVITE, &code.to_string()]).replace(),
            (Ok(stored), _) => stored.replace(),
            (Err(why), _) => toasts.say(start_error(&why, game.profile.title)),
        }
    };
    view! {
        <form class="setup" on:submit=submit>
            {own_name.field()}
            <ModeChoice in_pencil />
            {children.map(|fields| fields())}
            <div class="start">
                <button class="button primary main">{action}</button>
            </div>
        </form>
    }
}
