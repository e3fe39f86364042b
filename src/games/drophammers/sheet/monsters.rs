//! The monsters' cards.

use super::fight::{FightView, FoeCard};
use super::paging::CARDS_TO_A_PAGE;
use super::pieces::{pile_of_dice, row_of_dice, tally};
use super::{Spot, TableSheet, icons};
use crate::drawing::{Area, Canvas, Colour, Icon, Layer, Target, Type, short_names};
use crate::games::drophammers::rules::quest::Trait;
use crate::games::drophammers::words::monster_rule;
use crate::words::Message;
use crate::{msg, t};

/// The smallest card. A larger one has larger print.
const CARD: Area = Area::sized(84.0, 46.0);
const GAP: f32 = 2.5;

impl TableSheet {
    /// In up to this many columns. A few monsters get larger cards.
    pub(super) fn monsters(&self, canvas: &mut Canvas, fight: &FightView, area: Area, most_columns: usize) {
        canvas.group(msg!("drophammers-monsters"));
        if fight.foes.is_empty() {
            canvas.tags().paragraph(&fight.road_ahead.text(), area.inset(10.0, 2.0), Type::soft(14.0));
            return canvas.caption(fight.road_ahead.clone());
        }
        let (count, places) = (fight.foes.len(), fight.foes.len().min(CARDS_TO_A_PAGE));
        let (columns, rows) = (places.min(most_columns), places.div_ceil(most_columns));
        let grid = area.centred(area.width.min(columns as f32 * 122.0), area.height.min(rows as f32 * 92.0));
        let shown = self.in_view(count, places);
        for (index, card) in fight.foes[shown.clone()].iter().enumerate() {
            self.card(canvas, card, grid.in_grid(index, columns, rows, GAP));
        }
        if count > places {
            Self::page_turner(canvas, &shown, count, grid.in_grid(places - 1, columns, rows, GAP));
        }
    }

    fn card(&self, canvas: &mut Canvas, card: &FoeCard, area: Area) {
        let (spot, is_slain) = (Spot::Foe(card.id), card.hp.now == 0);
        let scale = (area.width / CARD.width).min(area.height / CARD.height).min(1.35);
        let (head, rest) = area.inset(3.0 * scale, 2.5 * scale).cut_top(11.0 * scale);
        let (foot, body) = rest.cut_bottom(11.5 * scale);
        let (portrait, figures) = body.cut_left(body.height.min(body.width * 0.46));
        let ink = if is_slain { Colour::SoftInk } else { Colour::Ink };

        let panel = canvas.highlights().panel(area, 7.0).fill(Colour::Well).line(Colour::Rule, 1.0);
        panel.is_dotted = is_slain;
        let target = self.target(spot, area, self.label_of(card), monster_rule(&card.monster));
        canvas.target(Target { class: "foe", is_marked: is_slain, ..target });

        let (tags, name) = (canvas.tags(), Type::bold(10.5 * scale).coloured(ink).left());
        let number = card.id.to_string();
        let after_name = tags.text(&card.monster.name, head.cut_right(name.width_of(&number) + 3.0).1, name);
        tags.text(&number, head.cut_left(after_name.x - head.x + 2.5).1, name);
        let wash = if is_slain { Colour::None } else { Colour::GreenWash };
        tags.icon(icons::monster(card.monster.icon), portrait).fill(wash).line(ink, 1.3);
        let (hp, badge) = match card.monster.special {
            Some(_) if figures.height > 34.0 => figures.cut_top(figures.height - 12.0 * scale),
            Some(_) => figures.cut_left(figures.width * 0.45),
            None => (figures, figures),
        };
        tally(tags, card.hp, hp, Type::hand(hp.height.min(17.0 * scale)).coloured(ink));
        if let Some(special) = card.monster.special {
            tags.alarm(&badge_of(special), badge.centred(badge.width + 2.0, 10.5 * scale));
        }
        if is_slain {
            tags.icon(Icon::PEN_CROSS, portrait).line(Colour::Danger, 2.4);
        } else {
            self.aim(tags, card, foot);
        }
        // Over the card's print, and so not among the marks.
        let dice = self.dice_on(spot);
        let pile = area.cut_top(17.0 * scale).0.cut_right((dice.len() as f32 * 17.0 * scale).min(area.width * 0.45)).0;
        pile_of_dice(canvas.tags(), &dice, pile.moved(1.5, -2.0));
    }

    /// Its dice, its damage and whom it hits.
    fn aim(&self, tags: &mut Layer, card: &FoeCard, area: Area) {
        let Some(victim) = card.victim else { return };
        let style = Type::bold(area.height * 0.86).left();
        let rest = row_of_dice(tags, &card.dice, area.cut_left(area.width * 0.46).0, Colour::Ink);
        let rest = area.cut_left(rest.x - area.x + 2.0).1;
        let rest = tags.text(
            &card.blow(),
            rest,
            style.coloured(if card.landed.is_some() { Colour::Danger } else { Colour::Ink }),
        );
        if self.names.len() > 1 {
            let (arrow, room) = rest.cut_left(area.height * 0.8);
            tags.icon(Icon::FORWARD, arrow).line(Colour::Ink, 3.0);
            let name = short_names(&self.names, style, room.width + 2.0).swap_remove(victim.index());
            tags.text(&name, room.inset(-1.0, 0.0).moved(1.0, 0.0), style.coloured(Colour::PenOf(victim)));
        }
    }

    fn label_of(&self, card: &FoeCard) -> Message {
        let (foe, hp) = (msg!("drophammers-foe", monster = &card.monster.name, number = card.id.0 + 1), card.hp.now);
        match card.victim {
            _ if hp == 0 => msg!("drophammers-foe-slain", foe),
            Some(player) => msg!("drophammers-foe-striking", foe, hp, player, damage = card.blow()),
            None => msg!("drophammers-foe-with-hp", foe, hp),
        }
    }
}

fn badge_of(special: Trait) -> String {
    match special {
        Trait::Regenerate(amount) => t!("drophammers-regenerate-badge", amount),
        Trait::Poison => t!("drophammers-poison-badge"),
        Trait::SecondHead => t!("drophammers-second-head-badge"),
    }
}
