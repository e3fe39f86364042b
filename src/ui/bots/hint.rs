//! One step from the expert, for a person who asks.

use leptos::prelude::*;

use super::BotsOnSheet;
use super::ring::point_at;
use crate::msg;
use crate::play::Command;
use crate::rules::{Move, Role};
use crate::scene::Intent;
use crate::ui::in_play::InPlay;

pub fn answer_requests<G: BotsOnSheet>(play: InPlay) {
    Effect::new(move || {
        if play.hints_asked.get() > 0 {
            untrack(|| give::<G>(play));
        }
    });
}

fn give<G: BotsOnSheet>(play: InPlay) {
    play.follow_other_tabs();
    let hint = play.read(|now, _| {
        let game = now.session.referee().state::<G>()?;
        let (mv, why) = game.hint(now.session, now.seat()).filter(|(mv, _)| now.may_ask_for(mv))?;
        Some((game.cell_of(&mv), mv, why))
    });
    let Some((cell, mv, why)) = hint else { return play.act([Intent::explain(msg!("no-hint"))]) };
    play.act([Intent::Send(Command::TakeHint)]);
    let turn = if let Role::Seat(seat) = mv.role() { Some(Intent::TurnTo(seat)) } else { None };
    play.act(turn.into_iter().chain([Intent::Explaining(false), Intent::explain(why)]));
    point_at(play, cell, Some(mv.to_string()));
}
