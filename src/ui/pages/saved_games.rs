//! The home page's list of stored games.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::long_list::LongList;
use crate::browser::{clock, persistence, random};
use crate::play::{Backup, FileText, Header, Imported, Listed, Mode, ReadError, SAVE_FILE, game_key};
use crate::ui::catalog::{cover, fetch_all_rules};
use crate::ui::deleting::delete;
use crate::ui::downloads::{self, download_stored};
use crate::ui::keeper::Keeper;
use crate::ui::lazy::unfetched;
use crate::ui::parts::blocks::{alert_region, block, line};
use crate::ui::parts::{file_button, file_refusal, icon, icon_button, link_button, text_dialog};
use crate::ui::route::Route;
use crate::ui::toasts::Toasts;
use crate::words::{self, quoted};

const BACKUP_OFFERED: &str = "That file is a backup, not one game. Choose Backup, then \"Restore a backup\".";

#[derive(Clone)]
enum NotImported {
    IsBackup,
    Unreadable(ReadError),
}

/// The card that leads straight back into a game that is not over.
pub fn resume_card(game: &Listed) -> Option<AnyView> {
    let header = game.header.as_ref().ok().filter(|_| game.summary().is_some_and(|summary| !summary.over))?;
    let card = view! {
        <a class=format!("resume {}", header.game.profile.id) href=Route::Game(game.id.clone()).href()>
            {icon(cover(header.game).emblem)}
            <span><strong>"Continue "<bdi>{header.title()}</bdi></strong><small>{standing(game, header)}</small></span>
            {icon("forward")}
        </a>
    };
    Some(card.into_any())
}

pub fn list(games: Memo<Vec<Listed>>) -> AnyView {
    let (keeper, toasts) = (Keeper::get(), Toasts::get());
    let (long_list, renaming, refusal) = (LongList::new("saved-games"), RwSignal::new(None), RwSignal::new(None));
    let import = move |file: FileText| {
        let add = |save| keeper.change(|shelf| shelf.import_game(save, &clock::now(), random::token));
        match SAVE_FILE.text_of(&file).and_then(add) {
            Ok(Imported::Added(id)) => {
                persistence::ask_once();
                Route::Game(id).go();
            }
            Ok(Imported::AlreadyHere(id)) => {
                toasts.say_on_next_page("That game was already here.");
                Route::Game(id).go();
            }
            Err(_) if Backup::is_likely(&file) => drop(refusal.try_set(Some(NotImported::IsBackup))),
            Err(error) => drop(refusal.try_set(Some(NotImported::Unreadable(error)))),
        }
    };
    let import = Callback::new(move |file| with_rules(toasts, Box::new(move || import(file))));
    let refusal = alert_region(move || {
        Some(match refusal.get()? {
            NotImported::IsBackup => line("notice refusal", BACKUP_OFFERED),
            NotImported::Unreadable(error) => file_refusal("That file was not imported.", &error),
        })
    });
    let rows = move || games.read().iter().take(long_list.shown()).map(|game| row(game, renaming)).collect_view();
    let tools = vec![
        file_button("Import", &SAVE_FILE, import),
        link_button("box", "Backup", &Route::Backup),
        link_button("trophy", "History", &Route::History),
    ];
    view! {
        <section class="leaf saved" aria-labelledby="saved-games">
            <div class="section-head">
                <h2 id="saved-games">"Saved games"</h2>
                {block("actions", tools)}
            </div>
            {refusal}
            {move || games.read().is_empty().then(|| view! { <p class="aside">"Every game is saved here as you play it."</p> })}
            {long_list.view(view! { <ul class="rows">{rows}</ul> }.into_any(), Signal::derive(move || games.read().len()))}
            {move || renaming.get().map(|(id, title)| rename_dialog(id, title, renaming))}
        </section>
    }
    .into_any()
}

type Renaming = RwSignal<Option<(String, String)>>;

