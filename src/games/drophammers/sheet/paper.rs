//! The printed sheets: half a page for each player, and a page that they share.

use super::TableSheet;
use crate::drawing::{Area, Canvas, Layout, Sheet, Size};
use crate::games::drophammers::rules::Stat;

pub struct PlayerPage(pub TableSheet);

pub struct SharedPage(pub TableSheet);

impl PlayerPage {
    pub const SIZE: Size = Size::new(718.0, 446.0);
}

impl SharedPage {
    pub const SIZE: Size = Size::new(718.0, 660.0);
}

impl Sheet for PlayerPage {
    fn draw(&self, _: Layout, page: Area, canvas: &mut Canvas) {
        let Self(sheet) = self;
        let [numbers, chart] = page.inset(14.0, 14.0).columns([1.0, 1.15], 16.0);
        let [name, hammer, hp, xp, others, power] = numbers.rows([30.0, 34.0, 130.0, 84.0, 66.0, 44.0], 6.0);
        canvas.ground(|ground| ground.sheet_of_paper(page));
        sheet.name(canvas, name.centred(name.width, 24.0));
        sheet.hammer(canvas, hammer);
        sheet.stat(canvas, Stat::Hp, hp);
        sheet.stat(canvas, Stat::Xp, xp);
        for (stat, place) in
            [Stat::MaxHp, Stat::Level, Stat::Dice, Stat::Poison].into_iter().zip(others.columns([1.0; 4], 6.0))
        {
            sheet.stat(canvas, stat, place);
        }
        sheet.power(canvas, power);
        sheet.large_own_chart(canvas, chart.inset(0.0, 44.0));
    }
}

impl Sheet for SharedPage {
    fn draw(&self, _: Layout, page: Area, canvas: &mut Canvas) {
        let Self(sheet) = self;
        let ([chart, boxes], count) = (page.inset(14.0, 12.0).rows([410.0, 216.0], 10.0), sheet.box_count());
        canvas.ground(|ground| ground.sheet_of_paper(page));
        sheet.large_tribe_chart(canvas, chart);
        sheet.boxes(canvas, boxes, if count > 25 { 10 } else { 5 }, count);
    }
}
