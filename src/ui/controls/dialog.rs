use leptos::html;
use leptos::prelude::*;
use web_sys::{Element, MouseEvent};

use super::buttons::IconButton;
use crate::browser::page;
use crate::t;
use crate::ui::icon::Icon;

/// A modal sheet that is open for as long as it is on the page. Escape, the backdrop and its button all ask to close it.
#[component]
pub fn Dialog(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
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
            on_close.run(());
        }
    };
    view! {
        <dialog node_ref=element aria-label=title on:close=move |_| _ = on_close.try_run(()) on:click=on_backdrop>
            <div class="dialog-body">
                <h2 prop:textContent=title></h2>
                {children()}
                <div class="dialog-close">
                    <IconButton icon=Icon::CLOSE label=t!("close") on_tap=on_close />
                </div>
            </div>
        </dialog>
    }
}