fn row(game: &Listed, renaming: Renaming) -> AnyView {
    let (keeper, toasts) = (Keeper::get(), Toasts::get());
    let (id, href) = (StoredValue::new(game.id.clone()), Route::Game(game.id.clone()).href());
    let (theme, emblem, title, detail) = match &game.header {
        Ok(header) => (header.game.profile.id, cover(header.game).emblem, header.title(), standing(game, header)),
        Err(error) => ("", "warning", "A game that cannot be read".to_owned(), error.to_string()),
    };
    let export = move || spawn_local(export(keeper, id.get_value()));
    let name = name_in_a_message(game);
    let delete = move || delete(keeper, toasts, name.clone(), &[game_key(&id.read_value())]);
    let old_title = title.clone();
    let is_readable = game.header.is_ok();
    let rename = move || renaming.set(Some((id.get_value(), old_title.clone())));
    view! {
        <li class=theme>
            <a href=href>{icon(emblem)}<span><strong><bdi>{title.clone()}</bdi></strong><small>{detail}</small></span></a>
            {is_readable.then(|| icon_button("pencil", format!("Rename {title}"), rename))}
            {icon_button("download", format!("Export {title}"), export)}
            {icon_button("trash", format!("Delete {title}"), delete)}
        </li>
    }
    .into_any()
}

/// Most games keep the title that they start with, so it takes the players and the round to say which is meant.
fn name_in_a_message(game: &Listed) -> String {
    let Ok(header) = &game.header else { return "the game that cannot be read".to_owned() };
    let players = words::list(header.names().iter().map(|name| format!("\u{2068}{name}\u{2069}")), "and");
    let progress = match game.summary() {
        Some(summary) if summary.over => ", finished".to_owned(),
        Some(summary) if summary.round > 0 => format!(", round {}", summary.round),
        _ => String::new(),
    };
    format!("{} ({players}{progress})", quoted(&header.title()))
}

fn standing(game: &Listed, header: &Header) -> String {
    let summary = game.summary();
    let scores = summary.iter().flat_map(|summary| &summary.scores).map(|score| format!(" ({score})"));
    // The isolates keep a right-to-left name from reordering the line.
    let names = header.names().into_iter().map(|name| format!("\u{2068}{name}\u{2069}"));
    let players: Vec<_> =
        names.zip(scores.chain(std::iter::repeat(String::new()))).map(|(name, score)| name + &score).collect();
    let progress = summary.as_ref().and_then(|summary| match summary.round {
        _ if summary.over => Some("Finished".to_owned()),
        0 => None,
        round => Some(format!("Round {round}")),
    });
    let parts = [
        Some(players.join(", ")),
        progress,
        (header.mode == Mode::Pencil).then(|| "Pencil".to_owned()),
        header.is_assisted().then(|| "Assisted".to_owned()),
        game.updated().and_then(|time| clock::local_date(&time)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn rename_dialog(id: String, title: String, renaming: Renaming) -> AnyView {
    let (keeper, toasts) = (Keeper::get(), Toasts::get());
    let rename = move |id: String, title: String| match keeper.peek(|shelf| shelf.open_game(&id)) {
        Some(Ok(mut session)) => {
            session.notes_mut().rename(&title, &clock::now());
            keeper.change(|shelf| shelf.write(&game_key(&id), &session.compact()));
        }
        Some(Err(error)) => toasts.say(format!("That game was not renamed. {error}")),
        None => toasts.say("That game has been deleted."),
    };
    let on_title = move |title| {
        let id = id.clone();
        with_rules(toasts, Box::new(move || rename(id, title)));
    };
    text_dialog("Rename", title, on_title, move || renaming.set(None))
}

/// A game that cannot be replayed is handed over as it was stored.
async fn export(keeper: Keeper, id: String) {
    match fetch_all_rules().await.ok().and_then(|()| keeper.peek(|shelf| shelf.open_game(&id))) {
        Some(Ok(session)) => downloads::export(&session),
        _ => download_stored(keeper, &game_key(&id)),
    }
}

/// The home page loads without any game's rules, so whatever replays a save fetches them first.
fn with_rules(toasts: Toasts, replay: Box<dyn FnOnce()>) {
    spawn_local(async move {
        match fetch_all_rules().await {
            Ok(()) => replay(),
            Err(_) => toasts.say(unfetched()),
        }
    });
}
