//! Telling Safari's users that it erases their games after a week away. Other browsers get none of this.

use leptos::prelude::*;

use super::controls::{Button, LinkButton};
use super::icon::Icon;
use super::library::LibraryHandle;
use super::route::Route;
use crate::browser::platform;
use crate::t;

const DISMISSED: &str = "safari-notice-seen";

fn is_due(library: LibraryHandle) -> bool {
    platform::erases_after_a_week() && library.preference(DISMISSED) != Some(true)
}

#[component]
pub fn SafariAdvice() -> impl IntoView {
    view! {
        <p>
            <strong>{t!("safari-danger")}</strong>
        </p>
        <p>{t!("safari-remedy")}</p>
    }
}

/// For the home page, once there is a game and until it is dismissed.
#[component]
pub fn SafariNotice(has_games: Signal<bool>) -> impl IntoView {
    let library = LibraryHandle::get();
    let is_wanted = RwSignal::new(is_due(library));
    let dismiss = move || {
        library.prefer(DISMISSED, &true);
        is_wanted.set(false);
    };
    move || {
        (is_wanted.get() && has_games.get()).then(|| {
            view! {
                <aside class="storage-notice" aria-label=t!("safari-notice")>
                    <SafariAdvice />
                    <div class="actions">
                        <LinkButton icon=Icon::BOX label=t!("safari-take-backup") to=Route::Backup />
                        <Button label=t!("got-it") on_tap=dismiss />
                    </div>
                </aside>
            }
        })
    }
}

/// For the end of a game, which a guest at the table may reach without ever seeing the home page.
#[component]
pub fn SafariReminder() -> impl IntoView {
    is_due(LibraryHandle::get())
        .then(|| view! { <p class="aside">{t!("safari-danger")}" "<a href=Route::Backup.href()>{t!("safari-how-to-keep")}</a></p> })
}
