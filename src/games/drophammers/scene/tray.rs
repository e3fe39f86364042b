//! The dock's dice: the hand to pick from, the roll that is due, and the choices that are not on a sheet.

use super::picked::Picked;
use super::taps;
use crate::drawing::Icon;
use crate::games::drophammers::rules::{Die, Gain, HP_PER_LEVEL, Journey, JourneyMove, Phase, SeatMove};
use crate::games::drophammers::sheet::icons;
use crate::msg;
use crate::rules::{Game, Keyword, Seat};
use crate::scene::dice::{correctable, dice_due, tumbling};
use crate::scene::widgets::{bare_button, icon_button};
use crate::scene::{Block, Intent, Situation, WrongDie, pen_class};
use crate::words::Arg;

/// A chain of bonus dice has no limit, but the page has.
const MOST_DICE_SHOWN: usize = 24;

/// `pick_up` is what it takes to hold other dice.
pub fn tray(game: &Journey, now: &Situation, picked: &Picked, pick_up: fn(Picked) -> Intent) -> Block {
    // Who may take the Lead Die, or what a level may give.
    let leads = game.party().map(|(seat, _)| (seat, SeatMove::Lead));
    let levels = Gain::all().map(|gain| (now.seat(), SeatMove::Level(gain)));
    let is_open = |(seat, mv): &(Seat, SeatMove)| taps::is_open(game, now, &JourneyMove::Seat(*seat, mv.clone()));
    let picks = leads.chain(levels).filter(|_| !now.is_review()).filter(is_open).map(pick);
    let due = if let Phase::Rolling(due) = game.phase() { game.dice_for(due) } else { 0 };
    let tray = Block::group("tray", picks).role("group").named(msg!("drophammers-dice-tray"));
    tray.holding(dice_due(now, due)).holding((due == 0).then(|| hand(game, now, picked, pick_up)))
}

fn pick((seat, mv): (Seat, SeatMove)) -> Block {
    let name = if let SeatMove::Level(gain) = mv { format!("level.{gain}") } else { format!("lead.{seat}") };
    let (icon, label) = match mv {
        SeatMove::Level(Gain::Die) => (Icon::DICE, msg!("drophammers-gain-die").into()),
        SeatMove::Level(Gain::Hp) => (icons::HEART, msg!("drophammers-gain-hp", hp = HP_PER_LEVEL).into()),
        _ => (Icon::DICE, Arg::Player(seat)),
    };
    let button = bare_button("cell offered pick", [Intent::play([JourneyMove::Seat(seat, mv)])]).class(pen_class(seat));
    button.known_as(&name).with("data-cell", name).holding([Block::icon(icon), Block::text("bdi", "", label)])
}

/// Only its dice give way when there are many, so that their sum and the buttons are always whole.
fn hand(game: &Journey, now: &Situation, picked: &Picked, pick_up: fn(Picked) -> Intent) -> Block {
    let seat = now.seat();
    let dice = &game.dwarf(seat).hand.dice;
    let dice = &dice[..dice.len().min(MOST_DICE_SHOWN)];
    let as_rolled: Vec<_> = (0..dice.len()).map(|position| as_rolled(now, dice, position)).collect();
    let is_correcting = now.view.correcting.is_some();
    let die = |(position, die): (usize, &Die)| match as_rolled[position].filter(|_| is_correcting) {
        Some(wrong) => correctable(now, die.pips, wrong),
        None => bare_button("cell hand-die", [pick_up(picked.toggled(position))])
            .class_if(picked.pickable() > 0 && picked.sum().is_none() && !is_correcting, "offered")
            .with("data-pips", die.pips)
            .named(msg!("drophammers-die-label", lead = die.is_fixed, pips = die.pips))
            .state("aria-pressed", picked.has(position))
            .holding([Block::die(die.pips)]),
    };
    let all = Block::text("button", "cell all-dice", msg!("drophammers-all-dice"));
    let all = all.flag("hidden", picked.pickable() <= 1).on_tap([pick_up(picked.all_toggled())]);
    let sum = Block::text("span", "sum", picked.sum().map(|sum| sum.to_string()).unwrap_or_default());

    // It starts on a die that is picked up, and a tap on another moves it there.
    let mut likeliest = (0..dice.len()).filter(|position| picked.has(*position)).chain(0..dice.len());
    let correct = likeliest.find_map(|position| as_rolled[position]).map(|wrong| {
        let intent = Intent::Correct((!is_correcting).then_some(wrong));
        icon_button(Icon::PENCIL, msg!("drophammers-correct-a-die"), [intent]).state("aria-pressed", is_correcting)
    });
    let roll = Block::new("span", "roll").class(tumbling(game.round() as usize + seat.index())).class(pen_class(seat));
    let dice = Block::new("span", "hand-dice").holding(dice.iter().enumerate().map(die));
    roll.holding([dice, all, sum]).holding(correct)
}

/// Where a die of the hand in view can be corrected, if it is a real one that shows what was tapped in.
fn as_rolled(now: &Situation, hand: &[Die], position: usize) -> Option<WrongDie> {
    let pips = hand[position].pips;
    let is_alike = |die: &&Die| die.pips == pips && !die.is_fixed && !die.is_changed;
    (now.session.uses_real_dice() && is_alike(&&hand[position])).then_some(())?;
    let twins_before = hand[..position].iter().filter(is_alike).count();
    now.session
        .real_dice_of(now.seat(), pips)
        .nth(twins_before)
        .filter(|die| now.may_correct(die.roll))
        .map(WrongDie::Rolled)
}
