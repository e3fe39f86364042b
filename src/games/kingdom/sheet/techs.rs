//! The five powers, and the steps of prestige.

use super::{RealmSheet, icons};
use crate::drawing::{Area, Canvas, Colour, Icon, Type};
use crate::games::kingdom::rules::{PRESTIGE_POINTS, SheetCell, Tech};
use crate::games::kingdom::words::tech_name;
use crate::rules::Keyword;
use crate::{msg, t};

/// The cell of the button that tells what every technology does.
pub const REFERENCE: &str = "technologies";
const POWERS: usize = Tech::ALL.len() - 1;

impl RealmSheet {
    /// The powers go in this many columns.
    pub(super) fn techs(&self, canvas: &mut Canvas, powers: Area, columns: usize, prestige: Area) {
        canvas.group(msg!("kingdom-technologies"));
        for (index, tech) in Tech::all().take(POWERS).enumerate() {
            self.power(canvas, tech, powers.in_grid(index, columns, POWERS.div_ceil(columns), 2.5));
        }
        self.prestige(canvas, prestige);
    }

    pub(super) fn reference_button(canvas: &mut Canvas, area: Area) {
        canvas.reference_button(REFERENCE.to_owned(), msg!("kingdom-technologies"), area);
    }

    /// A wide tile has room to say what it does.
    fn power(&self, canvas: &mut Canvas, tech: Tech, area: Area) {
        let (cell, inside) = (SheetCell::Tech(tech), area.inset(2.0, 2.0));
        let is_wide = area.width > 110.0;
        let (emblem, words) = if is_wide {
            inside.cut_left(inside.height.min(40.0).min(area.width * 0.22))
        } else {
            inside.cut_top(inside.height - 12.0)
        };
        canvas.print(|print| {
            print.panel(area, 7.0).line(Colour::Rule, 1.0);
            print.icon(icons::of_tech(tech), emblem.square(emblem.shorter_side() * 0.76)).fill(Colour::VioletWash);
            if is_wide {
                let [name, effect] = words.inset(2.0, 0.0).centred(words.width - 4.0, 29.0).rows([1.1, 1.0], 0.0);
                print.text(&tech_name(tech).text(), name, Type::bold(13.5).left());
                print.text(&t!("kingdom-tech-effect", tech), effect, Type::soft(11.5).left());
            } else {
                print.text(&tech_name(tech).text(), words.inset(-1.0, 0.0), Type::plain(10.0));
            }
        });
        self.target(canvas, cell, area);
        if self.reaches(cell, 1) {
            canvas.highlights().panel(area, 7.0).fill(Colour::VioletWash);
            canvas.marks().pen(Icon::PEN_RING, emblem.square(emblem.shorter_side() * 1.1)).line(Colour::Pen, 1.5);
        }
    }

    pub(super) fn prestige(&self, canvas: &mut Canvas, area: Area) {
        let (cell, inside) = (SheetCell::Tech(Tech::Prestige), area.inset(3.0, 2.0));
        let (name, steps) = match area.width > area.height * 5.0 {
            true => inside.cut_left(inside.width * 0.26),
            false => inside.cut_bottom((inside.height * 0.3).clamp(12.0, 20.0)),
        };
        canvas.print(|print| {
            print.panel(area, 7.0).line(Colour::Rule, 1.0);
            let style = if name.height > 14.0 { Type::bold(13.5) } else { Type::plain(10.0) };
            print.text(&tech_name(Tech::Prestige).text(), name, style);
        });
        let spaces: Vec<_> =
            (0..PRESTIGE_POINTS.len()).map(|index| steps.column(index, PRESTIGE_POINTS.len(), 0.0)).collect();
        for ((number, points), space) in (1..).zip(PRESTIGE_POINTS).zip(&spaces) {
            let seal = space.square(space.shorter_side() * 0.94);
            canvas.print(|print| print.seal(points, seal));
            if self.reaches(cell, number) {
                canvas.marks().scored_seal(points, seal);
            }
        }
        self.run_of_targets(canvas, cell, area, &spaces);
    }
}
