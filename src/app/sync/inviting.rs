//! The two ends of a link code: showing one, and typing one in.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::calls::{self, Answered};
use super::desk::Syncing;
use super::rounds::wish_for_copy;
use crate::app::join_box::linked_in;
use crate::browser::page;
use crate::browser::platform::is_loopback;
use crate::play::LinkCode;
use crate::sync::wire::{self, Device};
use crate::ui::controls::{Button, Field, Form, Section, setter};
use crate::ui::icon::Icon;
use crate::ui::invitation::Invitation;
use crate::ui::route::Route;
use crate::ui::whereabouts::explain;
use crate::words::isolated;
use crate::{msg, t};

#[component]
pub fn InviteDevice(devices: Memo<Vec<Device>>, is_on: Memo<bool>) -> impl IntoView {
    let (syncing, code, is_busy) = (Syncing::get(), RwSignal::new(None::<String>), StoredValue::new(false));
    let invite = move || {
        if !std::mem::replace(&mut *is_busy.write_value(), true) {
            spawn_local(async move {
                show_new_code(syncing, code).await.unwrap_or_else(|fault| syncing.toasts.say(explain(fault)));
                is_busy.try_set_value(false);
            });
        }
    };
    let greet_newcomer = move |now: &Vec<Device>, before: Option<&Vec<Device>>, _| {
        let is_new =
            |device: &&Device| !device.is_this_one && before.iter().copied().flatten().all(|old| old.id != device.id);
        // A code dies with its player.
        let is_deleted = now.is_empty() && before.is_some_and(|before| !before.is_empty());
        let newcomer = now.iter().find(is_new).filter(|_| code.read_untracked().is_some());
        newcomer.inspect(|device| syncing.toasts.say(msg!("devices-now-linked", device = isolated(&device.name))));
        (newcomer.is_some() || is_deleted).then(|| code.set(None));
    };
    Effect::watch(move || devices.get(), greet_newcomer, false);
    let offer = move || match code.get() {
        None => view! {
            <p prop:textContent=move || t!("link-a-device-about", is_on = is_on.get())></p>
            {plain_http_warning()}
            <div class="actions lead">
                <Button icon=Icon::LINK label=t!("link-a-device") on_tap=invite />
            </div>
        }
        .into_any(),
        Some(code) => view! {
            <p>{t!("link-a-device-how", minutes = wire::Invitation::MINUTES)}</p>
            <Invitation link=Route::Devices(Some(code.clone())).full_address()>
                <p class="table-code link-code">{code}</p>
                {is_loopback().then(|| view! { <p class="aside">{t!("link-a-device-local")}</p> })}
            </Invitation>
        }
        .into_any(),
    };
    view! { <div class="page-section device-invitation">{offer}</div> }
}

async fn show_new_code(syncing: Syncing, shown: RwSignal<Option<String>>) -> Answered<()> {
    syncing.wish(wish_for_copy(true)).await?;
    let wire::Invitation { code } = calls::invite().await?;
    shown.try_set(Some(code.clone()));
    page::reveal(".device-invitation .invitation");
    let expire = move || _ = shown.try_update(|shown| shown.take_if(|shown| *shown == code));
    set_timeout(expire, Duration::from_secs(60) * wire::Invitation::MINUTES);
    Ok(())
}

pub fn plain_http_warning() -> impl IntoView {
    (!window().is_secure_context()).then(|| view! { <p class="notice rule">{t!("copy-in-the-open")}</p> })
}

#[component]
pub fn EnterCode() -> impl IntoView {
    let (typed, was_tried) = (RwSignal::new(String::new()), RwSignal::new(false));
    let route = move || {
        let of_code = || typed.read().parse().ok().map(|code: LinkCode| Route::Devices(Some(code.to_string())));
        linked_in(&typed.read()).or_else(of_code)
    };
    let problem = Signal::derive(move || (was_tried.get() && route().is_none()).then_some(msg!("link-code-unsound")));
    let submit = move || {
        was_tried.set(true);
        untrack(route).inspect(Route::go);
    };
    view! {
        <Section title=t!("link-code-have-one")>
            <div class="setup code-form link-code" autocapitalize="characters" spellcheck="false">
                <Form action=t!("join-next") on_submit=submit>
                    <Field label=t!("link-code") text=typed problem on_input=setter(typed) />
                </Form>
            </div>
        </Section>
    }
}
