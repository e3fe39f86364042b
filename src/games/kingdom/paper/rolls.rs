//! The dice of a table code, so that players on paper can join those on phones.

use crate::drawing::{Area, Colour, Icon, Layer, Type};
use crate::games::kingdom::GAME;
use crate::games::kingdom::rules::{Border, HouseRules, PROFILE};
use crate::paper::{BODY, Page};
use crate::play::{TableCode, dice};
use crate::rules::Keyword;
use crate::words::Message;
use crate::{msg, t};

const COLUMNS: usize = 3;
/// A border falls by the 17th attack, and two rolls in three attack. Under one game in a billion outlasts 60 rounds.
const ROWS: usize = 20;

pub fn page(code: &str) -> Result<Page, Message> {
    let code = TableCode::read(&GAME, code).map_err(|error| error.message())?;
    let mut page = Page::new(&msg!("kingdom-rolls-page"));
    let room = page.flow(BODY, |flow| {
        let title = flow.take(38.0);
        flow.layer.title(Icon::DICE, &t!("kingdom-rolls-title", code = code.to_string()), title);
        flow.paragraph(&t!("kingdom-rolls-note"), Type::plain(12.0).left());
        for rule in code.house_rules(&PROFILE) {
            let effect = match rule {
                HouseRules::DISTINCT_ACTIONS => msg!("kingdom-distinct-actions-effect"),
                _ => msg!("kingdom-free-x-gates-effect"),
            };
            flow.paragraph(&t!("kingdom-rolls-house-rule", effect), Type::bold(12.0).left());
        }
        flow.take(10.0);
    });
    let seed = code.dice_seed();
    for index in 0..COLUMNS * ROWS {
        let place = room.column(index / ROWS, COLUMNS, 22.0).row(index % ROWS, ROWS, 0.0);
        let pips = [0, 1].map(|die| dice::face(&seed, 2 * index + die).pips());
        draw_roll(&mut page.layer, index + 1, pips, place);
    }
    Ok(page)
}

fn draw_roll(layer: &mut Layer, round: usize, pips: [u8; 2], area: Area) {
    let [number, first, second, words] = area.inset(0.0, 4.0).columns([26.0, 36.0, 36.0, 110.0], 4.0);
    layer.rule((area.x, area.bottom()), (area.right(), area.bottom()));
    layer.text(&round.to_string(), number, Type::display(19.0).coloured(Colour::Accent));
    layer.die(pips[0], first);
    layer.die(pips[1], second);
    let sum = pips[0] + pips[1];
    let (attack, style) = match Border::all().find(|border| border.attacked_on().contains(&sum)) {
        Some(border) => (t!("kingdom-rolls-attack", sum, border), Type::bold(13.0)),
        None if sum == 7 => (t!("kingdom-rolls-any-border", sum), Type::bold(13.0)),
        None => (t!("kingdom-rolls-no-attack", sum), Type::soft(13.0)),
    };
    layer.text(&attack, words.cut_left(4.0).1, style.left());
}
