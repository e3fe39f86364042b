//! Picking a number with one tap, and no keyboard.

use std::ops::RangeInclusive;

use crate::drawing::Icon;
use crate::games::monster_lands::rules::Figure;
use crate::games::monster_lands::sheet::icons;
use crate::msg;
use crate::scene::widgets::{bare_button, icon_button};
use crate::scene::{Block, Intent, Typed};
use crate::words::Message;

/// As `style/parts/monster_lands_details/strip.css` lays them out.
const CELLS_IN_A_ROW: i32 = 8;
const ARROWS: i32 = 2;
const TURNED_TO: &str = "strip-turned-to";

/// A range that does not fit is shown a stretch at a time.
pub struct Strip {
    pub label: Message,
    pub range: RangeInclusive<i32>,
    pub chosen: Option<i32>,
    /// Where the first stretch starts, unless the chosen number is elsewhere.
    pub from: i32,
    pub rows: i32,
    /// With a figure that counts dice, each number is a die, and tapping one takes all up to it.
    pub dice: Option<Figure>,
}

impl Strip {
    pub fn new(label: Message, range: RangeInclusive<i32>) -> Self {
        Self { label, range, chosen: None, from: 0, rows: 3, dice: None }
    }

    /// `turn` is what it takes to start the stretch at a number, which then comes back as `turned_to`.
    pub fn block(
        self,
        turned_to: Option<i32>,
        turn: &dyn Fn(i32) -> Intent,
        pick: &dyn Fn(i32) -> Vec<Intent>,
    ) -> Block {
        let Self { label, range, chosen, from, rows, dice } = self;
        let (least, most) = range.into_inner();
        let is_whole = most - least < rows * CELLS_IN_A_ROW;
        let shown = if is_whole { most - least + 1 } else { rows * CELLS_IN_A_ROW - ARROWS };
        let elsewhere = chosen.filter(|chosen| *chosen != 0 && !(from..from + shown).contains(chosen));
        let first = turned_to.or(elsewhere.map(|chosen| chosen - shown / 2)).unwrap_or(from);
        let first = first.clamp(least, most - shown + 1);

        let cell = |number: i32| {
            let is_die = dice.is_some() && number > 0;
            let cell = bare_button("", pick(number)).known_as(number).state("aria-pressed", chosen == Some(number));
            let cell = cell.class_if(is_die && Some(number) <= chosen, "taken");
            cell.holding(is_die.then(|| Block::icon(icons::BLANK_DIE))).holding([Block::text("b", "", signed(number))])
        };
        let arrow = |icon, label, by| (!is_whole).then(|| icon_button(icon, label, [turn(first + by)]).repeating());
        let strip = Block::group("strip", arrow(Icon::BACK, msg!("monster-lands-lower"), -shown))
            .holding((first..first + shown).map(cell))
            .holding(arrow(Icon::FORWARD, msg!("monster-lands-higher"), shown));
        let strip = dice.into_iter().fold(strip, |strip, kind| strip.class(format!("dice {kind}")));
        strip.role("group").known_as(label.clone()).named(label)
    }

    pub fn in_dialog(self, typed: &Typed, pick: &dyn Fn(i32) -> Vec<Intent>) -> Block {
        let turned_to = typed.get(TURNED_TO).and_then(|first| first.parse().ok());
        self.block(turned_to, &|first| Intent::type_in(TURNED_TO, first), pick)
    }
}

pub fn signed(number: i32) -> String {
    number.to_string().replace('-', "−")
}
