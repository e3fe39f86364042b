use super::names::{die_name, figure_name};
use crate::rules::monster_lands::{Fault, Refusal};
use crate::rules::pencil::Cell;
use crate::words::{NamedCell, capitalized, counted, player_name};

pub fn fault(fault: &Fault) -> String {
    match fault {
        Fault::OutOfRange(figure) => {
            format!("{} should be from {} to {}.", figure_name(*figure), figure.range().start(), figure.range().end())
        }
        Fault::CaptureNotBelowKill => "The capture value must be below the kill value.".into(),
    }
}

pub fn refusal(why: &Refusal, names: &[String]) -> String {
    match why {
        Refusal::GameOver => "The game is over. Only adjustments can still be made.".into(),
        Refusal::NoSuchSeat(seat) => format!("There is no seat {seat} in this game."),
        Refusal::BadAdjustment(cell) => {
            let seat = if cell.is_shared() { "no seat" } else { "a seat" };
            format!("{} takes {seat} and a number from 0 to {}.", capitalized(cell.name()), cell.most())
        }
        Refusal::Figure(figure) => fault(figure),
        Refusal::NotAWeapon(ability) => format!("{ability} is not a heavy weapon."),
        Refusal::NotInBag(ability) => format!("{ability} is not in the bag."),
        Refusal::NoDrawDue => "No weapon is due to be drawn.".into(),
        Refusal::NothingOnOffer => "No weapon is on offer at the Lodge.".into(),
        Refusal::NumbersUnknown(ability) => format!("Enter the numbers on the {ability} tile first."),
        Refusal::CannotAfford { price, gold } => format!("That costs {price} gold; you have {gold}."),
        Refusal::StoreFull => "A clan stores only one weapon, so the stored one must be replaced.".into(),
        Refusal::StoreEmpty => "You have no weapon in store.".into(),
        Refusal::NoSuchPath => "You have no weapon on that Path.".into(),
        Refusal::NeedsFivePlayers => "The Second Gate and the Affinity Link are for five players only.".into(),
        Refusal::GateUsed => "You have used your Second Gate this round.".into(),
        Refusal::NoDiscountAtGate => "The Second Gate takes no Persuasion dice.".into(),
        Refusal::TwoFromAlchemist => "The Alchemist gives two things, so 0 to 2 of them are potions.".into(),
        Refusal::LinkUsed => "You have used your Affinity Link, so the mercenary must match the Land.".into(),
        Refusal::AffinityNotInGame(affinity) => format!("The {affinity} affinity is not in this game."),
        Refusal::NotAnAction(ability) => format!("{ability} is not an action by itself."),
        Refusal::HanabayIsOut => "Hanabay cannot sell a die while she is on a Path.".into(),
        Refusal::NotEnoughTrophies(held) => {
            format!("You have {} to give up.", counted(*held, "trophy point", "trophy points"))
        }
        Refusal::BattleUnderWay(seat) => format!("The battle of {} must be finished first.", player_name(names, *seat)),
        Refusal::NoBattle => "No battle is under way.".into(),
        Refusal::WeaponsStillOut(seat) => {
            format!("{} still has a weapon out: bring it home or discard it.", player_name(names, *seat))
        }
        Refusal::NotAtThisStage => "The battle is not at that stage.".into(),
        Refusal::DiceCount(count) => format!("This roll has {}.", counted(*count as u32, "die", "dice")),
        Refusal::CannotDefend => {
            "A weapon defends once in a battle, and only with a Defense value on the side that shows.".into()
        }
        Refusal::CannotFire => "You have no weapon that can still attack in this battle.".into(),
        Refusal::NoSuchDice(kind) => format!("You have no such {} dice.", die_name(*kind)),
        Refusal::NoReroll(kind) => format!("You have no reroll for {} dice.", die_name(*kind)),
        Refusal::NotReached(goal) => format!("Your total does not give a {goal}."),
    }
}
