//! One step from the expert, for a person who asks.

use leptos::prelude::*;

use super::BotsOnSheet;
use super::ring::point_at;
use crate::msg;
use crate::play::Command;
use crate::rules::{Move, Role};
use crate::scene::{Intent, Notice};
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
    let seat = if let Role::Seat(seat) = mv.role() { Some(seat) } else { None };
    let at_table = seat.filter(|seat| play.peek(|now, _| now.table().is_some() && now.is_played_here(*seat)));
    play.act([Intent::Send(at_table.map_or(Command::TakeHint, Command::TakeHintFor))]);
    // No hint is given that has not left its mark.
    if play.peek(|now, _| matches!(now.view.notice, Some(Notice::Refusal(_)))) {
        return;
    }
    let turn = seat.map(Intent::TurnTo);
    play.act(turn.into_iter().chain([Intent::Explaining(false), Intent::explain(why)]));
    point_at(play, cell, Some(mv.to_string()));
}
