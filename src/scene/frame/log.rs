//! The log, latest first.

use crate::msg;
use crate::scene::block::{Block, pen_class};
use crate::scene::parts::{Dialog, Scene};
use crate::scene::situation::Situation;
use crate::words::{Arg, LogLine};

const MOST_LINES_SHOWN: usize = 2000;

pub fn log_lines(now: &Situation, scene: &Scene, most: usize) -> Block {
    let line = |(position, LogLine { seat, message }): (usize, &LogLine)| {
        let name = seat.filter(|_| scene.names_seats()).map_or(Arg::Keyword(""), Arg::Player);
        let line = Block::new("li", "").class(seat.map_or("of-table".to_owned(), pen_class)).known_as(position);
        line.holding([Block::text("bdi", "", name), Block::text("span", "", message.clone())])
    };
    let entries = now.session.log().iter().enumerate();
    let lines = entries.flat_map(|(position, entry)| entry.lines.iter().map(move |line| (position, line)));
    Block::new("ol", "log").holding(lines.rev().take(most).map(line))
}

pub fn full_log(now: &Situation, scene: &Scene) -> Dialog {
    let log = match log_lines(now, scene, MOST_LINES_SHOWN) {
        lines if lines.blocks().is_empty() => Block::text("p", "", msg!("log-empty")),
        lines => lines.with("tabindex", 0).named(msg!("log-order")),
    };
    Dialog::new(msg!("log"), [log])
}
