//! Playing the bots' moves: one to a task, at a pace that can be followed, and only on the screen that is in use.

use std::time::Duration;

use leptos::prelude::*;

use super::BotsOnSheet;
use super::ring::point_at;
use crate::browser::{clock, page};
use crate::play::{Actor, BotMove, Command};
use crate::rules::Move;
use crate::scene::BotsPace;
use crate::ui::in_play::{InPlay, QUICK_BOTS};
use crate::ui::library::LibraryHandle;

/// Time to see the last mark, and then as long again to see where the next will go.
const PAUSE: Duration = Duration::from_millis(450);

#[derive(Clone, Copy)]
struct Turns {
    play: InPlay,
    library: LibraryHandle,
    /// A laptop that only follows the phone has the focus too, and its bots would part the game in two.
    is_played_elsewhere: StoredValue<bool>,
    /// Counts the tasks scheduled. Only the latest runs.
    ticket: StoredValue<u32>,
    /// The length of the log at which a move was refused, as it is at a save's limits. It is not tried again.
    stuck_at: StoredValue<Option<usize>>,
    /// When a bot last moved, on the page's clock.
    moved_at: StoredValue<f64>,
}

pub fn play_for_bots<G: BotsOnSheet>(play: InPlay) {
    // A live table's bots are played by its server.
    let Some(is_played_elsewhere) = play.is_played_elsewhere() else { return };
    let turns = Turns {
        play,
        library: LibraryHandle::get(),
        is_played_elsewhere,
        ticket: StoredValue::default(),
        stuck_at: StoredValue::default(),
        moved_at: StoredValue::default(),
    };
    let mood = play.memo(|now, _| (now.view.is_explaining, now.view.bots_pace));
    let refocused = Trigger::new();
    for event in ["focus", "click", "keydown"] {
        page::on_window(event, move |_| {
            let was_following = std::mem::take(&mut *is_played_elsewhere.write_value());
            (was_following || event == "focus").then(|| refocused.notify());
        });
    }
    // Deciding waits for a task of its own, so that it never slows a person's tap.
    Effect::new(move || {
        play.session.track();
        mood.get();
        refocused.track();
        turns.schedule(Duration::ZERO, move || turns.plan::<G>());
    });
}

impl Turns {
    /// Takes the place of whatever was planned, since the game has changed under it.
    fn schedule(self, wait: Duration, task: impl FnOnce() + 'static) {
        *self.ticket.write_value() += 1;
        let ticket = self.ticket.get_value();
        set_timeout(move || (self.ticket.try_get_value() == Some(ticket)).then(task).unwrap_or_default(), wait);
    }

    fn moves(self) -> usize {
        self.play.session.read_untracked().log().len()
    }

    /// Counted from the last bot's move, so that a person's own taps do not prolong it.
    fn rest_of_pause(self) -> Duration {
        let passed = clock::page_milliseconds() - self.moved_at.get_value();
        PAUSE.saturating_sub(Duration::from_millis(passed as u64))
    }

    fn plan<G: BotsOnSheet>(self) {
        let Self { play, library, .. } = self;
        let is_stuck = self.stuck_at.get_value() == Some(self.moves());
        let next = play
            .session
            .with_untracked(|session| (session.has_bots() && !is_stuck).then(|| session.next_bot_move::<G>())?);
        let (is_explaining, pace) = play.peek(|now, _| (now.view.is_explaining, now.view.bots_pace));
        let set_pace = move |pace| play.change_view(|view| view.bots_pace = pace);
        let is_quick = library.preference(QUICK_BOTS) == Some(true);
        // A change of pace wakes the effect, which plans again.
        match (next, pace) {
            (None, None) => {}
            // Hurry stays a moment, so that a tap meant for it does not land on Done or Roll.
            (None, Some(_)) => {
                self.schedule(if is_quick { Duration::ZERO } else { self.rest_of_pause() }, move || set_pace(None))
            }
            (Some(_), None) => set_pace(Some(BotsPace::Steady)),
            (Some(_), _) if is_explaining => {}
            (Some(next), Some(BotsPace::Steady)) if !is_quick => self.schedule(PAUSE, move || {
                self.point_at::<G>(&next);
                self.schedule(PAUSE, move || self.make(&next));
            }),
            (Some(next), Some(_)) => self.schedule(Duration::ZERO, move || self.make(&next)),
        }
    }

    /// A move that only pays for the next has no place of its own, and a person's sheet gets no ring.
    fn point_at<G: BotsOnSheet>(self, next: &BotMove<G::Move>) {
        let BotMove::Play(mv) = next else { return };
        let is_in_view = mv.chooser() == self.play.peek(|now, _| Some(now.seat())) && !mv.leads_on();
        let cell = self
            .play
            .session
            .with_untracked(|session| session.referee().state::<G>().filter(|_| is_in_view)?.cell_of(mv));
        if cell.is_some() {
            point_at(self.play, cell, None);
        }
    }

    fn make(self, next: &BotMove<impl Move>) {
        if !page::has_focus() || self.is_played_elsewhere.get_value() {
            return;
        }
        let before = self.moves();
        let command = match next {
            BotMove::Roll => Command::Roll,
            BotMove::Play(mv) => Command::Tap(vec![mv.to_string()]),
        };
        self.play.send_as(Actor::Bot, command);
        self.moved_at.set_value(clock::page_milliseconds());
        self.stuck_at.set_value(Some(before).filter(|before| *before == self.moves()));
    }
}
