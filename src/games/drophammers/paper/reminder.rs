//! Enough of the rules to play with nothing but the kit and dice.

use crate::drawing::{Colour, Type};
use crate::games::drophammers::rules::{Ability, HouseRules, PROFILE};
use crate::games::drophammers::sheet::icons;
use crate::games::drophammers::words::ability_rule;
use crate::paper::{BODY, Page};
use crate::play::Session;
use crate::rules::Keyword;
use crate::words::Message;
use crate::{msg, t};

static RULES: [(Message, Message); 12] = [
    (msg!("drophammers-reminder-start"), msg!("drophammers-reminder-start-text")),
    (msg!("drophammers-reminder-journey"), msg!("drophammers-reminder-journey-text")),
    (msg!("drophammers-reminder-roll"), msg!("drophammers-reminder-roll-text")),
    (msg!("drophammers-reminder-place"), msg!("drophammers-reminder-place-text")),
    (msg!("drophammers-reminder-strike"), msg!("drophammers-reminder-strike-text")),
    (msg!("drophammers-reminder-round-end"), msg!("drophammers-reminder-round-end-text")),
    (msg!("drophammers-reminder-level"), msg!("drophammers-reminder-level-text")),
    (msg!("drophammers-reminder-no-attack"), msg!("drophammers-reminder-no-attack-text")),
    (msg!("drophammers-reminder-poison"), msg!("drophammers-reminder-poison-text")),
    (msg!("drophammers-reminder-falling"), msg!("drophammers-reminder-falling-text")),
    (msg!("drophammers-reminder-losing"), msg!("drophammers-reminder-losing-text")),
    (msg!("drophammers-reminder-end"), msg!("drophammers-reminder-end-text")),
];

static HOUSE_RULES: [(&str, Message); 2] = [
    (HouseRules::NO_NEWCOMER_XP, msg!("drophammers-no-newcomer-xp-effect")),
    (HouseRules::REST_REVIVES, msg!("drophammers-rest-revives-effect")),
];

pub fn page(session: &Session) -> Page {
    let chosen = HOUSE_RULES.iter().filter(|(id, _)| session.header().start.has_house_rule(id));
    let house_rules = chosen.map(|(_, effect)| (msg!("drophammers-reminder-house-rule"), effect.clone()));
    let rules: Vec<_> = RULES.iter().cloned().chain(house_rules).collect();

    let mut page = Page::new(&msg!("drophammers-rules-page"));
    page.flow(BODY, |flow| {
        let title = flow.take(36.0);
        flow.layer.title(icons::HAMMER, PROFILE.title, title);
        flow.heading(&t!("drophammers-rules-title"), "");
        flow.rules(&rules, 13.0);
        flow.heading(&t!("drophammers-abilities-title"), &t!("drophammers-abilities-note"));
        for ability in Ability::all() {
            let (rule, style) = (ability_rule(ability).text(), Type::plain(12.5).left());
            let line = flow.ruled_row([("", style, 22.0), (&rule, style, 690.0)], 4.5);
            flow.layer.icon(icons::ability(ability), line.cut_left(20.0).0).fill(Colour::GoldWash);
        }
        flow.row([(&*t!("drophammers-rulings-note"), Type::soft(10.0).left(), 1.0)], 6.0);
    });
    page
}
