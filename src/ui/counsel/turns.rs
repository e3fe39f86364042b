//! Playing the bots' moves: one to a task, at a pace that can be followed, and only in the tab that has the focus.

use std::time::Duration;

use leptos::prelude::*;

use super::{Advised, Pointer};
use crate::browser::page;
use crate::play::BotMove;
use crate::rules::Move;
use crate::ui::keeper::Keeper;
use crate::ui::table::{BotsPace, QUICK_BOTS, Table};

const PAUSE: Duration = Duration::from_millis(900);

#[derive(Clone, Copy)]
struct Turns {
    table: Table,
    pointer: Pointer,
    keeper: Keeper,
    timer: StoredValue<Option<TimeoutHandle>>,
    /// The length of the log at which a move was refused, as it is at a save's limits. It is not tried again.
    stuck_at: StoredValue<Option<usize>>,
}

pub fn play_for_bots<G: Advised>(table: Table, pointer: Pointer) {
    if !table.session.read_untracked().has_bots() {
        return;
    }
    let turns = Turns {
        table,
        pointer,
        keeper: Keeper::get(),
        timer: StoredValue::default(),
        stuck_at: StoredValue::default(),
    };
    let refocused = Trigger::new();
    page::on_window("focus", move |_| refocused.notify());
    // Deciding waits for a task of its own, so that it never slows a person's tap.
    Effect::new(move || {
        table.session.track();
        table.explaining.track();
        table.bots_pace.track();
        refocused.track();
        turns.schedule(Duration::ZERO, move || turns.plan::<G>());
    });
    on_cleanup(move || turns.cancel());
}

impl Turns {
    /// Takes the place of whatever was planned, since the game has changed under it.
    fn schedule(self, wait: Duration, task: impl FnOnce() + 'static) {
        self.cancel();
        self.timer.set_value(set_timeout_with_handle(task, wait).ok());
    }

    fn cancel(self) {
        self.timer.try_get_value().flatten().into_iter().for_each(|timer| timer.clear());
    }

    fn moves(self) -> usize {
        self.table.session.read_untracked().log().len()
    }

    fn plan<G: Advised>(self) {
        let Self { table, keeper, .. } = self;
        let is_stuck = self.stuck_at.get_value() == Some(self.moves());
        let next = table.session.read_untracked().next_bot_move::<G>().filter(|_| !is_stuck);
        let pace = table.bots_pace.get_untracked();
        if next.is_some() != pace.is_some() {
            // This wakes the effect, which plans again.
            return table.bots_pace.set(next.map(|_| BotsPace::Steady));
        }
        let is_hurried = pace == Some(BotsPace::Hurried) || keeper.preference(QUICK_BOTS) == Some(true);
        if let Some(next) = next.filter(|_| !table.explaining.get_untracked()) {
            self.schedule(if is_hurried { Duration::ZERO } else { PAUSE }, move || self.play::<G>(&next, is_hurried));
        }
    }

    fn play<G: Advised>(self, next: &BotMove<G::Move>, is_hurried: bool) {
        if !page::has_focus() {
            return;
        }
        let (table, before) = (self.table, self.moves());
        let mut cell = None;
        table.change(&mut |session| match next {
            BotMove::Roll => session.roll(),
            BotMove::Play(mv) => {
                cell = session.referee().state::<G>().and_then(|game| game.cell_of(mv)).filter(|_| !mv.leads_on());
                session.tap(&mv.to_string())
            }
        });
        if self.moves() == before {
            self.stuck_at.set_value(Some(before));
        } else if cell.is_some() && !is_hurried && table.is_bot(table.seat.get_untracked()) {
            self.pointer.point_at(cell);
        }
    }
}
