//! Focus, scrolling and events of the page as a whole.

use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::{
    AnyView, StoredValue, document, on_cleanup, request_animation_frame, set_timeout, window,
    window_event_listener_untyped,
};
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::{
    Element, Event, HtmlElement, ScrollBehavior, ScrollIntoViewOptions, ScrollLogicalPosition, ScrollToOptions,
};

use super::keys::Shortcut;

/// Listens on the window for as long as the calling component lives.
pub fn on_window(event: &str, listener: impl Fn(Event) + 'static) {
    let handle = window_event_listener_untyped(event, listener);
    on_cleanup(move || handle.remove());
}

pub fn matches(media_query: &str) -> bool {
    window().match_media(media_query).ok().flatten().is_some_and(|query| query.matches())
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

/// Draws a view inside each element of this class, which Leptos did not make, while the calling component lives.
pub fn fill(class: &str, view: impl Fn() -> AnyView + 'static) {
    let view: Rc<dyn Fn() -> AnyView> = Rc::new(view);
    for slot in document().body().map(|body| find_all_in(&body, &format!(".{class}"))).unwrap_or_default() {
        let view = view.clone();
        StoredValue::new_local(leptos::mount::mount_to(slot, move || view()));
    }
}

#[wasm_bindgen]
extern "C" {
    /// Of `public/first-visit.js`. A Home that is already there with the same markup stays, with all that was done to it.
    #[wasm_bindgen(js_name = showHome)]
    pub fn show_home(markup: &str);

    /// Of the same file. What stands in for the app leaves once a page has been drawn.
    #[wasm_bindgen(js_name = endLoading)]
    pub fn end_loading();

    /// Of `public/files.js`. A bar shows while more waits have begun (1) than ended (-1).
    #[wasm_bindgen(js_name = noteWait)]
    pub fn note_wait(change: i32);
}

pub fn find_all_in(parent: &Element, selector: &str) -> Vec<HtmlElement> {
    let Ok(nodes) = parent.query_selector_all(selector) else { return Vec::new() };
    (0..nodes.length()).filter_map(|index| nodes.get(index)?.dyn_into().ok()).collect()
}

/// Moves the focus once the pending changes are drawn.
pub fn focus_soon(selector: impl AsRef<str> + 'static) {
    request_animation_frame(move || drop(find(selector.as_ref()).map(|element| element.focus())));
}

/// For work that no tap should wait for.
pub fn after_paint(work: impl FnOnce() + 'static) {
    request_animation_frame(|| set_timeout(work, Duration::ZERO));
}

/// Scrolls just enough to show the first match, once the pending changes are drawn.
pub fn reveal(selector: impl AsRef<str> + 'static) {
    request_animation_frame(move || {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        find(selector.as_ref()).inspect(|element| element.scroll_into_view_with_scroll_into_view_options(&options));
    });
}

/// Listens for shortcuts outside text fields and dialogs. The listener says whether it had a use for the key.
pub fn on_shortcut(listener: impl Fn(Shortcut) -> bool + 'static) {
    on_window("keydown", move |event| {
        if event.dyn_ref().and_then(Shortcut::of).filter(|_| !is_typing(&event)).is_some_and(&listener) {
            event.prevent_default();
        }
    });
}

fn is_typing(event: &Event) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest("input, textarea, select, dialog:modal"), Ok(Some(_))))
}

/// Focuses an element, unless a dialog has opened and holds the focus.
pub fn focus_unless_in_dialog(element: &Element) {
    if let (None, Some(element)) = (find("dialog:modal"), element.dyn_ref::<HtmlElement>()) {
        element.focus().ok();
    }
}

/// Gives the focus to what the first of the selectors finds, if whatever had it is about to be removed or hidden.
pub fn catch_focus(heirs: &'static [&str]) {
    let Some(focused) = document().active_element() else { return };
    request_animation_frame(move || {
        let is_gone = !focused.is_connected() || matches!(focused.closest("[hidden]"), Ok(Some(_)));
        let is_unheld = || find(":focus").is_none_or(|holder| *holder == focused);
        if let Some(heir) = (is_gone && is_unheld()).then(|| heirs.iter().find_map(|heir| find(heir))).flatten() {
            heir.focus().ok();
        }
    });
}

pub fn scroll_to_top() {
    scroll_to(0.0);
}

pub fn scroll_to(top: f64) {
    let options = ScrollToOptions::new();
    options.set_top(top);
    options.set_behavior(ScrollBehavior::Instant);
    window().scroll_to_with_scroll_to_options(&options);
}

pub fn has_focus() -> bool {
    document().has_focus().unwrap_or(true)
}

/// Selects the first match's text, for the reader to copy.
pub fn select_text(selector: &str) {
    if let (Ok(Some(selection)), Some(element)) = (window().get_selection(), find(selector)) {
        selection.select_all_children(&element).ok();
    }
}
