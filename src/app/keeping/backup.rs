//! Making a backup, and restoring one.

use std::cell::Cell;
use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::report::{Report, ReportDetails};
use crate::app::games::find_game;
use crate::browser::time_slices::TimeSlices;
use crate::browser::{clock, feel, files, persistence, scans, storage};
use crate::saves::{BACKUP_FILE, Backup, Contents, FileText, Outcome, ReadError, ScanFile, StoreError};
use crate::ui::controls::{Alert, Button, Refusal, Section};
use crate::ui::files::{FileButton, FileRefusal};
use crate::ui::icon::Icon;
use crate::ui::language::LanguageHandle;
use crate::ui::library::LibraryHandle;
use crate::ui::page::Page;
use crate::ui::route::Route;
use crate::ui::safari::{self, SafariAdvice};
use crate::ui::server::has_server;
use crate::ui::toasts::Toasts;
use crate::ui::whereabouts::WhereaboutsHandle;
use crate::words::{Message, sentences};
use crate::{msg, t};

enum Restoring {
    NotYet,
    Refused(ReadError),
    Busy { done: usize, total: usize },
    Done(Report),
}

thread_local! {
    /// The report, while the page is drawn again in a language that the restore has brought.
    static CARRIED: Cell<Option<Report>> = const { Cell::new(None) };
}

#[component]
pub fn BackupAndRestore(contents: Arc<Contents>) -> impl IntoView {
    let (library, toasts, to_restore) = (LibraryHandle::get(), Toasts::get(), Arc::clone(&contents));
    let download = move || spawn_local(download(Arc::clone(&contents), library, toasts));
    let whereabouts = WhereaboutsHandle::get();
    let is_in_danger = Memo::new(move |_| safari::are_games_in_danger(whereabouts));
    let advice = move || if is_in_danger.get() { SafariAdvice().into_any() } else { Persistence().into_any() };
    let to_devices = || view! { <a href=Route::Devices(None).href()>{t!("your-devices")}</a> };
    view! {
        <Page title=t!("backup") has_changing_text=true>
            <Section title=t!("backup-make")>
                <p>{t!("backup-about")}</p>
                <div class="actions lead">
                    <Button icon=Icon::DOWNLOAD label=t!("backup-download") on_tap=download />
                </div>
            </Section>
            <Restore contents=to_restore />
            <Section title=t!("storage")>
                <p>
                    <span prop:textContent=move || whereabouts.message().text()></span>
                    " "
                    {has_server().then(to_devices)}
                </p>
                {advice}
            </Section>
        </Page>
    }
}

async fn download(contents: Arc<Contents>, library: LibraryHandle, toasts: Toasts) {
    let (name, named) = (files::file_name(&format!("pipsheet {}", clock::today()), "backup.json"), scans::named());
    let pictures = scans::get(named.clone()).await;
    let lacks_picture = pictures.len() < named.len();
    match library.peek(|library| library.backup(&contents, pictures, &clock::now())) {
        Ok(text) => {
            let save = if named.is_empty() { files::save_all } else { files::save_after_wait };
            save(files::of_json(&[(name, text)]));
            safari::note_backup(library);
            lacks_picture.then(|| toasts.say(msg!("file-lacks-picture")));
        }
        Err(error) => toasts.say(msg!("backup-failed", why = error.message())),
    }
}

#[component]
fn Restore(contents: Arc<Contents>) -> impl IntoView {
    let (library, toasts, language) = (LibraryHandle::get(), Toasts::get(), expect_context::<LanguageHandle>());
    let state = RwSignal::new(CARRIED.take().map_or(Restoring::NotYet, Restoring::Done));
    on_cleanup(move || {
        if let Some(Restoring::Done(report)) = state.try_read_untracked().as_deref() {
            CARRIED.set((Route::current(find_game) == Route::Backup).then(|| report.clone()));
        }
    });
    let on_file = Callback::new(move |file: FileText| {
        if matches!(*state.read_untracked(), Restoring::Busy { .. }) {
            return toasts.say(msg!("restore-busy"));
        }
        match Backup::read(&file) {
            Ok(backup) => {
                let restoring = restore(backup, Arc::clone(&contents), library, toasts, state);
                spawn_local(async move {
                    restoring.await;
                    // Every other preference is read where it is used.
                    feel::show_preferences(1);
                    language.follow_preference(library, toasts);
                });
            }
            Err(error) => state.set(Restoring::Refused(error)),
        }
    });
    let warning = move || match &*state.read() {
        Restoring::Refused(error) => {
            Some(view! { <FileRefusal outcome=msg!("restore-nothing") error=error.clone() /> }.into_any())
        }
        Restoring::Done(report) => report.warning().map(|text| view! { <Refusal text /> }.into_any()),
        Restoring::NotYet | Restoring::Busy { .. } => None,
    };
    let summary = move || match &*state.read() {
        Restoring::Done(report) => Some(view! { <p class="notice">{report.summary().text()}</p> }),
        _ => None,
    };
    let details = move || match *state.read() {
        Restoring::Busy { done, total } => {
            Some(view! { <p class="aside">{t!("restore-progress", done, total)}</p> }.into_any())
        }
        Restoring::Done(ref report) => Some(view! { <ReportDetails report=report.clone() /> }.into_any()),
        _ => None,
    };
    view! {
        <Section title=t!("restore")>
            <p>{t!("restore-about")}</p>
            <div class="actions">
                <FileButton label=t!("restore-a-backup") kind=&BACKUP_FILE on_file />
            </div>
            <Alert>{warning}</Alert>
            <div class="page-alert" role="status">
                {summary}
            </div>
            {details}
        </Section>
    }
}

