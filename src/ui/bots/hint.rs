//! One step from the expert, for a person who asks.

use leptos::prelude::*;

use super::BotsOnSheet;
use super::pointer::Pointer;
use crate::msg;
use crate::play::Command;
use crate::rules::{Move, Role};
use crate::ui::in_play::InPlay;

pub fn answer_requests<G: BotsOnSheet>(play: InPlay, pointer: Pointer) {
    Effect::new(move || {
        if play.view.hints_asked.get() > 0 {
            untrack(|| give::<G>(play, pointer));
        }
    });
}

fn give<G: BotsOnSheet>(play: InPlay, pointer: Pointer) {
    play.follow_other_tabs();
    let view = play.view;
    let hint = play.session.with(|session| {
        let game = session.referee().state::<G>()?;
        let (mv, why) = game.hint(session, view.seat.get()).filter(|(mv, _)| play.may_ask_for(mv))?;
        Some((game.cell_of(&mv), mv, why))
    });
    let Some((cell, mv, why)) = hint else { return view.explain(msg!("no-hint")) };
    play.send(Command::TakeHint);
    if let Role::Seat(seat) = mv.role() {
        view.turn_to(seat);
    }
    view.explaining.set(false);
    view.explain(why);
    view.hinted_move.set(Some(mv.to_string()));
    pointer.point_at(cell);
}
