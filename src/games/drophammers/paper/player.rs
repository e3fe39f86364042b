//! Each player's half of a page.

use super::{scenery, tracks, under_way};
use crate::drawing::{Area, Canvas, Colour, Icon, Layout, Sheet, Type};
use crate::games::drophammers::rules::{PROFILE, Stat};
use crate::games::drophammers::sheet::{TableSheet, icons, row_of_dice};
use crate::paper::{BODY, Page};
use crate::play::Session;
use crate::rules::Seat;
use crate::t;

struct PlayerSheet {
    table: TableSheet,
    has_lead_die: bool,
    hand: Vec<u8>,
}

pub fn pages(session: &Session, table: &TableSheet) -> Vec<Page> {
    let game = under_way(session);
    let page = |seats: &[Seat]| {
        let mut page = Page::of_sheets(session, seats);
        for (&seat, place) in seats.iter().zip(page.halves(BODY)) {
            let sheet = PlayerSheet {
                table: TableSheet { seat, ..table.clone() },
                has_lead_die: game.is_some_and(|game| game.lead() == seat),
                hand: game.map(|game| game.dwarf(seat).hand.pips()).unwrap_or_default(),
            };
            page.sheet(&sheet, seat, place);
        }
        page
    };
    Seat::all(table.marks.dwarves.len()).collect::<Vec<_>>().chunks(2).map(page).collect()
}

impl Sheet for PlayerSheet {
    fn draw(&self, _: Layout, page: Area, canvas: &mut Canvas) {
        let table = &self.table;
        let [numbers, right] = page.inset(16.0, 15.0).columns([1.0, 1.1], 16.0);
        let [head, hp, xp, others, power] = numbers.rows([68.0, 118.0, 156.0, 48.0, 34.0], 5.0);
        let [title, frieze, chart, foot] = right.rows([30.0, 44.0, 290.0, 62.0], 6.0);
        let (portrait, names) = head.cut_left(head.height + 8.0);
        let [name, hammer] = names.rows([1.0; 2], 0.0);
        canvas.print(|print| {
            scenery::frame(print, page);
            print.title(icons::HAMMER, PROFILE.title, title);
            scenery::frieze(print, table.marks.quest.as_deref(), frieze);
        });
        table.portrait(canvas, portrait.cut_left(head.height).0);
        table.name(canvas, name.centred(name.width, 24.0));
        table.hammer(canvas, hammer);
        let dwarf = (!table.names.is_empty()).then(|| table.dwarf());
        tracks::hp(canvas, dwarf, hp);
        tracks::xp(canvas, dwarf, xp);
        let small = [Stat::MaxHp, Stat::Level, Stat::Dice, Stat::Poison];
        for (stat, place) in small.into_iter().zip(others.columns([1.0; 4], 6.0)) {
            table.stat(canvas, stat, place);
        }
        table.power(canvas, power);
        table.large_own_chart(canvas, chart);
        self.foot(canvas, foot);
    }
}

impl PlayerSheet {
    /// A place for the Lead Die, and the score. In the middle of a round, the dice in hand take the score's place.
    fn foot(&self, canvas: &mut Canvas, area: Area) {
        let [(lead_label, lead), (score_label, score)] = area.columns([1.0, 3.0], 6.0).map(|place| {
            canvas.print(|print| _ = print.panel(place, 6.0).line(Colour::Ink, 1.1));
            place.inset(4.0, 3.0).cut_top(15.0)
        });
        let label = if self.hand.is_empty() { t!("drophammers-paper-score") } else { t!("drophammers-paper-hand") };
        canvas.print(|print| {
            print.text(&t!("drophammers-lead-die"), lead_label, Type::soft(11.5));
            print.text(&label, score_label, Type::soft(11.5));
            print.die(0, lead.inset(0.0, 1.0)).line(Colour::SoftInk, 0.7);
        });
        if self.has_lead_die {
            canvas.marks().pen(Icon::TICK, lead.inset(0.0, 5.0));
        }
        if !self.hand.is_empty() {
            row_of_dice(canvas.marks(), &self.hand, score.inset(2.0, 6.0), Colour::Pen);
        } else if !self.table.names.is_empty() {
            let total: i32 = self.table.dwarf().score().iter().sum();
            canvas.marks().text(&total.to_string(), score, Type::hand(24.0));
        }
    }
}
