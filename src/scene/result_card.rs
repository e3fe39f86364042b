//! A finished game as one picture to share: the leading sheet, beside the cover and the scores.

use std::cmp::Reverse;

use super::game_view::Views;
use super::situation::{Situation, Standpoint};
use super::summary::Summary;
use super::view::View;
use crate::drawing::{Area, Canvas, Colour, Layer, Layout, Picture, Size, Type};
use crate::play::{Placing, Session};
use crate::rules::Seat;
use crate::saves::Library;
use crate::saves::shared_dice::Outcome;

const SHEET: Size = Size::new(400.0, 520.0);
const MARGIN: f32 = 16.0;
const COLUMN: f32 = 330.0;
/// The sheet lies at the origin.
pub const CARD: Area = Area::new(-MARGIN, -MARGIN, SHEET.width + COLUMN + 3.0 * MARGIN, SHEET.height + 2.0 * MARGIN);

/// `None` if the views are another game's.
pub fn draw(session: &Session, views: &Views, library: &Library, cover: Picture, foot: &str) -> Option<Layer> {
    let worths = session.worths();
    let leader = Seat::all(worths.len()).min_by_key(|seat| Reverse(worths[seat.index()]))?;
    let (mut view, standpoint) = (View::default(), Standpoint::Review { is_trying: false });
    view.turn_to(leader);
    let now = Situation { session, view: &view, standpoint: &standpoint, allows: &|_| false, library };
    let scene = (views.scene)(&now)?;
    let outcome = Outcome::of(session, &scene.breakdown, |_| None, library);

    let mut card = Layer::default();
    card.panel(CARD, 0.0).fill(Colour::GoldWash);
    if let Some(sheet) = &scene.sheet {
        card.0.extend(Canvas::still(&*sheet.drawing, Layout::Upright, SHEET).flattened().in_pen_of(leader).0);
    }
    let column = Area::new(SHEET.width + MARGIN, 0.0, COLUMN, SHEET.height);
    let (picture, words) = column.cut_top(150.0);
    card.panel(column, 0.0).fill(Colour::Paper);
    card.picture(cover, picture);
    card.panel(picture, 0.0).line(Colour::Ink, 1.6);
    card.panel(column, 0.0).line(Colour::Ink, 1.6);

    let (last_line, words) = words.inset(12.0, 8.0).cut_bottom(18.0);
    let (game, words) = words.cut_top(28.0);
    let (headline, rows) = words.cut_top(116.0);
    card.text(&session.header().edition().title, game, Type::display(26.0).coloured(Colour::Accent));
    head(&mut card, &outcome.title, &Summary::of(&now, &scene, &outcome), headline);
    let rows = rows.cut_top(rows.height.min(outcome.rows.len() as f32 * 60.0)).0;
    for (index, row) in outcome.rows.iter().enumerate() {
        score_row(&mut card, &row.placing, rows.row(index, outcome.rows.len(), 0.0));
    }
    card.text(foot, last_line, Type::soft(12.0));
    Some(card)
}

fn head(card: &mut Layer, headline: &str, summary: &Summary, area: Area) {
    let (why, above) = area.cut_bottom(34.0);
    let (emblem, words) = above.cut_left(96.0);
    let (title, words) = words.cut_left(6.0).1.cut_bottom(if summary.title.is_some() { 22.0 } else { 0.0 });
    card.picture(summary.mood.picture(), emblem);
    card.whole_text(headline, words, Type::display(24.0).left());
    if let Some(words) = &summary.title {
        card.text(words, title, Type::bold(15.0).coloured(Colour::Accent).left());
    }
    card.paragraph(&summary.why, why, Type::soft(13.0));
}

fn score_row(card: &mut Layer, Placing { seat, name, total, .. }: &Placing, area: Area) {
    let (style, (number, words)) = (Type::hand(area.height * 0.6).coloured(Colour::PenOf(*seat)), area.cut_right(78.0));
    card.rule((area.x, area.y), (area.right(), area.y));
    card.whole_text(name, words, style.left());
    card.text(&total.to_string(), number, style.right());
}
