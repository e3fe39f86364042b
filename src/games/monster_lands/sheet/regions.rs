//! The parts of a clan sheet: its stocks, the glory track, the stored weapon, tick boxes and affinity icons.

use super::{ClanSheet, icons};
use crate::drawing::{Area, Canvas, Colour, Icon, Layer, Type};
use crate::games::monster_lands::rules::{Affinity, FULL_TABLE, GLORY_TO_END, SheetCell, Side, Stat};
use crate::games::monster_lands::words::{affinity_title, stat_name};
use crate::{msg, t};

/// With their icons and washes, from the one that changes most.
pub const STOCKS: [(Stat, Icon, Colour); 11] = [
    (Stat::Glory, Icon::CROWN, Colour::GoldWash),
    (Stat::Reputation, Icon::FLAG, Colour::RedWash),
    (Stat::Gold, icons::COIN, Colour::GoldWash),
    (Stat::Tokens, Icon::SHIELD, Colour::BlueWash),
    (Stat::Traps, icons::TRAP, Colour::GreyWash),
    (Stat::Potions, icons::POTION, Colour::VioletWash),
    (Stat::Venoms, icons::VENOM, Colour::GreenWash),
    (Stat::ExtraDice, Icon::DICE, Colour::RedWash),
    (Stat::Trophies, Icon::TROPHY, Colour::GoldWash),
    (Stat::Mercenaries, icons::MERCENARY, Colour::BlueWash),
    (Stat::Lands, icons::LAND, Colour::GreenWash),
];

/// A sheet in one layout. Paper has no steppers.
#[derive(Clone, Copy)]
pub struct Regions<'a> {
    pub sheet: &'a ClanSheet,
    pub has_steppers: bool,
}

