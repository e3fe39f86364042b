//! The adventure trails, each with its way home.

use super::{RealmSheet, icons, pictures};
use crate::drawing::{Area, Canvas, Colour, Icon, Layer, Type};
use crate::games::kingdom::rules::{Entry, LONGEST_TRACK, SeatMove, SheetCell, Track, Warning};
use crate::rules::Keyword;
use crate::{msg, t};

/// The longest trail's spaces, and home.
const PLACES: usize = LONGEST_TRACK + 1;

impl RealmSheet {
    /// One under another, each on this many lines.
    pub(super) fn adventures(&self, canvas: &mut Canvas, area: Area, tracks: &[Track], lines: usize) {
        for (index, track) in tracks.iter().enumerate() {
            self.trail(canvas, *track, area.row(index, tracks.len(), 0.0), lines);
        }
    }

    fn trail(&self, canvas: &mut Canvas, track: Track, area: Area, lines: usize) {
        let columns = PLACES / lines;
        let (letter, path) = area.inset(0.0, 0.5).cut_left((area.width / columns as f32 * 0.36).min(22.0));
        let place = |index| path.in_grid(index, columns, lines, 0.0);
        canvas.group(msg!("kingdom-adventure", track));
        canvas.print(|print| {
            print.rule((area.x, area.y), (area.right(), area.y));
            print.text(track.word(), letter, Type::display(letter.width * 1.25).coloured(Colour::Accent));
            for index in (1..track.spaces().len()).filter(|index| index % columns > 0) {
                let [from, to] = [index - 1, index].map(|index| ring_in(place(index)));
                print.rule((from.right(), from.centre().1), (to.x, to.centre().1)).line(Colour::Rule, 1.6).dotted();
            }
        });
        for position in 0..track.spaces().len() {
            self.stop(canvas, track, position, place(position));
        }
        self.home(canvas, track, place(PLACES - 1));
    }

    fn stop(&self, canvas: &mut Canvas, track: Track, position: usize, area: Area) {
        let (cell, space, ring) = (SheetCell::Space(track, position), track.spaces()[position], ring_in(area));
        let badge = |across: f32, down: f32, side: f32| {
            ring.square(ring.width * side).moved(ring.width * across, ring.width * down)
        };
        let (seal, (reward, wash)) = (badge(0.44, -0.36, 0.62), icons::of_reward(space.reward));
        let outline = |layer: &mut Layer, fill, line| {
            let shape = if space.gate { layer.path(arch(ring)) } else { layer.circle(ring) };
            shape.fill(fill).line(line, 1.2);
        };
        canvas.ground(|ground| outline(ground, Colour::Blank, Colour::None));
        canvas.print(|print| {
            outline(print, Colour::None, if space.gate { Colour::Accent } else { Colour::Ink });
            // Red, so that the gem that a gate costs is not taken for a reward.
            if space.gate {
                print.icon(icons::GEM, badge(-0.5, 0.0, 0.46)).fill(Colour::RedWash).line(Colour::Accent, 1.6);
            }
            if space.points > 0 {
                print.seal(space.points, seal);
            }
        });
        self.target_priced_at(canvas, cell, area, area.cut_top(8.0).0.cut_left(27.0).0);

        let (adventure, writing) = (&self.marks.adventures[track], ring.moved(-0.5, 0.0));
        // On a screen, a reward has the whole space until something is written there.
        let is_clear = !self.is_printed && adventure.entries[position].is_none() && self.offer(cell).is_none();
        if is_clear {
            outline(canvas.highlights(), wash, Colour::None);
            canvas.highlights().icon(reward, badge(0.0, 0.02, 0.78)).fill(Colour::Blank).line(Colour::Ink, 1.8);
        } else {
            canvas.tags().icon(reward, badge(0.44, 0.36, 0.62)).fill(wash).line(Colour::Ink, 1.8);
        }
        match (adventure.entries[position], self.offer(cell)) {
            (Some(Entry::Number(sum)), _) => {
                _ = canvas.marks().text(&sum.to_string(), writing, Type::hand(ring.width * 0.6))
            }
            (Some(Entry::Cross), _) => _ = canvas.marks().pen(Icon::PEN_CROSS, ring.square(ring.width * 0.7)),
            // Faintly, what a tap would write.
            (None, Some(offer)) => {
                let sum = self.dice.filter(|_| matches!(offer.mv, SeatMove::Hire(_))).map(|dice| dice.sum());
                let entry = sum.map_or_else(|| t!("kingdom-cross"), |sum| sum.to_string());
                canvas.tags().text(&entry, writing, Type::bold(ring.width * if entry.len() > 1 { 0.44 } else { 0.54 }));
            }
            (None, None) if adventure.home => _ = canvas.tags().panel(area, 0.0).fill(Colour::Paper).faded(0.6),
            (None, None) => {}
        }
        if space.points > 0 && adventure.entries[position].is_some() {
            canvas.marks().scored_seal(space.points, seal);
        }
        let has_room_to_stand = area.width > ring.width * 2.4;
        if has_room_to_stand && !adventure.home && adventure.entries.iter().rposition(Option::is_some) == Some(position)
        {
            canvas.marks().picture(pictures::TRAVELLER, badge(1.2, 0.0, 0.9));
        }
    }

    fn home(&self, canvas: &mut Canvas, track: Track, area: Area) {
        let (cell, is_named) = (SheetCell::Home(track), area.width > 56.0);
        let (name, house) = area.inset(0.0, 2.0).cut_bottom(if is_named { 13.0 } else { 0.0 });
        let side = house.shorter_side().min(40.0);
        canvas.print(|print| _ = print.icon(Icon::HOME, house.square(side * 0.7)).fill(Colour::RedWash));
        if is_named && !self.reaches(cell, 1) {
            canvas.tags().text(&t!("kingdom-call-home"), name, Type::plain(11.0));
        }
        self.target(canvas, cell, area);
        if self.reaches(cell, 1) {
            canvas.marks().circle(house.square(side)).fill(Colour::GoldWash).line(Colour::Pen, 1.6);
            canvas.marks().picture(pictures::HOME, house.square(side));
        }
        if self.warnings.contains(&Warning::LastChanceHome(track)) {
            canvas.tags().alarm(&t!("kingdom-alarm-home"), area.cut_top(11.0).0.inset(-3.0, 0.0).moved(0.0, -8.0));
        }
    }
}

/// It leaves room on its right for the reward and the points.
fn ring_in(place: Area) -> Area {
    let side = (place.width * 0.72).min(place.height * 0.74);
    place.square(side).moved(-side * 0.05, 0.0)
}

fn arch(area: Area) -> String {
    let (radius, (left, right, bottom)) = (area.width / 2.0, (area.x, area.right(), area.bottom() - 1.0));
    format!(
        "M{left:.1} {bottom:.1}V{:.1}a{radius:.1} {radius:.1} 0 0 1 {:.1} 0V{bottom:.1}z",
        area.y + radius,
        right - left
    )
}
