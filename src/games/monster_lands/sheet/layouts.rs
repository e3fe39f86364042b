//! Where each region goes on a phone, a wide screen and paper. What changes most is nearest the top.

use super::regions::{Regions, STOCKS};
use super::{ClanSheet, icons};
use crate::drawing::{Area, Canvas, Colour, Icon, Layout, Layouts, Region, Sheet, Stretch};
use crate::games::monster_lands::rules::PROFILE;
use crate::{msg, t};

pub static LAYOUTS: Layouts = Layouts {
    upright: Stretch::new([360.0, 430.0], [440.0, 560.0]),
    sideways: Stretch::new([590.0, 680.0], [285.0, 380.0]),
    wide: Stretch::new([700.0, 900.0], [470.0, 600.0]),
    regions: &[
        Region::new(msg!("monster-lands-stocks"), icons::COIN, [290.0, 420.0], [240.0, 330.0]),
        Region::new(msg!("monster-lands-icons"), Icon::LINK, [270.0, 420.0], [250.0, 330.0]),
    ],
};

impl Sheet for ClanSheet {
    fn draw(&self, layout: Layout, page: Area, canvas: &mut Canvas) {
        let (regions, inside) = (
            Regions { sheet: self, has_steppers: layout != Layout::Paper && !self.is_read_only },
            page.inset(5.0, 5.0),
        );
        canvas.ground(|ground| ground.sheet_of_paper(page));
        match layout {
            Layout::Upright => {
                let [stocks, ticks, affinities] = inside.rows([226.0, 31.0, 168.0], 2.5);
                regions.narrow_stocks(canvas, stocks);
                regions.tick_boxes(canvas, ticks, 4);
                regions.affinities(canvas, affinities);
            }
            Layout::Sideways => {
                let [stocks, rest] = inside.columns([315.0, 260.0], 5.0);
                regions.narrow_stocks(canvas, stocks);
                regions.ticks_over_affinities(canvas, rest);
            }
            Layout::Wide => regions.wide(canvas, page.inset(12.0, 9.0)),
            Layout::Paper => regions.wide(canvas, page.inset(10.0, 8.0)),
            Layout::Region(0) => regions.narrow_stocks(canvas, inside),
            Layout::Region(_) => regions.ticks_over_affinities(canvas, inside),
        }
    }
}

impl Regions<'_> {
    /// A warning takes the place of the glory track, which the counter above it repeats.
    fn narrow_stocks(self, canvas: &mut Canvas, area: Area) {
        let [first, track, others] = area.rows([56.0, 19.0, 147.0], 2.0);
        canvas.group(msg!("monster-lands-stocks"));
        self.stocks(canvas, &STOCKS[..3], first, 3);
        self.glory_track(canvas, track.inset(0.0, 1.0), 1);
        if let Some(notice) = &self.sheet.notice {
            canvas.tags().panel(track.inset(-1.0, -1.0), 4.0).fill(Colour::DangerWash);
            canvas.tags().warning_line(notice, track);
        }
        self.stocks(canvas, &STOCKS[3..], others, 3);
        self.weapon(canvas, others.in_grid(8, 3, 3, 1.0));
    }

    fn ticks_over_affinities(self, canvas: &mut Canvas, area: Area) {
        let [ticks, affinities] = area.rows([64.0, 180.0], 3.0);
        canvas.group(msg!("monster-lands-tick-boxes"));
        self.tick_boxes(canvas, ticks, 2);
        self.affinities(canvas, affinities);
    }

    fn wide(self, canvas: &mut Canvas, area: Area) {
        let [head, glory, stocks, weapon, affinities] =
            area.rows([34.0, 76.0, 138.0, 62.0, 124.0], area.height * 0.012);
        let (title, clan) = head.centred(head.width, head.height.min(32.0)).columns([1.0, 1.3], 10.0).into();
        let ((counter, track), label) = (glory.inset(6.0, 3.0).cut_left(140.0), t!("monster-lands-clan"));
        canvas.ground(|ground| _ = ground.panel(glory, 8.0).fill(Colour::Well).line(Colour::Ink, 1.2));
        canvas.print(|print| {
            print.title(icons::CANNON, PROFILE.title, title);
            print.write_in(&label, clan);
        });
        if let Some(name) = &self.sheet.name {
            canvas.tags().written_in(name, &label, clan);
        }
        canvas.group(msg!("monster-lands-stocks"));
        self.stocks(canvas, &STOCKS[..1], counter, 1);
        self.glory_track(canvas, track.inset(0.0, 2.0), 2);
        self.stocks(canvas, &STOCKS[1..], stocks, 5);
        let (weapon, ticks) = weapon.cut_left(area.width * 0.24);
        self.weapon(canvas, weapon);
        let (warnings, ticks) = ticks.cut_left(10.0).1.cut_top(ticks.height * 0.3);
        if let Some(notice) = &self.sheet.notice {
            canvas.tags().warning_line(notice, warnings);
        }
        self.tick_boxes(canvas, ticks, 4);
        self.affinities(canvas, affinities);
    }
}
