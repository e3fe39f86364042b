//! What Home says of the server's copy, and its one question about it.

use leptos::prelude::*;

use crate::app::sync;
use crate::t;
use crate::ui::controls::Button;
use crate::ui::icon::Icon;
use crate::ui::whereabouts::{Whereabouts, WhereaboutsHandle};

#[component]
pub fn WhereGamesAre() -> impl IntoView {
    let whereabouts = WhereaboutsHandle::get();
    view! { <span prop:textContent=move || whereabouts.message().text()></span> }
}

#[component]
pub fn CopyQuestion() -> impl IntoView {
    let (whereabouts, answer) = (WhereaboutsHandle::get(), sync::answering());
    move || {
        let Whereabouts::Undecided { is_stranger } = whereabouts.now() else { return None };
        Some(view! {
            <aside class="storage-notice" aria-label=t!("copy-ask")>
                <p>
                    <strong>{t!("copy-ask")}</strong>
                </p>
                <p>{t!("copy-ask-why", is_stranger)}</p>
                {(!window().is_secure_context()).then(|| view! { <p>{t!("copy-in-the-open")}</p> })}
                <div class="actions">
                    <Button icon=Icon::UPLOAD label=t!("keep-a-copy") on_tap=move || answer(true) />
                    <Button label=t!("only-on-this-device") on_tap=move || answer(false) />
                </div>
            </aside>
        })
    }
}
