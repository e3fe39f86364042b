//! The goods in hand and the score, in the dock.

use crate::drawing::Icon;
use crate::games::kingdom::rules::{Good, Sheet};
use crate::games::kingdom::sheet::icons;
use crate::games::kingdom::words::goods;
use crate::msg;
use crate::rules::Keyword;
use crate::scene::widgets::{bare_button, chip};
use crate::scene::{Block, Intent};

/// A good for which `spend` gives an intent is a button.
pub fn hand(marks: &Sheet, spend: impl Fn(Good) -> Option<Intent>) -> Vec<Block> {
    let in_hand = |good: Good| {
        let count = marks.in_hand(good);
        let (goods, figures) = (goods(good, count), [Block::icon(icons::of_good(good)), Block::text("b", "", count)]);
        match spend(good) {
            Some(intent) => {
                let button = bare_button("chip", [intent]).repeating().named(msg!("kingdom-spend-one", goods));
                button.holding(figures).holding([Block::text("small", "", msg!("kingdom-spend"))])
            }
            None => {
                let label = msg!("kingdom-in-hand", goods);
                Block::new("span", "chip").role("img").named(label.clone()).with("title", label).holding(figures)
            }
        }
        .class(good.word())
    };
    Good::all().map(in_hand).chain([chip(Icon::STAR, msg!("score"), marks.score())]).collect()
}
