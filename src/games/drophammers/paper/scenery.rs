//! The frames, the road and the sights of the printed map and sheets.

use crate::drawing::{Area, Colour, Icon, Layer};
use crate::games::drophammers::rules::quest::{Backdrop, Quest};
use crate::games::drophammers::sheet::pictures;

/// Each is drawn from a point on the ground, with its wash, its outline and its details.
const SIGHTS: [(Colour, &str, &str); 4] = [
    // Pines
    (Colour::GreenWash, "m-18-4l6-10h-3l6-12 6 12h-3l6 10zm19 2l5-8h-2l5-10 5 10h-2l5 8z", "m-9-4v4m18-2v3"),
    // Peaks
    (Colour::GreyWash, "m-22 0l15-27 9 16 6-9 13 20z", "m-12-18l4 4 2-4 3 3m5 4l5 11"),
    // Hills
    (Colour::GreenWash, "m-22 0q11-24 24-5 9-14 19 5z", "m2-5l3 5m-18-5l2-3m3 3l2-3"),
    // A tower
    (Colour::GreyWash, "m-8 0l1-19h-2v-8h4v3h3v-3h4v3h3v-3h4v8h-2l1 19z", "m-2 0v-5q2-3 4 0v5m-2-13v-3m-17 16h34"),
];

pub fn frame(layer: &mut Layer, area: Area) {
    layer.panel(area.inset(1.2, 1.2), 14.0).line(Colour::Ink, 2.4);
    layer.panel(area.inset(6.0, 6.0), 10.0).line(Colour::SoftInk, 0.8);
}

pub fn road(layer: &mut Layer, notation: &str) {
    layer.path(notation.to_owned()).line(Colour::SoftInk, 17.0);
    layer.path(notation.to_owned()).line(Colour::GoldWash, 14.6);
    layer.path(notation.to_owned()).line(Colour::SoftInk, 1.6).dotted();
}

/// A stretch of road across the foot of the area, lined with the quest's landmarks.
pub fn frieze(layer: &mut Layer, quest: Option<&Quest>, area: Area) {
    let mut sights: Vec<_> = quest.iter().flat_map(|quest| &quest.marks).map(|mark| mark.backdrop()).collect();
    sights.extend([Backdrop::Forest, Backdrop::Campfire, Backdrop::Bridge, Backdrop::Snow, Backdrop::Gate]);
    sights.dedup();
    let (verge, above) = area.cut_bottom(7.0);
    layer.panel(verge, f32::MAX).fill(Colour::GoldWash).line(Colour::SoftInk, 1.0);
    let count = (area.width / (above.height * 1.5)) as usize;
    for (index, sight) in sights.into_iter().cycle().take(count).enumerate() {
        layer.picture(pictures::landmark(sight), above.column(index, count, 0.0).moved(0.0, 2.0));
    }
}

/// Where the road starts or ends.
pub fn signpost(layer: &mut Layer, icon: Icon, centre: (f32, f32)) {
    let sign = Area::around(centre, 38.0, 38.0);
    layer.circle(sign).fill(Colour::Blank).line(Colour::Accent, 2.0);
    layer.icon(icon, sign.square(24.0)).fill(Colour::GoldWash).line(Colour::Accent, 1.8);
}

/// A sight above the road, to the left of a stop if `side` is -1 and to the right if it is 1. `turn` varies them.
pub fn beside(layer: &mut Layer, emblem: Area, side: f32, turn: usize) {
    let (wash, outline, details) = SIGHTS[turn % SIGHTS.len()];
    let (x, y) = (emblem.centre().0 + side * (emblem.width / 2.0 + 32.0), emblem.centre().1 - 23.0);
    layer.path(format!("M{x:.1} {y:.1}{outline}")).fill(wash).line(Colour::SoftInk, 1.1);
    layer.path(format!("M{x:.1} {y:.1}{details}")).line(Colour::SoftInk, 1.0);
}
