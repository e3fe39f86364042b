//! The shell around every page.

use leptos::prelude::*;

use super::downloads::StorageBanner;
use super::keeper::Keeper;
use super::pages;
use super::route::Route;
use super::toasts::{ToastList, Toasts};
use crate::browser::page;

pub fn mount() {
    if let Some(shell) = page::find("#loading") {
        shell.remove();
    }
    leptos::mount::mount_to_body(App);
}

#[component]
fn App() -> impl IntoView {
    let toasts = Toasts::provide();
    Keeper::provide();

    let route = RwSignal::new(Route::current());
    page::on_window("hashchange", move |_| {
        toasts.turn_page();
        route.set(Route::current());
        page::scroll_to_top();
    });

    view! {
        <StorageBanner />
        {move || pages::page_for(route.get())}
        <ToastList />
    }
}
