//! Why a move is refused.

use super::names::foe_name;
use super::prompts::dice_due;
use crate::games::drophammers::rules::{Journey, LONGEST_HAMMER_NAME, MOST_DICE, Phase, Refusal};
use crate::msg;
use crate::words::Message;

pub fn refusal(journey: &Journey, why: Refusal) -> Message {
    let foe = |id| foe_name(journey, id);
    match why {
        Refusal::GameOver => msg!("drophammers-quest-is-over"),
        Refusal::NoSuchSeat(seat) => msg!("no-such-seat", seat = seat.index() + 1),
        Refusal::NotNow => not_now(journey),
        Refusal::DiceCount(count) => msg!("drophammers-wrong-dice-count", count),
        Refusal::NotYourTurn(player) => msg!("drophammers-turn-of", player),
        Refusal::NameTooLong => msg!("drophammers-name-too-long", longest = LONGEST_HAMMER_NAME),
        Refusal::NotInHand => msg!("drophammers-not-in-hand"),
        Refusal::TooLow { needs, has } => msg!("drophammers-too-low", needs, has),
        Refusal::NoSuchMonster(id) => msg!("drophammers-no-such-monster", number = id.0 + 1),
        Refusal::MonsterDead(id) => msg!("drophammers-monster-dead", foe = foe(id)),
        Refusal::NoMonsters => msg!("drophammers-no-monsters"),
        Refusal::SquareTaken => msg!("drophammers-square-taken"),
        Refusal::Locked(ability) => msg!("drophammers-locked", ability),
        Refusal::AlreadyUsed(ability, player) => msg!("drophammers-already-used", player, ability),
        Refusal::DieCannotChange => msg!("drophammers-die-cannot-change"),
        Refusal::AlreadySix => msg!("drophammers-already-six"),
        Refusal::NeedsXp { seat, needs } => {
            msg!("drophammers-needs-xp", player = seat, needs, has = journey.dwarf(seat).sheet.xp)
        }
        Refusal::AlreadyAbsorbed => msg!("drophammers-already-absorbed"),
        Refusal::NoPower(id) => msg!("drophammers-no-power", foe = foe(id)),
        Refusal::WouldNotKill(id) => msg!("drophammers-would-not-kill", foe = foe(id)),
        Refusal::IsDead(player) => msg!("drophammers-is-dead", player),
        Refusal::IsAlive(player) => msg!("drophammers-is-alive", player),
        Refusal::NothingToHeal(player) => msg!("drophammers-nothing-to-heal", player),
        Refusal::NotPowered(ability) => msg!("drophammers-not-powered", ability),
        Refusal::NoDamageToStop(id) => msg!("drophammers-no-damage-to-stop", foe = foe(id)),
        Refusal::NoSuchMonsterDie(id, face) => msg!("drophammers-no-such-monster-die", foe = foe(id), face),
        Refusal::NoLevelOwed => msg!("drophammers-no-level-owed"),
        Refusal::MostDice => msg!("drophammers-most-dice", most = MOST_DICE),
    }
}

fn not_now(journey: &Journey) -> Message {
    match journey.phase() {
        Phase::ChoosingLead => msg!("drophammers-awaits-lead"),
        Phase::Travelling | Phase::Over(_) => msg!("drophammers-awaits-march"),
        Phase::Rolling(due) => msg!("drophammers-awaits-roll", dice = dice_due(journey, due)),
        Phase::Placing(player) => msg!("drophammers-awaits-placing", player),
        Phase::Reacting => msg!("drophammers-awaits-reactions"),
        Phase::Levelling => msg!("drophammers-awaits-level"),
    }
}
