//! An ability's tile. A small one has room for its name or its effect, and shows the effect while it is offered. One
//! under a phone's column has only its emblem and its cost.

use super::{Spot, TableSheet, icons};
use crate::drawing::{Area, Canvas, Colour, Icon, Layer, Target, Type};
use crate::games::drophammers::rules::Ability;
use crate::games::drophammers::words::{ability_name, ability_rule};
use crate::{msg, t};

impl TableSheet {
    pub(super) fn ability(&self, canvas: &mut Canvas, ability: Ability, area: Area) {
        let (spot, inside) = (Spot::Ability(ability), area.inset(2.5, 2.0));
        let unlocked = self.dwarf().chart.with(self.marks.tribe).has_all(ability.line(&self.marks.columns()));
        if unlocked {
            canvas.highlights().panel(area, 6.0).fill(Colour::BlueWash).line(Colour::Accent, 1.3);
        }
        canvas.ground(|ground| _ = ground.panel(area, 6.0).line(Colour::Rule, 1.0));
        let label = msg!("drophammers-ability-label", ability, least = ability.takes(), unlocked);
        let target = self.target(spot, area, label, ability_rule(ability));
        let is_offered = target.is_offered;
        canvas.target(Target { class: "ability", is_marked: unlocked, ..target });

        let least = ability.takes();
        let cost = |print: &mut Layer, area| {
            _ = print.text(&t!("drophammers-ability-cost", ability, least), area, Type::bold(9.5))
        };
        let emblem = if area.width < 60.0 {
            let (foot, emblem) = inside.centred(inside.width, inside.height.min(40.0)).cut_bottom(11.0);
            canvas.print(|print| cost(print, foot));
            emblem
        } else if area.height > area.width * 0.7 && area.width > 72.0 {
            let (emblem, words) = inside.cut_top(inside.height * 0.34);
            canvas.print(|print| name_over_effect(print, ability, words, Type::bold(11.5)));
            emblem
        } else if area.width > 112.0 {
            let (emblem, words) = inside.cut_left(inside.height.min(34.0).min(area.width * 0.22));
            canvas.print(|print| name_over_effect(print, ability, words.inset(2.0, 0.0), Type::bold(13.0).left()));
            emblem
        } else {
            let (side, words) = inside.cut_left(20.0);
            let (emblem, foot) = side.centred(side.width, side.height.min(32.0)).cut_top(side.height.min(32.0) - 9.0);
            canvas.print(|print| cost(print, foot));
            let (said, style) = match (is_offered, unlocked) {
                (true, _) => (t!("drophammers-ability-effect", ability), Type::plain(9.5)),
                (_, true) => (ability_name(ability).text(), Type::bold(10.0)),
                _ => (ability_name(ability).text(), Type::soft(10.0)),
            };
            canvas.tags().paragraph(&said, words.inset(0.0, -0.5).moved(1.0, 0.0), style.left());
            emblem
        };
        let emblem = emblem.square(emblem.shorter_side().min(28.0));
        canvas.print(|print| _ = print.icon(icons::ability(ability), emblem).fill(Colour::GoldWash));
        if !unlocked {
            let padlock = emblem.square(emblem.width * 0.5).moved(emblem.width * -0.3, emblem.width * -0.32);
            canvas.tags().icon(Icon::LOCK, padlock).fill(Colour::Paper).line(Colour::SoftInk, 2.4);
        }
        self.placed_dice(canvas, spot, emblem.inset(-3.0, -1.0));
    }
}

fn name_over_effect(print: &mut Layer, ability: Ability, area: Area, name: Type) {
    let [head, foot] = area.centred(area.width, area.height.min(52.0)).rows([1.0, 1.7], 0.0);
    let effect = t!("drophammers-ability-summary", ability, least = ability.takes());
    print.text(&ability_name(ability).text(), head, name);
    print.paragraph(&effect, foot, Type { align: name.align, ..Type::plain(10.5) });
}
