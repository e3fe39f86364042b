//! The page of a player's devices, and of what the server keeps.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::calls;
use super::desk::Syncing;
use super::inviting::{EnterCode, InviteDevice};
use super::rounds::wish_for_copy;
use crate::browser::clock;
use crate::browser::http::sleep;
use crate::sync::wire::{Device, PlayerFault, Wish};
use crate::ui::controls::{Button, Dialog, ItemRow, Section};
use crate::ui::icon::Icon;
use crate::ui::page::Page;
use crate::ui::whereabouts::{Whereabouts, explain};
use crate::words::isolated;
use crate::{msg, t};

const MILLISECONDS_BETWEEN_LOOKS: u32 = 2000;

/// What cannot be undone, and so is asked first.
#[derive(Clone, PartialEq)]
enum Question {
    Unlink(Device),
    Delete,
}

#[component]
pub fn Devices() -> impl IntoView {
    let (syncing, listed, question) = (Syncing::get(), RwSignal::new(Vec::new()), RwSignal::new(None));
    spawn_local(keep_listing(listed));
    // Each look brings the same devices, and redrawing them would drop the focus.
    let devices = Memo::new(move |_| listed.get());
    let rows = move || devices.get().into_iter().map(|device| view! { <DeviceRow device question /> }).collect_view();
    let has_player = Memo::new(move |_| !devices.read().is_empty());
    let list = move || has_player.get().then(|| view! { <Section title=t!("devices-linked")>{rows}</Section> });

    let is_on = Memo::new(move |_| {
        !matches!(
            syncing.whereabouts.now(),
            Whereabouts::OnlyHere | Whereabouts::Paused | Whereabouts::Undecided { .. }
        )
    });
    let switch = move || {
        let (is_wanted, label) =
            if is_on.get() { (false, t!("only-on-this-device")) } else { (true, t!("keep-a-copy")) };
        let choose = move || spawn_local(async move { _ = syncing.wish_or_say(wish_for_copy(is_wanted)).await });
        view! { <Button label on_tap=choose /> }
    };
    let delete = move || {
        let ask = move || question.set(Some(Question::Delete));
        has_player.get().then(|| view! { <Button icon=Icon::TRASH label=t!("delete-my-copy") on_tap=ask /> })
    };
    let about =
        move || if is_on.get() { t!("devices-copy-on") } else { t!("devices-copy-off", has_player = has_player.get()) };
    view! {
        <Page title=t!("your-devices") has_changing_text=true>
            <p role="status" prop:textContent=move || syncing.whereabouts.message().text()></p>
            <InviteDevice devices is_on />
            <EnterCode />
            {list}
            <Section title=t!("devices-copy")>
                <p prop:textContent=about></p>
                <div class="actions">{switch}{delete}</div>
            </Section>
            {move || question.get().map(|asked| view! { <Confirm asked question listed /> })}
        </Page>
    }
}

async fn keep_listing(listed: RwSignal<Vec<Device>>) {
    while !listed.is_disposed() {
        if !document().hidden() {
            match calls::devices().await {
                Ok(devices) => _ = listed.try_set(devices),
                Err(PlayerFault::UnknownDevice) => _ = listed.try_set(Vec::new()),
                Err(_) => {}
            }
        }
        sleep(MILLISECONDS_BETWEEN_LOOKS).await;
    }
}

#[component]
fn DeviceRow(device: Device, question: RwSignal<Option<Question>>) -> impl IntoView {
    let detail = match device.is_this_one {
        true => t!("devices-this-one"),
        false => t!("devices-last-seen", date = clock::local_date(&device.last_seen).unwrap_or_default()),
    };
    let (name, is_other) = (device.name.clone(), !device.is_this_one);
    let ask = move || question.set(Some(Question::Unlink(device.clone())));
    view! {
        <ItemRow icon=Icon::DEVICE name detail=view! { <p class="aside">{detail}</p> }.into_any()>
            {is_other.then(|| view! { <Button label=t!("unlink") on_tap=ask /> })}
        </ItemRow>
    }
}

#[component]
fn Confirm(asked: Question, question: RwSignal<Option<Question>>, listed: RwSignal<Vec<Device>>) -> impl IntoView {
    let syncing = Syncing::get();
    let (title, consequence, label) = match &asked {
        Question::Unlink(device) => (t!("unlink-ask", device = isolated(&device.name)), t!("unlink-why"), t!("unlink")),
        Question::Delete => (t!("delete-my-copy-ask"), t!("delete-my-copy-why"), t!("delete-my-copy")),
    };
    let carry_out = move |asked| async move {
        let (left, news) = match asked {
            Question::Unlink(Device { id, name, .. }) => {
                (calls::unlink(&id).await, msg!("unlink-done", device = isolated(&name)))
            }
            Question::Delete => (syncing.wish(Wish::Delete).await.map(|()| Vec::new()), msg!("delete-my-copy-done")),
        };
        syncing.toasts.say(left.map(|left| listed.try_set(left)).map_or_else(explain, |_| news));
    };
    let confirm = move || {
        spawn_local(carry_out(asked.clone()));
        question.set(None);
    };
    view! {
        <Dialog title on_close=move || question.set(None)>
            <p>{consequence}</p>
            <div class="actions">
                <Button label on_tap=confirm />
                <Button label=t!("cancel") on_tap=move || question.set(None) />
            </div>
        </Dialog>
    }
}
