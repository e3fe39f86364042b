//! A link is input like any file: bounded, replayed before it is stored, and refused with its cause.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::MOST_CHARACTERS;
use crate::app::games::read_any_save;
use crate::browser::compression::expand;
use crate::browser::{clock, persistence, random};
use crate::saves::{Imported, SAVE_FILE};
use crate::ui::lazy::unfetched;
use crate::ui::library::LibraryHandle;
use crate::ui::page::DeadEnd;
use crate::ui::route::{Route, decoded};
use crate::words::Message;
use crate::{msg, t};

#[component]
pub fn ReceiveGame(packed: String) -> impl IntoView {
    let (library, refusal) = (LibraryHandle::get(), RwSignal::new(None));
    spawn_local(async move {
        match store(library, &packed).await {
            Ok(id) if !refusal.is_disposed() => Route::Game(id).replace(),
            outcome => drop(refusal.try_set(outcome.err())),
        }
    });
    move || refusal.get().map(|why| view! { <DeadEnd title=t!("link-unreadable") why /> })
}

async fn store(library: LibraryHandle, packed: &str) -> Result<String, Message> {
    // Mail breaks a long link into lines, and a sentence leaves its stop at the end.
    let packed: String = decoded(packed).split_whitespace().collect();
    let packed = packed.trim_end_matches(['.', ',', ')', '>', '!', '?', '=']);
    if packed.len() > MOST_CHARACTERS {
        return Err(msg!("link-too-long", thousands = MOST_CHARACTERS / 1000));
    }
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(packed).map_err(|_| msg!("link-damaged"))?;
    let bytes = expand(&bytes, SAVE_FILE.most_bytes()).await.ok_or(msg!("link-damaged"))?;
    if bytes.len() > SAVE_FILE.most_bytes() {
        return Err(SAVE_FILE.too_large().message());
    }
    let text = String::from_utf8(bytes).map_err(|_| msg!("link-damaged"))?;
    let session = read_any_save(&text).await.map_err(|_| unfetched())?.map_err(|error| error.message())?;
    let session = session.with_notes(|notes| notes.from_link = Some(true));
    let imported = library.change(|library| library.import_game(session, &clock::now(), random::token));
    let (Imported::Added(id) | Imported::AlreadyHere(id)) = imported.map_err(|error| error.message())?;
    persistence::ask_once();
    Ok(id)
}
