//! An iPhone opens every link in Safari, which shares nothing with the installed app. So the link is offered for
//! pasting there.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::share::{Handed, copy_text};
use crate::browser::{page, platform};
use crate::pages::shared_dice::{DAILY, JOIN, REMATCH};
use crate::t;
use crate::ui::controls::{Button, IconButton};
use crate::ui::icon::Icon;
use crate::ui::lazy::{Fetched, wasm_split};
use crate::ui::route::Route;

/// `reached` is the page's first address.
pub fn offer_link(reached: &Route) {
    if is_handed_out(reached) && platform::is_safari_on_phone() {
        let (link, owner) = (reached.full_address(), Owner::current());
        spawn_local(async move { _ = show_offer(link, owner).await });
    }
}

#[wasm_split(open_in_app, fallible)]
fn show_offer(link: String, owner: Option<Owner>) -> Fetched<()> {
    let show = || page::fill("banners", move || view! { <LinkOffer link=link.clone() /> }.into_any());
    owner.unwrap_or_default().with(show);
    Ok(())
}

#[component]
fn LinkOffer(link: String) -> impl IntoView {
    let (link, is_open, is_in_use) = (StoredValue::new(link), RwSignal::new(true), StoredValue::new(false));
    // A link may lead on by itself. Once the reader has gone on, they have chosen Safari.
    for event in ["pointerdown", "keydown"] {
        page::on_window(event, move |_| is_in_use.set_value(true));
    }
    page::on_window("hashchange", move |_| _ = is_in_use.get_value().then(|| is_open.set(false)));

    let is_copied = RwSignal::new(None);
    let copy = move || {
        spawn_local(
            async move { is_copied.set(Some(matches!(copy_text(&link.get_value()).await, Handed::ToClipboard))) },
        );
    };
    let status =
        move || is_copied.get().map_or_else(|| t!("link-for-app"), |is_copied| t!("link-for-app-handed", is_copied));
    // Plain HTTP has no clipboard.
    let action = move || match is_copied.get() {
        Some(false) => view! { <p class="copyable table-link">{link.get_value()}</p> }.into_any(),
        _ => view! { <Button label=t!("copy-link") on_tap=copy /> }.into_any(),
    };
    move || {
        is_open.get().then(|| {
            view! {
                <aside class="link-offer" aria-label=t!("copy-link")>
                    <p role="status" prop:textContent=status></p>
                    {action}
                    <IconButton icon=Icon::CLOSE label=t!("dismiss") on_tap=move || is_open.set(false) />
                </aside>
            }
        })
    }
}

/// Whether the app offers such a link for sending.
fn is_handed_out(route: &Route) -> bool {
    match route {
        Route::Received(_) | Route::Challenge(_) | Route::Join(Some(_)) | Route::Devices(Some(_)) => true,
        Route::OfGame(_, steps) => steps.first().is_some_and(|step| [JOIN, DAILY, REMATCH].contains(&step.as_str())),
        _ => false,
    }
}
