//! HP and XP as tracks, along which a token or a pencil mark moves, so that nobody does sums in a box.

use crate::drawing::{Area, Canvas, Colour, Icon, Type};
use crate::games::drophammers::rules::{DwarfSheet, HP_PER_LEVEL};
use crate::games::drophammers::sheet::icons;
use crate::t;

const TO_A_ROW: u32 = 10;
const HP_ROWS: u32 = 4;
const XP_ROWS: u32 = 8;
const HEADING: f32 = 22.0;

/// `dwarf` is `None` on a blank sheet.
pub fn hp(canvas: &mut Canvas, dwarf: Option<&DwarfSheet>, area: Area) {
    let DwarfSheet { hp, max_hp, .. } = dwarf.cloned().unwrap_or_default();
    let note = t!("drophammers-hp-track", start = DwarfSheet::default().max_hp, step = HP_PER_LEVEL);
    let track = heading(canvas, &t!("drophammers-hp"), &note, dwarf.map(|_| hp.now), area);
    for (number, place) in spaces(track, HP_ROWS) {
        let heart = place.square(place.height * 1.2);
        canvas.print(|print| {
            let (wash, line) =
                if number <= max_hp { (Colour::RedWash, Colour::Ink) } else { (Colour::None, Colour::Rule) };
            print.icon(icons::HEART, heart).fill(wash).line(line, 0.9);
            print.text(&number.to_string(), place.moved(0.0, -1.0), Type::bold(10.0));
        });
        if dwarf.is_some() && number == hp.now {
            canvas.marks().pen(Icon::PEN_RING, heart).line(Colour::Pen, 1.8);
        }
    }
}

/// Each row ends in a level.
pub fn xp(canvas: &mut Canvas, dwarf: Option<&DwarfSheet>, area: Area) {
    let (start, xp) = (DwarfSheet::default().xp, dwarf.map(|dwarf| dwarf.xp));
    let track = heading(canvas, &t!("drophammers-xp"), &t!("drophammers-xp-track", start), xp, area);
    let (levels, track) = track.cut_right(52.0);
    for (number, place) in spaces(track, XP_ROWS) {
        let (step, is_level) = (place.inset(1.0, 1.0), number % TO_A_ROW == 0);
        let is_won = number <= xp.unwrap_or(start);
        canvas.print(|print| {
            let (wash, line) = match (is_won, is_level) {
                (true, _) => (Colour::BlueWash, Colour::Ink),
                (false, true) => (Colour::GoldWash, Colour::Ink),
                (false, false) => (Colour::None, Colour::Rule),
            };
            print.panel(step, f32::MAX).fill(wash).line(line, 0.9);
            print.text(&number.to_string(), step, Type::plain(9.5));
            if is_level {
                let level = t!("drophammers-level-on-track", level = number / TO_A_ROW);
                print.text(
                    &level,
                    Area { x: levels.x + 3.0, width: levels.width - 3.0, ..step },
                    Type::bold(10.0).left(),
                );
            }
        });
        if xp == Some(number) {
            canvas.marks().panel(step, f32::MAX).line(Colour::Pen, 2.2);
        }
    }
}

/// It ends with a box for the number itself, which may be past the track's end. Gives the room under it.
fn heading(canvas: &mut Canvas, name: &str, note: &str, number: Option<u32>, area: Area) -> Area {
    let (heading, track) = area.cut_top(HEADING);
    let (total, words) = heading.inset(0.0, 1.5).cut_right(38.0);
    canvas.print(|print| {
        print.heading(name, note, words.inset(0.0, 1.0));
        print.panel(total, 5.0).line(Colour::SoftInk, 0.9).dotted();
    });
    if let Some(number) = number {
        canvas.marks().text(&number.to_string(), total, Type::hand(15.0));
    }
    track
}

fn spaces(track: Area, rows: u32) -> impl Iterator<Item = (u32, Area)> {
    (0..rows * TO_A_ROW)
        .map(move |index| (index + 1, track.in_grid(index as usize, TO_A_ROW as usize, rows as usize, 0.0)))
}
