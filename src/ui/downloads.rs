//! Handing stored things to the player as files, and offering them again when storing or sharing fails.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::controls::Button;
use super::lazy::{Fetched, wasm_split};
use super::library::LibraryHandle;
use super::toasts::Toasts;
use crate::browser::files::{self, Unsaved};
use crate::browser::{scans, storage};
use crate::play::Session;
use crate::rules::ScanId;
use crate::saves::{self, StoreError, id_of_key, is_private};
use crate::{msg, t};

const SAVE_ENDING: &str = "pipsheet.json";

pub fn export(session: &Session) {
    let name = format!("{} {}", session.header().title(), session.header().given_names().join(" "));
    save_json(files::file_name(&name, SAVE_ENDING), saves::export(session));
}

pub fn save_json(name: String, text: String) {
    save_all_json(vec![(name, text)]);
}

/// Each is a name and a text, and takes along the pictures that it names.
fn save_all_json(texts: Vec<(String, String)>) {
    if !texts.iter().any(|(_, text)| ScanId::may_be_in(text)) {
        return files::save_all(files::of_json(&texts));
    }
    spawn_local(async move {
        if save_with_pictures(texts.clone()).await.is_err() {
            files::report_unsaved(files::of_json(&texts), Unsaved::LackPicture);
        }
    });
}

#[wasm_split(scans, fallible)]
fn save_with_pictures(mut texts: Vec<(String, String)>) -> Fetched<()> {
    spawn_local(async move {
        let mut is_whole = true;
        for (_, text) in &mut texts {
            let named = ScanId::all_in(text);
            let held = scans::get(named.clone()).await;
            (*text, is_whole) = (saves::with_scans(text, &held), is_whole && held.len() == named.len());
        }
        match files::of_json(&texts) {
            files if is_whole => files::save_after_wait(files),
            files => files::report_unsaved(files, Unsaved::LackPicture),
        }
    });
    Ok(())
}

/// Downloads stored text as it is, readable or not.
pub fn download_stored(library: LibraryHandle, key: &str) {
    download_keys(library, vec![key.to_owned()]);
}

fn download_keys(library: LibraryHandle, keys: Vec<String>) {
    let with_text = |key: String| library.peek(|library| library.read(&key)).map(|text| (key, text));
    download_texts(&keys.into_iter().filter_map(with_text).collect::<Vec<_>>());
}

/// Each text is given with its storage key, which names its file.
pub fn download_texts(texts: &[(String, String)]) {
    let named = |(key, text): &(String, String)| {
        (files::file_name(key, if id_of_key(key).is_some() { SAVE_ENDING } else { "json" }), text.clone())
    };
    save_all_json(texts.iter().map(named).collect());
}

/// A file that has not left the share sheet is not saved, so the player is told, and it is kept for another try.
fn offer_unsaved_files(toasts: Toasts) {
    let kept = StoredValue::new_local(Vec::new());
    files::on_unsaved(move |unsaved, why| {
        let (text, action) = match why {
            Unsaved::LackPicture => (msg!("file-lacks-picture"), msg!("download")),
            Unsaved::Cancelled => (msg!("file-not-saved"), msg!("file-share")),
            Unsaved::TapLapsed => (msg!("file-ready"), msg!("file-share")),
        };
        kept.try_set_value(unsaved);
        toasts.offer(text, action, move || {
            toasts.clear_message();
            kept.try_get_value().into_iter().for_each(files::save_all);
        });
    });
}

#[component]
pub fn StorageBanner() -> impl IntoView {
    offer_unsaved_files(Toasts::get());
    let library = LibraryHandle::get();
    let download_all = move || {
        download_keys(library, storage::unconfirmed_keys().into_iter().filter(|key| !is_private(key)).collect());
    };
    move || {
        let cause = match library.trouble.get()? {
            StoreError::Full => t!("storage-full"),
            StoreError::Blocked => t!("storage-blocked"),
        };
        Some(view! {
            <section class="banner" aria-label=t!("storage")>
                <p role="alert">{cause}</p>
                <Button label=t!("download") on_tap=download_all />
            </section>
        })
    }
}
