//! A table in this browser's storage: its game like any other, and beside it the key and the queue.

use super::calls;
use crate::browser::{persistence, tab_memory};
use crate::live::{Fault, Kept, Pass, Phone};
use crate::play::{LiveCode, to_json};
use crate::saves::{compact, game_key, pass_key};
use crate::ui::library::LibraryHandle;
use crate::ui::route::Route;

/// The id of a game that is to open with its invitation in view.
const INVITING: &str = "inviting";

pub fn kept(library: LibraryHandle, id: &str) -> Option<Kept> {
    serde_json::from_str(&library.peek(|library| library.read(&pass_key(id)))?).ok()
}

pub fn store_queue(library: LibraryHandle, id: &str, phone: &Phone) {
    library.change(|library| library.write(&pass_key(id), &to_json(&phone.kept())));
}

pub fn store_all(library: LibraryHandle, id: &str, phone: &Phone) {
    let session = phone.confirmed().session();
    // A copy that was imported beside the table's own game has another id.
    let text = match session.header().notes.id.as_deref() == Some(id) {
        true => compact(session),
        false => compact(&session.clone().with_notes(|notes| notes.id = Some(id.to_owned()))),
    };
    library.change(|library| library.write(&game_key(id), &text));
    store_queue(library, id, phone);
}

/// Fetches a table and stores it, and gives its game's page.
pub async fn arrive(library: LibraryHandle, code: LiveCode, pass: Option<Pass>) -> Result<Route, Fault> {
    let (id, table) = (code.game_id(), calls::fetch_table(code, pass.as_ref()).await?);
    let mut phone = Phone::new(table, None, Vec::new());
    kept(library, &id).into_iter().for_each(|kept| phone.adopt(kept));
    phone.set_pass(pass);
    store_all(library, &id, &phone);
    persistence::ask_once();
    Ok(Route::Game(id))
}

pub fn invite_on_opening(code: LiveCode) {
    tab_memory::remember(INVITING, &code.game_id());
}

pub fn is_to_invite(id: &str) -> bool {
    let wanted = tab_memory::recall::<String>(INVITING);
    tab_memory::forget(INVITING);
    wanted.is_some_and(|wanted| wanted == id)
}
