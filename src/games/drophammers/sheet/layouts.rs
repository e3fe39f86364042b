//! Where each region goes on a phone and a wide screen.

use super::boxes::PRINTED_BOXES;
use super::charts::Chart;
use super::fight::foes_shown;
use super::paging::CARDS_TO_A_PAGE;
use super::{PicturedMap, TableSheet, icons};
use crate::drawing::{Area, Canvas, Colour, Icon, Layout, Layouts, Region, Sheet, Stretch, Type};
use crate::games::drophammers::rules::quest::Quest;
use crate::games::drophammers::words::{story_of, title_of};
use crate::{msg, t};

pub static LAYOUTS: Layouts = Layouts {
    upright: Stretch::new([360.0, 430.0], [410.0, 540.0]),
    sideways: Stretch::new([590.0, 680.0], [320.0, 400.0]),
    wide: Stretch::new([960.0, 1120.0], [580.0, 740.0]),
    regions: &[
        Region::new(msg!("drophammers-monsters"), Icon::SWORD, [230.0, 330.0], [290.0, 340.0]).shared(),
        Region::new(msg!("drophammers-player-sheet"), icons::HEART, [260.0, 400.0], [250.0, 340.0]),
        Region::new(msg!("drophammers-tribe-hammer"), icons::HAMMER, [270.0, 400.0], [240.0, 340.0]).shared(),
    ],
};

const SMALL_TILE: f32 = 67.0;
const PORTRAIT: f32 = 44.0;

impl Sheet for TableSheet {
    fn draw(&self, layout: Layout, page: Area, canvas: &mut Canvas) {
        if matches!(layout, Layout::Wide | Layout::Paper) {
            return self.wide(canvas, page);
        }
        canvas.ground(|ground| ground.sheet_of_paper(page));
        let page = page.inset(4.5, 4.5);
        match layout {
            Layout::Sideways => {
                let [road, sheets] = page.columns([218.0, 356.0], 6.0);
                self.road(canvas, road, 46.0, 2, self.notice.as_deref());
                self.small_sheets(canvas, sheets);
            }
            // The large sheet has the warnings above every region.
            Layout::Region(0) => self.road(canvas, page, 46.0, 2, None),
            Layout::Region(1) => {
                canvas.group(msg!("drophammers-player-sheet"));
                let [stats, power, chart] = page.rows([34.0, 27.0, 176.0], 3.0);
                let (chart, (portrait, power)) =
                    (Chart::new(chart, page.width * 0.52), power.cut_left(power.height + 2.0));
                self.stats(canvas, stats);
                self.portrait(canvas, portrait);
                self.power(canvas, power);
                self.hammer(canvas, chart.line(0));
                self.own_chart(canvas, chart);
            }
            Layout::Region(_) => {
                let [chart, below] = page.rows([4.4, 1.0], 11.0);
                self.small_tribe_chart(canvas, Chart::new(chart, page.width * 0.44), below);
            }
            _ => {
                let [road, sheets] = page.rows([155.0, 243.0], 3.0);
                self.road(canvas, road, 27.0, 4, self.notice.as_deref());
                self.small_sheets(canvas, sheets);
            }
        }
    }
}

impl TableSheet {
    /// The map's strip over the monsters and everyone's dice, in this many columns.
    fn road(&self, canvas: &mut Canvas, area: Area, strip_height: f32, columns: usize, notice: Option<&str>) {
        let (strip, rest) = area.cut_top(if self.marks.quest.is_some() { strip_height } else { 0.0 });
        self.map_strip(canvas, strip, notice);
        self.enemies(canvas, rest.cut_top(3.0).1, columns);
    }

