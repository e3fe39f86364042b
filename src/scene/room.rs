//! The room: a live table on a large screen that only looks on, with every sheet at once and nothing to press.

use std::cmp::Reverse;
use std::sync::Arc;

use super::block::{Block, Content, pen_class};
use super::frame::{latest_step, news};
use super::game_view::Views;
use super::parts::{Scene, SharedSheet, ShownSheet, Tab};
use super::situation::{AtTable, Holder, Situation, Standpoint};
use super::view::View;
use crate::drawing::{Area, Canvas, Icon, Layout, Sheet, Size};
use crate::msg;
use crate::rules::Seat;
use crate::words::{Arg, Message, and};

/// What a tile's name and the gaps around it take of its room, in pixels, as `style/parts/live_room` sets them.
const TILE_EDGES: Size = Size::new(8.0, 34.0);

/// One sheet, or one region of it.
#[derive(Clone)]
pub struct Tile {
    /// `None` for what all the seats share.
    pub whose: Option<Seat>,
    /// The seat that it was drawn for.
    pub seat: Seat,
    pub sheet: ShownSheet,
    region: Option<usize>,
}

impl Tile {
    pub fn layout_in(&self, room: Size) -> (Layout, Size) {
        let layouts = self.sheet.layouts;
        self.region.map_or_else(|| layouts.whole_in(room), |region| layouts.region_in(region, room))
    }

    pub fn name(&self) -> Arg {
        let regions = self.sheet.layouts.regions;
        self.whose.map_or_else(|| regions[self.region.unwrap_or_default()].name.clone().into(), Arg::Player)
    }
}

/// Where a sheet has shared regions, those come once, and each seat has only its own.
pub fn tiles(views: &Views, now: &Situation) -> Vec<Tile> {
    let shown = |seat: Seat| Some((seat, scene_of(views, now, seat)?.sheet?));
    let sheets = Vec::from_iter(Seat::all(now.players().len()).filter_map(shown));
    let Some(first @ (_, ShownSheet { layouts, .. })) = sheets.first() else { return Vec::new() };
    let tile = |(seat, sheet): &(Seat, ShownSheet), is_shared: bool, region| {
        let sheet = ShownSheet { drawing: Arc::new(Still(sheet.drawing.clone())), ..*sheet };
        Tile { whose: (!is_shared).then_some(*seat), seat: *seat, sheet, region }
    };
    let (shared, own): (Vec<_>, Vec<_>) =
        (0..layouts.regions.len()).partition(|region| layouts.regions[*region].is_shared);
    match (&shared[..], &own[..]) {
        ([], _) => sheets.iter().map(|sheet| tile(sheet, false, None)).collect(),
        (_, []) => vec![tile(first, true, None)],
        _ => {
            let of_seats = sheets.iter().flat_map(|sheet| own.iter().map(move |region| (sheet, false, region)));
            let all = shared.iter().map(|region| (first, true, region)).chain(of_seats);
            all.map(|(sheet, is_shared, region)| tile(sheet, is_shared, Some(*region))).collect()
        }
    }
}

/// The number of columns in which the smallest tile comes out largest.
pub fn columns_for(tiles: &[Tile], room: Size) -> usize {
    let least_scale = |columns: usize| {
        let rows = tiles.len().div_ceil(columns) as f32;
        let room = Size::new(room.width / columns as f32 - TILE_EDGES.width, room.height / rows - TILE_EDGES.height);
        let scale = |(_, size): (Layout, Size)| (room.width / size.width).min(room.height / size.height);
        tiles.iter().map(|tile| scale(tile.layout_in(room))).fold(f32::INFINITY, f32::min)
    };
    (1..=tiles.len()).max_by(|one, other| least_scale(*one).total_cmp(&least_scale(*other))).unwrap_or(1)
}

