//! Everyone's dice, since a round is planned together.

use super::pieces::row_of_dice;
use super::{TableSheet, pictures};
use crate::drawing::{Area, Canvas, Colour, Layer, Type, short_names};
use crate::games::drophammers::rules::{Journey, Phase};
use crate::msg;
use crate::rules::Seat;
use crate::words::and;

const WIDEST_HAND: f32 = 190.0;
/// What a name and its dice need, before there is room for a face.
const NARROWEST_HAND: f32 = 76.0;
/// The size of a name that stands above its dice.
const NAME_ABOVE: f32 = 9.5;

impl TableSheet {
    pub(super) fn party(&self, canvas: &mut Canvas, game: &Journey, area: Area, most_columns: usize) {
        let count = game.party_size();
        let columns = count.min(most_columns);
        let area = area.centred(area.width.min(columns as f32 * WIDEST_HAND), area.height);
        let place = |seat: Seat| area.in_grid(seat.index(), columns, count.div_ceil(columns), 2.5);
        let face =
            Some(place(Seat::FIRST).height.min(44.0)).filter(|face| place(Seat::FIRST).width - face >= NARROWEST_HAND);
        let parts = |seat: Seat| place(seat).cut_left(face.unwrap_or(0.0));
        let first = parts(Seat::FIRST).1.inset(3.5, 2.5);
        let style = Type::bold((first.height * 0.55).clamp(NAME_ABOVE, 12.5)).left();
        let names = short_names(&self.names, Type::bold(NAME_ABOVE), first.width);
        for ((player, dwarf), name) in game.party().zip(names) {
            let (pen, hand) = (Colour::PenOf(player), dwarf.hand.pips());
            let panel = canvas.highlights().panel(place(player), 6.0);
            if game.phase() == Phase::Placing(player) {
                panel.fill(Colour::Blank).line(pen, 1.8);
            } else {
                panel.line(Colour::Rule, 1.0);
            }
            let (portrait, rest) = parts(player);
            if face.is_some() {
                pictures::draw_face(canvas.tags(), &self.marks, player, portrait.inset(1.5, 1.5));
            }
            name_and_dice(canvas.tags(), &name, &hand, rest, style.coloured(pen));
            if !hand.is_empty() {
                canvas.caption(msg!("drophammers-holds", player, dice = and(hand.iter().copied())));
            }
        }
    }
}

/// The name is beside the dice or above them, whichever leaves them larger.
fn name_and_dice(tags: &mut Layer, name: &str, dice: &[u8], panel: Area, style: Type) {
    let (line, (above, below)) = (panel.inset(3.5, 2.5), panel.inset(3.5, 1.5).cut_top(NAME_ABOVE));
    let beside = line.width - style.width_of(name) - 2.5;
    let room = if dice.is_empty() || beside >= below.width.min(dice.len() as f32 * below.height) {
        tags.text(name, line, style).cut_left(2.5).1
    } else {
        tags.text(name, above, Type { size: NAME_ABOVE, ..style });
        below
    };
    row_of_dice(tags, dice, room.centred(room.width, room.height.min(28.0)), style.colour);
}
