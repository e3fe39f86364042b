//! The round in which the game ended at a table with a code: the line that tells it, and the dialog that asks.

use crate::drawing::Icon;
use crate::msg;
use crate::play::{Command, EndPreview};
use crate::scene::block::Block;
use crate::scene::intent::Intent;
use crate::scene::parts::Dialog;
use crate::scene::situation::Situation;
use crate::scene::widgets::{Control, button, field};
use crate::words::{Arg, Message};

/// What the menu calls the dialog.
pub const LAST_ROUND_ENTRY: Message = msg!("ending-open");
const MOST_ROUNDS: u32 = 999;
const ROUND: &str = "round";

/// Over a sheet that came in a link, it says whose that is instead.
pub fn table_caption(now: &Situation) -> Option<Block> {
    let header = now.session.header();
    if let Some(whose) = header.sender() {
        return Some(Block::text("p", "table-caption received", whose));
    }
    let (code, last_round) = (header.table()?, header.last_round());
    let text = last_round.map_or(msg!("table-title", code), |round| msg!("table-last-round", code, round));
    Some(Block::text("p", "table-caption", text).class_if(last_round.is_some(), "last-round"))
}

pub fn last_round(now: &Situation) -> Dialog {
    let (session, named) = (now.session, now.session.header().last_round());
    let usual = named.unwrap_or(session.referee().round().max(1)).to_string();
    let text = now.view.typed_in_popup.get(ROUND).unwrap_or(&usual);
    let round = text.trim().parse().ok().filter(|round| (1..=MOST_ROUNDS).contains(round));
    let preview = round
        .ok_or(msg!("ending-range", most = MOST_ROUNDS))
        .and_then(|round| Ok((round, session.preview_end(round).map_err(|why| why.message())?)));
    let (outcome, confirm) = match preview {
        Ok((round, preview)) => {
            let end = (preview != EndPreview::Unchanged).then_some(Intent::Send(Command::EndInRound(round)));
            (describe(round, preview).into(), [Intent::Popup(None)].into_iter().chain(end).collect())
        }
        Err(_) => (Arg::from(""), Vec::new()),
    };
    let corrections = named.filter(|_| session.has_corrections()).map(|round| msg!("ending-corrections", round));
    let take_back = [Intent::Popup(None), Intent::Send(Command::TakeBackEnd)];
    let take_back = named.map(|_| button(Icon::UNDO, msg!("ending-take-back"), take_back));
    let actions = Block::group("actions even", [Block::text("button", "button primary", msg!("ending-confirm"))]);
    let form = Block::new("form", "setup")
        .holding([
            Block::text("p", "", msg!("ending-hint")),
            field(ROUND, msg!("ending-field"), Control::Number(1), text, preview.err()),
            Block::text("p", "aside", outcome).with("aria-live", "polite"),
        ])
        .holding(corrections.map(|text| Block::text("p", "notice refusal", text)))
        .holding([actions.holding(take_back)]);
    Dialog::new(msg!("ending-title"), [form.on_tap(confirm)])
}

fn describe(round: u32, preview: EndPreview) -> Message {
    match preview {
        EndPreview::Unchanged => msg!("ending-unchanged", round),
        EndPreview::GoesBack => msg!("ending-goes-back", round),
        EndPreview::StopsHere => msg!("ending-stops-here", round),
        EndPreview::PlaysOn => msg!("ending-plays-on", round),
        EndPreview::RoundsReturn { up_to } if up_to < round => msg!("ending-returns-and-plays-on", up_to, round),
        EndPreview::RoundsReturn { .. } => msg!("ending-returns", round),
    }
}
