//! All of Home that needs no stored game. The build and the app both draw it from here.

use maud::{Markup, html};

use super::game_box::GameBox;
use super::pieces::{icon, icon_link, link_button, symbol};
use super::route::Route;
use super::shared_dice::{CALENDAR, DAILY};
use crate::drawing::Icon;
use crate::t;

pub const APP_NAME: &str = "Pipsheet";

/// The class of a place that is left for the app. With nothing stored, filling it moves nothing on the page.
pub struct Slot;

impl Slot {
    pub const WAITING: &str = "waiting-slot";
    pub const RESUME: &str = "resume-slot";
    pub const TODAY: &str = "today-slot";
    pub const NOTICE: &str = "notice-slot";
    pub const OFFER: &str = "offer-slot";
    pub const WHEREABOUTS: &str = "whereabouts-slot";
    pub const IMPORT: &str = "import-slot";
    pub const IMPORT_PROBLEM: &str = "import-problem-slot";
    pub const SAVED_GAMES: &str = "saved-games-slot";
}

/// `has_server` is whether the site keeps live tables, and players' games.
pub fn home(boxes: &[&GameBox], has_server: bool) -> String {
    let page = html! {
        #home-page.page.home {
            header.masthead {
                .roll.odd { (symbol("icon die", Icon::die(5))) (symbol("icon die", Icon::die(3))) }
                h1 tabindex="-1" { (APP_NAME) }
                p { (t!("home-pitch")) }
                (icon_link("icon-button settings", Icon::SETTINGS, &t!("settings"), &Route::Settings))
            }
            main {
                .contents.(Slot::WAITING) {}
                .contents.(Slot::RESUME) {}
                .contents.(Slot::NOTICE) {}
                section.boxes aria-label=(t!("new-game")) {
                    @for game_box in boxes { (game_box.markup()) }
                }
                (shortcuts(boxes, has_server))
                .contents.(Slot::OFFER) {}
                (saved_games(has_server))
            }
            footer {
                .actions {
                    label.button { (icon(Icon::UPLOAD)) (t!("import")) input.unseen.(Slot::IMPORT) type="file"; }
                    (link_button(Icon::BOX, &t!("backup"), &Route::Backup))
                }
                .contents.(Slot::IMPORT_PROBLEM) {}
                p { (t!("home-footer")) }
            }
        }
    };
    page.into_string()
}

/// Today's daily games, the one way in to a table of any game, groups and History.
fn shortcuts(boxes: &[&GameBox], has_server: bool) -> Markup {
    let daily_games = boxes.iter().filter_map(|it| Some((it.id(), it.icon, it.game.daily_name?.text())));
    html! {
        .shortcuts {
            @for (game, emblem, name) in daily_games {
                div class={ "daily " (game) } {
                    a.button href=(Route::of_game(game, &[DAILY]).href()) {
                        (icon(emblem))
                        span { (name) " " small.(Slot::TODAY) {} }
                    }
                    (icon_link("button", Icon::CALENDAR, &t!("calendar-of", name), &Route::of_game(game, &[CALENDAR])))
                }
            }
            (link_button(Icon::LINK, &t!("join-table"), &Route::Join(None)))
            @if has_server { (link_button(Icon::PEOPLE, &t!("groups"), &Route::of_groups(&[]))) }
            (link_button(Icon::TROPHY, &t!("history"), &Route::History))
        }
    }
}

fn saved_games(has_server: bool) -> Markup {
    html! {
        section.page-body.saved aria-labelledby="saved-games" {
            h2 #saved-games { (t!("saved-games")) }
            p.aside.whereabouts {
                @if has_server {
                    span.(Slot::WHEREABOUTS) {}
                    span.stand-in { (t!("games-to-be-copied")) }
                    " " a href=(Route::Devices(None).href()) { (t!("your-devices")) }
                } @else {
                    (t!("games-only-here"))
                }
            }
            .contents.(Slot::SAVED_GAMES) {}
            p.aside.none-saved { (t!("saved-games-none")) }
        }
    }
}
