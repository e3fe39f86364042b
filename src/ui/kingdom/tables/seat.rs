//! Taking a seat: a name and a kind of sheet, with whatever was chosen last time as the default.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::INVITE;
use super::invite::house_rules;
use super::routes::{redirect, titled, to_table};
use crate::browser::{page, random};
use crate::play::{GameEntry, Mode, Session, SharedDice, TableCode, name_problem};
use crate::rules::Keyword;
use crate::ui::keeper::Keeper;
use crate::ui::pages::{heading, leaf};
use crate::ui::parts::blocks::{block, line, live};
use crate::ui::parts::{checkbox, choice, text_field};
use crate::ui::route::Route;
use crate::ui::toasts::Toasts;

const NAME: &str = "own-name";
const IN_PENCIL: &str = "own-pencil";

pub fn start_table(game: &'static GameEntry) -> AnyView {
    let rules: Vec<_> = game.about.house_rules.iter().map(|rule| (rule, RwSignal::new(false))).collect();
    let boxes = block("options", rules.iter().map(|((_, name, effect), on)| checkbox(name, effect, *on)).collect());
    let fields = view! { <details><summary>"House rules (ours)"</summary>{boxes}</details> };
    let dice = move || {
        let chosen: Vec<_> = rules.iter().filter(|(_, on)| on.get_untracked()).map(|((id, ..), _)| *id).collect();
        SharedDice::Table(TableCode::new(random::bits(), &chosen))
    };
    let then = |game, dice, stored| match dice {
        SharedDice::Table(code) => to_table(game, INVITE, code),
        SharedDice::Daily(_) => stored,
    };
    let pitch = "Everyone plays their own sheet on their own phone, with the same dice every round.";
    titled("Start a table", vec![line("", pitch), form(game, "Start", fields.into_any(), Box::new(dice), then)])
}

/// Returns to the game on these dice, or asks who is to play it.
///
/// `dice` is asked again at each step, since the day's dice change at midnight.
pub fn take(game: &'static GameEntry, dice: impl Fn() -> SharedDice + Copy + Send + 'static) -> AnyView {
    if let Some(id) = Keeper::get().peek(|shelf| dice().stored_game(shelf)) {
        return redirect(&Route::Game(id));
    }
    let (pitch, action) = match dice() {
        SharedDice::Table(code) => (format!("Kingdom Dice, on this table's dice. {}", house_rules(game, code)), "Join"),
        SharedDice::Daily(_) => ("One game of Kingdom Dice a day, on the same dice for everyone.".to_owned(), "Start"),
    };
    let returned = Trigger::new();
    for event in ["visibilitychange", "focus"] {
        page::on_window(event, move |_| returned.notify());
    }
    let title = live(move || {
        returned.track();
        heading(dice().title())
    });
    let form = form(game, action, ().into_any(), Box::new(dice), |_, _, stored| stored);
    leaf(game.profile.id, &dice().title(), vec![title, block("page-section", vec![line("", &pitch), form])].into_any())
}

/// `then` says where to go, given the route of the stored game.
fn form(
    game: &'static GameEntry,
    action: &'static str,
    more_fields: AnyView,
    dice: Box<dyn Fn() -> SharedDice>,
    then: fn(&'static GameEntry, SharedDice, Route) -> Route,
) -> AnyView {
    let (keeper, toasts) = (Keeper::get(), Toasts::get());
    let name: RwSignal<String> = RwSignal::new(keeper.preference(NAME).unwrap_or_default());
    let problem = Signal::derive(move || name_problem(name.read().trim()));
    let usual_mode = if keeper.preference(IN_PENCIL) == Some(true) { Mode::Pencil } else { Mode::Rules };
    let mode = RwSignal::new(usual_mode.index());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if problem.read_untracked().is_some() {
            return page::focus_soon("[aria-invalid=true]");
        }
        let (name, mode, dice) = (name.read_untracked().trim().to_owned(), Mode::ALL[mode.get_untracked()], dice());
        keeper.prefer(NAME, &name);
        keeper.prefer(IN_PENCIL, &(mode == Mode::Pencil));
        // Another tab may have joined while this form was open.
        let stored = match keeper.peek(|shelf| dice.stored_game(shelf)) {
            Some(id) => Ok(Route::Game(id)),
            None => Session::new(dice.header(game, mode, name)).map(|session| keeper.add_game(session)),
        };
        match stored {
            Ok(stored) => then(game, dice, stored).replace(),
            Err(why) => toasts.say(why.to_string()),
        }
    };
    let modes =
        [("Refereed", "The app knows the rules and marks for you."), ("Pencil", "A plain scoresheet. Mark anything.")];
    view! {
        <form class="setup" on:submit=submit>
            {text_field("Your name".to_owned(), name, problem)}
            {choice("Sheet", modes.map(|(name, detail)| (name.to_owned(), detail.to_owned())).to_vec(), mode)}
            {more_fields}
            <div class="start"><button class="button primary main">{action}</button></div>
        </form>
    }
    .into_any()
}
