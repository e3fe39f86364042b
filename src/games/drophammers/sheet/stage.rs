//! Where the party is: the backdrop, and between fights the dwarves and whatever waits for them.

use super::fight::{mark_ahead, road_ahead};
use super::pieces::{plate, worded_plate};
use super::{Spot, TableSheet, pictures};
use crate::drawing::{Area, Canvas, Colour, Type};
use crate::games::drophammers::rules::quest::{Backdrop, Day, Icon, Mark};
use crate::games::drophammers::rules::{Journey, SheetCell};
use crate::games::drophammers::words::{cell_rule, dwarf_name};
use crate::rules::Game;
use crate::{msg, t};

const CORNER: f32 = 6.0;
const TALLEST_FIGURE: f32 = 84.0;
const MOST_MONSTERS_WAITING: usize = 4;

impl TableSheet {
    /// That of the mark which the party has reached, or is setting out for.
    pub(super) fn backdrop(&self, canvas: &mut Canvas, area: Area) {
        let here = self.marks.quest.as_ref().and_then(|quest| quest.marks.get(self.marks.day.saturating_sub(1)));
        let panorama = pictures::panorama(here.map_or(Backdrop::Road, Mark::backdrop));
        canvas.highlights().framed_picture(panorama, area, CORNER);
    }

    pub(super) fn on_the_road(&self, canvas: &mut Canvas, game: &Journey, area: Area) {
        let area = area.centred(area.width.min(560.0) - 8.0, area.height - 6.0);
        let (words, ground) = area.cut_top(if area.height > 120.0 { 40.0 } else { 26.0 });
        let ground = ground.cut_bottom(ground.height.min(TALLEST_FIGURE)).0;
        let [near, far] = ground.columns([1.0, 1.0], 4.0);
        if !game.is_over() {
            worded_plate(canvas.tags(), &road_ahead(game).text(), words, Type::bold(12.0));
            canvas.caption(road_ahead(game));
        }

        let waiting = waiting_monsters(game);
        let step = (far.width / waiting.len().max(1) as f32).min(far.height * 0.9);
        for (index, monster) in waiting.into_iter().enumerate() {
            let place = far.cut_right(step * (index + 1) as f32).0.cut_left(step).0;
            canvas
                .tags()
                .picture(pictures::monster(monster), place.cut_bottom(far.height.min(step * 1.15)).0.inset(-3.0, 0.0));
        }
        self.walkers(canvas, game, near);
    }

    /// A tap on one picks that player's dwarf.
    fn walkers(&self, canvas: &mut Canvas, game: &Journey, area: Area) {
        let width = (area.width / game.party_size() as f32).min(area.height * 0.72);
        let mut rest = area;
        for (player, _) in game.party() {
            let place;
            (place, rest) = rest.cut_left(width);
            pictures::draw_walker(canvas.tags(), &self.marks, player, place);
            let label = msg!("drophammers-dwarf-of", player, dwarf = dwarf_name(self.marks.portrait(player)));
            canvas.target(self.target(Spot::Walker(player), place, label, cell_rule(SheetCell::Portrait)));
        }
        if game.day() == 0 && self.dwarf().portrait.is_none() {
            let (words, style) = (t!("drophammers-pick-dwarf"), Type::bold(10.0).coloured(Colour::Pen));
            let tag = area.cut_bottom(13.0).0.cut_left(style.width_of(&words) + 10.0).0;
            plate(canvas.tags(), tag).line(Colour::Pen, 1.0);
            canvas.tags().text(&words, tag, style);
        }
    }
}

/// One of each group of the next fight, and then more while there is room.
fn waiting_monsters(game: &Journey) -> Vec<Icon> {
    let Some(Day::Fight(groups)) = mark_ahead(game).map(|mark| &mark.day) else { return Vec::new() };
    let with_more_than = |count| groups.iter().filter(move |group| group.count.at(game.party_size()) > count);
    let met = (0..MOST_MONSTERS_WAITING as u16).flat_map(with_more_than);
    met.take(MOST_MONSTERS_WAITING).map(|group| game.quest().monsters[group.monster].icon).collect()
}
