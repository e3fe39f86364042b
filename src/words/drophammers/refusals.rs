use super::names::{ability_name, foe_name};
use super::prompts::awaiting;
use crate::rules::drophammers::{Journey, LONGEST_HAMMER_NAME, MOST_DICE, Refusal};
use crate::words::{counted, player_name};

pub fn refusal(journey: &Journey, why: Refusal, names: &[String]) -> String {
    let (name, foe) = (|seat| player_name(names, seat), |foe| foe_name(journey, foe));
    match why {
        Refusal::GameOver => "The quest is over.".into(),
        Refusal::NoSuchSeat(seat) => format!("There is no seat {seat} in this game."),
        Refusal::NotNow => format!("Not now: the game is waiting for {}.", awaiting(journey, names)),
        Refusal::DiceCount(count) => format!("This roll has {}.", counted(count as u32, "die", "dice")),
        Refusal::NotYourTurn(turn) => format!("It is {}'s turn.", name(turn)),
        Refusal::NameTooLong => format!("A hammer's name can have {LONGEST_HAMMER_NAME} characters."),
        Refusal::NotInHand => "You do not hold those dice.".into(),
        Refusal::TooLow { needs, has } => format!("That needs {needs} or more; your dice make {has}."),
        Refusal::NoSuchMonster(id) => format!("This fight has no monster {id}."),
        Refusal::MonsterDead(id) => format!("{} is already slain.", foe(id)),
        Refusal::NoMonsters => "No monster is left.".into(),
        Refusal::SquareTaken => "That square is already taken.".into(),
        Refusal::Locked(ability) => format!("{} works from the round after its line is filled.", ability_name(ability)),
        Refusal::AlreadyUsed(ability, user) => {
            format!("{} has already used {} this round.", name(user), ability_name(ability))
        }
        Refusal::DieCannotChange => {
            "That die cannot be changed: it is the solo Lead Die, or has been changed already.".into()
        }
        Refusal::AlreadySix => "That die is already a 6.".into(),
        Refusal::NeedsXp { seat, needs } => {
            format!("{} needs {needs} XP for that, and has {}.", name(seat), journey.dwarf(seat).sheet.xp)
        }
        Refusal::AlreadyAbsorbed => "A dwarf absorbs only one power in a game.".into(),
        Refusal::NoPower(id) => format!("{} has no power to absorb.", foe(id)),
        Refusal::WouldNotKill(id) => format!("Absorb Power must be the killing stroke, and {} would survive.", foe(id)),
        Refusal::IsDead(seat) => format!("{} is dead.", name(seat)),
        Refusal::IsAlive(seat) => format!("{} is alive.", name(seat)),
        Refusal::NothingToHeal(seat) => format!("{} has no damage that can be healed now.", name(seat)),
        Refusal::NotPowered(ability) => format!("You have not powered {} this round.", ability_name(ability)),
        Refusal::NoDamageToStop(id) => format!("The attack of {} does no damage.", foe(id)),
        Refusal::NoSuchMonsterDie(id, face) => format!("{} has no die showing {face}.", foe(id)),
        Refusal::NoLevelOwed => "You have no level to choose.".into(),
        Refusal::MostDice => format!("A dwarf has {MOST_DICE} dice at most."),
    }
}
