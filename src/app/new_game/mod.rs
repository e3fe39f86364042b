//! Setting a game up. The defaults are whatever was chosen last time.

mod seating;

use futures::future::join;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::seating::Seating;
use self::seating::{SeatFields, Seats};
use crate::browser::{page, tab_memory};
use crate::play::{Header, Mode, Session};
use crate::rules::Setup;
use crate::t;
use crate::ui::controls::{Checkbox, EitherChoice, ModeChoice};
use crate::ui::lazy::{Deferred, Fetched, deferred, lazy, wasm_split};
use crate::ui::library::LibraryHandle;
use crate::ui::page::{Heading, Page};
use crate::ui::screens::{GameOption, HomeCard, Screens, SetupFields};
use crate::words::{Message, start_error};

const REAL_DICE: &str = "real-dice";
const UNFINISHED: &str = "new-game";

/// The form as it was left, for someone who looks at another page before they start.
#[derive(Serialize, Deserialize)]
struct Unfinished {
    game: String,
    seating: Seating,
    in_pencil: bool,
    real_dice: bool,
    options: Vec<String>,
    setup: Setup,
}

/// What a live table changes in the form. Its players come later, each from their own phone.
pub struct ForTable {
    /// In place of the seats.
    pub fields: AnyView,
    pub on_start: Callback<Session>,
    pub problem: Signal<Option<Message>>,
}

pub fn page(card: &'static HomeCard) -> AnyView {
    lazy(async move {
        let screens = card.screens().await?;
        let (setup_fields, draw) = join(screens.setup_fields(), fetch_form()).await;
        draw?(screens, setup_fields?)
    })
}

#[wasm_split(new_game, fallible)]
fn fetch_form() -> Fetched<fn(&'static Screens, SetupFields) -> Fetched<Deferred>> {
    Ok(|screens, setup_fields| deferred(move || view! { <NewGame screens setup_fields /> }))
}

#[component]
pub fn NewGame(
    screens: &'static Screens,
    setup_fields: SetupFields,
    #[prop(optional)] for_table: Option<ForTable>,
) -> impl IntoView {
    let (library, game) = (LibraryHandle::get(), screens.rulebook.game);
    let profile = game.profile;
    let left = tab_memory::recall::<Unfinished>(UNFINISHED).filter(|left| left.game == profile.id);
    let left = left.unwrap_or_else(|| Unfinished {
        game: profile.id.to_owned(),
        seating: Seating::of_last_game(library),
        in_pencil: false,
        real_dice: library.preference(REAL_DICE) == Some(true),
        options: Vec::new(),
        setup: (profile.usual_setup)(),
    });

    let (in_pencil, real_dice) = (RwSignal::new(left.in_pencil), RwSignal::new(left.real_dice));
    let seats = Seats::new(profile, &left.seating, Signal::derive(move || profile.has_bots && !in_pencil.get()));
    let is_chosen = |option: &GameOption| left.options.iter().any(|id| id == option.id);
    let ticks: Vec<_> = screens
        .variants
        .iter()
        .chain(screens.house_rules)
        .map(|option| (option, RwSignal::new(is_chosen(option))))
        .collect();
    let has_house_rule = screens.house_rules.iter().any(is_chosen);
    let tick_box = |&(option, checked): &(&GameOption, _)| view! { <Checkbox name=option.name.text() detail=option.effect.text() checked /> };
    let mut variants: Vec<_> = ticks.iter().map(tick_box).collect();
    let house_rules = variants.split_off(screens.variants.len());
    let options = Memo::new(move |_| {
        ticks.iter().filter(|(_, on)| on.get()).map(|(option, _)| option.id.to_owned()).collect::<Vec<_>>()
    });
    let (setup, error) = (RwSignal::new(left.setup), RwSignal::new(None::<Message>));

    let form_now = move || Unfinished {
        game: profile.id.to_owned(),
        seating: seats.seating(),
        in_pencil: in_pencil.get(),
        real_dice: real_dice.get(),
        options: options.get(),
        setup: setup.get(),
    };
    Effect::watch(form_now, |form, _, _| tab_memory::remember(UNFINISHED, form), false);

    let (on_start, problem) = for_table.as_ref().map(|table| (table.on_start, table.problem)).unzip();
    let players = for_table.map_or_else(|| view! { <SeatFields seats /> }.into_any(), |table| table.fields);
    let start = move |event: SubmitEvent| {
        event.prevent_default();
        let mode = if in_pencil.get_untracked() { Mode::Pencil } else { Mode::Rules };
        let mut header = Header::new(game, mode, vec![String::new(); *profile.seats.start()]);
        if on_start.is_none() && seats.take(&mut header, library).is_none() {
            return page::focus_soon("[aria-invalid=true]");
        }
        library.prefer(REAL_DICE, &real_dice.get_untracked());
        header.notes.real_dice = Some(real_dice.get_untracked());
        header.start.setup = setup.get_untracked();
        header.start.house_rules.extend(options.get_untracked().into_iter().map(|id| (id, true)));
        match Session::new(screens.rulebook, header) {
            Ok(session) => {
                tab_memory::forget(UNFINISHED);
                match on_start {
                    Some(on_start) => on_start.run(session),
                    None => library.add_game(session).replace(),
                }
            }
            Err(why) => error.set(Some(start_error(&why, profile.title))),
        }
    };
    let problem = move || error.get().or_else(|| problem?.get()).map(String::from);
    let house_rules = view! {
        <details open=has_house_rule>
            <summary>{t!("house-rules")}</summary>
            <div class="options">{house_rules}</div>
        </details>
    };
    view! {
        <Page title=t!("new-game-of", game = profile.title) theme=profile.id has_own_heading=true>
            <Heading text=profile.title />
            <form class="setup" on:submit=start>
                {players}
                {variants}
                {setup_fields(setup)}
                <ModeChoice in_pencil />
                <DiceChoice real_dice />
                {(!screens.house_rules.is_empty()).then_some(house_rules)}
                <p class="problem" role="alert" prop:textContent=problem></p>
                <div class="start">
                    <button class="button primary main">{t!("start")}</button>
                </div>
            </form>
        </Page>
    }
}

#[component]
fn DiceChoice(real_dice: RwSignal<bool>) -> impl IntoView {
    let options = [(t!("app-dice"), t!("app-dice-detail")), (t!("real-dice"), t!("real-dice-detail"))];
    view! { <EitherChoice group="dice" legend=t!("dice") options is_second=real_dice /> }
}
