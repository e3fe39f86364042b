//! A game's box on Home: its cover, Play and Learn. On a phone the rest is behind its lid.

use maud::{Markup, html};

use super::pieces::{icon, link_button, picture};
use super::route::{LEARN, Route};
use crate::drawing::{Icon, Picture};
use crate::play::GameInfo;
use crate::t;
use crate::words::Message;

/// Its messages are in `locales/*/home`.
pub struct GameBox {
    pub game: &'static GameInfo,
    pub icon: Icon,
    /// Twice as wide as it is high. It fills any box, and keeps its middle.
    pub cover: Picture,
    /// About how long a game takes. Without it, the box says nothing of its players either.
    pub minutes: Option<u16>,
    /// It goes with a boxed game, which the players must own.
    pub needs_box: bool,
    pub pitch: Message,
    pub credit: Message,
    /// The icon, name and first step of each of the game's own pages that the box links to.
    pub links: &'static [(Icon, Message, &'static str)],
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

    pub(super) fn markup(&self) -> Markup {
        let (game, title, seats) = (self.id(), self.game.name(), &self.game.profile.seats);
        let own_page = |step| Route::of_game(game, &[step]);
        html! {
            article class={ "box " (game) } aria-label=(title) {
                // For a finger or a pointer. Play is the same link.
                a.box-cover href=(Route::New(game).href()) tabindex="-1" aria-hidden="true" { (picture(self.cover)) }
                .box-lid {
                    h2 { (title) }
                    @if let Some(minutes) = self.minutes {
                        p.box-facts {
                            span { (t!("home-players", least = *seats.start(), most = *seats.end())) }
                            " · "
                            span { (t!("home-minutes", minutes)) }
                            @if self.needs_box { " · " span { (t!("home-needs-box")) } }
                        }
                    }
                    .actions.lead {
                        (link_button(Icon::DICE, &t!("play"), &Route::New(game)))
                        @if self.has_lesson { a.button href=(own_page(LEARN).href()) { (t!("learn")) } }
                        @if self.game.homemade.is_some() {
                            a.button href=(Route::Sheets(Vec::new()).href()) { (t!("home-add-sheet")) }
                        }
                        button.icon-button.box-more aria-label=(t!("more-of-game", game = &title)) aria-expanded="false" {
                            (icon(Icon::FORWARD))
                        }
                    }
                }
                .box-rest {
                    p { (self.pitch.text()) }
                    .actions {
                        (link_button(Icon::BOOK, &t!("rules"), &Route::Rules(game)))
                        (link_button(Icon::PRINT, &t!("print"), &Route::PrintBlank(game)))
                        @for (emblem, name, step) in self.links { (link_button(*emblem, &name.text(), &own_page(step))) }
                    }
                    p.aside { (self.credit.text()) }
                }
            }
        }
    }
}