/// What the seat that is to play has in place of a sheet, such as a battle.
pub fn panels(views: &Views, now: &Situation) -> Vec<Block> {
    let scene = scene_of(views, now, now.seat()).filter(|scene| scene.sheet.is_none());
    Vec::from_iter(scene.map(|scene| Block::group("sheets", on_show(scene.panels)).class(scene.class)))
}

/// The dice, what the table waits for, and the standings.
pub fn side(views: &Views, now: &Situation) -> Vec<Block> {
    let Some(scene) = scene_of(views, now, now.seat()) else { return Vec::new() };
    let latest =
        latest_step(now.session.log()).filter(|_| !now.is_over()).map_or(Arg::Keyword(""), |(_, news)| news.into());
    let words = [Block::text("p", "prompt", headline(now, &scene)), news(latest)];
    vec![
        Block::group("room-dice", on_show(scene.dice.clone())).class_if(now.is_over(), "spent"),
        Block::group("room-words", words).role("status"),
        standings(now, &scene),
    ]
}

/// With the name of whoever took it, since no sheet here is the reader's own.
fn headline(now: &Situation, scene: &Scene) -> Message {
    let due = Vec::from_iter(Seat::all(scene.tabs.len()).filter(|seat| scene.tabs[seat.index()].is_due));
    match now.table() {
        _ if now.is_over() => scene.breakdown.headline(now.session),
        Some(table) if table.is_cut_off => msg!("live-waiting-for-network"),
        _ if due.is_empty() => msg!("room-nobodys-turn"),
        _ => msg!("together-waiting-for", players = and(due)),
    }
}

fn standings(now: &Situation, scene: &Scene) -> Block {
    let scores = now.session.referee().scores();
    let mut seats = Vec::from_iter(Seat::all(scores.len()).zip(&scene.tabs));
    let worths = now.session.worths();
    seats.sort_by_key(|(seat, _)| Reverse(worths[seat.index()]));
    let row = |(seat, tab): (Seat, &Tab)| {
        let is_away = now.table().is_some_and(|table| table.holders.get(seat.index()) == Some(&Holder::Away));
        let is_free = now.session.header().seats()[seat.index()].is_free();
        let absence = if is_free { msg!("live-seat-free") } else { msg!("live-seat-friend", is_here = false) };
        let row = Block::new("li", "").class(pen_class(seat)).known_as(seat.index()).class_if(tab.is_due, "awaited");
        row.holding([Block::text("bdi", "", seat)])
            .holding(is_away.then(|| Block::text("small", "", absence)))
            .holding(tab.is_done.then(|| Block::icon(Icon::TICK)))
            .holding([Block::text("b", "", scores[seat.index()])])
    };
    Block::new("ol", "room-standings").named(msg!("together-standings")).holding(seats.into_iter().map(row))
}

/// As a watcher would see it, even if this screen is the host's.
fn scene_of(views: &Views, now: &Situation, seat: Seat) -> Option<Scene> {
    let (mut view, table) = (View::default(), AtTable { is_host: false, ..now.table()?.clone() });
    view.turn_to(seat);
    (views.scene)(&Situation { view: &view, standpoint: &Standpoint::Table(table), ..*now })
}

/// A die that a player could pick up is only a die here.
fn on_show(mut blocks: Vec<Block>) -> Vec<Block> {
    let is_control = |block: &Block| block.class.split(' ').any(|class| matches!(class, "button" | "icon-button"));
    blocks.retain(|block| !is_control(block) && block.attribute("hidden").is_none());
    for block in &mut blocks {
        if block.tag == "button" {
            block.attributes.retain(|(name, _)| *name == "style");
            (block.tag, block.intents) = ("span", Vec::new());
        }
        if let Content::Blocks(inside) = &mut block.content {
            *inside = on_show(std::mem::take(inside));
        }
    }
    blocks
}

struct Still(SharedSheet);

impl Sheet for Still {
    fn draw(&self, layout: Layout, page: Area, canvas: &mut Canvas) {
        canvas.draw_still(&*self.0, layout, page);
    }
}
