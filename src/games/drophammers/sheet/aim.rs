//! The foot of a monster's card: its dice, its damage and whom it hits.

use super::fight::blow_of;
use super::pieces::row_of_dice;
use crate::drawing::{Area, Colour, Icon, Layer, Type, short_names};
use crate::games::drophammers::rules::{Attack, FoeId, Journey};
use crate::rules::Seat;

/// Shares of a line's height.
const PRINT: f32 = 0.86;
const ARROW: f32 = 0.7;
/// A name is set this much smaller before it is shortened.
const NARROWEST_NAME: f32 = 0.76;
const GAP: f32 = 2.0;

pub struct Aim<'a> {
    /// None until it has rolled.
    pub dice: Vec<u8>,
    damage: String,
    has_struck: bool,
    is_blocked: bool,
    victim: Seat,
    /// Everyone's. A dwarf who is alone is not named.
    names: &'a [String],
}

impl<'a> Aim<'a> {
    pub fn of(game: &Journey, foe: FoeId, names: &'a [String]) -> Option<Self> {
        let ((victim, damage), attack) = (blow_of(game, foe)?, &game.fight().foes[foe.0].attack);
        let dice = attack.iter().flat_map(|attack| &attack.dice).map(|face| face.pips()).collect();
        let is_blocked = attack.as_ref().is_some_and(Attack::is_blocked);
        Some(Self { dice, damage, has_struck: attack.is_some(), is_blocked, victim, names })
    }

    /// Whether all of it goes on one line of this size, whoever is hit, so that a fight's cards look alike.
    pub fn fits(&self, width: f32, height: f32) -> bool {
        let (style, dice) = (Type::bold(height * PRINT), (self.dice.len() as f32 * height).min(width * 0.46));
        let room = width - dice - GAP - style.width_of(&self.damage) - height * ARROW;
        self.names.len() == 1 || self.names.iter().all(|name| style.width_of(name) <= room)
    }

    pub fn on_one_line(&self, tags: &mut Layer, line: Area, with_dice: bool) {
        let rest = self.blow(tags, line, if with_dice { line.width * 0.46 } else { 0.0 });
        self.victim(tags, rest);
    }

    pub fn on_two_lines(&self, tags: &mut Layer, area: Area) {
        let (first, second) = area.cut_top(area.height / 2.0);
        self.blow(tags, first, first.width * 0.7);
        self.victim(tags, second);
    }

    /// In front of a monster whose attack is repulsed or mirrored.
    pub fn shield(&self, tags: &mut Layer, area: Area) {
        if self.is_blocked {
            tags.icon(Icon::SHIELD, area).fill(Colour::BlueWash).line(Colour::Accent, 2.0);
        }
    }

    /// Gives what is left of the line.
    fn blow(&self, tags: &mut Layer, line: Area, room_for_dice: f32) -> Area {
        let mut rest = line;
        if room_for_dice > 0.0 && !self.dice.is_empty() {
            let after = row_of_dice(tags, &self.dice, line.cut_left(room_for_dice).0, Colour::Ink);
            rest = line.cut_left(after.x - line.x + GAP).1;
        }
        let colour = if self.has_struck { Colour::Danger } else { Colour::Ink };
        tags.text(&self.damage, rest, Type::bold(line.height * PRINT).left().coloured(colour))
    }

    fn victim(&self, tags: &mut Layer, line: Area) {
        if self.names.len() > 1 {
            let (arrow, room) = line.cut_left(line.height * ARROW);
            let (style, room) = (Type::bold(line.height * PRINT).left(), room.inset(-1.0, 0.0).moved(1.0, 0.0));
            tags.icon(Icon::FORWARD, arrow).line(Colour::Ink, 3.0);
            let narrowest = Type { size: style.size * NARROWEST_NAME, ..style };
            let name = short_names(self.names, narrowest, room.width).swap_remove(self.victim.index());
            tags.text(&name, room, style.coloured(Colour::PenOf(self.victim)));
        }
    }
}
