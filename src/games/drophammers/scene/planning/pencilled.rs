//! Everyone's plans and pointing, drawn over a sheet in their own pens.

use super::own_plan;
use super::trial::Trial;
use crate::drawing::{Area, Canvas, Colour, Layer, Layout, Sheet, Type};
use crate::games::drophammers::rules::Journey;
use crate::games::drophammers::sheet::{Spot, spot_of};
use crate::live::{Plan, Signal};
use crate::msg;
use crate::rules::Seat;
use crate::scene::{SharedSheet, Situation};

const DIE: f32 = 14.0;
const BADGE: f32 = 13.0;

pub struct Pencilled {
    sheet: SharedSheet,
    notes: Vec<Note>,
}

struct Note {
    spot: Spot,
    player: Seat,
    /// Colour is not all that tells whose it is.
    initial: String,
    /// There are none where someone only points.
    dice: Vec<u8>,
}

impl Pencilled {
    pub fn on(sheet: SharedSheet, game: &Journey, now: &Situation) -> Self {
        let (names, mut notes) = (now.session.names(), Vec::new());
        let mut add = |spot: Option<Spot>, sheet_of: Option<Seat>, player: Seat, dice: Vec<u8>| {
            let initial = String::from_iter(names.get(player.index()).and_then(|name| name.chars().next()));
            let in_view = spot.filter(|spot| spot.is_shared() || sheet_of == Some(now.seat()));
            notes.extend(in_view.map(|spot| Note { spot, player, initial, dice }));
        };
        let own = now.own_seats_at_table().map(|seat| (seat, Signal::Plan(own_plan(now))));
        let own_point = now.view.pointer.as_ref().filter(|pointer| pointer.hinted.is_none()).and_then(|pointer| {
            let point = Signal::Point { seat: now.seat().index() as u8 + 1, cell: pointer.cell.clone()? };
            Some((now.own_seats_at_table().next()?, point))
        });
        let friends = now.table().into_iter().flat_map(|table| table.signals.iter().cloned());
        for (player, signal) in own.chain(own_point).chain(friends) {
            match signal {
                Signal::Point { seat, cell } => {
                    add(Spot::from_name(&cell), Seat::from_number(seat), player, Vec::new())
                }
                Signal::Plan(plan) => {
                    planned(game, player, &plan).for_each(|(spot, dice)| add(spot, Some(player), player, dice))
                }
                Signal::React(_) => {}
            }
        }
        Self { sheet, notes }
    }
}

fn planned(game: &Journey, player: Seat, plan: &Plan) -> impl Iterator<Item = (Option<Spot>, Vec<u8>)> + use<> {
    let trial = (!plan.moves.is_empty()).then(|| Trial::of(game, player, plan)).flatten();
    trial.into_iter().flat_map(|trial| trial.moves).map(|placed| (spot_of(placed.target), placed.dice))
}

impl Sheet for Pencilled {
    fn draw(&self, layout: Layout, page: Area, canvas: &mut Canvas) {
        self.sheet.draw(layout, page, canvas);
        for (position, note) in self.notes.iter().enumerate() {
            let (cell, player) = (note.spot.to_string(), note.player);
            let mut targets = canvas.play.groups.iter_mut().flat_map(|group| &mut group.targets);
            let Some(target) = targets.find(|target| target.cell == cell) else { continue };
            let (label, sum) = (target.label.clone(), note.dice.iter().copied().map(u32::from).sum::<u32>());
            target.label = msg!("drophammers-pencilled", label, player, sum);
            let (area, earlier) = (target.area, self.notes[..position].iter().filter(|other| other.spot == note.spot));
            note.draw(canvas.tags(), area, earlier.count() as f32);
        }
    }
}

impl Note {
    /// It keeps to the corner that a name and placed dice leave free, a little inside and above any earlier note.
    fn draw(&self, tags: &mut Layer, space: Area, earlier: f32) {
        let pen = Colour::PenOf(self.player);
        let outline = tags.panel(space.inset(earlier * 2.0, earlier * 2.0), 6.0);
        if self.dice.is_empty() {
            outline.line(pen, 3.5);
        } else {
            outline.line(pen, 2.2).dotted();
        }
        let top = space.bottom() + 3.0 - DIE - (earlier * DIE).min((space.height - DIE).max(0.0));
        let step = ((space.width - BADGE) / self.dice.len().max(1) as f32).min(DIE);
        let left = space.right() + 3.0 - step * self.dice.len() as f32 - BADGE;
        let badge = Area { x: left, y: top, width: BADGE, height: BADGE };
        tags.circle(badge).fill(pen);
        tags.text(&self.initial, badge, Type::bold(9.5).coloured(Colour::Paper));
        for (position, pips) in self.dice.iter().enumerate() {
            let place = Area { x: badge.right() + position as f32 * step, y: top - 0.5, width: DIE, height: DIE };
            tags.die(*pips, place).line(pen, 1.8);
        }
    }
}
