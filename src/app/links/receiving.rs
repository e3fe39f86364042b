//! A link is input like any file: bounded, replayed before it is stored, and refused with its cause.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::app::games::read_any_save;
use crate::browser::{clock, persistence, random};
use crate::play::Session;
use crate::saves::Imported;
use crate::t;
use crate::ui::lazy::unfetched;
use crate::ui::library::LibraryHandle;
use crate::ui::packing::unpack;
use crate::ui::page::DeadEnd;
use crate::ui::route::Route;
use crate::words::Message;

#[component]
pub fn ReceiveGame(packed: String) -> impl IntoView {
    let (library, refusal) = (LibraryHandle::get(), RwSignal::new(None));
    spawn_local(async move {
        match read(&packed).await.and_then(|session| receive(library, session)) {
            Ok(id) if !refusal.is_disposed() => Route::Game(id).replace(),
            outcome => drop(refusal.try_set(outcome.err())),
        }
    });
    move || refusal.get().map(|why| view! { <DeadEnd title=t!("link-unreadable") why /> })
}

/// Gives the id of the game to show, which for a reply on the player's own dice is the one that compares them.
fn receive(library: LibraryHandle, theirs: Session) -> Result<String, Message> {
    let own = library.peek(|library| library.compared_with(&theirs));
    store(library, theirs).map(|id| own.unwrap_or(id))
}

pub async fn read(packed: &str) -> Result<Session, Message> {
    let session =
        read_any_save(&unpack(packed).await?).await.map_err(|_| unfetched())?.map_err(|error| error.message())?;
    Ok(session.with_notes(|notes| notes.from_link = Some(true)))
}

/// Gives its id.
pub fn store(library: LibraryHandle, session: Session) -> Result<String, Message> {
    let imported = library.change(|library| library.import_game(session, &clock::now(), random::token));
    let (Imported::Added(id) | Imported::AlreadyHere(id)) = imported.map_err(|error| error.message())?;
    persistence::ask_once();
    Ok(id)
}
