//! Setting a game up, for one device or several. The defaults are whatever was chosen last time.

mod phones;
mod seating;

use futures::future::join;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use self::phones::PhonesChoice;
pub use self::phones::Way;
pub use self::seating::Seating;
use self::seating::{SeatFields, Seats};
use super::live::Opening;
use crate::browser::{page, tab_memory};
use crate::play::{Header, Mode, Session};
use crate::rules::Setup;
use crate::t;
use crate::ui::controls::{Checkbox, EitherChoice, ModeChoice};
use crate::ui::lazy::{Deferred, Fetched, deferred, lazy, wasm_split};
use crate::ui::library::LibraryHandle;
use crate::ui::page::{CoverHeading, DeadEnd, Page};
use crate::ui::screens::{GameOption, HomeCard, Screens, SetupFields};
use crate::words::start_error;

const REAL_DICE: &str = "real-dice";
const UNFINISHED: &str = "new-game";

/// The form as it was left, for someone who looks at another page before they start.
#[derive(Serialize, Deserialize)]
struct Unfinished {
    game: String,
    seating: Seating,
    #[serde(default)]
    is_on_several: bool,
    #[serde(default)]
    own_pace: bool,
    in_pencil: bool,
    real_dice: bool,
    options: Vec<String>,
    setup: Setup,
}

/// People who are known already, such as a group. They stand in for the form's seats and its choice of phones.
#[derive(Clone)]
pub struct Party {
    pub fields: ViewFn,
    pub own_pace: Signal<bool>,
    pub start: Callback<(Session, Opening)>,
}

/// `asked` is the way that the address has chosen for several phones, if it has.
pub fn page(card: &'static HomeCard, asked: Option<Way>, party: Option<Party>) -> AnyView {
    lazy(async move {
        let screens = card.screens().await?;
        let (setup_fields, draw) = join(screens.setup_fields(), fetch_form()).await;
        draw?(card, screens, setup_fields?, asked, party)
    })
}

/// The same page with several phones chosen.
pub fn table_page(card: &'static HomeCard) -> AnyView {
    match Way::for_several(card.game()) {
        Some(way) => page(card, Some(way), None),
        None => view! { <DeadEnd title=t!("start-table") why=t!("live-needs-server") /> }.into_any(),
    }
}

type DrawForm = fn(&'static HomeCard, &'static Screens, SetupFields, Option<Way>, Option<Party>) -> Fetched<Deferred>;

#[wasm_split(new_game, fallible)]
fn fetch_form() -> Fetched<DrawForm> {
    Ok(|card, screens, setup_fields, asked, party| {
        deferred(move || view! { <NewGame card screens setup_fields asked party /> })
    })
}

#[component]
fn NewGame(
    card: &'static HomeCard,
    screens: &'static Screens,
    setup_fields: SetupFields,
    asked: Option<Way>,
    party: Option<Party>,
) -> impl IntoView {
    let (library, game) = (LibraryHandle::get(), screens.rulebook.game);
    let profile = game.profile;
    let left = tab_memory::recall::<Unfinished>(UNFINISHED).filter(|left| left.game == profile.id);
    let left = left.unwrap_or_else(|| Unfinished {
        game: profile.id.to_owned(),
        seating: if asked.is_some() { Seating::of_owner(library) } else { Seating::of_last_game(library) },
        is_on_several: false,
        own_pace: false,
        in_pencil: false,
        real_dice: library.preference(REAL_DICE) == Some(true),
        options: Vec::new(),
        setup: (profile.usual_setup)(),
    });

    let (in_pencil, real_dice) = (RwSignal::new(left.in_pencil), RwSignal::new(left.real_dice));
    let (several, is_on_several) =
        (asked.or_else(|| Way::for_several(game)), RwSignal::new(left.is_on_several || asked.is_some()));
    let (own_pace, partys_pace) = (RwSignal::new(left.own_pace), party.as_ref().map(|party| party.own_pace));
    let way = Memo::new(move |_| match several.filter(|_| is_on_several.get() || partys_pace.is_some()) {
        Some(Way::LiveTable) if partys_pace.unwrap_or(own_pace.into()).get() => Way::OwnPace,
        way => way.unwrap_or(Way::OneDevice),
    });
    let may_have_bots = Signal::derive(move || profile.has_bots && !in_pencil.get() && !way.get().plays_apart());
    let seats = Seats::new(profile, &left.seating, may_have_bots, way);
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
    let (setup, opening) = (RwSignal::new(left.setup), Opening::new());

    let form_now = move || Unfinished {
        game: profile.id.to_owned(),
        seating: seats.seating(),
        is_on_several: is_on_several.get(),
        own_pace: own_pace.get(),
        in_pencil: in_pencil.get(),
        real_dice: real_dice.get(),
        options: options.get(),
        setup: setup.get(),
    };
    Effect::watch(form_now, |form, _, _| tab_memory::remember(UNFINISHED, form), false);

    let start_party = party.as_ref().map(|party| party.start);
    let start = move |event: SubmitEvent| {
        event.prevent_default();
        let is_at_own_pace = way.get_untracked() == Way::OwnPace;
        let mode = if in_pencil.get_untracked() && !is_at_own_pace { Mode::Pencil } else { Mode::Rules };
        let mut header = Header::new(game, mode, vec![String::new(); *profile.seats.start()]);
        if start_party.is_none() && seats.take(&mut header, library).is_none() {
            return page::focus_soon("[aria-invalid=true]");
        }
        library.prefer(REAL_DICE, &real_dice.get_untracked());
        header.notes.real_dice = Some(real_dice.get_untracked() && !is_at_own_pace);
        header.start.setup = setup.get_untracked();
        header.start.house_rules.extend(options.get_untracked().into_iter().map(|id| (id, true)));
        match Session::new(screens.rulebook, way.get_untracked().header_for(header)) {
            Ok(session) => {
                tab_memory::forget(UNFINISHED);
                match start_party {
                    Some(start) => start.run((session, opening)),
                    None => way.get_untracked().start(session, library, opening),
                }
            }
            Err(why) => opening.problem.set(Some(start_error(&why, profile.title))),
        }
    };
    let problem = move || opening.problem.get().map(String::from);
    let house_rules = view! {
        <details open=has_house_rule>
            <summary>{t!("house-rules")}</summary>
            <div class="options">{house_rules}</div>
        </details>
    };
    let players = match party {
        Some(party) => party.fields.run(),
        None => view! {
            <SeatFields seats />
            {several
                .map(|several| {
                    view! {
                        <PhonesChoice
                            game
                            several
                            is_on_several
                            has_own_pace=screens.rulebook.has_last_round()
                            own_pace
                        />
                    }
                })}
        }
        .into_any(),
    };
    view! {
        <Page title=t!("new-game-of", game = game.name()) theme=profile.id has_own_heading=true>
            <CoverHeading game_box=card.game_box />
            <form class="setup" on:submit=start>
                {players}
                {variants}
                {setup_fields(setup)}
                <Show when=move || way.get() != Way::OwnPace && game.homemade.is_none()>
                    <ModeChoice in_pencil />
                </Show>
                <Show when=move || !way.get().plays_apart()>
                    <DiceChoice real_dice />
                </Show>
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
