//! Telling Safari's users that it erases their games after a week away.

use leptos::prelude::*;

use crate::browser::platform;
use crate::ui::keeper::Keeper;
use crate::ui::parts::blocks::{block, line};
use crate::ui::parts::{button, link_button};
use crate::ui::route::Route;

const DISMISSED: &str = "safari-notice-seen";

const DANGER: &str = "This browser erases your games after seven days without a visit.";
const REMEDY: &str = "To keep them, add Pipsheet to your home screen: tap Share, then Add to Home Screen (on a Mac, \
                      Add to Dock). It starts empty there, so take a backup here and restore it in the app.";

/// The warning in full, where it applies.
pub fn advice() -> Option<AnyView> {
    platform::erases_after_a_week().then(|| view! { <p><strong>{DANGER}</strong></p>{line("", REMEDY)} }.into_any())
}

/// For the home page, once there is a game and until it is dismissed.
pub fn notice(has_games: Signal<bool>) -> impl IntoView {
    let keeper = Keeper::get();
    let is_dismissed = RwSignal::new(keeper.preference(DISMISSED) == Some(true));
    let dismiss = move || {
        keeper.prefer(DISMISSED, &true);
        is_dismissed.set(true);
    };
    move || {
        let advice = (has_games.get() && !is_dismissed.get()).then(advice)??;
        let actions = vec![link_button("box", "Take a backup", &Route::Backup), button("", "Got it", dismiss)];
        Some(
            view! { <aside class="storage-notice" aria-label="Keeping your games">{advice}{block("actions", actions)}</aside> },
        )
    }
}

/// For the end of a game, which a guest at the table may reach without ever seeing the home page.
pub fn reminder() -> Option<AnyView> {
    let is_due = platform::erases_after_a_week() && Keeper::get().preference(DISMISSED) != Some(true);
    is_due.then(|| {
        view! { <p class="aside">{DANGER}" "<a href=Route::Backup.href()>"How to keep them"</a></p> }.into_any()
    })
}
