//! One step from the expert, for a person who asks.

use leptos::prelude::*;

use super::{Advised, Pointer};
use crate::play::Notes;
use crate::rules::{Move, Role};
use crate::ui::table::Table;

const NOTHING_TO_DECIDE: &str = "There is no hint for this step. Ask when you have a move to choose.";

pub fn answer_requests<G: Advised>(table: Table, pointer: Pointer) {
    Effect::new(move || {
        if table.hints.get() > 0 {
            untrack(|| give::<G>(table, pointer));
        }
    });
}

fn give<G: Advised>(table: Table, pointer: Pointer) {
    table.follow_other_tabs();
    let hint = table.session.with(|session| {
        let game = session.referee().state::<G>()?;
        let (mv, why) = game.hint(session, table.seat.get())?;
        Some((mv.role(), game.cell_of(&mv), G::dice_to_pick(&mv), why))
    });
    let Some((role, cell, dice, why)) = hint else { return table.explain(NOTHING_TO_DECIDE.to_owned()) };
    table.note(&|notes| notes.set(Notes::ASSISTED, &true));
    if let Role::Seat(seat) = role {
        table.turn_to(seat);
    }
    table.explaining.set(false);
    table.explain(why);
    table.hinted_dice.set(dice);
    pointer.point_at(cell);
}
