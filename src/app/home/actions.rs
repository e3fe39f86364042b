//! Importing any file, and renaming and exporting a saved game. Each fetches this code and at most one game's.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use crate::app::games::{cards, homemade_card, read_any_save, rules_for};
use crate::browser::{clock, files, persistence, random, storage};
use crate::msg;
use crate::play::{Actor, Command, Session};
use crate::rules::require;
use crate::saves::{BACKUP_FILE, Imported, ReadError, SAVE_FILE, compact, format_named_in, game_key};
use crate::ui::controls::Refusal;
use crate::ui::downloads::{self, download_stored};
use crate::ui::files::{FileRefusal, hand_over, keep_pictures, read_or_say};
use crate::ui::lazy::{Fetched, unfetched, wasm_split};
use crate::ui::library::LibraryHandle;
use crate::ui::route::Route;
use crate::ui::screens::HomeCard;
use crate::ui::toasts::Toasts;
use crate::words::sentences;

pub enum Action {
    /// The signal is where to show why the file was refused.
    Import(File, RwSignal<ViewFn>),
    Rename {
        id: String,
        title: String,
    },
    Export {
        id: String,
    },
}

impl Action {
    pub fn start(self, library: LibraryHandle, toasts: Toasts) {
        spawn_local(async move {
            if fetch_and_start(self, library, toasts).await.is_err() {
                toasts.say(unfetched());
            }
        });
    }
}

#[wasm_split(menu_pages, fallible)]
fn fetch_and_start(action: Action, library: LibraryHandle, toasts: Toasts) -> Fetched<()> {
    spawn_local(async move {
        storage::whole().await;
        match action {
            Action::Import(file, refusal) => {
                let why = import(library, toasts, file).await.err();
                refusal.try_set((move || why.clone().map(NotImported::explain)).into());
            }
            Action::Rename { id, title } => rename(library, toasts, id, title).await,
            Action::Export { id } => export(library, id).await,
        }
    });
    Ok(())
}

#[derive(Clone)]
enum NotImported {
    NotOurs,
    Unreadable(ReadError),
    Unfetched,
}

impl NotImported {
    fn explain(self) -> AnyView {
        match self {
            Self::NotOurs => {
                view! { <Refusal text=sentences([msg!("file-not-imported"), msg!("import-not-ours")]) /> }.into_any()
            }
            Self::Unfetched => view! { <Refusal text=unfetched() /> }.into_any(),
            Self::Unreadable(error) => view! { <FileRefusal error /> }.into_any(),
        }
    }
}

async fn import(library: LibraryHandle, toasts: Toasts, picked: File) -> Result<(), NotImported> {
    if homemade_card().is_some() && files::is_to_be_scanned(&picked).await {
        hand_over(picked, &Route::Sheets(Vec::new()));
        return Ok(());
    }
    let Some(file) = read_or_say(&picked, &BACKUP_FILE, toasts).await else { return Ok(()) };
    let format = format_named_in(&file.text);
    if let Some(page) = format.as_deref().and_then(page_that_imports) {
        hand_over(picked, &page);
        return Ok(());
    }
    // A letter is no damaged save.
    let is_other_data = format.is_none() && file.text.trim_start().starts_with(|first| !matches!(first, '{' | '['));
    let refusal = |error| match error {
        ReadError::Foreign { .. } => NotImported::NotOurs,
        _ if is_other_data => NotImported::NotOurs,
        error => NotImported::Unreadable(error),
    };
    let (text, pictures) = SAVE_FILE.unpack(&file).map_err(refusal)?;
    let session = read_any_save(&text).await.map_err(|_| NotImported::Unfetched)?.map_err(refusal)?;
    require(keep_pictures(&pictures, toasts).await, NotImported::Unfetched)?;
    let id =
        match library.change(|library| library.import_game(session, &clock::now(), random::token)).map_err(refusal)? {
            Imported::Added(id) => id,
            Imported::AlreadyHere(id) => {
                toasts.say_on_next_page(msg!("import-already-here"));
                id
            }
        };
    persistence::ask_once();
    Route::Game(id).go();
    Ok(())
}

/// `None` for a save, which is read here.
fn page_that_imports(format: &str) -> Option<Route> {
    let page_of = |card: &&HomeCard| card.files.iter().find(|(own, _)| *own == format).map(|(_, page)| page());
    (format == BACKUP_FILE.format).then_some(Route::Backup).or_else(|| cards().iter().find_map(page_of))
}

async fn rename(library: LibraryHandle, toasts: Toasts, id: String, title: String) {
    let why_not = match open(library, &id).await {
        Err(_) => return toasts.say(unfetched()),
        Ok(None) => return toasts.say(msg!("rename-deleted")),
        Ok(Some(Err(error))) => error.message(),
        Ok(Some(Ok(mut session))) => {
            match session.apply(Actor::Person, Command::RenameGame(title), Some(&clock::now())) {
                Ok(_) => return library.change(|library| library.write(&game_key(&id), &compact(&session))),
                Err(why) => why.message(),
            }
        }
    };
    toasts.say(msg!("rename-failed", why = why_not));
}

/// A game that cannot be replayed is handed over as it was stored.
async fn export(library: LibraryHandle, id: String) {
    match open(library, &id).await {
        Ok(Some(Ok(session))) => downloads::export(&session),
        _ => download_stored(library, &game_key(&id)),
    }
}

/// It reads the game again once the rules are here, since another tab may have played on meanwhile.
async fn open(library: LibraryHandle, id: &str) -> Fetched<Option<Result<Session, ReadError>>> {
    let rulebooks = rules_for(&library.peek(|library| library.read(&game_key(id))).unwrap_or_default()).await?;
    Ok(library.peek(|library| library.open_game(id, &rulebooks)))
}
