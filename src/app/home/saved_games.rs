//! The home page's list of stored games.

use leptos::prelude::*;

use super::actions::Action;
use crate::app::games::card_of;
use crate::app::long_list::{ListPlace, LongList};
use crate::browser::clock;
use crate::play::{Header, Mode};
use crate::saves::{Glance, Listed, game_key};
use crate::ui::controls::{IconButton, TextDialog};
use crate::ui::deleting::delete;
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;
use crate::ui::route::Route;
use crate::ui::toasts::Toasts;
use crate::words::{Message, and, isolated, quoted};
use crate::{msg, t};

/// The card that leads straight back into a game that is not over.
#[component]
pub fn ResumeCard(game: Listed) -> impl IntoView {
    let card = |header: Header| {
        let theme = header.game.profile.id;
        view! {
            <a class=format!("resume {theme}") translate="no" href=Route::Game(game.id).href()>
                {card_of(theme).game_box.icon}
                <span>
                    <strong>{t!("continue-game", title = isolated(&header.title()))}</strong>
                    <small>{details(&header)}</small>
                </span>
                {Icon::FORWARD}
            </a>
        }
    };
    game.header.ok().map(card)
}

#[component]
pub fn SavedGames(games: Memo<Vec<Glance>>) -> impl IntoView {
    let (library, toasts) = (LibraryHandle::get(), Toasts::get());
    let (place, renaming) = (ListPlace::new("saved-games"), RwSignal::new(None));
    let rows = move || {
        let listed = |game: &Glance| library.peek(|library| library.listed(&game.id));
        games
            .read()
            .iter()
            .take(place.shown())
            .filter_map(listed)
            .map(|game| view! { <Row game renaming /> })
            .collect_view()
    };
    let rename_dialog = move |(id, text): (String, String)| {
        let on_text = Callback::new(move |title| Action::Rename { id: id.clone(), title }.start(library, toasts));
        view! { <TextDialog title=t!("rename") text on_text on_close=move || renaming.set(None) /> }
    };
    view! {
        <LongList place count=Signal::derive(move || games.read().len())>
            <ul class="rows" translate="no">
                {rows}
            </ul>
        </LongList>
        {move || renaming.get().map(rename_dialog)}
    }
}

/// `renaming` is the id and title of the game whose dialog is open.
#[component]
fn Row(game: Listed, renaming: RwSignal<Option<(String, String)>>) -> impl IntoView {
    let (library, toasts) = (LibraryHandle::get(), Toasts::get());
    let (theme, icon, title, detail) = match &game.header {
        Ok(header) => {
            (header.game.profile.id, card_of(header.game.profile.id).game_box.icon, header.title(), details(header))
        }
        Err(error) => ("", Icon::WARNING, t!("unreadable-game"), error.to_string()),
    };
    let (is_readable, href) = (game.header.is_ok(), Route::Game(game.id.clone()).href());
    let labels =
        (t!("rename-thing", name = &title), t!("export-thing", name = &title), t!("delete-thing", name = &title));
    let (game, old_title) = (StoredValue::new(game), title.clone());
    let id = move || game.read_value().id.clone();
    let rename = move || renaming.set(Some((id(), old_title.clone())));
    let export = move || Action::Export { id: id() }.start(library, toasts);
    let delete = move || delete(library, toasts, game.with_value(name_in_a_message), &[game_key(&id())]);
    view! {
        <li class=theme>
            <a href=href>
                {icon}<span>
                    <strong>
                        <bdi>{title}</bdi>
                    </strong>
                    <small>{detail}</small>
                </span>
            </a>
            {is_readable.then(|| view! { <IconButton icon=Icon::PENCIL label=labels.0 on_tap=rename /> })}
            <IconButton icon=Icon::DOWNLOAD label=labels.1 on_tap=export />
            <IconButton icon=Icon::TRASH label=labels.2 on_tap=delete />
        </li>
    }
}

/// Most games keep the title that they start with, so it takes the players and the round to say which is meant.
fn name_in_a_message(game: &Listed) -> Message {
    let Ok(header) = &game.header else { return msg!("the-unreadable-game") };
    let (title, players) = (quoted(&header.title()), and(header.names().iter().map(|name| isolated(name))));
    match game.standing() {
        Some(standing) if standing.over => msg!("the-finished-game", title, players),
        Some(standing) if standing.round > 0 => msg!("the-game-in-round", title, players, round = standing.round),
        _ => msg!("the-game", title, players),
    }
}

fn details(header: &Header) -> String {
    let standing = header.notes.standing.as_ref();
    let with_score = |(seat, name): (usize, String)| match standing.and_then(|standing| standing.scores.get(seat)) {
        Some(score) => format!("{} ({score})", isolated(&name)),
        None => isolated(&name),
    };
    let progress = standing.and_then(|standing| match standing.round {
        _ if standing.over => Some(t!("finished")),
        0 => None,
        round => Some(t!("round", round)),
    });
    let parts = [
        Some(header.names().into_iter().enumerate().map(with_score).collect::<Vec<_>>().join(", ")),
        progress,
        header.is_received().then(|| t!("received")),
        header.notes.parted_from.as_ref().map(|_| t!("second-version")),
        header.notes.live_code().map(|_| t!("live-table")),
        (header.mode == Mode::Pencil).then(|| t!("mode-pencil")),
        header.is_assisted().then(|| t!("assisted")),
        header.notes.updated.as_deref().and_then(clock::local_date),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
