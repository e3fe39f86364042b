//! The head of a wide sheet: the title, the ruler's name and the score.

use super::{RealmSheet, icons};
use crate::drawing::{Area, Canvas, Colour, Icon, Type};
use crate::games::kingdom::rules::{PROFILE, Sheet};
use crate::play::Breakdown;
use crate::words::Message;
use crate::{msg, t};

/// In the order of [`Sheet::points`].
pub static SCORE_PARTS: &[(Icon, Message)] = &[
    (icons::FOOD, msg!("kingdom-food")),
    (icons::GEM, msg!("kingdom-gems")),
    (Icon::CROWN, msg!("kingdom-prestige")),
    (Icon::FLAG, msg!("kingdom-adventures")),
];

pub fn breakdown(sheets: &[Sheet]) -> Breakdown {
    Breakdown { verdict: None, parts: SCORE_PARTS, seats: sheets.iter().map(|sheet| sheet.points().to_vec()).collect() }
}

impl RealmSheet {
    pub(super) fn head(&self, canvas: &mut Canvas, area: Area) {
        let (title, rest) = area.cut_left((area.width * 0.22).min(212.0));
        let (score, ruler) = rest.cut_right((area.width * 0.38).min(300.0));
        let (ruler, label) = (ruler.centred(ruler.width - 16.0, 24.0), t!("kingdom-ruler"));
        canvas.print(|print| {
            print.title(Icon::CROWN, PROFILE.title, title);
            print.write_in(&label, ruler);
        });
        if let Some(name) = &self.ruler {
            canvas.tags().written_in(name, &label, ruler);
        }
        let total = (Icon::STAR, msg!("total"));
        let points = self.marks.points().into_iter().chain([self.marks.score()]);
        for (index, ((icon, name), points)) in SCORE_PARTS.iter().chain([&total]).zip(points).enumerate() {
            let (place, is_total) =
                (score.inset(0.0, 1.0).column(index, SCORE_PARTS.len() + 1, 4.0), index == SCORE_PARTS.len());
            let (emblem, number) = place.inset(3.0, 0.0).cut_left(17.0);
            canvas.print(|print| {
                let (line, width, wash) =
                    if is_total { (Colour::Ink, 1.8, Colour::GoldWash) } else { (Colour::Rule, 1.0, Colour::None) };
                print.panel(place, 7.0).line(line, width);
                print.icon(*icon, emblem).fill(wash);
            });
            if self.ruler.is_some() {
                canvas.marks().text(&points.to_string(), number, Type::hand(17.0));
                canvas.caption(msg!("kingdom-points-from", part = name.clone(), points));
            }
        }
    }
}
