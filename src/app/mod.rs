//! The routes and the pages around the games.

mod game_view;
mod games;
mod home;
mod keeping;
mod links;
mod live;
mod long_list;
mod new_game;
mod opened;
mod own_name;
mod print;
mod review;
mod rules_page;
mod settings;
mod shared_dice;
mod stored_game;
mod unreadable;

use leptos::prelude::*;

use self::games::{OwnPage, card_of, find_game, games};
use self::home::Home;
use self::keeping::{BackupPage, HistoryPage};
use self::new_game::NewGame;
use self::opened::Opened;
use self::print::PrintBlank;
use self::rules_page::RulesPage;
use self::settings::SettingsPage;
use self::stored_game::StoredGame;
use crate::browser::{feel, page, tab_memory};
use crate::ui::downloads::StorageBanner;
use crate::ui::language::{self, LanguageHandle};
use crate::ui::lazy::Lazy;
use crate::ui::library::LibraryHandle;
use crate::ui::page::NoSuchPage;
use crate::ui::route::Route;
use crate::ui::toasts::{ToastList, Toasts};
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
        if language::start().await.is_err() {
            // `public/failsafe.js` hears it, and has words of its own.
            wasm_bindgen::throw_str("the app's words could not be fetched");
        }
        if let Some(shell) = page::find("#loading") {
            shell.remove();
        }
        leptos::mount::mount_to_body(App);
    });
}

#[component]
fn App() -> impl IntoView {
    let toasts = Toasts::provide();
    LibraryHandle::provide(games());
    let language = LanguageHandle::provide();

    let route = RwSignal::new(Route::current(find_game));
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
        if matches!(*route.read(), Route::Game(_)) || shown != Some(route.get()) {
            language.follow_preference(library, toasts);
        }
        route.get()
    });
    move || {
        language.changed.track();
        view! {
            <StorageBanner />
            {move || page_for(route.get())}
            <ToastList />
        }
    }
}

fn page_for(route: Route) -> AnyView {
    match route {
        Route::Home => view! { <Home /> }.into_any(),
        Route::Backup => view! { <BackupPage /> }.into_any(),
        Route::History => view! { <HistoryPage /> }.into_any(),
        Route::Settings => view! { <SettingsPage /> }.into_any(),
        Route::New(game) => {
            let card = card_of(game);
            view! {
                <Lazy part=card.screens() let:screens>
                    <NewGame screens />
                </Lazy>
            }
            .into_any()
        }
        Route::StartTable(game) => live::start_page(card_of(game)),
        Route::Join(code) => live::join_page(code),
        Route::MoveToTable(id) => view! { <StoredGame id page=live::move_page /> }.into_any(),
        Route::SendGame(id) => view! { <StoredGame id page=links::send_page /> }.into_any(),
        Route::Received(packed) => links::received_page(packed),
        Route::SendChallenge(id) => view! { <StoredGame id page=links::send_challenge_page /> }.into_any(),
        Route::Challenge(packed) => links::challenge_page(packed),
        Route::Rules(game) => view! { <RulesPage card=card_of(game) /> }.into_any(),
        Route::PrintBlank(game) => view! { <PrintBlank card=card_of(game) /> }.into_any(),
        Route::Game(id) => view! { <StoredGame id page=play /> }.into_any(),
        Route::PrintGame(id) => view! { <StoredGame id page=print::as_played /> }.into_any(),
        Route::Review(id) => view! { <StoredGame id page=review::page /> }.into_any(),
        Route::OfGame(game, steps) if shared_dice::has_page(card_of(game), &steps) => {
            shared_dice::page(card_of(game), steps)
        }
        Route::OfGame(game, steps) => view! { <OwnPage card=card_of(game) steps /> }.into_any(),
        Route::Unknown => view! { <NoSuchPage /> }.into_any(),
    }
}

fn play(opened: Opened) -> AnyView {
    if live::is_at_table(&opened) { live::table_page(opened) } else { game_view::in_this_browser(opened) }
}
