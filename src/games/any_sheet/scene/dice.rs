//! The dice in the dock, and what the main button does with them.

use std::sync::Arc;

use super::questions::Question;
use crate::drawing::Icon;
use crate::games::any_sheet::rules::{Action, Cup, Die, FreeMove, FreePlay, Rolling};
use crate::games::any_sheet::words::faces;
use crate::msg;
use crate::rules::{Game, Keyword, Seat};
use crate::scene::dice::tumbling;
use crate::scene::widgets::{bare_button, icon_button};
use crate::scene::{Block, Intent, Scene, Situation, Step};
use crate::words::sentences;

pub(super) fn add_to(scene: &mut Scene, game: &FreePlay, now: &Situation) {
    if game.design.dice.is_empty() {
        return;
    }
    // A phone that waits for its turn shows the dice that are being played.
    let is_waiting = now.table().is_some() && game.awaited_seats().is_some_and(|seats| !seats.contains(&now.seat()));
    let shown = game.thrower().filter(|_| is_waiting && game.cup(now.seat()).is_spent()).unwrap_or(now.seat());
    let may_hold = game.design.rolling == Rolling::Each && !now.session.uses_real_dice() && !now.is_over();
    scene.dice = vec![tray(game, shown, may_hold && now.is_played_here(shown), now.session.rolls().len())];
    if now.session.uses_real_dice() {
        (scene.leaves_roll_aside, scene.step.label) = (true, msg!("any-sheet-enter-roll"));
        scene.step_asks = Some(Arc::new(Question::RealDice));
    } else if may_hold {
        offer_throws(scene, game, now);
    } else if game.design.rolling == Rolling::Together && !friends_yet_to_mark(game, now).is_empty() {
        (scene.leaves_roll_aside, scene.step.label) = (true, msg!("roll"));
        scene.step_asks = Some(Arc::new(Question::EarlyRoll { round: game.round() }));
    }
}

/// Those on other phones, who would lose the roll that is on show.
pub(super) fn friends_yet_to_mark(game: &FreePlay, now: &Situation) -> Vec<Seat> {
    Vec::from_iter(game.awaited_seats().into_iter().flatten().filter(|seat| !now.is_played_here(*seat)))
}

/// The main button has the likelier of a new turn and another throw, and a small button the other.
fn offer_throws(scene: &mut Scene, game: &FreePlay, now: &Situation) {
    let (seat, cup, seats) = (now.seat(), game.cup(now.seat()), scene.tabs.len());
    let is_passed_on = game.thrower() == Some(seat) && cup.has_marked;
    let next = seat.clockwise(seats).skip(is_passed_on.into()).find(|next| now.is_played_here(*next)).unwrap_or(seat);
    let label = if next == seat { msg!("roll") } else { msg!("any-sheet-roll-for-next") };
    let new_turn = Step::new(label, &FreeMove::Of(next, Action::Throw), true);
    let again = FreeMove::Of(seat, Action::Rethrow);
    let again = Step::new(msg!("any-sheet-roll-again"), &again, cup.held.len() < cup.sides.len());
    if cup.is_spent() {
        scene.step = new_turn;
        return;
    }
    let afresh = icon_button(Icon::DICE, msg!("any-sheet-new-turn"), [Intent::play(new_turn.moves)]);
    scene.hand.extend(now.is_played_here(seat).then_some(afresh));
    scene.prompt = sentences([msg!("any-sheet-throw-number", number = cup.throws), scene.prompt.clone()]);
    scene.step = again;
}

/// `rolls` counts those of the whole game.
fn tray(game: &FreePlay, seat: Seat, may_hold: bool, rolls: usize) -> Block {
    let cup @ Cup { sides, .. } = game.cup(seat);
    let held = if cup.has_marked { &[][..] } else { &cup.held };
    let die = |(index, die): (usize, &Die)| {
        let (side, is_held) = (sides.get(index).copied(), held.contains(&index));
        let block = die_block(die, side);
        let Some(side) = side.filter(|_| game.design.rolling == Rolling::Each) else { return block };
        let others = held.iter().copied().filter(|other| *other != index);
        let hold = Action::Hold(others.chain((!is_held).then_some(index)).collect());
        let name =
            msg!("any-sheet-hold", face = die.face(side), colour = msg!("any-sheet-colour", colour = die.colour));
        let button = bare_button("cup-die", may_hold.then(|| Intent::play([FreeMove::Of(seat, hold)])));
        button.named(name).state("aria-pressed", is_held).flag("disabled", !may_hold).holding([block])
    };
    let label = match sides.is_empty() {
        true => msg!("no-roll-yet"),
        false => msg!("dice-on-show", faces = faces(&game.design, sides)),
    };
    let sum = Some(numbers(game, cup)).filter(|numbers| numbers.len() > 1).map(|numbers| numbers.iter().sum::<i32>());
    let tray = Block::group("cup", game.design.dice.iter().enumerate().map(die)).role("group").named(label);
    let tray = tray.class(tumbling(rolls)).class_if(sides.is_empty(), "unrolled");
    tray.holding([Block::text("span", "sum", sum.map(|sum| sum.to_string()).unwrap_or_default())])
        .with("style", format!("--dice:{}", game.design.dice.len()))
}

/// The faces that are numbers.
pub(super) fn numbers(game: &FreePlay, cup: &Cup) -> Vec<i32> {
    game.design.dice.iter().zip(&cup.sides).filter_map(|(die, side)| die.face(*side).parse().ok()).collect()
}

/// With no side, it is yet to be rolled.
pub fn die_block(die: &Die, side: Option<u8>) -> Block {
    let face = side.map(|side| die.face(side)).unwrap_or_default();
    let block = Block::new("span", "own-die").class(die.colour.word());
    match side.filter(|_| die.has_pips()) {
        Some(pips) => block.holding([Block::die(pips)]),
        None => {
            block.with("style", format!("--letters:{}", face.chars().count())).holding([Block::text("bdi", "", face)])
        }
    }
}
