//! The dice on show in the dock.

use super::block::Block;
use super::intent::Intent;
use super::situation::Situation;
use super::view::WrongDie;
use super::widgets::bare_button;
use crate::msg;
use crate::play::RolledDie;
use crate::rules::Face;
use crate::words::and;

/// A roll can have dozens of dice. The dock shows the latest of them.
const MOST_SHOWN: usize = 8;

/// Each face, and where it can be corrected.
type Dice = Vec<(Face, Option<WrongDie>)>;

/// The latest roll with its sum, or the real dice tapped in so far, with blanks up to `count`.
pub fn last_roll(now: &Situation, count: usize) -> Block {
    let rolls = Some(now.session.rolls().len()).filter(|rolls| *rolls > 0 && now.view.entered.is_empty());
    let dice = if rolls.is_some() { last_rolled(now) } else { entered(now) };
    let faces = || dice.iter().map(|(face, _)| *face);
    let label = if dice.is_empty() { msg!("no-roll-yet") } else { msg!("dice-on-show", faces = and(faces())) };
    let sum = rolls.map(|_| faces().map(|face| u32::from(face.pips())).sum::<u32>().to_string());
    let roll = Block::group("roll", row(now, &dice, count.saturating_sub(dice.len())));
    let roll = roll.holding([Block::text("span", "sum", sum.unwrap_or_default())]).named(label);
    let roll = roll.role(if dice.iter().any(|(_, die)| die.is_some()) { "group" } else { "img" });
    rolls.map(tumbling).into_iter().fold(roll, Block::class)
}

/// The class that makes dice tumble whenever this number goes up by one. It is one animation under two names.
pub fn tumbling(number: usize) -> &'static str {
    if number.is_multiple_of(2) { "even" } else { "odd" }
}

/// While `count` dice are due: their blanks and the real dice tapped in so far. Until the first of those, a real roll
/// that has just been entered stays beside them, to be checked.
pub fn dice_due(now: &Situation, count: usize) -> Vec<Block> {
    let has_just_rolled = now.session.log().iter().rfind(|entry| entry.is_step()).is_some_and(|step| step.is_chance());
    let entered = entered(now);
    let is_checking = has_just_rolled && entered.is_empty() && now.real_dice_due().is_some();
    let earlier = if is_checking { last_rolled(now) } else { Vec::new() };
    let room = MOST_SHOWN.saturating_sub(earlier.len() + entered.len()).max(1);
    let rows = [
        Block::new("span", "dice-earlier").holding(row(now, &earlier, 0)),
        Block::new("span", "dice-due").holding(row(now, &entered, count.saturating_sub(entered.len()).min(room))),
    ];
    rows.into_iter().filter(|_| count > 0).collect()
}

/// A real die that a tap chooses for correcting, or leaves as it is again.
pub fn correctable(now: &Situation, pips: u8, die: WrongDie) -> Block {
    let is_chosen = now.view.correcting == Some(die);
    let button = bare_button("real-die", [Intent::Correct((!is_chosen).then_some(die))]);
    button.named(msg!("correct-die", face = pips)).state("aria-pressed", is_chosen).holding([Block::die(pips)])
}

fn row(now: &Situation, dice: &Dice, blanks: usize) -> Vec<Block> {
    let die = |&(face, die): &(Face, Option<WrongDie>)| {
        die.map_or_else(|| Block::die(face.pips()), |die| correctable(now, face.pips(), die))
    };
    dice[dice.len().saturating_sub(MOST_SHOWN)..].iter().map(die).chain((0..blanks).map(|_| Block::die(0))).collect()
}

fn entered(now: &Situation) -> Dice {
    now.view.entered.iter().enumerate().map(|(index, face)| (*face, Some(WrongDie::Entered(index)))).collect()
}

fn last_rolled(now: &Situation) -> Dice {
    let log = now.session.log();
    let Some(roll) = log.iter().rposition(|entry| entry.is_chance()) else { return Vec::new() };
    let may_correct = now.may_correct(roll);
    let die = |(index, face)| (face, may_correct.then_some(WrongDie::Rolled(RolledDie { roll, index })));
    log[roll].faces().into_iter().enumerate().map(die).collect()
}
