//! The middle of the screen: the sheet of the seat in view, fitted to its room, and the game's panels.

use leptos::prelude::*;

use super::handle::InPlay;
use super::large::region_tabs;
use crate::browser::page;
use crate::browser::size::size_of;
use crate::scene::ShownSheet;
use crate::ui::lazy::{Deferred, Fetched, deferred, lazy, wasm_split};
use crate::ui::sheet::{DrawnSheet, Placed};

/// A game's own way to show its sheet. The pages of a game that has one are given it as context.
#[derive(Clone, Copy)]
pub struct SheetView(pub fn(InPlay) -> AnyView);

/// Its children come first.
#[component]
pub fn Sheets(play: InPlay, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let class = play.memo(|_, scene| format!("sheets {}", scene.class));
    let SheetView(sheet) = use_context().unwrap_or(SheetView(|play| view! { <SheetInRoom play /> }.into_any()));
    let has_sheet = play.memo(|_, scene| scene.sheet.is_some());
    let panels = play.draw(|_, scene| {
        // Panels can be taller than their room.
        scene.sheet.is_none().then(|| page::reveal(".panels .offered"));
        scene.panels.clone()
    });
    view! {
        <main class=class>
            {children.map(|children| children())} {move || has_sheet.get().then(|| untrack(|| sheet(play)))}
            <div class="panels contents">{panels}</div>
        </main>
    }
}

/// It takes whatever room its parent, a column, has left.
#[component]
fn SheetInRoom(play: InPlay) -> impl IntoView {
    let room = NodeRef::new();
    let room_size = size_of(room);
    let placed = Callback::new(move |()| {
        let (room, is_large) = (room_size.get()?, play.is_large.get());
        play.read(|now, scene| {
            let ShownSheet { drawing, layouts } = scene.sheet.clone()?;
            let (layout, size) =
                if is_large { layouts.region_in(now.view.region, room) } else { layouts.whole_in(room) };
            Some(Placed {
                sheet: drawing,
                layouts: Some(layouts),
                layout,
                size,
                seat: now.seat(),
                players: now.players(),
                is_read_only: now.only_looks(),
            })
        })
    });
    view! {
        {move || play.is_large.get().then(|| lazy(fetch_region_tabs(play)))}
        <div class="sheet-room" node_ref=room>
            <DrawnSheet of=placed on_tap=play.on_target() />
        </div>
    }
}

#[wasm_split(menu, fallible)]
fn fetch_region_tabs(play: InPlay) -> Fetched<Deferred> {
    deferred(move || region_tabs(play))
}
