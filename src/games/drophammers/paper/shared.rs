//! The page in the middle of the table: the Tribe Hammer, the quest's monsters and the boxes for a fight.

use super::{scenery, under_way};
use crate::drawing::{Area, Canvas, Colour, Layer, Layout, Sheet, Type};
use crate::games::drophammers::rules::quest::{Day, Group, Quest};
use crate::games::drophammers::rules::{Journey, Phase, Sheets, Tally};
use crate::games::drophammers::sheet::{TableSheet, breakdown, pictures};
use crate::games::drophammers::words::{foe_name, name_in, trait_effect};
use crate::paper::{BODY, Flow, Page};
use crate::play::Session;
use crate::rules::{Face, Keyword, Seat};
use crate::words::Message;
use crate::{msg, t};

const BOXES_ACROSS: usize = 5;
const BOXES_ON_SHARED_PAGE: usize = 15;
const LEAST_BOXES_HEIGHT: f32 = 150.0;
const CHART_HEIGHTS: (f32, f32) = (370.0, 430.0);

struct TribeChart<'a>(&'a TableSheet);

/// What is written in a box: a label, and the HP.
type Enemy = (String, Option<Tally>);

/// One page, and a second if the enemies need it.
pub fn pages(session: &Session, table: &TableSheet) -> Vec<Page> {
    let (marks, mut page) = (&table.marks, Page::new(&msg!("drophammers-shared-page")));
    let room = page.flow(BODY, |flow| head(flow, session, marks));
    let room = page.flow_at_foot(room, |flow| {
        marks.quest.iter().for_each(|quest| bestiary(flow, quest, marks.dwarves.len()));
    });
    let (chart, boxes) = room.cut_top((room.height - LEAST_BOXES_HEIGHT * 1.4).clamp(CHART_HEIGHTS.0, CHART_HEIGHTS.1));
    page.sheet(&TribeChart(table), Seat::FIRST, chart);
    if session.referee().is_over() {
        return vec![page];
    }

    let mut enemies = enemies(session, marks);
    let fitting = if boxes.height < LEAST_BOXES_HEIGHT { 0 } else { BOXES_ON_SHARED_PAGE };
    let more = enemies.split_off(fitting.min(enemies.len()));
    if fitting > 0 {
        enemy_boxes(&mut page, &enemies, boxes);
    }
    let second = (!more.is_empty()).then(|| {
        let mut page = Page::new(&msg!("drophammers-more-enemies-page"));
        let rows = more.len().div_ceil(BOXES_ACROSS) as f32;
        enemy_boxes(&mut page, &more, BODY.cut_top(BODY.height.min(30.0 + rows * 90.0)).0);
        page
    });
    [page].into_iter().chain(second).collect()
}

impl Sheet for TribeChart<'_> {
    fn draw(&self, _: Layout, page: Area, canvas: &mut Canvas) {
        let inside = page.inset(16.0, 14.0);
        let corner = inside.cut_right(inside.width * 0.35).0.cut_bottom(inside.height * 0.2).0;
        canvas.print(|print| {
            scenery::frame(print, page);
            let (landmarks, party) = corner.cut_right(corner.width * 0.45);
            scenery::frieze(print, self.0.marks.quest.as_deref(), landmarks.cut_bottom(54.0).0);
            pictures::draw_party(print, &self.0.marks, party);
        });
        self.0.large_tribe_chart(canvas, inside);
    }
}

fn head(flow: &mut Flow, session: &Session, marks: &Sheets) {
    if session.referee().is_over() {
        let ending = match session.referee().state::<Journey>().map(Journey::phase) {
            Some(Phase::Over(ending)) => ending,
            _ => marks.ending(),
        };
        flow.results(session, &breakdown(marks, Some(ending)));
        flow.take(10.0);
    } else if !session.is_blank() {
        let lead = under_way(session).map(|game| msg!("drophammers-paper-lead", player = game.lead()));
        flow.state_of_play(session, whereabouts(marks).into_iter().chain(lead));
    }
}

fn whereabouts(marks: &Sheets) -> Option<Message> {
    let days = marks.quest.as_ref()?.marks.len();
    Some(match marks.day {
        0 => msg!("drophammers-paper-setting-out"),
        day => msg!("drophammers-paper-day", day, days),
    })
}

