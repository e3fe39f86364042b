use super::names::{goods, tech_name};
use crate::rules::kingdom::{Refusal, Reward, SeatMove, Tech};
use crate::words::player_name;

pub fn refusal(why: Refusal, names: &[String]) -> String {
    match why {
        Refusal::GameOver => "The game is over.".into(),
        Refusal::NoSuchSeat(seat) => format!("There is no seat {seat} in this game."),
        Refusal::AlreadyEnded => "The end has already been called.".into(),
        Refusal::StillPlaying(seat) => format!("The roll has to wait for {}.", player_name(names, seat)),
        Refusal::MustStart => "Pick your starting farm first.".into(),
        Refusal::MustPickBorder => "On a 7, first pick the border that is attacked.".into(),
        Refusal::MustLoseDie => "You are being raided: first cross off a production die.".into(),
        Refusal::MustPlaceOwed => "First place what you are owed.".into(),
        Refusal::WaitingForRoll => "Your round is done. Wait for the next roll.".into(),
        Refusal::AlreadyStarted => "You already have your starting farm.".into(),
        Refusal::NoAttackToPick => "You pick a border only once, on a roll of 7.".into(),
        Refusal::NoRaid => "A die is crossed off only in a raid.".into(),
        Refusal::AlreadyLost(row) => format!("Die {row} is already crossed off."),
        Refusal::NoActionsLeft => "You have used both of this round's actions.".into(),
        Refusal::ActionRepeated => "By house rule, your two actions must differ.".into(),
        Refusal::NotRolled(row) => format!("Neither die shows {row}, so you cannot build in that row."),
        Refusal::AlreadyBuilt(building, row) => format!("Row {row} already has its {building}."),
        Refusal::NeedsTrade => "Paying for a building with gems needs Trade.".into(),
        Refusal::CannotAfford { mv, good, cost, in_hand } => {
            format!("{} {}; you have {in_hand}.", what_costs(mv), goods(good, cost))
        }
        Refusal::AllBordersDefended => "Every defense is already built.".into(),
        Refusal::BorderDefended(border) => format!("The {border} border has all five defenses."),
        Refusal::AlreadyOwned(Tech::Prestige) => "You have every step of prestige.".into(),
        Refusal::AlreadyOwned(tech) => format!("You already have {}.", tech_name(tech)),
        Refusal::AdventureClosed(track) => format!("Adventure {track} has come home and is closed."),
        Refusal::AdventureFull(track) => format!("Adventure {track} has no empty space."),
        Refusal::SumTooLow { sum, highest } => {
            format!("This adventure needs more than {highest}; the dice make {sum}.")
        }
        Refusal::NotAfterHire => "An X or a call home can only follow a hire on that adventure.".into(),
        Refusal::NoLeap => "The scouts have no gate to pay here.".into(),
        Refusal::AlreadyExtended => "You can buy only one X for each hire.".into(),
        Refusal::NotOwed(Reward::Tech) => "You are not owed a technology.".into(),
        Refusal::NotOwed(Reward::Food) => "You are not owed food.".into(),
        Refusal::NotOwed(reward) => format!("You are not owed a {reward}."),
        Refusal::TrackFull(good, row) => format!("The {good} track of row {row} is full."),
    }
}

fn what_costs(mv: SeatMove) -> String {
    match mv {
        SeatMove::Build(building, ..) => format!("A {building} costs"),
        SeatMove::Defend => "Defenses cost".into(),
        SeatMove::Research(_) => "Your next technology costs".into(),
        SeatMove::Extend => "That X costs".into(),
        _ => "The gate costs".into(),
    }
}
