//! One stop of the printed map: a place for a figure to stand, and beneath it what waits there.

use super::scenery;
use crate::drawing::{Area, Colour, Icon, Layer, Type};
use crate::games::drophammers::rules::quest::{Day, Group, Quest};
use crate::games::drophammers::sheet::pictures;
use crate::games::drophammers::words::{mark_name, monsters_met, wanderers};
use crate::msg;
use crate::paper::Flow;

#[derive(Clone, Copy)]
pub struct Stop<'a> {
    pub quest: &'a Quest,
    pub party: usize,
    /// Among the quest's marks, from 0.
    pub index: usize,
}

impl Stop<'_> {
    pub fn emblem(self, layer: &mut Layer, area: Area) {
        match self.day() {
            Day::Quiet => _ = layer.circle(area.inset(6.0, 6.0)).fill(Colour::Blank).line(Colour::Ink, 1.4).dotted(),
            Day::Rest(_) => {
                _ = layer
                    .icon(Icon::STAR, area.inset(-11.0, -11.0).moved(0.0, -3.0))
                    .fill(Colour::GoldWash)
                    .line(Colour::Ink, 0.5)
            }
            Day::Fight(groups) => {
                layer.circle(area).fill(Colour::Blank).line(Colour::Ink, 2.2);
                layer.circle(area.inset(4.5, 4.5)).line(Colour::Rule, 0.8);
                let met =
                    groups.iter().filter(|group| self.meets(group)).map(|group| &self.quest.monsters[group.monster]);
                if let Some(toughest) = met.max_by_key(|monster| monster.hp.at(self.party)) {
                    layer.picture(pictures::monster(toughest.icon), area.square(area.width * 0.8));
                }
            }
        }
        if !matches!(self.day(), Day::Fight(_)) {
            layer.picture(pictures::landmark(self.quest.marks[self.index].backdrop()), area.square(area.width * 0.56));
        }
        let badge = area.square(23.0).moved(-area.width * 0.4, -area.width * 0.38);
        layer.circle(badge).fill(Colour::Accent).line(Colour::Paper, 1.5);
        layer.text(&(self.index + 1).to_string(), badge, Type::bold(12.5).coloured(Colour::OnAccent));
    }

    /// A fight's stands beside the road, on this side. Any other stop has its landmark in its emblem, and a sight here.
    pub fn landmark(self, layer: &mut Layer, emblem: Area, side: f32) {
        let Day::Fight(_) = self.day() else { return scenery::beside(layer, emblem, side, self.index + 1) };
        let place = emblem.square(44.0).moved(side * (emblem.width / 2.0 + 24.0), -32.0);
        layer.picture(pictures::landmark(self.quest.marks[self.index].backdrop()), place);
    }

    /// `size` is that of the small print.
    pub fn caption(self, flow: &mut Flow, size: f32) {
        let mark = &self.quest.marks[self.index];
        let details = match self.day() {
            Day::Quiet => vec![msg!("drophammers-day-is-quiet")],
            Day::Fight(met) => {
                vec![msg!("drophammers-map-monsters", monsters = monsters_met(self.quest, met, Some(self.party)))]
            }
            Day::Rest(by_face) => match wanderers(self.quest, by_face, Some(self.party)) {
                met if met.is_empty() => vec![msg!("drophammers-map-rest")],
                met => [msg!("drophammers-map-rest-and-roll")].into_iter().chain(met).collect(),
            },
        };
        flow.paragraph(&mark_name(self.quest, mark).text(), Type::display(size * 1.55).coloured(Colour::Accent));
        details.iter().for_each(|detail| flow.paragraph(&detail.text(), Type::plain(size)));
    }

    /// A fight with nobody in it for this party is a quiet day.
    fn day(&self) -> &Day {
        match &self.quest.marks[self.index].day {
            Day::Fight(groups) if !groups.iter().any(|group| self.meets(group)) => &Day::Quiet,
            day => day,
        }
    }

    fn meets(self, group: &Group) -> bool {
        group.count.at(self.party) > 0
    }
}
