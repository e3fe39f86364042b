//! What a game, a person and a result are known by at a glance.

use leptos::prelude::*;

use crate::app::games::card_of;
use crate::drawing::Picture;
use crate::play::GameInfo;
use crate::rules::Verdict;
use crate::saves::history::Roster;
use crate::saves::people::Person;
use crate::t;

/// As many as the stylesheet has.
const PENS: usize = 8;
const MEDALS: [Picture; 3] = [Picture::GOLD_MEDAL, Picture::SILVER_MEDAL, Picture::BRONZE_MEDAL];

pub fn cover(game: &GameInfo) -> Picture {
    card_of(game.profile.id).game_box.cover
}

/// A medal stands for the number, but it takes a win to earn one.
pub fn place(person: &Person) -> AnyView {
    let medal =
        (1..).zip(MEDALS).find_map(|(place, medal)| (place == person.place && person.wins() > 0).then_some(medal));
    view! {
        <span class="place">
            <span class="unseen">{t!("history-place", place = person.place)}</span>
            {medal.map(IntoRender::into_render)}
            {medal.is_none().then(|| view! { <span aria-hidden="true">{person.place.to_string()}</span> })}
        </span>
    }
    .into_any()
}

/// For a party that has won or lost together.
pub fn ending(verdict: Verdict) -> Option<Picture> {
    match verdict {
        Verdict::Won => Some(Picture::VICTORY),
        Verdict::Completed => Some(Picture::FINISH),
        Verdict::Lost => Some(Picture::DEFEAT),
        Verdict::Unscored => None,
    }
}

/// The class that gives a person's colour.
pub fn pen_of(name: &str, roster: &Roster) -> String {
    format!("pen-{}", roster.number_of(name).unwrap_or_default() % PENS + 1)
}

/// The stylesheet draws the letter, so that it is not read out or copied with the name.
pub fn avatar(name: &str) -> AnyView {
    let initial = name.chars().find(|letter| letter.is_alphanumeric()).map(String::from);
    view! { <span class="avatar" aria-hidden="true" data-initial=initial></span> }.into_any()
}
