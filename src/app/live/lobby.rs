//! A table's invitation and its seats: as a page before the start, and as a dialog after it.

use leptos::prelude::*;

use super::connection::Connection;
use super::link::Link;
use super::seating::SeatList;
use crate::browser::platform::is_loopback;
use crate::play::Command;
use crate::t;
use crate::ui::controls::Dialog;
use crate::ui::invitation::Invitation;
use crate::ui::page::Page;
use crate::ui::route::Route;

#[component]
pub fn Lobby(link: Link, connection: Connection) -> impl IntoView {
    let profile = link.session.read_untracked().header().game.profile;
    let start = move |_| link.send(Command::LeaveLobby).unwrap_or_else(|why| link.toasts.say(why));
    let waiting = || {
        view! {
            <p class="notice rule" role="status">
                {t!("live-waiting-for-host")}
            </p>
        }
    };
    view! {
        <Page title=profile.title theme=profile.id has_changing_text=true>
            <SeatsAndInvitation link connection />
            <div class="start">
                <Show when=move || link.is_host() fallback=waiting>
                    <button class="button primary main" on:click=start>
                        {t!("start")}
                    </button>
                </Show>
            </div>
        </Page>
    }
}

#[component]
pub fn TableDialog(link: Link, connection: Connection, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    view! {
        <div class=link.session.read_untracked().header().game.profile.id translate="no">
            <Dialog title=t!("live-players-and-invitation") on_close>
                <SeatsAndInvitation link connection />
            </Dialog>
        </div>
    }
}

#[component]
fn SeatsAndInvitation(link: Link, connection: Connection) -> impl IntoView {
    let trouble = move || connection.is_down().then(|| t!("live-status", status = connection.status.get()));
    view! {
        <div class="lobby">
            <Invitation link=Route::Join(Some(link.code.to_string())).full_address()>
                <p class="table-code">{link.code.to_string()}</p>
                <p class="aside">{if is_loopback() { t!("live-invite-local") } else { t!("invite-ways") }}</p>
            </Invitation>
            <div>
                <SeatList link connection />
                <p class="problem" role="status" prop:textContent=trouble></p>
            </div>
        </div>
    }
}