/// It runs to its end even if the user leaves the page, and then reports in a toast.
async fn restore(
    backup: Backup,
    contents: Arc<Contents>,
    library: LibraryHandle,
    toasts: Toasts,
    state: RwSignal<Restoring>,
) {
    persistence::ask_once();
    let (mut slices, total) = (TimeSlices::start(), backup.items.len());
    let mut report = Report { is_cut_short: backup.is_cut_short, items: Vec::new() };
    let (mut confirmed, mut of_player) = (0, storage::unconfirmed_keys());
    for (done, item) in backup.items.into_iter().enumerate() {
        state.try_set(Restoring::Busy { done, total });
        report.items.push(match item {
            Ok(item) => match item.as_scan() {
                Some(picture) => (contents.name_of(&item), restore_picture(picture).await),
                None => (contents.name_of(&item), library.change(|library| library.restore(&item, &contents))),
            },
            Err(error) => (msg!("item-numbered", number = done + 1), Outcome::Damaged(error)),
        });
        if slices.is_due() || done + 1 == total {
            confirm(&mut report.items[confirmed..], &of_player).await;
            slices.rest_if_due().await;
            (confirmed, of_player) = (done + 1, storage::unconfirmed_keys());
        }
    }
    if let Some(Restoring::Done(unseen)) = state.try_set(Restoring::Done(report)) {
        toasts.say(sentences([unseen.summary()].into_iter().chain(unseen.warning())));
    }
}

async fn restore_picture(picture: Result<ScanFile, ReadError>) -> Outcome {
    let file = match picture {
        Ok(file) => file,
        Err(error) => return Outcome::Damaged(error),
    };
    let was_here = !scans::get([file.scan.id.clone()]).await.is_empty();
    match scans::put(&file.scan.id, &file.address()).await {
        Some(true) if was_here => Outcome::AlreadyHere,
        Some(true) => Outcome::Added,
        _ => Outcome::NotStored(storage::trouble().unwrap_or(StoreError::Full)),
    }
}

/// What the store refuses is not held in memory, where it would look restored until the tab closed. The keys of the
/// player's own moves are never taken back.
async fn confirm(restored: &mut [(Message, Outcome)], of_player: &[String]) {
    let written = storage::unconfirmed_keys().into_iter().filter(|key| !of_player.contains(key)).collect();
    if let Err(why) = storage::settled().await {
        storage::abandon(written).await;
        for (_, outcome) in restored.iter_mut().filter(|(_, outcome)| outcome.has_gained()) {
            *outcome = Outcome::NotStored(why);
        }
    }
}

/// Whether the browser has agreed to keep what is stored.
#[component]
fn Persistence() -> impl IntoView {
    // The outer `None` is the wait for the browser's answer.
    let (granted, toasts) = (RwSignal::new(None), Toasts::get());
    spawn_local(async move { _ = granted.try_set(Some(persistence::is_granted().await)) });
    let ask = move || {
        spawn_local(async move {
            match persistence::ask().await {
                Some(true) => _ = granted.try_set(Some(Some(true))),
                _ => toasts.say(msg!("persistence-refused")),
            }
        });
    };
    move || {
        granted.get().map(|answer| match answer {
            None => view! { <p>{t!("persistence-unknown")}</p> }.into_any(),
            Some(true) => view! { <p>{t!("persistence-granted")}</p> }.into_any(),
            Some(false) => view! {
                <p>{t!("persistence-not-granted")}</p>
                <div class="actions">
                    <Button icon=Icon::LOCK label=t!("persistence-ask") on_tap=ask />
                </div>
            }
            .into_any(),
        })
    }
}