impl Regions<'_> {
    pub fn stocks(self, canvas: &mut Canvas, stocks: &[(Stat, Icon, Colour)], area: Area, columns: usize) {
        for (index, (stat, icon, wash)) in stocks.iter().enumerate() {
            let place = area.in_grid(index, columns, stocks.len().div_ceil(columns), 1.0);
            let (label, counter) = place.cut_top((place.height * 0.33).min(24.0));
            canvas.print(|print| labelled(print, *icon, *wash, &stat_name(*stat).text(), label));
            self.sheet.counter(canvas, SheetCell::Stat(*stat), counter, self.has_steppers);
        }
    }

    /// It only repeats the Glory counter, so it has no targets.
    pub fn glory_track(self, canvas: &mut Canvas, area: Area, rows: usize) {
        let (spaces, earned) = (usize::from(GLORY_TO_END), self.sheet.number(SheetCell::Stat(Stat::Glory)));
        for glory in 1..=spaces {
            let place = area.in_grid(glory - 1, spaces / rows, rows, if rows > 1 { 2.5 } else { 1.0 });
            let (is_fifth, is_roomy) = (glory.is_multiple_of(5), place.width > 18.0);
            canvas.ground(|ground| _ = ground.panel(place, 4.0).fill(Colour::Blank));
            canvas.print(|print| {
                print.panel(place, 4.0).line(if is_fifth { Colour::Ink } else { Colour::Rule }, 1.0);
                if is_fifth || is_roomy {
                    let size = if is_roomy { 11.5 } else { 9.0 };
                    print.text(&glory.to_string(), place, if is_fifth { Type::bold(size) } else { Type::soft(size) });
                }
            });
            if glory <= earned.into() {
                canvas.highlights().panel(place, 4.0).fill(Colour::Pen).faded(0.4);
            }
        }
    }

    pub fn weapon(self, canvas: &mut Canvas, area: Area) {
        let (label, slot) = area.cut_top((area.height * 0.33).min(24.0));
        canvas.print(|print| labelled(print, icons::CANNON, Colour::GreyWash, &stat_name(Stat::Weapon).text(), label));
        let frame = slot.inset(2.0, 1.0);
        canvas.ground(|ground| _ = ground.panel(frame, 6.0).fill(Colour::Blank).line(Colour::SoftInk, 1.2).dotted());
        let target = self.sheet.written(canvas, SheetCell::Stat(Stat::Weapon), slot, 13.0);
        canvas.target(target);
    }

    pub fn tick_boxes(self, canvas: &mut Canvas, area: Area, most_columns: usize) {
        let is_full_table = self.sheet.marks.clans.len() == FULL_TABLE;
        let worn = (!self.sheet.is_refereed).then(|| (Stat::Worn, msg!("monster-lands-side-title", side = Side::Worn)));
        let others = [Stat::GateUsed, Stat::LinkUsed].into_iter().filter(|_| is_full_table).chain([Stat::HanabayOut]);
        let boxes: Vec<_> = worn.into_iter().chain(others.map(|stat| (stat, stat_name(stat)))).collect();
        for (index, (stat, name)) in boxes.iter().enumerate() {
            let place =
                area.in_grid(index, most_columns.min(boxes.len().max(2)), boxes.len().div_ceil(most_columns), 0.0);
            self.sheet.tick_box(canvas, *stat, name, place.centred(place.width, place.height.min(40.0)));
        }
    }

    /// A row for each affinity if the area is narrow, and otherwise a column.
    pub fn affinities(self, canvas: &mut Canvas, area: Area) {
        let (affinities, is_wide): (Vec<_>, _) = (self.sheet.marks.forge.affinities().collect(), area.width > 500.0);
        let inside = area.inset(4.0, 2.0);
        let (key, rest) = if is_wide { inside.cut_left(74.0) } else { inside.cut_top(14.0) };
        let thirds =
            |line: Area| if is_wide { line.rows([0.6, 1.0, 1.0], 1.0) } else { line.columns([0.72, 1.0, 1.0], 2.0) };
        canvas.ground(|ground| _ = ground.panel(area, 8.0).fill(Colour::Well).line(Colour::Ink, 1.2));
        canvas.print(|print| {
            let [title, mercenaries, lands] = thirds(key);
            print.text(
                &t!("monster-lands-icons"),
                title,
                Type::display(title.height.min(19.0)).coloured(Colour::Accent),
            );
            print.text(&stat_name(Stat::Mercenaries).text(), mercenaries, Type::soft(11.5));
            print.text(&stat_name(Stat::Lands).text(), lands, Type::soft(11.5));
        });
        canvas.group(msg!("monster-lands-icons"));
        for (index, affinity) in affinities.iter().copied().enumerate() {
            let line = if is_wide {
                rest.column(index, affinities.len(), 0.0)
            } else {
                rest.row(index, affinities.len(), 0.0)
            };
            let [name, mercenaries, lands] = thirds(line);
            let (icon, name) = (icons::of_affinity(affinity), name.centred(name.width, name.height.min(20.0)));
            canvas.print(|print| labelled(print, icon, wash_of(affinity), &affinity_title(affinity).text(), name));
            self.sheet.counter(canvas, SheetCell::MercenaryIcons(affinity), mercenaries, self.has_steppers);
            self.sheet.counter(canvas, SheetCell::LandIcons(affinity), lands, self.has_steppers);
        }
    }
}

const fn wash_of(affinity: Affinity) -> Colour {
    match affinity {
        Affinity::Fire => Colour::RedWash,
        Affinity::Water => Colour::BlueWash,
        Affinity::Air => Colour::GreyWash,
        Affinity::Jungle => Colour::GreenWash,
        Affinity::Forge => Colour::VioletWash,
    }
}

/// An icon and a name, centred together.
pub(super) fn labelled(print: &mut Layer, icon: Icon, wash: Colour, name: &str, area: Area) {
    let side = area.height.min(area.width * 0.19);
    let style = Type::display((area.height * 0.9).min(17.0).min(area.width * 0.17)).left();
    let (emblem, words) =
        area.centred((side + 3.5 + style.width_of(name)).min(area.width), area.height).cut_left(side + 3.0);
    print.icon(icon, emblem).fill(wash);
    print.text(name, words, style);
}
