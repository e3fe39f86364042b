//! Telling Safari's users that it erases their games after a week away, unless a server has a copy.

use leptos::prelude::*;

use super::controls::{Button, LinkButton};
use super::icon::Icon;
use super::lazy::{Deferred, Fetched, deferred, lazy, wasm_split};
use super::library::LibraryHandle;
use super::route::Route;
use super::server::has_server;
use super::whereabouts::WhereaboutsHandle;
use crate::browser::{clock, platform};
use crate::t;

/// Notes, each of a time.
const LAST_BACKUP: &str = "last-backup";
const LAST_HEEDED: &str = "safari-notice-heeded";
/// The preference by which a released build put the notice away, with no time.
const DISMISSED: &str = "safari-notice-seen";
const GAMES_UNTIL_IT_RETURNS: usize = 5;

pub fn are_games_in_danger(whereabouts: WhereaboutsHandle) -> bool {
    platform::erases_after_a_week() && !whereabouts.is_safe()
}

pub fn note_backup(library: LibraryHandle) {
    [LAST_BACKUP, LAST_HEEDED].into_iter().for_each(|name| library.note(name, Some(&clock::now())));
}

/// How many games no backup has as they are now, if it is time to say so.
fn due_for(library: LibraryHandle, whereabouts: WhereaboutsHandle) -> Option<usize> {
    let games = are_games_in_danger(whereabouts).then(|| library.watch(|library| library.glances()))?;
    let played_since = |time: &str| games.iter().filter(|game| time.is_empty() || *game.updated > *time).count();
    let heeded = library.noted(LAST_HEEDED).or_else(|| (library.preference(DISMISSED) == Some(true)).then(String::new));
    let is_due = heeded.map_or(!games.is_empty(), |time| played_since(&time) >= GAMES_UNTIL_IT_RETURNS);
    is_due.then(|| played_since(&library.noted(LAST_BACKUP).unwrap_or_default()))
}

#[component]
pub fn SafariAdvice() -> impl IntoView {
    view! {
        <p>
            <strong>{t!("safari-danger")}</strong>
        </p>
        <p>{if has_server() { t!("safari-remedy-on-server") } else { t!("safari-remedy") }}</p>
    }
}

/// For the home page.
#[component]
pub fn SafariNotice() -> impl IntoView {
    let (library, whereabouts, dismissed) = (LibraryHandle::get(), WhereaboutsHandle::get(), Trigger::new());
    let due = Memo::new(move |_| {
        dismissed.track();
        due_for(library, whereabouts)
    });
    let dismiss = move || {
        library.note(LAST_HEEDED, Some(&clock::now()));
        dismissed.notify();
    };
    let notice = move |count: usize| {
        view! {
            <aside class="storage-notice" aria-label=t!("safari-notice")>
                <SafariAdvice />
                <p>{t!("safari-games-at-stake", count)}</p>
                <div class="actions">
                    <LinkButton icon=Icon::BOX label=t!("safari-take-backup") to=Route::Backup />
                    <Button label=t!("got-it") on_tap=dismiss />
                </div>
            </aside>
        }
    };
    move || due.get().map(notice)
}

/// For the end of a game, which a guest at the table may reach without ever seeing the home page.
#[component]
pub fn SafariReminder() -> impl IntoView {
    untrack(|| are_games_in_danger(WhereaboutsHandle::get())).then(|| lazy(fetch_reminder()))
}

#[wasm_split(home, fallible)]
fn fetch_reminder() -> Fetched<Deferred> {
    deferred(|| {
        due_for(LibraryHandle::get(), WhereaboutsHandle::get())
            .map(|_| view! { <p class="aside">{t!("safari-danger")}" "<a href=Route::Backup.href()>{t!("safari-how-to-keep")}</a></p> })
    })
}
