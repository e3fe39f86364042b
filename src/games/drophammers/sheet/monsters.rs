//! The monsters, who stand on the backdrop with their names and numbers on plates.

use super::aim::Aim;
use super::fight::{blow_of, foes_shown};
use super::paging::CARDS_TO_A_PAGE;
use super::pieces::{gauge, on_plate, pile_of_dice, plate, row_of_dice};
use super::{Spot, TableSheet, pictures};
use crate::drawing::{Area, Canvas, Colour, Icon, Layer, Target, Type};
use crate::games::drophammers::rules::quest::{Monster, Trait};
use crate::games::drophammers::rules::{FoeId, Journey, Tally};
use crate::games::drophammers::words::{monster_rule, name_in};
use crate::{msg, t};

/// The smallest card. A larger one has larger print.
const CARD: Area = Area::sized(84.0, 46.0);
const GAP: f32 = 2.5;
const LEAST_BODY: f32 = 18.0;

impl TableSheet {
    /// In up to this many columns. A few monsters get larger cards.
    pub(super) fn monsters(&self, canvas: &mut Canvas, game: &Journey, area: Area, most_columns: usize) {
        canvas.group(msg!("drophammers-monsters"));
        self.backdrop(canvas, area);
        let foes = foes_shown(game);
        if foes.is_empty() {
            return self.on_the_road(canvas, game, area);
        }
        let (count, places) = (foes.len(), foes.len().min(CARDS_TO_A_PAGE));
        let rows = places.div_ceil(most_columns);
        let columns = places.div_ceil(rows);
        let grid = area.centred(area.width.min(columns as f32 * 122.0), area.height.min(rows as f32 * 118.0));
        let shown = self.in_view(count, places);
        for (index, foe) in foes[shown.clone()].iter().enumerate() {
            self.card(canvas, game, *foe, grid.in_grid(index, columns, rows, GAP));
        }
        if count > places {
            Self::page_turner(canvas, &shown, count, grid.in_grid(places - 1, columns, rows, GAP));
        }
    }

    fn card(&self, canvas: &mut Canvas, game: &Journey, id: FoeId, area: Area) {
        let monster =
            Monster { name: name_in(game.quest(), &game.monster(id).name).text(), ..game.monster(id).clone() };
        let (spot, left) = (Spot::Foe(id), game.fight().foes[id.0].hp);
        let is_slain = left.now == 0;
        let foe = msg!("drophammers-foe", monster = &monster.name, number = id.0 + 1);
        let label = match blow_of(game, id) {
            _ if is_slain => msg!("drophammers-foe-slain", foe),
            Some((player, damage)) => msg!("drophammers-foe-striking", foe, hp = left.now, player, damage),
            None => msg!("drophammers-foe-with-hp", foe, hp = left.now),
        };
        let target = self.target(spot, area, label, monster_rule(&monster));
        canvas.target(Target { class: "foe", is_marked: is_slain, ..target });

        let scale = (area.width / CARD.width).min(area.height / CARD.height).min(1.2);
        let (inside, line) = (area.inset(3.0, 2.5), 11.5 * scale);
        let (head, rest) = inside.cut_top(11.0 * scale);
        let aim = Aim::of(game, id, &self.names).filter(|_| !is_slain);
        // A blow that needs more than a line gets two on a tall card. On a low one, its dice lie on the monster.
        let is_crowded = aim.as_ref().is_some_and(|aim| !aim.fits(rest.width, line));
        let has_two_lines = is_crowded && rest.height >= 2.0 * line + LEAST_BODY;
        let (foot, body) = rest.cut_bottom(if has_two_lines { 2.0 * line } else { line });
        let moved_up =
            aim.as_ref().map(|aim| &aim.dice[..]).filter(|_| is_crowded && !has_two_lines).unwrap_or_default();

        let tags = canvas.tags();
        let figure = figure_in(inside, head, &format!("{} {id}", monster.name));
        let side = figure.width;
        tags.picture(pictures::monster(monster.icon), figure).faded(if is_slain { 0.4 } else { 1.0 });
        if is_slain {
            tags.icon(Icon::PEN_CROSS, figure.square(side * 0.8)).line(Colour::Danger, 2.0);
        }
        on_plate(tags, head, |words| name_and_number(words, &monster.name, id, head));
        let badge = hit_points(tags, left, monster.hp.at(game.party_size()).into(), body, scale);
        if let Some(special) = monster.special.filter(|_| moved_up.len() < 2) {
            tags.alarm(&badge_of(special), badge);
        }
        if !moved_up.is_empty() {
            let room = body.cut_right((moved_up.len() as f32 * 14.0).min(body.width * 0.6)).0;
            plate(tags, room);
            row_of_dice(tags, moved_up, room, Colour::Ink);
        }
        if let Some(aim) = &aim {
            on_plate(tags, foot, |words| match has_two_lines {
                true => aim.on_two_lines(words, foot),
                false => aim.on_one_line(words, foot, moved_up.is_empty()),
            });
            aim.shield(tags, figure.square(side * 0.62).moved(-side * 0.2, side * 0.1));
        }
        let dice = self.dice_on(spot);
        let pile = area.cut_top(17.0 * scale).0.cut_right((dice.len() as f32 * 17.0 * scale).min(area.width * 0.45)).0;
        pile_of_dice(canvas.tags(), &dice, pile.moved(1.5, -2.0));
    }
}

/// At the right of a card, and low enough for the name to leave its face clear.
fn figure_in(card: Area, head: Area, name: &str) -> Area {
    let square_in = |room: Area| {
        let side = room.height.min(room.width * 0.78);
        room.centred(room.width, side).cut_right(side).0
    };
    let tallest = square_in(card);
    let is_clear = head.x + name_style(head).width_of(name) < tallest.x + tallest.width * 0.2;
    if is_clear || tallest.y > head.centre().1 { tallest } else { square_in(card.cut_top(head.height * 0.85).1) }
}

fn name_style(line: Area) -> Type {
    Type::bold(line.height * 0.95).left()
}

/// A long name gives way to the number, which tells it from its kin.
fn name_and_number(tags: &mut Layer, name: &str, id: FoeId, line: Area) {
    let (style, number) = (name_style(line), id.to_string());
    let number_width = style.width_of(&number) + 3.0;
    let after_name = tags.text(name, line.cut_right(number_width).1, style);
    tags.text(&number, line.cut_left(after_name.x - line.x + 2.5).1, style);
}

/// At the left of a card's body. Gives the place for a badge: under it where there is room, and otherwise beside it.
fn hit_points(tags: &mut Layer, left: Tally, most: u32, body: Area, scale: f32) -> Area {
    let (column, beside) = body.cut_left(25.0 * scale);
    let (place, under) = column.inset(0.0, 1.0).cut_top((body.height - 2.0).min(22.0 * scale));
    let (bar, number) = place.inset(1.5, 1.0).cut_bottom(3.5);
    plate(tags, place.inset(-1.0, 0.0));
    tags.text(&left.now.to_string(), number, Type::bold(number.height * 1.1));
    gauge(tags, left.now, most, bar, Colour::Danger);
    let height = 10.5 * scale;
    let room = if under.height > height { under.cut_top(height + 1.5).0.moved(-3.0, 0.0) } else { beside };
    Area { width: 36.0 * scale, ..room.cut_bottom(height).0.moved(1.5, 0.0) }
}

fn badge_of(special: Trait) -> String {
    match special {
        Trait::Regenerate(amount) => t!("drophammers-regenerate-badge", amount),
        Trait::Poison => t!("drophammers-poison-badge"),
        Trait::SecondHead => t!("drophammers-second-head-badge"),
    }
}