/// A referee knows their names. Empty boxes follow, enough for any fight of the quest, and fill every row.
fn enemies(session: &Session, marks: &Sheets) -> Vec<Enemy> {
    let mut enemies: Vec<_> = match session.referee().state::<Journey>() {
        Some(game) => game.fight().living().map(|(id, foe)| (foe_name(game, id).text(), Some(foe.hp))).collect(),
        None => {
            let used = marks.enemies.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
            marks.enemies[..used].iter().enumerate().map(|(index, hp)| ((index + 1).to_string(), *hp)).collect()
        }
    };
    let largest = marks.quest.as_ref().map_or(0, |quest| largest_fight(quest, marks.dwarves.len()));
    let count = enemies.len().max(largest).next_multiple_of(BOXES_ACROSS).max(BOXES_ON_SHARED_PAGE);
    enemies.resize_with(count, Enemy::default);
    enemies
}

/// The most monsters that a party of this size meets at once, wandering ones included.
fn largest_fight(quest: &Quest, party: usize) -> usize {
    let size = |groups: &Vec<Group>| groups.iter().map(|group| usize::from(group.count.at(party))).sum();
    let largest_on = |day: &Day| match day {
        Day::Quiet => 0,
        Day::Fight(groups) => size(groups),
        Day::Rest(wandering) => Face::all().map(|face| size(&wandering[face])).max().unwrap_or(0),
    };
    quest.marks.iter().map(|mark| largest_on(&mark.day)).max().unwrap_or(0)
}

fn enemy_boxes(page: &mut Page, enemies: &[Enemy], area: Area) {
    let grid = page.flow(area, |flow| flow.heading(&t!("drophammers-enemy-hp"), &t!("drophammers-enemies-note")));
    for (index, enemy) in enemies.iter().enumerate() {
        let place = grid.inset(0.6, 0.0).in_grid(index, BOXES_ACROSS, enemies.len().div_ceil(BOXES_ACROSS), 4.0);
        enemy_box(&mut page.layer, enemy, place);
    }
}

fn enemy_box(layer: &mut Layer, (name, written): &Enemy, area: Area) {
    let (label, hp) = area.inset(4.0, 1.0).cut_top(22.0);
    layer.panel(area, 6.0).line(Colour::Ink, 1.1);
    layer.whole_text(name, label, Type::bold(11.0).left());
    if let Some(written) = *written {
        layer.text(&written.now.to_string(), hp.moved(0.0, -2.0), Type::hand(17.0).coloured(Colour::Ink));
    }
}

fn bestiary(flow: &mut Flow, quest: &Quest, party: usize) {
    const SHARES: [f32; 6] = [22.0, 154.0, 34.0, 52.0, 205.0, 220.0];
    let row = |flow: &mut Flow, texts: [String; 6], name: Type, style: Type, padding| {
        let styles = [style, name.left(), style, style, style.left(), style.left()];
        flow.ruled_row(
            texts.iter().zip(styles).zip(SHARES).map(|((text, style), share)| (&**text, style, share)),
            padding,
        )
    };
    flow.heading(&t!("drophammers-monsters"), &t!("drophammers-bestiary-note", party));
    let headings = [
        String::new(),
        t!("drophammers-heading-monster"),
        t!("drophammers-hp"),
        t!("drophammers-heading-damage"),
        t!("drophammers-heading-trait"),
        t!("drophammers-heading-absorbed"),
    ];
    row(flow, headings, Type::soft(10.0), Type::soft(10.0), 1.0);
    let padding = if quest.monsters.len() > 10 { 1.5 } else { 4.0 };
    for monster in &quest.monsters {
        let texts = [
            String::new(),
            name_in(quest, &monster.name).text(),
            monster.hp.at(party).to_string(),
            monster.damage.to_string(),
            monster.special.map(|special| trait_effect(special).text()).unwrap_or_default(),
            monster.power.map(|power| t!("drophammers-power-effect", power)).unwrap_or_default(),
        ];
        let line = row(flow, texts, Type::bold(10.5), Type::plain(10.5), padding);
        flow.layer.picture(pictures::monster(monster.icon), line.cut_left(25.0).0);
    }
}
