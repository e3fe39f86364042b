//! Keeping the library in step with other tabs and with the server's copy. Only this file comes with the app.

mod calls;
mod dailies;
mod desk;
mod devices;
mod inviting;
mod linking;
mod rounds;

pub use calls::ask;
pub use desk::Syncing;
pub use rounds::{enrol, recognise_again};

use std::sync::atomic::{AtomicBool, Ordering};

use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::games::find_game;
use crate::browser::http::sleep;
use crate::browser::{page, storage};
use crate::pages::LEARN;
use crate::saves::Library;
use crate::t;
use crate::ui::language::with_words;
use crate::ui::lazy::{Deferred, Fetched, deferred, lazy, unfetched, wasm_split};
use crate::ui::page::DeadEnd;
use crate::ui::route::Route;
use crate::ui::server::has_server;

const MILLISECONDS_BETWEEN_TRIES: u32 = 3000;

#[derive(Clone, Copy)]
enum Job {
    SettleClashes,
    KeepCopy,
}

/// For as long as the page lives.
pub fn start() {
    let syncing = Syncing::get();
    page::on_window(storage::CLASH, move |_| begin(syncing, Job::SettleClashes));
    storage::has_clash().then(|| begin(syncing, Job::SettleClashes));
    if syncing.library.peek(Library::has_things)
        || !matches!(Route::current(find_game), Route::Join(_) | Route::OfGame(..))
    {
        return keep_copy_once_painted();
    }
    // A newcomer's first sheet does not share the network with this.
    let leads_to_a_sheet = || match Route::current(find_game) {
        Route::OfGame(_, steps) => steps == [LEARN],
        route => matches!(route, Route::Join(Some(_)) | Route::Game(_)),
    };
    for event in ["pipsheet-settled", "hashchange", "pointerdown"] {
        page::on_window(event, move |_| {
            _ = (event == "pointerdown" || !leads_to_a_sheet()).then(|| keep_copy(syncing))
        });
    }
}

pub fn keep_copy_once_painted() {
    let syncing = Syncing::get();
    page::after_paint(move || keep_copy(syncing));
}

fn keep_copy(syncing: Syncing) {
    static HAS_BEGUN: AtomicBool = AtomicBool::new(false);
    if has_server() && !HAS_BEGUN.swap(true, Ordering::Relaxed) {
        begin(syncing, Job::KeepCopy);
    }
}

fn begin(syncing: Syncing, job: Job) {
    spawn_local(async move {
        while begin_job(syncing, job).await.is_err() {
            sleep(MILLISECONDS_BETWEEN_TRIES).await;
        }
    });
}

#[wasm_split(sync, fallible)]
fn begin_job(syncing: Syncing, job: Job) -> Fetched<()> {
    match job {
        Job::SettleClashes => spawn_local(async move { _ = syncing.at_desk(|desk| desk.settle_clashes()).await }),
        Job::KeepCopy => rounds::begin(syncing),
    }
    Ok(())
}

/// Gives what takes the player's answer to whether the server may keep a copy.
pub fn answering() -> impl Fn(bool) + Copy {
    let syncing = Syncing::get();
    move |is_wanted| {
        spawn_local(async move {
            match answer(syncing, is_wanted).await {
                Ok(answering) => answering.await,
                Err(_) => syncing.toasts.say(unfetched()),
            }
        });
    }
}

#[wasm_split(sync, fallible)]
fn answer(syncing: Syncing, is_wanted: bool) -> Fetched<LocalBoxFuture<'static, ()>> {
    Ok(Box::pin(async move { _ = syncing.wish_or_say(rounds::wish_for_copy(is_wanted)).await }))
}

/// The list of devices, or with a code the page that links this one.
pub fn devices_page(code: Option<String>) -> AnyView {
    match has_server() {
        true => lazy(with_words(&["devices"], fetch_page(code))),
        false => view! { <DeadEnd title=t!("your-devices") why=t!("devices-need-server") /> }.into_any(),
    }
}

#[wasm_split(sync_pages, fallible)]
fn fetch_page(code: Option<String>) -> Fetched<Deferred> {
    deferred(move || match code {
        Some(code) => view! { <linking::LinkThisDevice code /> }.into_any(),
        None => view! { <devices::Devices /> }.into_any(),
    })
}
