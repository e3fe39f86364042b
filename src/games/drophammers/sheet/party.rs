//! Everyone's dice, since a round is planned together.

use super::TableSheet;
use super::pieces::row_of_dice;
use crate::drawing::{Area, Canvas, Colour, Type, short_names};
use crate::games::drophammers::rules::{Journey, Phase};
use crate::msg;
use crate::rules::Seat;
use crate::words::and;

const WIDEST_HAND: f32 = 190.0;

impl TableSheet {
    pub(super) fn party(&self, canvas: &mut Canvas, game: &Journey, area: Area, most_columns: usize) {
        let count = game.party_size();
        let columns = count.min(most_columns);
        let area = area.centred(area.width.min(columns as f32 * WIDEST_HAND), area.height);
        let place = |seat: Seat| area.in_grid(seat.index(), columns, count.div_ceil(columns), 2.5);
        let first = place(Seat::FIRST);
        let (style, name_width) = (Type::bold((first.height * 0.44).clamp(9.5, 13.0)).left(), first.width * 0.33);
        let names = short_names(&self.names, style, name_width);
        for ((player, dwarf), name) in game.party().zip(names) {
            let (pen, hand) = (Colour::PenOf(player), dwarf.hand.pips());
            let panel = canvas.highlights().panel(place(player), 6.0);
            if game.phase() == Phase::Placing(player) {
                panel.fill(Colour::Blank).line(pen, 1.8);
            } else {
                panel.line(Colour::Rule, 1.0);
            }
            let rest = canvas.tags().text(&name, place(player).inset(3.5, 2.5), style.coloured(pen));
            row_of_dice(canvas.tags(), &hand, rest.cut_left(2.5).1, pen);
            if !hand.is_empty() {
                canvas.caption(msg!("drophammers-holds", player, dice = and(hand.iter().copied())));
            }
        }
    }
}
