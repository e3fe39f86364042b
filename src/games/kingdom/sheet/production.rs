//! The six rows: each die between its farm and its mine, with their goods running outwards.

use super::{RealmSheet, icons, pictures};
use crate::drawing::{Area, Canvas, Colour, Icon, Layer, Type};
use crate::games::kingdom::rules::{Building, COFFERS, Good, Place, SheetCell, Warning};
use crate::rules::{Face, Keyword};
use crate::{msg, t};

/// Widths, in goods.
const BUILDING: f32 = 1.8;
const SEAL: f32 = 1.1;
const LONGEST_ROW: Face = Face::ALL[5];

impl RealmSheet {
    /// The rows with one kind of building, or with both.
    pub(super) fn production(&self, canvas: &mut Canvas, area: Area, buildings: &[Building]) {
        let width_of = |building: Building| match buildings.contains(&building) {
            true => BUILDING + f32::from(building.makes().spaces(LONGEST_ROW)) + SEAL,
            false => 0.0,
        };
        let shares = [width_of(Building::Farm), BUILDING, width_of(Building::Mine)];
        let row_at = |index| area.row(index, Face::ALL.len(), 0.0);
        canvas.group(msg!("kingdom-production"));
        for (index, face) in Face::all().enumerate() {
            let row = row_at(index);
            let [farmland, die, hills] = row.columns(shares, 0.0);
            if index > 0 {
                canvas.print(|print| _ = print.rule((row.x, row.y), (row.right(), row.y)));
            }
            if self.is_rolled(face) {
                canvas.highlights().panel(row.inset(0.0, 0.5), 5.0).fill(Colour::Well);
            }
            if buildings.contains(&Building::Farm) {
                let (farm, fields) = farmland.cut_right(die.width);
                self.track(canvas, Good::Food, face, fields, die.width / BUILDING);
                self.building(canvas, Building::Farm, face, farm);
            }
            self.die(canvas, face, die);
            if buildings.contains(&Building::Mine) {
                let (mine, seam) = hills.cut_left(die.width);
                self.building(canvas, Building::Mine, face, mine);
                self.track(canvas, Good::Gem, face, seam, die.width / BUILDING);
            }
        }
        // The short tracks of gems leave a corner free.
        if buildings.contains(&Building::Mine) {
            let pitch = area.width / shares.iter().sum::<f32>();
            self.coffers(canvas, row_at(0).cut_right(4.7 * pitch).0, pitch);
            canvas.print(|print| key(print, row_at(1).cut_right(3.8 * pitch).0));
        }
    }

    fn is_rolled(&self, face: Face) -> bool {
        self.dice.is_some_and(|dice| dice.shows(face))
    }

    fn die(&self, canvas: &mut Canvas, face: Face, area: Area) {
        let (cell, side) = (SheetCell::Lost(face), area.shorter_side());
        canvas.print(|print| _ = print.die(face.pips(), area.square(side * 0.84)));
        self.target(canvas, cell, area);
        if self.reaches(cell, 1) {
            canvas
                .marks()
                .icon(Icon::die(face.pips()), area.square(side * 0.84))
                .fill(Colour::Paper)
                .line(Colour::Rule, 1.4);
            canvas.marks().pen(Icon::PEN_CROSS, area);
            canvas.marks().picture(pictures::RUIN, area.square(side * 0.98));
        } else if self.is_rolled(face) && self.offer(cell).is_none() {
            canvas.tags().die(face.pips(), area.square(side * 0.96)).fill(Colour::Ink).line(Colour::Paper, 1.3);
        }
    }

    fn building(&self, canvas: &mut Canvas, building: Building, row: Face, area: Area) {
        let (cell, (icon, wash)) =
            (SheetCell::Built(building, row), icons::of_reward(Place::Building(building, row).reward()));
        let place = area.square(area.shorter_side() * 0.72);
        canvas.print(|print| _ = print.icon(icon, place).line(Colour::SoftInk, 1.4));
        self.target(canvas, cell, area);
        if self.reaches(cell, 1) {
            // The wash shows that it is built until its picture has come.
            canvas.marks().circle(place.inset(-2.0, -2.0)).fill(wash);
            canvas.marks().icon(icon, place.square(place.width * 0.8));
            canvas.marks().picture(pictures::of_building(building), area.square(area.shorter_side() * 1.02));
            if self.reaches(SheetCell::Lost(row), 1) {
                canvas.marks().panel(area, 0.0).fill(Colour::Paper).faded(0.62);
            }
        } else if building == Building::Mine && self.warnings.contains(&Warning::OneMineLeft) {
            canvas.tags().alarm(&t!("kingdom-alarm-end"), area.cut_bottom(11.0).0.inset(-14.0, 0.0).moved(0.0, 2.0));
        }
    }

