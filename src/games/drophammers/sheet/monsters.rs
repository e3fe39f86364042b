//! The monsters' cards.

use super::aim::Aim;
use super::fight::{blow_of, foes_shown, road_ahead};
use super::paging::CARDS_TO_A_PAGE;
use super::pieces::{pile_of_dice, row_of_dice, tally};
use super::{Spot, TableSheet, icons};
use crate::drawing::{Area, Canvas, Colour, Icon, Target, Type};
use crate::games::drophammers::rules::quest::{Monster, Trait};
use crate::games::drophammers::rules::{FoeId, Journey};
use crate::games::drophammers::words::{monster_rule, name_in};
use crate::{msg, t};

/// The smallest card. A larger one has larger print.
const CARD: Area = Area::sized(84.0, 46.0);
const GAP: f32 = 2.5;
const LEAST_PORTRAIT: f32 = 18.0;

impl TableSheet {
    /// In up to this many columns. A few monsters get larger cards.
    pub(super) fn monsters(&self, canvas: &mut Canvas, game: &Journey, area: Area, most_columns: usize) {
        canvas.group(msg!("drophammers-monsters"));
        let foes = foes_shown(game);
        if foes.is_empty() {
            canvas.tags().paragraph(&road_ahead(game).text(), area.inset(10.0, 2.0), Type::soft(14.0));
            return canvas.caption(road_ahead(game));
        }
        let (count, places) = (foes.len(), foes.len().min(CARDS_TO_A_PAGE));
        let (columns, rows) = (places.min(most_columns), places.div_ceil(most_columns));
        let grid = area.centred(area.width.min(columns as f32 * 122.0), area.height.min(rows as f32 * 92.0));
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
        let scale = (area.width / CARD.width).min(area.height / CARD.height).min(1.35);
        let (head, rest) = area.inset(3.0 * scale, 2.5 * scale).cut_top(11.0 * scale);
        let line = 11.5 * scale;
        let aim = Aim::of(game, id, &self.names).filter(|_| !is_slain);
        // A blow that needs more than a line gets two on a tall card. On a low one, its dice take the portrait's place.
        let is_crowded = aim.as_ref().is_some_and(|aim| !aim.fits(rest.width, line));
        let has_two_lines = is_crowded && rest.height >= 2.0 * line + LEAST_PORTRAIT;
        let (foot, body) = rest.cut_bottom(if has_two_lines { 2.0 * line } else { line });
        let moved_up =
            aim.as_ref().map(|aim| &aim.dice[..]).filter(|_| is_crowded && !has_two_lines).unwrap_or_default();
        let side = body.height.max(moved_up.len() as f32 * 10.5).min(body.width * 0.46);
        let (portrait, figures) = body.cut_left(side);
        let ink = if is_slain { Colour::SoftInk } else { Colour::Ink };

        let panel = canvas.highlights().panel(area, 7.0).fill(Colour::Well).line(Colour::Rule, 1.0);
        panel.is_dotted = is_slain;
        let foe = msg!("drophammers-foe", monster = &monster.name, number = id.0 + 1);
        let label = match blow_of(game, id) {
            _ if is_slain => msg!("drophammers-foe-slain", foe),
            Some((player, damage)) => msg!("drophammers-foe-striking", foe, hp = left.now, player, damage),
            None => msg!("drophammers-foe-with-hp", foe, hp = left.now),
        };
        let target = self.target(spot, area, label, monster_rule(&monster));
        canvas.target(Target { class: "foe", is_marked: is_slain, ..target });

        let (tags, name) = (canvas.tags(), Type::bold(10.5 * scale).coloured(ink).left());
        let number = id.to_string();
        let after_name = tags.text(&monster.name, head.cut_right(name.width_of(&number) + 3.0).1, name);
        tags.text(&number, head.cut_left(after_name.x - head.x + 2.5).1, name);
        let wash = if is_slain { Colour::None } else { Colour::GreenWash };
        if moved_up.is_empty() {
            tags.icon(icons::monster(monster.icon), portrait).fill(wash).line(ink, 1.3);
        } else {
            row_of_dice(tags, moved_up, portrait, Colour::Ink);
        }
        let (hp, badge) = match monster.special {
            Some(_) if figures.height > 34.0 => figures.cut_top(figures.height - 12.0 * scale),
            Some(_) => figures.cut_left(figures.width * 0.45),
            None => (figures, figures),
        };
        tally(tags, left, hp, Type::hand(hp.height.min(17.0 * scale)).coloured(ink));
        if let Some(special) = monster.special {
            tags.alarm(&badge_of(special), badge.centred(badge.width + 2.0, 10.5 * scale));
        }
        if is_slain {
            tags.icon(Icon::PEN_CROSS, portrait).line(Colour::Danger, 2.4);
        }
        match &aim {
            Some(aim) if has_two_lines => aim.on_two_lines(tags, foot),
            Some(aim) => aim.on_one_line(tags, foot, moved_up.is_empty()),
            None => {}
        }
        // Over the card's print, and so not among the marks.
        let dice = self.dice_on(spot);
        let pile = area.cut_top(17.0 * scale).0.cut_right((dice.len() as f32 * 17.0 * scale).min(area.width * 0.45)).0;
        pile_of_dice(canvas.tags(), &dice, pile.moved(1.5, -2.0));
    }
}

fn badge_of(special: Trait) -> String {
    match special {
        Trait::Regenerate(amount) => t!("drophammers-regenerate-badge", amount),
        Trait::Poison => t!("drophammers-poison-badge"),
        Trait::SecondHead => t!("drophammers-second-head-badge"),
    }
}
