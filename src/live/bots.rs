//! What the server plays at a table by itself.

use super::table::Table;
use crate::play::bots::Playable;
use crate::play::{BotMove, Command};
use crate::rules::{Concern, Move};

/// [`bots_ask`] for one game.
pub type LiveBots = fn(&Table) -> Option<Command>;

/// The bots' next move, or the table's if no person has a say in it.
pub fn bots_ask<G: Playable>(table: &Table) -> Option<Command> {
    let session = table.session();
    let game = session.referee().state::<G>().filter(|_| session.has_bots() && !table.in_lobby)?;
    let tap = |mv: G::Move| Command::Tap(vec![mv.to_string()]);
    let are_all_bots = session.bots().iter().all(Option::is_some);
    match (session.next_bot_move::<G>(), game.table_move()) {
        (Some(BotMove::Play(mv)), _) => Some(tap(mv)),
        (Some(BotMove::Roll), _) => Some(Command::Roll),
        (None, Some(mv)) => {
            let only_bots_decline =
                mv.concern() == Concern::DeclinesReactions && table.seats_with_a_choice().is_empty();
            (are_all_bots || only_bots_decline).then(|| tap(mv))
        }
        (None, None) => {
            (are_all_bots && session.awaited().is_some() && !session.uses_real_dice()).then_some(Command::Roll)
        }
    }
}
