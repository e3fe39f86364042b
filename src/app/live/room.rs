//! The room: every sheet, large dice, the standings and the way to join, for a laptop or a television that looks on.

use leptos::prelude::*;

use super::remote::ConnectionMark;
use super::table::TablePage;
use crate::browser::size::size_of;
use crate::scene::room::{self, Tile};
use crate::scene::{Block, Situation, Views, pen_class};
use crate::t;
use crate::ui::blocks::Blocks;
use crate::ui::controls::{Button, IconLink, LinkButton};
use crate::ui::icon::Icon;
use crate::ui::in_play::{InPlay, RoundNumber, keep_awake_until};
use crate::ui::invitation::QrPicture;
use crate::ui::lazy::{Deferred, Fetched, deferred, lazy_with, wasm_split};
use crate::ui::page::set_title;
use crate::ui::route::Route;
use crate::ui::sheet::{DrawnSheet, Placed};

#[wasm_split(live_room, fallible)]
pub fn page(table: TablePage, play: InPlay) -> Fetched<Deferred> {
    deferred(move || match play.views.get_untracked().fetch_details {
        Some(fetch) => lazy_with(async move { Ok(fetch().await) }, move |_| view! { <Room table play /> }),
        None => view! { <Room table play /> }.into_any(),
    })
}

#[component]
fn Room(table: TablePage, play: InPlay) -> impl IntoView {
    let (link, title) = (table.link, play.session.read_untracked().header().title());
    set_title(Some(&title));
    keep_awake_until(link.is_scored);
    let blocks = move |part: fn(&Views, &Situation) -> Vec<Block>| {
        let of = Callback::new(move |()| play.read(|now, _| (part(play.views.get(), now), now.players())));
        view! { <Blocks of on_tap=play.on_tap() /> }
    };
    let has_free_seat = Memo::new(move |_| {
        let outlook = link.outlook.read();
        !link.is_scored.get() && (outlook.has_room || outlook.arrangement.seats.iter().any(|sitter| sitter.is_free()))
    });
    let sit_down = move || view! { <LinkButton icon=Icon::PLUS label=t!("live-sit-down") to=link.joining() /> };
    view! {
        <div class=format!("table room {}", table.card.id()) translate="no">
            <header class="bar">
                <IconLink icon=Icon::BACK label=t!("home") to=Route::Home />
                <h1 tabindex="-1">{title}</h1>
                <RoundNumber play />
                {move || has_free_seat.get().then(sit_down)}
                <Button icon=Icon::MAGNIFIER label=t!("room-one-sheet") on_tap=move || table.declines_room.set(true) />
                <ConnectionMark connection=table.connection />
            </header>
            <main class="room-floor">
                <Tiles play />
                {blocks(room::panels)}
            </main>
            <aside class="room-side" aria-label=t!("dock")>
                {blocks(room::side)}
                <div class="room-invitation">
                    <QrPicture link=link.joining().full_address() />
                    <p>
                        <small>{move || t!("room-join", has_free_seat = has_free_seat.get())}</small>
                        <span class="table-code">{link.at.code.to_string()}</span>
                    </p>
                </div>
            </aside>
        </div>
    }
}

#[component]
fn Tiles(play: InPlay) -> impl IntoView {
    let floor = NodeRef::new();
    let size = size_of(floor);
    let tiles = Memo::new_with_compare(move |_| play.read(|now, _| room::tiles(play.views.get(), now)), |_, _| true);
    let count = Memo::new(move |_| tiles.read().len());
    let columns = Memo::new(move |_| size.get().map_or(1, |size| room::columns_for(&tiles.read(), size)));
    let tile = move |position: usize| {
        let tile = Memo::new_with_compare(move |_| tiles.read().get(position).cloned(), |_, _| true);
        view! { <SheetTile play tile /> }
    };
    view! {
        <div class="room-tiles" style=move || format!("--columns:{}", columns.get()) node_ref=floor>
            <For each=move || 0..count.get() key=usize::clone children=tile />
        </div>
    }
}

#[component]
fn SheetTile(play: InPlay, tile: Memo<Option<Tile>>) -> impl IntoView {
    let room = NodeRef::new();
    let room_size = size_of(room);
    let players = play.memo(|now, _| now.players());
    let name = move || tile.get().map(|tile| tile.name().with_names(&players.read()).text());
    let class = move || {
        let whose = tile.read().as_ref()?.whose?;
        let is_due = play.read(|_, scene| scene.tabs.get(whose.index()).is_some_and(|tab| tab.is_due));
        Some(pen_class(whose) + if is_due { " own awaited" } else { " own" })
    };
    let placed = Callback::new(move |()| {
        let tile = tile.get()?;
        let (layout, size) = tile.layout_in(room_size.get()?);
        let (sheet, layouts) = (tile.sheet.drawing, Some(tile.sheet.layouts));
        Some(Placed { sheet, layouts, layout, size, seat: tile.seat, players: players.get(), is_read_only: true })
    });
    view! {
        <section class=class>
            <h2>
                <bdi prop:textContent=name></bdi>
            </h2>
            <div class="sheet-room" node_ref=room>
                <DrawnSheet of=placed on_tap=Callback::new(drop) />
            </div>
        </section>
    }
}
