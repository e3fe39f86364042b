use leptos::html;
use leptos::prelude::*;
use web_sys::{Element, MouseEvent};

use super::icon_button;
use crate::browser::page;

/// A modal sheet that is open for as long as it is on the page. Escape, the backdrop and its button all ask to close it.
pub fn dialog(title: impl Into<String>, on_close: impl Fn() + Send + Sync + 'static, content: AnyView) -> AnyView {
    modal(title.into(), Callback::new(move |()| on_close()), content)
}

fn modal(title: String, close: Callback<()>, content: AnyView) -> AnyView {
    let element = NodeRef::<html::Dialog>::new();
    element.on_load(|element| drop(element.show_modal()));
    // Removing an open dialog would drop the focus, so it is handed back to whatever opened it.
    let opener = StoredValue::new_local(document().active_element());
    on_cleanup(move || {
        if let Some(opener) = opener.try_get_value().flatten() {
            request_animation_frame(move || page::focus_unless_in_dialog(&opener));
        }
    });
    let on_backdrop = move |event: MouseEvent| {
        if event_target::<Element>(&event).tag_name() == "DIALOG" {
            close.run(());
        }
    };
    view! {
        <dialog node_ref=element aria-label=title.clone() on:close=move |_| close.try_run(()).unwrap_or_default() on:click=on_backdrop>
            <div class="dialog-body">
                <h2>{title.clone()}</h2>
                {content}
                <div class="dialog-close">{icon_button("close", "Close", move || close.run(()))}</div>
            </div>
        </dialog>
    }
    .into_any()
}
