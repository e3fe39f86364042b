//! A table in this browser's storage: its game like any other, and beside it the key and the queue.

use super::calls::{self, At};
use super::link::Link;
use crate::app::games::read_any_save;
use crate::browser::{clock, persistence, random, tab_memory};
use crate::live::{Fault, Kept, Pass, Phone, PhoneId, Record, set_aside};
use crate::msg;
use crate::play::{LiveCode, Rulebook, Session, to_json};
use crate::saves::{compact, game_key, pass_key, read_save};
use crate::ui::library::LibraryHandle;
use crate::ui::route::Route;
use crate::ui::toasts::Toasts;

/// The id of a game that is to open with its invitation in view.
const INVITING: &str = "inviting";
/// No game's id has this character.
const SHEET: &str = "sheet:";

pub fn kept(library: LibraryHandle, id: &str) -> Option<Kept> {
    Kept::read(&library.peek(|library| library.read(&pass_key(id)))?)
}

/// What a phone's sheet at a table is stored under, in place of a game's id.
pub fn sheet_id(code: LiveCode, phone: PhoneId) -> String {
    format!("{SHEET}{code}-{}", phone.0)
}

/// A sheet is no game of its own, so it is in no list, backup or copy.
fn text_key(id: &str) -> String {
    if id.starts_with(SHEET) { pass_key(&format!("{id}-moves")) } else { game_key(id) }
}

pub fn stored_game(library: LibraryHandle, id: &str, rulebook: &'static Rulebook) -> Option<Session> {
    read_save(&library.peek(|library| library.read(&text_key(id)))?, &[rulebook]).ok()
}

/// For once the table's own game has its moves.
pub fn forget_sheet(Link { library, at, .. }: Link, phone: PhoneId) {
    let id = sheet_id(at.code, phone);
    if kept(library, &id).is_some() {
        library.change(|library| [text_key(&id), pass_key(&id)].map(|key| library.remove(&key)));
    }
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
    library.change(|library| library.write(&text_key(id), &text));
    store_queue(library, id, phone);
}

/// Takes the server's table and stores it. If the phone had a game of its own, that goes beside it, and has this page.
pub fn rejoin(library: LibraryHandle, id: &str, phone: &mut Phone, journal: &[Record]) -> Result<Option<Route>, Fault> {
    let own_game = phone.rejoin(journal).map_err(|_| Fault::Unreadable)?;
    let own_id =
        own_game.map(|game| library.change(|library| set_aside(library, id, game, &clock::now(), random::token)));
    store_all(library, id, phone);
    Ok(own_id.map(Route::Game))
}

pub fn tell_of_own_game(toasts: Toasts, own_game: Route) {
    toasts.offer(msg!("live-own-game-kept"), msg!("live-open-own-game"), move || own_game.go());
}

/// Brings a stored game up to date with its table while its page is closed. It says whether the moves have changed.
pub async fn catch_up(library: LibraryHandle, toasts: Toasts, id: String) -> Option<bool> {
    let stored = || library.peek(|library| library.read(&game_key(&id)));
    let (text, at_table) = (stored()?, kept(library, &id));
    let game = read_any_save(&text).await.ok()?.ok()?;
    // A finished game that has only come in a file is an ordinary one.
    let at = At::table(game.header().notes.live_code().filter(|_| at_table.is_some() || !game.referee().is_over())?);
    let pass = at_table.and_then(|kept| kept.pass);
    if calls::fetch_table(at, pass.as_ref()).await.ok()?.0.session().log().json() == game.log().json() {
        return Some(false);
    }
    let journal = calls::fetch_records(at, pass, None).await;
    // A server that has been restored may not know the key.
    let journal =
        if let Err(Fault::UnknownKey) = journal { calls::fetch_records(at, None, None).await } else { journal }.ok()?;
    // It may have been opened or deleted meanwhile.
    stored().filter(|now| *now == text)?;
    let mut phone = Phone::restored(game, kept(library, &id));
    rejoin(library, &id, &mut phone, &journal).ok()?.into_iter().for_each(|own| tell_of_own_game(toasts, own));
    Some(true)
}

/// Fetches a table and stores it, and gives its game's page.
pub async fn arrive(library: LibraryHandle, code: LiveCode, pass: Option<Pass>) -> Result<Route, Fault> {
    let (id, (table, _)) = (code.game_id(), calls::fetch_table(At::table(code), pass.as_ref()).await?);
    // A game that is stored may have what the server has lost. Its page finds that out as it connects.
    let mut phone = match stored_game(library, &id, table.session().rulebook()) {
        Some(stored) => Phone::restored(stored, kept(library, &id)),
        None => Phone::new(table, None, Vec::new()),
    };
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
