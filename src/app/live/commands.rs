//! Turning what the frame asks of a game into requests to its table.

use leptos::prelude::*;

use super::link::Link;
use crate::live::{Ask, Yes};
use crate::msg;
use crate::play::{Command, RolledDie};
use crate::rules::write_roll;
use crate::words::Message;

/// The taps that this phone has taken back, the latest last.
pub type Undone = RwSignal<Vec<Vec<String>>>;

pub fn send(link: Link, undone: Undone, command: Command) -> Result<(), Message> {
    let ask = |ask| link.ask(ask).map_err(|refusal| refusal.why);
    let new_play = |play| ask(play).inspect(|()| undone.maybe_update(|taps| !std::mem::take(taps).is_empty()));
    match command {
        Command::Play(notation) => new_play(Ask::Play(notation)),
        Command::Tap(moves) if moves.is_empty() => Ok(()),
        Command::Tap(moves) => new_play(Ask::Tap(moves)),
        Command::Roll => new_play(Ask::Roll(Yes)),
        Command::EnterDice(faces) => {
            let mut notation = String::new();
            write_roll(&mut notation, &faces).ok();
            new_play(Ask::Tap(vec![notation]))
        }
        Command::CorrectDie(RolledDie { roll, index }, face) => {
            ask(Ask::Correct { roll, die: index, face: face.pips() })
        }
        Command::Undo(_) => {
            let tap = link.outlook.read_untracked().next_undo.clone().map(|(_, moves)| moves);
            ask(Ask::Undo(Yes)).inspect(|()| undone.write().extend(tap.filter(|moves| !moves.is_empty())))
        }
        Command::Redo => undone.try_update(Vec::pop).flatten().map_or(Ok(()), |moves| ask(Ask::Tap(moves))),
        Command::UseRealDice(real) => ask(Ask::Dice { real }),
        Command::TakeHint if link.outlook.read_untracked().arrangement.assisted => Ok(()),
        Command::TakeHint => ask(Ask::Hint(Yes)),
        _ => Err(msg!("command-not-allowed")),
    }
}