    /// Food runs to the left from the area's right edge, and gems the other way.
    pub(super) fn track(&self, canvas: &mut Canvas, good: Good, row: Face, area: Area, pitch: f32) {
        let (cell, count) = (SheetCell::Produced(good, row), good.spaces(row));
        let stretch = |from: f32, goods: f32| match good {
            Good::Food => area.cut_right(goods * pitch).0.moved(-from * pitch, 0.0),
            Good::Gem => area.cut_left(goods * pitch).0.moved(from * pitch, 0.0),
        };
        let spaces: Vec<_> = (0..count).map(|before| stretch(before.into(), 1.0)).collect();
        for (number, space) in (1..).zip(&spaces) {
            canvas.print(|print| empty_good(print, good, *space));
            if self.reaches(SheetCell::Spent(good, row), number) {
                spent_good(canvas.marks(), good, *space, Colour::Pen);
            } else if self.reaches(cell, number) {
                good_in_hand(canvas.marks(), good, *space, Colour::Pen);
            }
        }
        let seal = stretch(count.into(), SEAL).square((pitch * SEAL).min(area.height * 0.72));
        canvas.print(|print| print.seal(good.points(row), seal));
        if self.reaches(cell, count) {
            canvas.marks().scored_seal(good.points(row), seal);
        }
        self.run_of_targets(canvas, cell, stretch(0.0, f32::from(count) + SEAL), &spaces);
    }

    pub(super) fn coffers(&self, canvas: &mut Canvas, area: Area, pitch: f32) {
        let (gems, label) = area.cut_right(pitch * f32::from(COFFERS));
        let spaces: Vec<_> = (0..COFFERS).map(|index| gems.column(index.into(), COFFERS.into(), 0.0)).collect();
        let style = Type::soft((pitch * 0.55).min(13.0)).right();
        canvas.print(|print| _ = print.text(&t!("kingdom-coffers"), label.inset(2.0, 0.0), style));
        let pen = if self.ruler.is_some() { Colour::Pen } else { Colour::SoftInk };
        for (number, space) in (1..).zip(&spaces) {
            canvas.print(|print| empty_good(print, Good::Gem, *space));
            match self.reaches(SheetCell::CoffersSpent, number) {
                true => spent_good(canvas.marks(), Good::Gem, *space, pen),
                false => good_in_hand(canvas.marks(), Good::Gem, *space, pen),
            }
        }
        self.run_of_targets(canvas, SheetCell::CoffersSpent, area, &spaces);
    }
}

/// What a good's two halves mean, in a box and in small, so that it is not taken for more spaces.
fn key(print: &mut Layer, room: Area) {
    let area = room.centred(room.width, room.height.min(36.0) - 3.0).cut_right(room.width.min(84.0)).0;
    print.panel(area, 5.0).fill(Colour::Well).line(Colour::SoftInk, 0.8).dotted();
    let mut entry = |line: Area, words: String, draw: fn(&mut Layer, Good, Area, Colour)| {
        let (sample, label) = line.cut_left(line.height);
        empty_good(print, Good::Food, sample);
        draw(print, Good::Food, sample, Colour::SoftInk);
        print.text(&words, label, Type::soft(9.6).left());
    };
    let [upper, lower] = area.inset(1.5, 1.0).rows([1.0; 2], 0.0);
    entry(upper, t!("kingdom-key-in-hand"), good_in_hand);
    entry(lower, t!("kingdom-key-spent"), spent_good);
}

/// A good is narrower than its icon's square, so the squares may overlap.
fn place_of_good(space: Area) -> Area {
    space.square((space.width * 1.25).min(space.height * 0.84))
}

fn empty_good(layer: &mut Layer, good: Good, space: Area) {
    layer.icon(icons::of_space(good).0, place_of_good(space)).fill(Colour::Blank).line(Colour::SoftInk, 1.3);
}

fn good_in_hand(layer: &mut Layer, good: Good, space: Area, pen: Colour) {
    let (whole, lower, wash) = icons::of_space(good);
    layer.icon(whole, place_of_good(space)).fill(wash).line(Colour::Ink, 1.3);
    layer.icon(lower, place_of_good(space)).line(pen, 1.0);
}

fn spent_good(layer: &mut Layer, good: Good, space: Area, pen: Colour) {
    layer.icon(icons::of_space(good).0, place_of_good(space)).fill(pen).line(Colour::SoftInk, 1.3).faded(0.4);
}
