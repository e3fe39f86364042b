//! The two things to preview: a blank kit for a table of some size, and a game as it was played.

use leptos::prelude::*;

use super::preview::Preview;
use super::settings::Settings;
use crate::app::opened::Opened;
use crate::paper::Kit;
use crate::play::{Header, Mode, Session};
use crate::t;
use crate::ui::controls::{Checkbox, LinkButton, Toggle};
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;
use crate::ui::route::Route;
use crate::ui::screens::{GameOption, Screens, SetupFields};
use crate::words::start_error;

const PLAYERS: &str = "print-players";

#[component]
pub fn BlankPreview(screens: &'static Screens, kit: &'static Kit, setup_fields: SetupFields) -> impl IntoView {
    let (game, settings) = (kit.rulebook.game, Settings::remembered());
    let (profile, library) = (game.profile, LibraryHandle::get());
    let players =
        RwSignal::new(library.preference(PLAYERS).unwrap_or(0).clamp(*profile.seats.start(), *profile.seats.end()));
    let count_button = move |count: usize| {
        let choose = move || {
            players.set(count);
            library.prefer(PLAYERS, &count);
        };
        view! { <Toggle label=count.to_string() is_on=Signal::derive(move || players.get() == count) on_tap=choose /> }
    };

    let setup = RwSignal::new((profile.usual_setup)());
    let variants: Vec<_> = screens.variants.iter().map(|option| (option, RwSignal::new(false))).collect();
    let tick_box = |&(option, checked): &(&GameOption, _)| view! { <Checkbox name=option.name.text() detail=option.effect.text() checked /> };
    let questions = view! {
        <fieldset class="how-many">
            <legend>{t!("paper-how-many")}</legend>
            {profile.seats.clone().map(count_button).collect_view()}
        </fieldset>
        {variants.iter().map(tick_box).collect_view()}
        {setup_fields(setup)}
    };
    let pages = Memo::new(move |_| {
        let mut header = Header::new(game, Mode::Rules, vec![String::new(); players.get()]);
        header.start.setup = setup.get();
        header.start.house_rules.extend(variants.iter().map(|(option, on)| (option.id.to_owned(), on.get())));
        let blank = Session::new(kit.rulebook, header).map_err(|why| start_error(&why, profile.title))?;
        Ok(kit.pages(&blank, settings.options()))
    });
    let heading = t!("print-blank-title", game = game.name());
    view! { <Preview kit heading title=game.name() settings pages questions=questions.into_any() /> }
}

#[component]
pub fn PlayedPreview(kit: &'static Kit, opened: Opened) -> impl IntoView {
    let Opened { id, session, .. } = opened;
    let (title, settings) = (session.header().title(), Settings::remembered());
    let pages = Memo::new(move |_| Ok(kit.pages(&session, settings.options())));
    let links = view! {
        <div class="actions">
            <LinkButton icon=Icon::DICE label=t!("back-to-the-game") to=Route::Game(id) />
            <LinkButton icon=Icon::PRINT label=t!("blank-sheets") to=Route::PrintBlank(kit.rulebook.game.profile.id) />
        </div>
    };
    view! {
        <Preview kit heading=t!("print-played-title", title = &title) title settings pages questions=links.into_any() />
    }
}
