//! Where each region goes on a phone, a wide screen and paper.

use super::borders::NORTH_AND_SOUTH_WIDTH;
use super::{RealmSheet, icons, pictures};
use crate::drawing::{Area, Canvas, Colour, Icon, Layer, Layout, Layouts, Region, Sheet, Stretch, Type};
use crate::games::kingdom::rules::{Building, Track};
use crate::rules::Keyword;
use crate::{msg, t};

pub static LAYOUTS: Layouts = Layouts {
    upright: Stretch::new([390.0, 440.0], [465.0, 620.0]),
    sideways: Stretch::new([590.0, 680.0], [335.0, 400.0]),
    wide: Stretch::new([940.0, 1100.0], [590.0, 760.0]),
    regions: &[
        Region::new(msg!("kingdom-borders"), Icon::SHIELD, [220.0, 380.0], [170.0, 230.0]),
        Region::new(msg!("kingdom-food"), icons::FOOD, [220.0, 340.0], [215.0, 290.0]),
        Region::new(msg!("kingdom-gems"), icons::GEM, [250.0, 400.0], [215.0, 310.0]),
        Region::new(msg!("kingdom-powers"), icons::TECH, [250.0, 400.0], [215.0, 290.0]),
        Region::new(msg!("kingdom-first-trails"), Icon::FLAG, [220.0, 380.0], [200.0, 270.0]),
        Region::new(msg!("kingdom-last-trails"), Icon::FLAG, [220.0, 380.0], [200.0, 270.0]),
    ],
};

const FOOT: f32 = 15.0;

impl Sheet for RealmSheet {
    fn draw(&self, layout: Layout, page: Area, canvas: &mut Canvas) {
        canvas.ground(|ground| ground.sheet_of_paper(page));
        match layout {
            Layout::Upright => self.upright(canvas, page.inset(5.0, 4.5)),
            Layout::Sideways => self.sideways(canvas, page.inset(5.0, 4.5)),
            Layout::Wide => self.wide(canvas, page.inset(12.0, 7.0)),
            Layout::Paper if page.height < page.width * 0.7 => self.half_page(canvas, page.inset(8.0, 5.0)),
            Layout::Paper => self.paper(canvas, page.inset(11.0, 8.0)),
            Layout::Region(region) => self.region(canvas, region, page.inset(5.0, 5.0)),
        }
    }
}

impl RealmSheet {
    fn upright(&self, canvas: &mut Canvas, page: Area) {
        let (foot, rest) = page.cut_bottom(FOOT);
        let [borders, rows, techs, trails] = rest.rows([54.0, 183.0, 40.0, 158.0], 2.5);
        self.narrow_realm(canvas, [borders, rows, techs]);
        self.adventures(canvas, trails, Track::ALL, 1);
        self.foot(canvas, foot);
    }

    fn sideways(&self, canvas: &mut Canvas, page: Area) {
        let [realm, trails] = page.columns([378.0, 200.0], 6.0);
        let (foot, realm) = realm.cut_bottom(FOOT + 2.0);
        self.narrow_realm(canvas, realm.rows([58.0, 202.0, 44.0], 3.0));
        self.adventures(canvas, trails, Track::ALL, 2);
        self.foot(canvas, foot);
    }

    fn narrow_realm(&self, canvas: &mut Canvas, [borders, rows, techs]: [Area; 3]) {
        let (button, techs) = techs.cut_right(if self.is_printed { 0.0 } else { 32.0 });
        let [powers, prestige] = techs.columns([2.25, 1.0], 2.5);
        self.borders(canvas, borders, 4);
        self.production(canvas, rows, Building::ALL);
        self.techs(canvas, powers, 5, prestige);
        if !self.is_printed {
            Self::reference_button(canvas, button.cut_left(1.5).1);
        }
    }

    fn wide(&self, canvas: &mut Canvas, page: Area) {
        let (head, rest) = page.cut_top(34.0);
        let [upper, trails] = rest.inset(0.0, 2.0).rows([328.0, 210.0], 2.0);
        let (techs, realm) = upper.cut_right(196.0);
        let (heading, techs) = techs.cut_right(184.0).0.cut_top(52.0);
        let (name, note) = heading.cut_top(24.0);
        let [powers, prestige] = techs.rows([3.9, 1.0], 3.0);
        self.head(canvas, head);
        self.walled_realm(canvas, realm);
        canvas.print(|print| {
            print.heading(&t!("kingdom-technologies"), "", name.inset(0.0, 2.0));
            print.paragraph(&t!("kingdom-legend-research"), note, Type::soft(11.5).left());
        });
        self.techs(canvas, powers, 1, prestige);
        self.titled_adventures(canvas, trails);
    }

