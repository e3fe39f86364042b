//! The dice on show in the dock.

use leptos::prelude::*;

use super::handle::InPlay;
use super::real_dice::{self, CorrectableDie};
use super::view_state::WrongDie;
use crate::play::RolledDie;
use crate::rules::Face;
use crate::t;
use crate::ui::icon::{Die, Pips};
use crate::words::and;

/// A roll can have dozens of dice. The dock shows the latest of them.
const MOST_SHOWN: usize = 8;

/// The latest roll with its sum, or the real dice tapped in so far, with blanks up to `count`.
#[component]
pub fn LastRoll(play: InPlay, count: usize) -> impl IntoView {
    // The roll's number is part of the value, so that the same faces rolled again still tumble.
    let shown = Memo::new(move |_| {
        let (session, entered) = (play.session.read(), entered_dice(play));
        let last = session.rolls().next_back().filter(|_| entered.is_empty());
        last.map_or((None, entered), |_| (Some(session.rolls().len()), last_rolled(play)))
    });
    move || {
        let (number, dice) = shown.get();
        let faces = || dice.iter().map(|(face, _)| *face);
        let label = if dice.is_empty() { t!("no-roll-yet") } else { t!("dice-on-show", faces = and(faces())) };
        let sum = number.map(|_| faces().map(Face::pips).sum::<u8>());
        // Two class names for one animation: changing the name restarts it.
        let class = match number {
            None => "roll",
            Some(number) if number.is_multiple_of(2) => "roll even",
            Some(_) => "roll odd",
        };
        let role = if dice.iter().any(|(_, die)| die.is_some()) { "group" } else { "img" };
        let blanks = count.saturating_sub(dice.len());
        view! {
            <div role=role class=class aria-label=label>
                <Dice play dice blanks />
                <span class="sum">{sum}</span>
            </div>
        }
    }
}

/// While a roll is due: its blanks and the real dice tapped in so far. Until the first of those, a real roll that has
/// just been entered stays beside them, to be checked.
#[component]
pub fn DiceDue(play: InPlay, #[prop(into)] count: Signal<usize>) -> impl IntoView {
    let shown = Memo::new(move |_| {
        let (session, entered) = (play.session.read(), entered_dice(play));
        let has_just_rolled =
            session.log().iter().rfind(|entry| entry.is_step()).is_some_and(|entry| entry.is_chance());
        let is_checking = has_just_rolled && entered.is_empty() && real_dice::due(play).is_some();
        (if is_checking { last_rolled(play) } else { Vec::new() }, entered, count.get())
    });
    move || {
        let (earlier, entered, count) = shown.get();
        let blanks =
            count.saturating_sub(entered.len()).min(MOST_SHOWN.saturating_sub(earlier.len() + entered.len()).max(1));
        (count > 0).then(|| {
            view! {
                <span class="dice-earlier">
                    <Dice play dice=earlier blanks=0 />
                </span>
                <span class="dice-due">
                    <Dice play dice=entered blanks />
                </span>
            }
        })
    }
}

#[component]
fn Dice(play: InPlay, dice: Vec<(Face, Option<WrongDie>)>, blanks: usize) -> impl IntoView {
    let die = |&(face, die): &(Face, Option<WrongDie>)| match die {
        Some(die) => view! { <CorrectableDie play face die /> }.into_any(),
        None => view! { <Die face /> }.into_any(),
    };
    let blanks = (0..blanks).map(|_| view! { <Pips count=0 /> }.into_any());
    dice[dice.len().saturating_sub(MOST_SHOWN)..].iter().map(die).chain(blanks).collect_view()
}

fn entered_dice(play: InPlay) -> Vec<(Face, Option<WrongDie>)> {
    play.view
        .entered
        .get()
        .into_iter()
        .enumerate()
        .map(|(index, face)| (face, Some(WrongDie::Entered(index))))
        .collect()
}

/// The faces of the latest roll, and where each can be corrected.
fn last_rolled(play: InPlay) -> Vec<(Face, Option<WrongDie>)> {
    let session = play.session.read();
    let Some(roll) = session.log().iter().rposition(|entry| entry.is_chance()) else { return Vec::new() };
    let may_correct = session.uses_real_dice() && !session.log()[roll].by_app && !play.is_review();
    let die = |(index, face)| (face, may_correct.then_some(WrongDie::Rolled(RolledDie { roll, index })));
    session.log()[roll].faces().into_iter().enumerate().map(die).collect()
}
