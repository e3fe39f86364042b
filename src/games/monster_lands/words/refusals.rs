//! Why a move or a figure is refused.

use crate::games::monster_lands::rules::{Fault, MOST_MERCENARIES, Refusal};
use crate::msg;
use crate::rules::pencil::Cell;
use crate::words::{Message, NamedCell};

pub fn fault(fault: &Fault) -> Message {
    match *fault {
        Fault::OutOfRange(figure) => {
            let (least, most) = figure.range().into_inner();
            msg!("monster-lands-out-of-range", figure, least, most)
        }
        Fault::CaptureNotBelowKill => msg!("monster-lands-capture-not-below-kill"),
    }
}

pub fn refusal(why: &Refusal) -> Message {
    match *why {
        Refusal::GameOver => msg!("monster-lands-only-adjustments"),
        Refusal::NoSuchSeat(seat) => msg!("no-such-seat", seat = seat.index() + 1),
        Refusal::BadAdjustment(cell) => {
            msg!("monster-lands-bad-adjustment", cell = cell.name(), shared = cell.is_shared(), most = cell.most())
        }
        Refusal::Figure(ref figure) => fault(figure),
        Refusal::NotAWeapon(ability) => msg!("monster-lands-not-a-weapon", ability),
        Refusal::NotInBag(ability) => msg!("monster-lands-not-in-bag", ability),
        Refusal::NoDrawDue => msg!("monster-lands-no-draw-due"),
        Refusal::NothingOnOffer => msg!("monster-lands-nothing-on-offer"),
        Refusal::NumbersUnknown(ability) => msg!("monster-lands-numbers-unknown", ability),
        Refusal::CannotAfford { price, gold } => msg!("monster-lands-cannot-afford", price, gold),
        Refusal::StoreFull => msg!("monster-lands-store-full"),
        Refusal::StoreEmpty => msg!("monster-lands-store-empty"),
        Refusal::NoSuchPath => msg!("monster-lands-no-such-path"),
        Refusal::NeedsFivePlayers => msg!("monster-lands-needs-five-players"),
        Refusal::GateUsed => msg!("monster-lands-gate-used"),
        Refusal::NoDiscountAtGate => msg!("monster-lands-no-discount-at-gate"),
        Refusal::TwoFromAlchemist => msg!("monster-lands-two-from-alchemist"),
        Refusal::LinkUsed => msg!("monster-lands-link-used"),
        Refusal::AffinityNotInGame(affinity) => msg!("monster-lands-affinity-not-in-game", affinity),
        Refusal::NotAnAction(ability) => msg!("monster-lands-not-an-action", ability),
        Refusal::HanabayIsOut => msg!("monster-lands-hanabay-is-out"),
        Refusal::NotEnoughTrophies(count) => msg!("monster-lands-not-enough-trophies", count),
        Refusal::BattleUnderWay(player) => msg!("monster-lands-battle-under-way", player),
        Refusal::NoBattle => msg!("monster-lands-no-battle"),
        Refusal::WeaponsStillOut(player) => msg!("monster-lands-weapons-still-out", player),
        Refusal::NotAtThisStage => msg!("monster-lands-not-at-this-stage"),
        Refusal::DiceCount(count) => msg!("monster-lands-dice-count", count),
        Refusal::CannotDefend => msg!("monster-lands-cannot-defend"),
        Refusal::CannotFire => msg!("monster-lands-cannot-fire"),
        Refusal::NoSuchDice(kind) => msg!("monster-lands-no-such-dice", kind),
        Refusal::NoReroll(kind) => msg!("monster-lands-no-reroll", kind),
        Refusal::NothingToCollect => msg!("monster-lands-nothing-to-collect"),
        Refusal::NoSuchMercenary => msg!("monster-lands-no-such-mercenary"),
        Refusal::RosterFull => msg!("monster-lands-roster-full", most = MOST_MERCENARIES),
        Refusal::NameTooLong(longest) => msg!("monster-lands-name-too-long", longest),
        Refusal::NotReached(goal) => msg!("monster-lands-not-reached", goal),
    }
}
