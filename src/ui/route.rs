//! Reading the route from the address bar, and going to another.

use leptos::prelude::window;

pub use crate::pages::Route;

impl Route {
    /// The route in the address bar. `find_game` gives the id of the game that a step names.
    pub fn current(find_game: fn(&str) -> Option<&'static str>) -> Self {
        Self::of_hash(&window().location().hash().unwrap_or_default(), find_game)
    }

    pub fn of_hash(hash: &str, find_game: fn(&str) -> Option<&'static str>) -> Self {
        let steps: Vec<_> = hash.trim_start_matches('#').split('/').filter(|step| !step.is_empty()).collect();
        let route = match steps[..] {
            [] => Some(Self::Home),
            ["backup"] => Some(Self::Backup),
            ["history"] => Some(Self::History),
            ["settings"] => Some(Self::Settings),
            ["devices"] => Some(Self::Devices(None)),
            ["devices", code] => Some(Self::Devices(Some(decoded(code)))),
            ["new", game] => find_game(game).map(Self::New),
            ["rules", game] => find_game(game).map(Self::Rules),
            ["print", game] => find_game(game).map(Self::PrintBlank),
            ["game", id] => Some(Self::Game(id.to_owned())),
            ["game", id, "print"] => Some(Self::PrintGame(id.to_owned())),
            ["game", id, "review"] => Some(Self::Review(id.to_owned())),
            ["game", id, "send"] => Some(Self::SendGame(id.to_owned())),
            ["game", id, "challenge"] => Some(Self::SendChallenge(id.to_owned())),
            ["challenge", ref packed @ ..] => Some(Self::Challenge(packed.concat())),
            ["game", id, "table"] => Some(Self::MoveToTable(id.to_owned())),
            ["shared", ref packed @ ..] => Some(Self::Received(packed.concat())),
            ["table", game] => find_game(game).map(Self::StartTable),
            ["game", id, "since", from] => from.parse().ok().map(|from| Self::Meanwhile(id.to_owned(), from)),
            ["groups", ref rest @ ..] => Some(Self::of_groups(rest)),
            ["sheets", ref rest @ ..] => Some(Self::Sheets(rest.iter().map(|step| (*step).to_owned()).collect())),
            ["join"] => Some(Self::Join(None)),
            ["join", code] => Some(Self::Join(Some(decoded(code)))),
            [game, ref rest @ ..] => find_game(game).map(|game| Self::of_game(game, rest)),
        };
        route.unwrap_or(Self::Unknown)
    }

    /// As an address that another device can open.
    pub fn full_address(&self) -> String {
        let here = window().location().href().unwrap_or_default();
        format!("{}{self}", here.split(['#', '?']).next().unwrap_or_default())
    }

    pub fn go(&self) {
        window().location().set_hash(&self.href()).ok();
    }

    /// Goes there in place of this page, so that Back skips this one.
    pub fn replace(&self) {
        window().location().replace(&self.href()).ok();
    }
}

/// A step as it was typed, before the browser escaped it.
pub fn decoded(step: &str) -> String {
    js_sys::decode_uri_component(step).map_or_else(|_| step.to_owned(), String::from)
}
