//! What a tap on the page does.

use super::Pen;
use crate::drawing::Icon;
use crate::games::any_sheet::rules::{Design, Mark, Sign, Writing};
use crate::msg;
use crate::rules::{Keyword, keywords};
use crate::scene::widgets::icon_button;
use crate::scene::{Block, Intent};
use crate::words::Message;

keywords! {
    Tool {
        Cross = "cross", Ring = "ring", Fill = "fill", Number = "number", Text = "text", Line = "line", Pen = "pen",
        Eraser = "eraser",
    }
}

const ICONS: [Icon; 8] = [
    Icon::PEN_CROSS,
    Icon::PEN_RING,
    Icon::new("tool-fill"),
    Icon::new("tool-number"),
    Icon::new("tool-text"),
    Icon::new("tool-line"),
    Icon::PENCIL,
    Icon::new("tool-eraser"),
];

impl Tool {
    /// Numbers, on a sheet whose spaces mostly score nothing else.
    pub(super) fn usual_for(design: &Design) -> Self {
        let scoring = design.spaces().filter(|space| space.scoring.is_some_and(|scoring| scoring.worth == 0)).count();
        if 2 * scoring > design.spaces().count() { Self::Number } else { Self::Cross }
    }

    pub(super) fn of_mark(mark: &Mark) -> Self {
        match mark {
            Mark::Sign(_, sign) => Self::all().find(|tool| tool.sign() == Some(*sign)).unwrap_or(Self::Cross),
            Mark::Writing(_, Writing::Number(_)) => Self::Number,
            Mark::Writing(_, Writing::Text(_)) => Self::Text,
            Mark::Line(..) => Self::Line,
            Mark::Stroke { .. } => Self::Pen,
        }
    }

    pub(super) fn sign(self) -> Option<Sign> {
        Sign::from_word(self.word())
    }

    pub(super) fn prompt(self, has_anchor: bool) -> Message {
        if has_anchor { msg!("any-sheet-tap-other-end") } else { msg!("any-sheet-tool-prompt", tool = self) }
    }
}

pub(super) fn bar(in_hand: Tool) -> Block {
    let button = |(tool, icon): (Tool, Icon)| {
        let take = Intent::show(Pen { tool: Some(tool), anchor: None });
        icon_button(icon, msg!("any-sheet-tool", tool), [take]).state("aria-pressed", tool == in_hand)
    };
    Block::group("tools", Tool::all().zip(ICONS).map(button)).roving(msg!("any-sheet-tools"))
}