    fn enemies(&self, canvas: &mut Canvas, area: Area, columns: usize) {
        let Some(game) = &self.game else {
            return self.boxes(canvas, area, if columns > 2 { 5 } else { 3 }, PRINTED_BOXES);
        };
        let party_rows = if self.names.len() > 1 { self.names.len().div_ceil(columns) } else { 0 };
        // One row of monsters leaves more room to the party.
        let share = if foes_shown(game).len() <= columns { 0.25 } else { 0.21 };
        let (party, monsters) = area.cut_bottom(party_rows as f32 * (area.height * share).clamp(26.0, 36.0));
        self.monsters(canvas, game, monsters, columns);
        if party_rows > 0 {
            self.party(canvas, game, party.cut_top(3.0).1, columns);
        }
    }

    /// The dwarf and their numbers, over both charts.
    fn small_sheets(&self, canvas: &mut Canvas, area: Area) {
        let [numbers, headings, charts] = area.rows([31.0, 12.0, 201.0], 1.5);
        let (portrait, numbers) =
            (Area { height: headings.bottom() - area.y, ..area }, numbers.cut_left(PORTRAIT + 2.0).1);
        let tile = SMALL_TILE + (area.width - 351.0).max(0.0) * 0.2;
        let square = (area.width - 4.0 - 2.0 * (tile + 5.0)) / 7.0;
        let halves = |area: Area| area.columns([3.0 * square + tile + 5.0, 4.0 * square + tile + 5.0], 4.0);
        let [own, tribe] = halves(charts);
        let [tribe, below] = tribe.rows([4.4, 1.0], 7.0);
        let [own, tribe] = [own, tribe].map(|half| Chart::new(half, tile));
        let [own_heading, tribe_heading] = halves(headings.centred(headings.width, 13.0));
        canvas.tags().heading(&self.chart_name().text(), "", own_heading.cut_left(PORTRAIT + 2.0).1);
        canvas.print(|print| {
            let rest = print.text(
                &t!("drophammers-tribe-hammer"),
                tribe_heading,
                Type::display(13.0).coloured(Colour::Accent).left(),
            );
            print.text(&t!("drophammers-tribe-hammer-aim"), rest.cut_left(5.0).1, Type::soft(10.0).left());
        });
        canvas.group(msg!("drophammers-player-sheet"));
        let [stats, power] = numbers.columns([6.0, 1.0], 2.5);
        self.portrait(canvas, portrait.cut_left(PORTRAIT).0);
        self.stats(canvas, stats);
        self.power(canvas, power);
        self.hammer(canvas, own.line(0));
        self.own_chart(canvas, own);
        self.small_tribe_chart(canvas, tribe, below);
    }

    fn wide(&self, canvas: &mut Canvas, page: Area) {
        let map_height = if self.marks.quest.is_some() { 106.0 } else { 0.0 };
        let [map, enemies, sheets] = page.rows([map_height, 120.0, 344.0], 5.0);
        let [dwarf, tribe] = sheets.columns([42.0, 58.0], 6.0);
        canvas.ground(|ground| [dwarf, tribe].into_iter().for_each(|area| ground.sheet_of_paper(area)));
        if let Some(quest) = self.marks.quest.as_ref().filter(|quest| quest.map.is_some()) {
            self.picture_and_enemies(canvas, quest, Area { height: enemies.bottom() - map.y, ..map });
        } else {
            canvas.ground(|ground| ground.sheet_of_paper(enemies));
            self.wide_map(canvas, map);
            self.wide_enemies(canvas, enemies.inset(6.0, 5.0));
        }

        let [names, stats, power, chart] = dwarf.inset(9.0, 7.0).rows([28.0, 44.0, 26.0, 218.0], 4.0);
        let portrait = Area { height: stats.bottom() - names.y, ..names }.cut_left(72.0).0;
        let [names, stats] = [names, stats].map(|row| row.cut_left(portrait.width + 5.0).1);
        let [name, hammer] = names.columns([1.0; 2], 8.0);
        canvas.group(msg!("drophammers-player-sheet"));
        self.portrait(canvas, portrait);
        self.name(canvas, name.centred(name.width, 24.0));
        self.hammer(canvas, hammer);
        self.stats(canvas, stats);
        self.power(canvas, power);
        self.large_own_chart(canvas, chart);
        self.large_tribe_chart(canvas, tribe.inset(9.0, 8.0));
    }