    fn paper(&self, canvas: &mut Canvas, page: Area) {
        let (head, rest) = page.cut_top(32.0);
        let [realm, heading, powers, trails] = rest.cut_top(5.0).1.rows([352.0, 38.0, 42.0, 256.0], 5.0);
        let (prestige, heading) = heading.cut_right(260.0);
        self.head(canvas, head);
        self.walled_realm(canvas, realm);
        let title = heading.centred(heading.width, 20.0);
        canvas.print(|print| print.heading(&t!("kingdom-technologies"), &t!("kingdom-legend-research"), title));
        self.techs(canvas, powers, 5, prestige);
        self.titled_adventures(canvas, trails);
    }

    /// One of two on a page.
    fn half_page(&self, canvas: &mut Canvas, page: Area) {
        let (head, rest) = page.cut_top(30.0);
        let [realm, trails] = rest.cut_top(3.0).1.columns([445.0, 250.0], 6.0);
        let (techs, realm) = realm.cut_bottom(40.0);
        let (borders, rows) = realm.cut_top(66.0);
        self.head(canvas, head);
        self.narrow_realm(canvas, [borders, rows.inset(0.0, 3.0), techs]);
        self.adventures(canvas, trails, Track::ALL, 2);
    }

    /// The rows with a border on each side, and the prices in the corners.
    fn walled_realm(&self, canvas: &mut Canvas, area: Area) {
        let bands = area.rows([57.0, area.height - 122.0, 57.0], 4.0);
        let [[_, north, _], [west, rows, east], [_, south, _]] =
            bands.map(|band| band.columns([68.0, area.width - 144.0, 68.0], 4.0));
        let corner = (area.width - NORTH_AND_SOUTH_WIDTH) / 2.0 - 8.0;
        let [[north_west, north_east], _, [south_west, south_east]] =
            bands.map(|band| [band.cut_left(corner).0, band.cut_right(corner).0]);
        self.borders_around(canvas, [north, east, south, west]);
        self.production(canvas, rows.inset(5.0, 1.0), Building::ALL);
        canvas.print(|print| {
            print.panel(rows, 9.0).line(Colour::Ink, 1.8);
            let farm = legend(print, &t!("kingdom-legend-farm"), north_west);
            print.picture(pictures::of_building(Building::Farm), farm);
            let mine = legend(print, &t!("kingdom-legend-mine"), north_east);
            print.picture(pictures::of_building(Building::Mine), mine);
            let shield = legend(print, &t!("kingdom-legend-defend"), south_west);
            print.icon(Icon::SHIELD, shield.inset(3.0, 3.0)).fill(Colour::BlueWash);
            let ruin = legend(print, &t!("kingdom-legend-raid"), south_east);
            print.picture(pictures::RUIN, ruin);
        });
    }

    fn titled_adventures(&self, canvas: &mut Canvas, area: Area) {
        let (heading, trails) = area.cut_top(22.0);
        let title = heading.inset(0.0, 1.0);
        canvas.print(|print| print.heading(&t!("kingdom-adventures"), &t!("kingdom-legend-adventures"), title));
        self.adventures(canvas, trails, Track::ALL, 1);
        if let Some(notice) = &self.notice {
            canvas.tags().warning_line(notice, heading.cut_right(heading.width - 540.0).0);
        }
    }

    /// In the order of [`LAYOUTS`].
    fn region(&self, canvas: &mut Canvas, region: usize, page: Area) {
        let (foot, area) = page.cut_bottom(22.0);
        match region {
            0 => self.borders(canvas, area.inset(0.0, 2.0), 2),
            1 => self.production(canvas, area, &[Building::Farm]),
            2 => self.production(canvas, area, &[Building::Mine]),
            3 => {
                let [powers, prestige] = area.rows([3.0, 1.0], 3.0);
                self.techs(canvas, powers, 2, prestige);
                Self::reference_button(canvas, powers.in_grid(5, 2, 3, 2.5));
            }
            4 => self.adventures(canvas, area, &Track::ALL[..2], 2),
            _ => self.adventures(canvas, area, &Track::ALL[2..], 2),
        }
        self.foot(canvas, foot);
    }

    /// The prices, unless there is something to warn of.
    fn foot(&self, canvas: &mut Canvas, area: Area) {
        match &self.notice {
            Some(notice) => canvas.tags().warning_line(notice, area),
            None => canvas.tags().paragraph(&t!("kingdom-legend-prices"), area, Type::soft(10.0)),
        }
    }
}

/// Gives the place for its emblem.
fn legend(print: &mut Layer, words: &str, area: Area) -> Area {
    let (emblem, text) = area.inset(0.0, 3.0).cut_left(36.0);
    print.paragraph(words, text.cut_left(5.0).1, Type::soft(11.5).left());
    emblem
}
