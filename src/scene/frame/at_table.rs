//! What the dock says at a live table in place of the game's own prompt.

use crate::msg;
use crate::rules::{Chance, Seat};
use crate::scene::parts::Scene;
use crate::scene::situation::Situation;
use crate::words::Message;

/// `None` where the game's prompt is for this phone.
pub fn prompt(now: &Situation, scene: &Scene) -> Option<Message> {
    let (table, player) = (now.table().filter(|_| !now.is_over())?, now.seat());
    let is_due = |seat: Seat| scene.tabs.get(seat.index()).is_some_and(|tab| tab.is_due);
    let due = || Seat::all(scene.tabs.len()).filter(|seat| is_due(*seat));
    let is_roll_due = matches!(now.session.awaited(), Some(Chance::Dice(_) | Chance::Sided(_)));
    let waits_for_friends = !is_roll_due && due().next().is_some() && !due().any(|seat| now.is_played_here(seat));
    if table.is_cut_off && (waits_for_friends || table.awaits_dice || now.is_watching()) {
        return Some(msg!("live-waiting-for-network"));
    }
    // What is said over a friend's sheet is no order. Any player may roll, though.
    let is_friends = !now.is_played_here(player) && (!is_roll_due || now.is_watching());
    is_friends.then(|| msg!("friends-sheet", player, is_due = is_due(player) && !table.is_cut_off))
}
