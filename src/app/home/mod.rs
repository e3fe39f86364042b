//! The home page.

mod actions;
mod boxes;
mod saved_games;

use leptos::prelude::*;

use self::boxes::GameBoxes;
use self::saved_games::{ResumeCard, SavedGames};
use crate::app::games::cards;
use crate::play::Header;
use crate::rules::Face;
use crate::saves::{Library, Listed};
use crate::t;
use crate::ui::controls::{IconLink, LinkButton};
use crate::ui::icon::{Die, Icon};
use crate::ui::library::LibraryHandle;
use crate::ui::page::{APP_NAME, set_title};
use crate::ui::route::Route;
use crate::ui::safari::SafariNotice;
use crate::ui::screens::HomeCard;
use crate::ui::shared_dice::addresses::{CALENDAR, DAILY};
use crate::ui::today::follow_today;
use crate::words::date;

#[component]
pub fn Home() -> impl IntoView {
    set_title(None);
    let library = LibraryHandle::get();
    let games = Memo::new_with_compare(move |_| library.watch(Library::games), |_, _| true);
    let is_under_way = |game: &&Listed| game.header.as_ref().is_ok_and(Header::can_be_continued);
    view! {
        <div class="page home">
            <header class="masthead">
                <div class="roll odd">
                    <Die face=Face::Five />
                    <Die face=Face::Three />
                </div>
                <h1 tabindex="-1">{APP_NAME}</h1>
                <p>{t!("home-pitch")}</p>
                <IconLink class="icon-button settings" icon=Icon::SETTINGS label=t!("settings") to=Route::Settings />
            </header>
            <main>
                {move || games.read().iter().find(is_under_way).cloned().map(|game| view! { <ResumeCard game /> })}
                <GameBoxes games /> <Shortcuts />
                <SafariNotice has_games=Signal::derive(move || !games.read().is_empty()) /> <SavedGames games />
            </main>
            <footer>{t!("home-footer")}</footer>
        </div>
    }
}

/// Today's daily game, and the one way in to a table of any game.
#[component]
fn Shortcuts() -> impl IntoView {
    let today = follow_today();
    let daily = |card: &&HomeCard| {
        let game = card.game.has_daily_game.then(|| card.id())?;
        let calendar = Route::of_game(game, &[CALENDAR]);
        Some(view! {
            <div class=format!("daily {game}")>
                <a class="button" href=Route::of_game(game, &[DAILY]).href()>
                    {Icon::STAR}
                    <span>
                        {t!("daily-game")} " " <small prop:textContent=move || date(&today.read()).text()></small>
                    </span>
                </a>
                <IconLink class="button" icon=Icon::CALENDAR label=t!("daily-calendar") to=calendar />
            </div>
        })
    };
    view! {
        <div class="shortcuts">
            {cards().iter().filter_map(daily).collect_view()}
            <LinkButton icon=Icon::LINK label=t!("join-table") to=Route::Join(None) />
        </div>
    }
}
