//! A game's box on Home, with one main action. On a phone the others are behind its lid.

use maud::{Markup, html};

use super::pieces::{icon, link_button};
use super::route::{LEARN, Route};
use super::shared_dice::START;
use crate::drawing::Icon;
use crate::play::GameInfo;
use crate::t;
use crate::words::Message;

/// Its messages are in `locales/*/home`.
pub struct GameBox {
    pub game: &'static GameInfo,
    pub icon: Icon,
    pub pitch: Message,
    pub credit: Message,
    /// The icon, name and first step of each of the game's own pages that the box links to.
    pub links: &'static [(Icon, Message, &'static str)],
    /// A guided game is a newcomer's main action.
    pub has_lesson: bool,
}

impl GameBox {
    pub fn id(&self) -> &'static str {
        self.game.profile.id
    }

    /// The names of the catalogues that it takes to play. A daily game's pages and result fetch their own.
    pub fn catalogues(&self) -> Vec<&'static str> {
        let shared = self.game.has_table_codes.then_some("shared-dice");
        [self.id()].into_iter().chain(shared).collect()
    }

    pub(super) fn markup(&self, is_newcomer: bool, has_server: bool) -> Markup {
        let (game, title, seats) = (self.id(), self.game.profile.title, &self.game.profile.seats);
        let own_page = |step| Route::of_game(game, &[step]);
        let learn = self.has_lesson.then(|| link_button(Icon::HELP, &t!("learn"), &own_page(LEARN)));
        let new_game = link_button(Icon::DICE, &t!("new-game"), &Route::New(game));
        let (main, second) = match learn {
            Some(learn) if is_newcomer => (learn, Some(new_game)),
            learn => (new_game, learn),
        };
        let table =
            if has_server { Some(Route::StartTable(game)) } else { self.game.has_table_codes.then(|| own_page(START)) };
        let credit =
            t!("home-players-and-credit", least = *seats.start(), most = *seats.end(), credit = self.credit.clone());
        html! {
            article class={ "box " (game) } aria-label=(title) {
                .box-lid { (icon(self.icon)) h2 { (title) } (main) }
                .box-pitch {
                    p { (self.pitch.text()) }
                    button.icon-button aria-label=(t!("more-of-game", game = title)) aria-expanded="false" {
                        (icon(Icon::FORWARD))
                    }
                }
                .box-rest {
                    p.aside { (credit) }
                    .actions {
                        (second.unwrap_or_default())
                        @if let Some(table) = table { (link_button(Icon::PLUS, &t!("start-table"), &table)) }
                        (link_button(Icon::BOOK, &t!("rules"), &Route::Rules(game)))
                        (link_button(Icon::PRINT, &t!("print"), &Route::PrintBlank(game)))
                        @for (picture, name, step) in self.links { (link_button(*picture, &name.text(), &own_page(step))) }
                    }
                }
            }
        }
    }
}
