//! The routes and the pages around the games.

mod game_view;
mod games;
mod groups;
mod home;
mod join_box;
mod keeping;
mod learning;
mod links;
mod live;
mod long_list;
mod new_game;
mod notices;
mod open_in_app;
mod opened;
mod own_name;
mod print;
mod review;
mod rules_page;
mod settings;
mod shared_dice;
mod stored_game;
mod sync;
mod unreadable;

use leptos::prelude::*;

use self::games::{card_of, find_game, games, homemade_card};
use self::opened::Opened;
use self::stored_game::with_game;
use crate::browser::{feel, page, storage, tab_memory};
use crate::pages::LEARN;
use crate::pages::shared_dice::START;
use crate::ui::downloads::StorageBanner;
use crate::ui::language::{self, LanguageHandle};
use crate::ui::lazy::{deferred, lazy, lazy_with};
use crate::ui::library::LibraryHandle;
use crate::ui::page::NoSuchPage;
use crate::ui::route::Route;
use crate::ui::toasts::{ToastList, Toasts};
use crate::ui::whereabouts::WhereaboutsHandle;
use crate::words;

pub use crate::ui::screens::{Extras, HomeCard, Screens};

/// Set by a browser test, and by nothing in the app.
const PSEUDO_LANGUAGE: &str = "pseudo-language";

pub fn mount(cards: &'static [&'static HomeCard]) {
    games::set_cards(cards);
    if tab_memory::recall(PSEUDO_LANGUAGE) == Some(true) {
        words::use_pseudo_language();
    }
    wasm_bindgen_futures::spawn_local(async {
        // The stored language may not be the one that the page began in.
        storage::started().await;
        if language::start().await.is_err() {
            // `public/failsafe.js` hears it, and has words of its own.
            wasm_bindgen::throw_str("the app's words could not be fetched");
        }
        page::end_loading();
        leptos::mount::mount_to_body(App);
    });
}

#[component]
fn App() -> impl IntoView {
    let toasts = Toasts::provide();
    LibraryHandle::provide(games());
    WhereaboutsHandle::provide();
    let language = LanguageHandle::provide();

    let reached = Route::current(find_game);
    sync::start();
    open_in_app::offer_link(&reached);
    let route = RwSignal::new(reached);
    page::on_window("hashchange", move |_| {
        toasts.turn_page();
        // A live table has lent the chosen pen to its own seat.
        feel::show_preferences(1);
        route.set(Route::current(find_game));
        page::scroll_to_top();
    });

    // Other pages hold what has been typed in their own fields, so they keep their language until they are left.
    let library = LibraryHandle::get();
    Effect::new(move |shown: Option<Route>| {
        library.outdated.track();
        if matches!(*route.read(), Route::Game(_) | Route::Home) || shown != Some(route.get()) {
            language.follow_preference(library, toasts);
        }
        route.get()
    });
    move || {
        language.changed.track();
        page::fill("banners", || StorageBanner().into_any());
        view! {
            {move || page_for(route.get())}
            <ToastList />
        }
    }
}

fn page_for(route: Route) -> AnyView {
    match route {
        Route::Home => home::page(live::for_home()),
        _ if !storage::is_whole() => lazy(async {
            storage::whole().await;
            deferred(|| page_for(route))
        }),
        Route::Backup => lazy(keeping::backup_page()),
        Route::History => lazy(keeping::history_page()),
        Route::Settings => lazy(settings::settings_page()),
        Route::Devices(code) => sync::devices_page(code),
        Route::New(game) => new_game::page(card_of(game), None, None),
        Route::StartTable(game) => new_game::table_page(card_of(game)),
        Route::Join(code) => live::show(live::join_page(code)),
        Route::MoveToTable(id) => with_game(id, |opened| live::show(live::move_page(opened))),
        Route::SendGame(id) => with_game(id, |opened| links::show(links::send_page(opened, false))),
        Route::Received(packed) => links::show(links::received_page(packed)),
        Route::SendChallenge(id) => with_game(id, |opened| links::show(links::send_page(opened, true))),
        Route::Challenge(packed) => links::show(links::challenge_page(packed)),
        Route::Rules(game) => rules_page::page(card_of(game)),
        Route::PrintBlank(game) => print::blank(card_of(game)),
        Route::Game(id) => with_game(id, play),
        Route::PrintGame(id) => with_game(id, print::as_played),
        Route::Review(id) | Route::Meanwhile(id, _) => with_game(id, |opened| lazy(review::review_page(opened))),
        Route::Groups(steps) => groups::page(steps),
        Route::OfGame(game, steps) if steps == [LEARN] && card_of(game).game_box.has_lesson => {
            learning::start_page(card_of(game))
        }
        Route::OfGame(game, steps) if steps == [START] && card_of(game).game().has_table_codes => {
            new_game::page(card_of(game), Some(new_game::Way::TableCode), None)
        }
        Route::OfGame(game, steps) if shared_dice::has_page(card_of(game), &steps) => {
            lazy(async move { shared_dice::shared_dice_page(card_of(game).screens().await?, steps).await })
        }
        Route::OfGame(game, steps) => own_page(card_of(game), steps),
        Route::Sheets(steps) => homemade_card().map_or_else(|| NoSuchPage().into_any(), |card| own_page(card, steps)),
        Route::Unknown => view! { <NoSuchPage /> }.into_any(),
    }
}

fn own_page(card: &'static HomeCard, steps: Vec<String>) -> AnyView {
    lazy_with(card.extras(), move |extras| (extras.page)(&steps).unwrap_or_else(|| NoSuchPage().into_any()))
}

fn play(opened: Opened) -> AnyView {
    if live::is_at_table(&opened) { live::show(live::table_page(opened)) } else { game_view::in_this_browser(opened) }
}
