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
use crate::ui::route::Route;

/// The link by which the page was reached, for as long as it is on offer.
#[derive(Clone, Copy)]
pub struct LinkForApp(RwSignal<Option<String>>);

impl LinkForApp {
    pub fn new(reached: &Route) -> Self {
        let is_offered = is_handed_out(reached) && platform::is_safari_on_phone();
        let (link, is_in_use) = (RwSignal::new(is_offered.then(|| reached.full_address())), StoredValue::new(false));
        if is_offered {
            // A link may lead on by itself. Once the reader has gone on, they have chosen Safari.
            for event in ["pointerdown", "keydown"] {
                page::on_window(event, move |_| is_in_use.set_value(true));
            }
            page::on_window("hashchange", move |_| _ = is_in_use.get_value().then(|| link.set(None)));
        }
        Self(link)
    }

    pub fn offer(self) -> impl IntoView {
        let (Self(link), handed) = (self, RwSignal::new(None));
        let copy = move || {
            let text = link.get_untracked().unwrap_or_default();
            spawn_local(async move { _ = handed.try_set(Some(matches!(copy_text(&text).await, Handed::ToClipboard))) });
        };
        let status = move || match handed.get() {
            None => t!("link-for-app"),
            Some(is_copied) => t!("link-for-app-handed", is_copied),
        };
        // Plain HTTP has no clipboard.
        let action = move || match handed.get() {
            Some(false) => view! { <p class="copyable table-link">{link.get_untracked()}</p> }.into_any(),
            _ => view! { <Button label=t!("copy-link") on_tap=copy /> }.into_any(),
        };
        move || {
            link.read().is_some().then(|| {
                view! {
                    <aside class="link-offer" aria-label=t!("copy-link")>
                        <p role="status" prop:textContent=status></p>
                        {action}
                        <IconButton icon=Icon::CLOSE label=t!("dismiss") on_tap=move || link.set(None) />
                    </aside>
                }
            })
        }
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
