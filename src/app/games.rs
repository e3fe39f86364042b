//! Finding a game in the list, and fetching its parts.

use std::sync::OnceLock;

use crate::play::{GameInfo, Rulebook, Session};
use crate::saves::paper_games::PAPER_GAMES;
use crate::saves::{Contents, ReadError, game_of, read_header, read_save};
use crate::ui::lazy::Fetched;
use crate::ui::screens::HomeCard;

/// The games that the app was mounted with.
static LIST: OnceLock<(&[&HomeCard], Vec<&GameInfo>)> = OnceLock::new();

pub fn set_cards(cards: &'static [&'static HomeCard]) {
    LIST.get_or_init(|| (cards, cards.iter().map(|card| card.game()).collect()));
}

pub fn cards() -> &'static [&'static HomeCard] {
    LIST.get().map_or(&[], |(cards, _)| cards)
}

pub fn games() -> &'static [&'static GameInfo] {
    LIST.get().map_or(&[], |(_, games)| games)
}

pub fn find_game(name: &str) -> Option<&'static str> {
    games().iter().find(|game| game.is_called(name)).map(|game| game.profile.id)
}

/// Every id in a route or a header has come from the same list, so it is always found.
pub fn card_of(id: &str) -> &'static HomeCard {
    cards().iter().find(|card| card.id() == id).unwrap_or(&cards()[0])
}

/// The game that players bring their own sheets to.
pub fn homemade_card() -> Option<&'static HomeCard> {
    cards().iter().copied().find(|card| card.game().homemade.is_some())
}

/// The rules that it takes to read this save: one game's, or none if the text does not say which.
pub async fn rules_for(save: &str) -> Fetched<Vec<&'static Rulebook>> {
    Ok(match game_of(save, games()) {
        Some(game) => vec![card_of(game.profile.id).screens().await?.rulebook],
        None => Vec::new(),
    })
}

/// The header comes first, since it says what is wrong with a file that names no game of ours.
pub async fn read_any_save(text: &str) -> Fetched<Result<Session, ReadError>> {
    Ok(match read_header(text, games()) {
        Ok(_) => read_save(text, &rules_for(text).await?),
        Err(error) => Err(error),
    })
}

pub async fn all_rules() -> Fetched<Vec<&'static Rulebook>> {
    let mut rulebooks = Vec::new();
    for card in cards() {
        rulebooks.push(card.screens().await?.rulebook);
    }
    Ok(rulebooks)
}

pub async fn all_contents() -> Fetched<Contents> {
    let mut contents = Contents { rulebooks: all_rules().await?, kinds: vec![&PAPER_GAMES] };
    for card in cards() {
        contents.kinds.extend(card.extras().await?.stored_kinds);
    }
    Ok(contents)
}
