//! What the expert says in a hint: the move, and what the rules say that it does.

use super::names::foe_name;
use crate::games::drophammers::rules::{
    Ability, BERZERK_BONUS, Filled, FoeId, Gain, HAMMER_DROP_BONUS, HP_PER_LEVEL, Journey, MIRROR_BLOCKS,
    REPULSE_BLOCKS, SeatMove, SheetCell, Square, Target,
};
use crate::msg;
use crate::rules::{Keyword, Seat};
use crate::words::{Arg, Message, NamedCell, and};

pub const TAKE_THE_HITS: Message = msg!("drophammers-hint-take-hits");

pub fn hint(journey: &Journey, player: Seat, mv: &SeatMove) -> Message {
    let (foe, damage) = (|id| foe_name(journey, id), |id: FoeId| journey.blow(id).landed);
    match *mv {
        SeatMove::Place(target, ref dice) => placement(journey, player, target, dice),
        SeatMove::Luck(pips) => msg!("drophammers-hint-luck", pips, raised = pips + 1),
        SeatMove::Boost(pips) => msg!("drophammers-hint-boost", pips),
        SeatMove::Retaliate(pips) => msg!("drophammers-hint-reroll", pips),
        SeatMove::RetaliateOn(id, face) => {
            msg!("drophammers-hint-reroll-monster", player, face, foe = foe(id), damage = damage(id))
        }
        SeatMove::Block(id) => msg!("drophammers-hint-block", foe = foe(id), damage = damage(id)),
        SeatMove::Reflect(id) => msg!("drophammers-hint-reflect", foe = foe(id), damage = damage(id)),
        SeatMove::Level(Gain::Die) => msg!("drophammers-hint-level-die"),
        SeatMove::Level(Gain::Hp) => msg!("drophammers-hint-level-hp", hp = HP_PER_LEVEL),
        SeatMove::Done | SeatMove::Lead | SeatMove::Name(_) | SeatMove::Dwarf(_) => msg!("drophammers-hint-done"),
    }
}

fn placement(journey: &Journey, seat: Seat, target: Target, dice: &[u8]) -> Message {
    let sum: u32 = dice.iter().copied().map(u32::from).sum();
    let (dice, foe) = (and(dice.iter().copied()), |id| foe_name(journey, id));
    let healed = |patient: Seat, most: u32| most.min(journey.dwarf(patient).sheet.wounds());
    match target {
        Target::Hit(id) => {
            let left = journey.fight().foes[id.0].hp.now.saturating_sub(sum);
            msg!("drophammers-hint-hit", dice, foe = foe(id), left)
        }
        Target::Fill(square) => filling(journey, seat, square, dice),
        Target::Aid => msg!("drophammers-hint-aid", dice, player = seat, amount = healed(seat, sum.div_ceil(2))),
        Target::Heal(player) => msg!("drophammers-hint-heal", dice, player, amount = healed(player, sum)),
        Target::Absorb(id) => match journey.monster(id).power {
            Some(power) => msg!("drophammers-hint-absorb", dice, foe = foe(id), power),
            None => msg!("drophammers-no-power", foe = foe(id)),
        },
        Target::Repulse => msg!("drophammers-hint-repulse", dice, most = REPULSE_BLOCKS),
        Target::Mirror => msg!("drophammers-hint-mirror", dice, most = MIRROR_BLOCKS),
        Target::Storm => msg!("drophammers-hint-storm", dice),
        Target::Berzerk => msg!("drophammers-hint-berzerk", dice, damage = sum + BERZERK_BONUS),
        Target::Drop => msg!("drophammers-hint-drop", dice, damage = sum + HAMMER_DROP_BONUS),
        Target::Strike(id) => msg!("drophammers-hint-strike", dice, foe = foe(id)),
        Target::Resurrect(player) => msg!("drophammers-hint-resurrect", dice, player),
    }
}

/// It names the ability that the square brings nearest.
fn filling(journey: &Journey, seat: Seat, square: Square, dice: Arg) -> Message {
    let taken: Filled = Square::all().filter(|other| *other == square || journey.is_taken(seat, *other)).collect();
    let lines = Ability::all().map(|ability| (ability, ability.line(&journey.quest().columns)));
    let missing = lines.filter(|(_, line)| line.has(square)).map(|(ability, line)| (taken.missing(line), ability));
    let square = SheetCell::Square(square).name();
    match missing.min() {
        Some((left, ability)) => msg!("drophammers-hint-fill", dice, square, ability, left),
        None => square,
    }
}
