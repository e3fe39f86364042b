//! The page that the table shares: the round track, the Lodge, the score pad, the rates and the rules in brief.

use crate::drawing::{Area, Colour, Icon, Layer, Type};
use crate::games::monster_lands::rules::{Campaign, FULL_TABLE, PROFILE, Rate, Sheets};
use crate::games::monster_lands::sheet::{SCORE_PARTS, breakdown, icons};
use crate::games::monster_lands::words::{ability_label, rate_name};
use crate::paper::{BODY, Flow, Page};
use crate::play::Session;
use crate::rules::{Game, Keyword};
use crate::words::Message;
use crate::{msg, t};

const LODGE_WIDTH: f32 = 176.0;

pub fn page(session: &Session, marks: &Sheets) -> Page {
    let mut page = Page::new(&msg!("monster-lands-table-page"));
    let game = session.referee().state::<Campaign>();
    page.flow(BODY, |flow| {
        let title = flow.take(36.0);
        flow.layer.title(icons::CANNON, PROFILE.title, title);
        if !session.is_blank() && !session.referee().is_over() {
            flow.state_of_play(session, game.map_or_else(|| vec![msg!("monster-lands-paper-in-pencil")], under_way));
        }
        let (lodge_place, track) = flow.take(122.0).cut_right(LODGE_WIDTH);
        let played = game.filter(|_| !session.is_blank());
        lodge(flow.layer, played, lodge_place);
        round_track(flow.layer, session, played, track.cut_right(14.0).1);
        if session.referee().is_over() {
            flow.take(14.0);
            flow.results(session, &breakdown(marks));
        } else {
            score_pad(flow, session);
        }
        rates(flow, marks);
        flow.heading(&t!("monster-lands-paper-rules"), &t!("monster-lands-paper-rules-note"));
        flow.rules(&rules(marks.clans.len()), 12.0);
    });
    page
}

fn rules(clans: usize) -> Vec<(Message, Message)> {
    let mut rules = vec![
        (msg!("monster-lands-reminder-buy-title"), msg!("monster-lands-reminder-buy")),
        (msg!("monster-lands-reminder-deploy-title"), msg!("monster-lands-reminder-deploy")),
        (msg!("monster-lands-reminder-uses-title"), msg!("monster-lands-reminder-uses")),
    ];
    if clans == FULL_TABLE {
        rules.extend([
            (msg!("monster-lands-reminder-gate-title"), msg!("monster-lands-reminder-gate")),
            (msg!("monster-lands-reminder-link-title"), msg!("monster-lands-reminder-link")),
        ]);
    }
    rules.push((msg!("monster-lands-reminder-end-title"), msg!("monster-lands-reminder-end")));
    rules
}

fn under_way(game: &Campaign) -> Vec<Message> {
    let round = msg!("monster-lands-paper-round", round = game.round(), rounds = game.last_round());
    let offer = game.lodge().offer.map(|ability| msg!("monster-lands-paper-offer", weapon = ability_label(ability)));
    let battle = game.combat_under_way().map(|(player, _)| msg!("monster-lands-paper-battle", player));
    [round].into_iter().chain(offer).chain(battle).collect()
}

/// Each space is large enough for a marker. Finished rounds are crossed off, and the one in play is ringed.
fn round_track(layer: &mut Layer, session: &Session, game: Option<&Campaign>, area: Area) {
    let track = headed(layer, &t!("monster-lands-rounds"), &t!("monster-lands-rounds-note"), area);
    let rounds = Campaign::rounds_in(&session.header().start);
    let space = |round: u32| track.column(round as usize - 1, rounds as usize, 0.0).square(76.0);
    layer.rule(space(1).centre(), space(rounds).centre()).line(Colour::Rule, 3.0).dotted();
    for round in 1..=rounds {
        let wash = if round == rounds { Colour::GoldWash } else { Colour::Blank };
        layer.circle(space(round)).fill(wash).line(Colour::Ink, 1.6);
        layer.text(&round.to_string(), space(round), Type::display(40.0).coloured(Colour::Accent));
        if let Some(game) = game.filter(|game| round <= game.round()) {
            let mark = if round < game.round() || game.is_over() { Icon::PEN_SLASH } else { Icon::PEN_RING };
            layer.icon(mark, space(round).inset(-2.0, -2.0)).line(Colour::Pen, 1.0);
        }
    }
}

