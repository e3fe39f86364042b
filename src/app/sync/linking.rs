//! The page of a link code: it says whose games these are, and asks before it joins them.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::calls::{self, Answered};
use super::desk::Syncing;
use super::inviting::{EnterCode, plain_http_warning};
use crate::browser::{persistence, platform};
use crate::play::LinkCode;
use crate::sync::wire::{Invitation, Inviter, PlayerFault, Wish};
use crate::ui::controls::{Button, LinkButton};
use crate::ui::icon::Icon;
use crate::ui::page::Page;
use crate::ui::route::Route;
use crate::ui::whereabouts::explain;
use crate::words::{Message, isolated};
use crate::{msg, t};

#[component]
pub fn LinkThisDevice(code: String) -> impl IntoView {
    let (code, found) = (code.parse::<LinkCode>().ok(), RwSignal::new(None::<Answered<Inviter>>));
    let look = move || {
        code.inspect(|code| {
            let invitation = Invitation { code: code.to_string() };
            spawn_local(async move { _ = found.try_set(Some(calls::inviter(&invitation).await)) });
        });
    };
    look();
    let content = move || match (code, found.get()) {
        (None, _) => refusal(msg!("link-code-unsound"), EnterCode().into_any()),
        (_, None) => ().into_any(),
        (_, Some(Err(fault @ PlayerFault::BadCode))) => refusal(explain(fault), EnterCode().into_any()),
        (_, Some(Err(fault))) => {
            let again = view! { <Button icon=Icon::REDO label=t!("link-try-again") on_tap=look /> };
            refusal(explain(fault), view! { <div class="actions lead">{again}</div> }.into_any())
        }
        (_, Some(Ok(Inviter { is_own: true, .. }))) => view! {
            <p>{t!("link-own-already")}</p>
            <div class="actions lead">
                <LinkButton icon=Icon::HOME label=t!("home") to=Route::Home />
            </div>
        }
        .into_any(),
        (Some(code), Some(Ok(inviter))) => view! { <Ask code inviter found /> }.into_any(),
    };
    view! {
        <Page title=t!("link-this-device") has_changing_text=true>
            {content}
        </Page>
    }
}

fn refusal(why: Message, way_on: AnyView) -> AnyView {
    view! {
        <p role="alert">{why.text()}</p>
        {way_on}
    }
    .into_any()
}

#[component]
fn Ask(code: LinkCode, inviter: Inviter, found: RwSignal<Option<Answered<Inviter>>>) -> impl IntoView {
    let (syncing, is_busy) = (Syncing::get(), StoredValue::new(false));
    let name = inviter.name.filter(|name| !name.trim().is_empty());
    let (is_named, name, games) = (name.is_some(), isolated(&name.unwrap_or_default()), inviter.games);
    let own_games = move || syncing.library.watch(|library| library.glances().len());
    let has_other_devices = RwSignal::new(false);
    spawn_local(async move { _ = has_other_devices.try_set(calls::devices().await.is_ok_and(|own| own.len() > 1)) });
    let join = move || async move {
        let seen = syncing.at_desk(|desk| desk.seen()).await.unwrap_or_default();
        match syncing.wish(Wish::Join { code: code.to_string(), device: platform::device_name(), seen }).await {
            Ok(()) => {
                persistence::ask_once();
                syncing.toasts.say_on_next_page(msg!("link-done"));
                Route::Home.replace();
            }
            Err(fault) => _ = found.try_set(Some(Err(fault))),
        }
    };
    let confirm = move || _ = (!std::mem::replace(&mut *is_busy.write_value(), true)).then(|| spawn_local(join()));
    view! {
        <div class="page-section">
            <p>
                <strong>{t!("link-whose", is_named, name)}</strong>
                " "
                {t!("link-their-games", count = games)}
            </p>
            <p prop:textContent=move || t!("link-what-happens", count = own_games())></p>
            <p class="notice rule" hidden=move || !has_other_devices.get()>
                {t!("link-leaves-others")}
            </p>
            <p>{t!("link-only-your-own")}</p>
            {plain_http_warning()}
            <div class="actions lead">
                <Button icon=Icon::LINK label=t!("link-this-device") on_tap=confirm />
                <LinkButton icon=Icon::HOME label=t!("cancel") to=Route::Home />
            </div>
        </div>
    }
}
