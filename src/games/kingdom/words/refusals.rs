//! Why a move is not allowed.

use super::names::goods;
use crate::games::kingdom::rules::{Refusal, SeatMove};
use crate::msg;
use crate::words::Message;

pub fn refusal(why: Refusal) -> Message {
    match why {
        Refusal::GameOver => msg!("game-over"),
        Refusal::NoSuchSeat(seat) => msg!("no-such-seat", seat = seat.index() + 1),
        Refusal::AlreadyEnded => msg!("kingdom-already-ended"),
        Refusal::StillPlaying(player) => msg!("kingdom-still-playing", player),
        Refusal::MustStart => msg!("kingdom-must-start"),
        Refusal::MustPickBorder => msg!("kingdom-must-pick-border"),
        Refusal::MustLoseDie => msg!("kingdom-must-lose-die"),
        Refusal::MustPlaceOwed => msg!("kingdom-must-place"),
        Refusal::WaitingForRoll => msg!("kingdom-waiting-for-roll"),
        Refusal::AlreadyStarted => msg!("kingdom-already-started"),
        Refusal::NoAttackToPick => msg!("kingdom-no-attack-to-pick"),
        Refusal::NoRaid => msg!("kingdom-no-raid"),
        Refusal::AlreadyLost(row) => msg!("kingdom-already-lost", row),
        Refusal::NoActionsLeft => msg!("kingdom-no-actions-left"),
        Refusal::ActionRepeated => msg!("kingdom-action-repeated"),
        Refusal::NotRolled(row) => msg!("kingdom-not-rolled", row),
        Refusal::AlreadyBuilt(building, row) => msg!("kingdom-already-built", building, row),
        Refusal::NeedsTrade => msg!("kingdom-needs-trade"),
        Refusal::CannotAfford { mv, good, cost, in_hand } => cannot_afford(mv, goods(good, cost), in_hand),
        Refusal::AllBordersDefended => msg!("kingdom-all-defended"),
        Refusal::BorderDefended(border) => msg!("kingdom-border-defended", border),
        Refusal::AlreadyOwned(tech) => msg!("kingdom-already-owned", tech),
        Refusal::AdventureClosed(track) => msg!("kingdom-adventure-closed", track),
        Refusal::AdventureFull(track) => msg!("kingdom-adventure-full", track),
        Refusal::SumTooLow { sum, highest } => msg!("kingdom-sum-too-low", sum, highest),
        Refusal::NotAfterHire => msg!("kingdom-not-after-hire"),
        Refusal::NoLeap => msg!("kingdom-no-leap"),
        Refusal::AlreadyExtended => msg!("kingdom-already-extended"),
        Refusal::NotOwed(reward) => msg!("kingdom-not-owed", reward),
        Refusal::TrackFull(good, row) => msg!("kingdom-track-full", good, row),
    }
}

fn cannot_afford(mv: SeatMove, cost: Message, in_hand: u8) -> Message {
    match mv {
        SeatMove::Build(building, ..) => msg!("kingdom-cannot-afford-building", building, cost, in_hand),
        SeatMove::Defend => msg!("kingdom-cannot-afford-defenses", cost, in_hand),
        SeatMove::Research(_) => msg!("kingdom-cannot-afford-tech", cost, in_hand),
        SeatMove::Extend => msg!("kingdom-cannot-afford-x", cost, in_hand),
        _ => msg!("kingdom-cannot-afford-gate", cost, in_hand),
    }
}
