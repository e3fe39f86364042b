//! Notices on this device: offering them once, the switch, and keeping the server's record of them right.

mod subscribing;

use leptos::prelude::*;
use leptos::task::spawn_local;

use self::subscribing::{Notices, Standing};
use crate::ui::controls::{Dialog, LinkButton};
use crate::ui::icon::Icon;
use crate::ui::language::with_words;
use crate::ui::lazy::{Deferred, Fetched, deferred, lazy, wasm_split};
use crate::ui::route::Route;
use crate::{msg, t};

/// The note that they have been offered on this device.
const OFFERED: &str = "notices-offered";

/// The browser may have another subscription by now, or the player another language.
pub fn refresh() {
    let notices = Notices::get();
    spawn_local(async move { notices.refresh().await });
}

/// It is made once on a device, unless it would lead nowhere.
#[derive(Clone, Copy)]
pub struct Offer(Notices);

impl Offer {
    pub fn get() -> Self {
        Self(Notices::get())
    }

    pub async fn make(self) {
        let Self(notices @ Notices { library, toasts, .. }) = self;
        let standing = notices.standing().await;
        if library.noted(OFFERED).is_some() || !matches!(standing, Standing::Off | Standing::NeedsHomeScreen) {
            return;
        }
        library.note(OFFERED, Some("yes"));
        let accept = move || match standing {
            Standing::NeedsHomeScreen => Route::Settings.go(),
            _ => spawn_local(async move {
                toasts.say(notices.turn_on().await.map_or_else(|why| why, |()| msg!("notices-are-on")))
            }),
        };
        toasts.offer(msg!("notices-offer"), msg!("notices-accept"), accept);
    }

    /// It lies over the sheet. If it is still unanswered, it is made again at the next wait.
    pub fn withdraw(self) {
        if self.0.toasts.withdraw(&msg!("notices-offer")) {
            self.0.library.note(OFFERED, None);
        }
    }
}

/// For a page that has none of this code or its words.
pub fn fetched_switch() -> AnyView {
    lazy(with_words(&["together"], fetch_switch()))
}

#[wasm_split(notices, fallible)]
fn fetch_switch() -> Fetched<Deferred> {
    deferred(NoticeSwitch)
}

/// It is not there where the browser has no notices.
#[component]
pub fn NoticeSwitch() -> impl IntoView {
    let (notices, standing) = (Notices::get(), RwSignal::new(Standing::Unavailable));
    let (problem, is_explaining, is_busy) = (RwSignal::new(None), RwSignal::new(false), StoredValue::new(false));
    spawn_local(async move { _ = standing.try_set(notices.standing().await) });
    let change = move |tap: leptos::ev::MouseEvent| {
        // The box is ticked only once they work.
        tap.prevent_default();
        let before = standing.get_untracked();
        if before == Standing::NeedsHomeScreen {
            return is_explaining.set(true);
        }
        if !std::mem::replace(&mut *is_busy.write_value(), true) {
            spawn_local(async move {
                let outcome = if before == Standing::On { notices.turn_off().await } else { notices.turn_on().await };
                problem.try_set(outcome.err());
                standing.try_set(notices.standing().await);
                is_busy.try_set_value(false);
            });
        }
    };
    let detail = move || match (problem.get(), standing.get()) {
        (Some(why), _) => String::from(why),
        (_, Standing::Blocked) => t!("notices-blocked"),
        (_, Standing::NeedsHomeScreen) => t!("notices-need-home-screen"),
        _ => t!("notices-detail"),
    };
    let is_available = Memo::new(move |_| standing.get() != Standing::Unavailable);
    view! {
        <Show when=move || is_available.get()>
            <label class="option">
                <input type="checkbox" prop:checked=move || standing.get() == Standing::On on:click=change />
                <span>
                    <strong>{t!("notices")}</strong>
                    <small aria-live="polite" prop:textContent=detail></small>
                </span>
            </label>
        </Show>
        {move || is_explaining.get().then(|| view! { <HomeScreenSteps on_close=move || is_explaining.set(false) /> })}
    }
}

/// An app on an iPhone's home screen has storage of its own, so it must be linked.
#[component]
fn HomeScreenSteps(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    view! {
        <Dialog title=t!("notices") on_close>
            <p>{t!("notices-need-home-screen")}</p>
            <p>{t!("notices-step-add")}</p>
            <p>{t!("notices-step-link")}</p>
            <p>{t!("notices-step-turn-on")}</p>
            <div class="actions lead">
                <LinkButton icon=Icon::DEVICE label=t!("your-devices") to=Route::Devices(None) />
            </div>
        </Dialog>
    }
}