    /// A picture needs the height of both rows. A tap opens it out.
    fn picture_and_enemies(&self, canvas: &mut Canvas, quest: &Quest, area: Area) {
        let aspect = quest.map.as_ref().map_or(1.0, |picture| picture.aspect());
        let (room, rest) = area.cut_left((area.height * aspect).clamp(150.0, area.width * 0.42));
        let rest = rest.cut_left(6.0).1;
        canvas.ground(|ground| [room, rest].into_iter().for_each(|area| ground.sheet_of_paper(area)));
        PicturedMap::within(quest, room.inset(5.0, 5.0)).inspect(|map| map.draw(canvas, &self.marks));
        self.map_opener(canvas, quest, room);
        let (words, enemies) = rest.inset(8.0, 6.0).cut_top(34.0);
        let [title, news] = words.cut_top(28.0).0.columns([2.0, 3.0], 8.0);
        canvas.print(|print| print.heading(&title_of(quest), "", title.inset(0.0, 4.0)));
        match &self.notice {
            Some(notice) => canvas.tags().warning_line(notice, news),
            None => {
                _ = canvas.tags().text(
                    &self.whereabouts(quest).text(),
                    news,
                    Type::bold(14.0).coloured(Colour::Accent).right(),
                )
            }
        }
        self.enemies(canvas, enemies, 4);
    }

    /// The party faces the monsters from the left.
    fn wide_enemies(&self, canvas: &mut Canvas, area: Area) {
        let Some(game) = &self.game else { return self.boxes(canvas, area, PRINTED_BOXES, PRINTED_BOXES) };
        let (party, monsters) = area.cut_left(if self.names.len() > 1 { 196.0 } else { 0.0 });
        self.monsters(canvas, game, monsters, CARDS_TO_A_PAGE);
        if party.width > 0.0 {
            self.party(canvas, game, party.cut_right(6.0).1, 1);
        }
    }

    fn wide_map(&self, canvas: &mut Canvas, area: Area) {
        let marks = self.marks.quest.as_ref().map_or(0, |quest| quest.marks.len());
        let Some(map) = self.map(marks.div_ceil(2).max(5)) else { return };
        let (words, path) = area.inset(10.0, 3.0).cut_left(200.0);
        canvas.ground(|ground| ground.sheet_of_paper(area));
        let (title, story) = words.inset(0.0, 3.0).cut_top(24.0);
        canvas.print(|print| print.heading(&title_of(&map.quest), "", title.inset(0.0, 2.0)));
        match &self.notice {
            Some(notice) => canvas.tags().warning_line(notice, story),
            None => canvas.tags().paragraph(&story_of(&map.quest), story, Type::soft(12.0).left()),
        }
        map.draw(Layout::Wide, path, canvas);
    }

    pub fn large_own_chart(&self, canvas: &mut Canvas, area: Area) {
        let chart = Chart::new(area, area.width * 0.53);
        canvas
            .print(|print| _ = print.text(&t!("drophammers-always-unlocked"), chart.line(0), Type::soft(12.0).right()));
        self.own_chart(canvas, chart);
    }

    pub fn large_tribe_chart(&self, canvas: &mut Canvas, area: Area) {
        let (heading, rest) = area.cut_top(24.0);
        let [rows, below] = rest.rows([3.1, 1.0], 10.0);
        let chart = Chart::new(rows, area.width * 0.35);
        canvas.print(|print| {
            let (emblem, words) = heading.cut_top(20.0).0.cut_left(24.0);
            print.icon(icons::HAMMER, emblem).fill(Colour::GoldWash);
            print.heading(&t!("drophammers-tribe-hammer"), &t!("drophammers-tribe-hammer-note"), words);
        });
        self.tribe_chart(canvas, chart, below);
    }
}