/// A place for the tile that is on offer. A played game has it written in.
fn lodge(layer: &mut Layer, game: Option<&Campaign>, area: Area) {
    let place = headed(layer, &t!("monster-lands-lodge"), "", area).inset(0.6, 2.0);
    let (label, room) = place.inset(8.0, 4.0).cut_top(20.0);
    let (emblem, words) = label.cut_left(24.0);
    layer.panel(place, 7.0).line(Colour::Ink, 1.1);
    layer.icon(icons::CANNON, emblem.cut_left(20.0).0).fill(Colour::GoldWash);
    layer.text(&t!("monster-lands-paper-on-offer"), words, Type::soft(11.0).left());
    if let Some(ability) = game.and_then(|game| game.lodge().offer) {
        layer.whole_text(&ability_label(ability).text(), room, Type::hand(15.0).coloured(Colour::Ink));
    }
}

/// Writes a heading, and gives the room beneath it.
fn headed(layer: &mut Layer, name: &str, note: &str, area: Area) -> Area {
    let mut flow = Flow::new(layer, area);
    flow.heading(name, note);
    flow.rest()
}

/// A row for each clan, to be filled in at the end.
fn score_pad(flow: &mut Flow, session: &Session) {
    flow.heading(&t!("monster-lands-score-pad"), "");
    let total = (Icon::STAR, msg!("total"));
    let columns: Vec<_> = SCORE_PARTS.iter().chain([&total]).collect();
    let cell = |row: Area, index| row.cut_left(250.0).1.column(index, columns.len(), 0.0);
    let head = flow.take(44.0);
    for (index, (icon, name)) in columns.iter().enumerate() {
        let (emblem, words) = cell(head, index).inset(2.0, 2.0).cut_top(22.0);
        flow.layer.icon(*icon, emblem).fill(Colour::GoldWash);
        flow.layer.whole_text(&name.text(), words, Type::bold(11.5));
    }
    for name in session.names() {
        let row = flow.take(52.0).inset(0.6, 3.0);
        flow.layer.panel(row, 7.0).line(Colour::Ink, 1.1);
        for edge in (0..columns.len()).map(|index| cell(row, index)) {
            flow.layer.rule((edge.x, edge.y), (edge.x, edge.bottom()));
        }
        let place = row.cut_left(250.0).0.inset(8.0, 3.0);
        match session.is_blank() {
            true => _ = flow.layer.text(&t!("monster-lands-clan"), place, Type::soft(11.0).left()),
            false => flow.layer.whole_text(&name, place, Type::hand(17.0).coloured(Colour::Ink).left()),
        }
    }
}

fn rates(flow: &mut Flow, marks: &Sheets) {
    flow.heading(&t!("monster-lands-affinity-points"), &t!("monster-lands-affinity-points-note"));
    let (gold, affinities) = flow.take(70.0).inset(0.6, 2.0).cut_right(150.0);
    for (icons, rate) in (1..).zip(&Rate::ALL[1..]) {
        let place = affinities.cut_right(24.0).1.column(usize::from(icons) - 1, Rate::ALL.len() - 1, 5.0);
        rate_box(flow.layer, *rate, marks.points_for(icons), place);
    }
    rate_box(flow.layer, Rate::Gold, marks.rates[Rate::Gold], gold);
    if !marks.has_rates() {
        flow.row([(&*t!("monster-lands-paper-rates-note"), Type::soft(11.0).left(), 1.0)], 2.0);
    }
}

fn rate_box(layer: &mut Layer, rate: Rate, number: Option<u16>, area: Area) {
    let (label, value) = area.inset(14.0, 2.0).cut_top(27.0);
    layer.panel(area, 7.0).line(Colour::Ink, 1.1);
    layer.whole_text(&rate_name(rate).text(), label, Type::soft(10.5));
    if let Some(number) = number {
        layer.text(&number.to_string(), value, Type::bold(20.0));
    }
}
