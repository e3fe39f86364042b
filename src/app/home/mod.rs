//! The home page.

mod actions;
mod saved_games;

use leptos::prelude::*;

use self::saved_games::{ResumeCard, SavedGames};
use crate::games::HOME_CARDS;
use crate::rules::Face;
use crate::saves::{Library, Listed};
use crate::t;
use crate::ui::controls::LinkButton;
use crate::ui::icon::{Die, Icon};
use crate::ui::joining::has_server;
use crate::ui::library::LibraryHandle;
use crate::ui::page::{APP_NAME, set_title};
use crate::ui::route::Route;
use crate::ui::safari::SafariNotice;
use crate::ui::screens::HomeCard;

#[component]
pub fn Home() -> impl IntoView {
    set_title(None);
    let library = LibraryHandle::get();
    let games = Memo::new_with_compare(move |_| library.watch(Library::games), |_, _| true);
    let is_under_way = |game: &&Listed| game.standing().is_some_and(|standing| !standing.over);
    view! {
        <div class="page home">
            <header class="masthead">
                <div class="roll odd">
                    <Die face=Face::Five />
                    <Die face=Face::Three />
                </div>
                <h1 tabindex="-1">{APP_NAME}</h1>
                <p>{t!("home-pitch")}</p>
                <a
                    class="icon-button settings"
                    href=Route::Settings.href()
                    aria-label=t!("settings")
                    title=t!("settings")
                >
                    {Icon::SETTINGS}
                </a>
            </header>
            <main>
                {move || games.read().iter().find(is_under_way).cloned().map(|game| view! { <ResumeCard game /> })}
                <SafariNotice has_games=Signal::derive(move || !games.read().is_empty()) /> <GameBoxes />
                <SavedGames games />
            </main>
            <footer>{t!("home-footer")}</footer>
        </div>
    }
}

#[component]
fn GameBoxes() -> impl IntoView {
    view! {
        <section class="boxes" aria-label=t!("new-game")>
            {HOME_CARDS.iter().map(|card| view! { <GameBox card /> }).collect_view()}
        </section>
    }
}

#[component]
fn GameBox(card: &'static HomeCard) -> impl IntoView {
    let (game, title, seats) = (card.id(), card.game.profile.title, &card.game.profile.seats);
    let own_pages = card.links.iter().map(move |(icon, name, step)| view! { <LinkButton icon=*icon label=name.text() to=Route::of_game(game, &[step]) /> });
    let table_pages = match card.table_codes {
        _ if has_server() => Some((Route::StartTable(game), Route::Join(None))),
        steps => steps.map(|steps| (Route::of_game(game, &[steps.start]), Route::of_game(game, &[steps.join]))),
    };
    let table_links = table_pages.map(|(start, join)| {
        view! {
            <LinkButton icon=Icon::PLUS label=t!("start-table") to=start />
            <LinkButton icon=Icon::LINK label=t!("join-table") to=join />
        }
    });
    view! {
        <article class=format!("box {game}") aria-label=title>
            <div class="box-lid">{card.icon}<h2>{title}</h2></div>
            <p>{card.pitch.text()}</p>
            <p class="aside">
                {t!(
                    "home-players-and-credit", least = *seats.start(), most = *seats.end(), credit = card.credit.clone()
                )}
            </p>
            <div class="actions lead">
                <LinkButton icon=Icon::DICE label=t!("new-game") to=Route::New(game) />
                <LinkButton icon=Icon::BOOK label=t!("rules") to=Route::Rules(game) />
                <LinkButton icon=Icon::PRINT label=t!("print") to=Route::PrintBlank(game) />
                {table_links}
                {own_pages.collect_view()}
            </div>
        </article>
    }
}
