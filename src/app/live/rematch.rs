//! Going on to the next table, once there is one and the server can be reached.

use leptos::prelude::*;

use super::calls::explain;
use super::connection::{Connection, LONGEST_WAIT, Status};
use super::link::{Link, set_if_other};
use super::storing::arrive;
use crate::browser::http::sleep;
use crate::play::{Command, LiveCode, Session};
use crate::saves::game_key;
use crate::scene::{Popup, Situation};
use crate::t;
use crate::ui::controls::Button;
use crate::ui::icon::Icon;
use crate::ui::in_play::InPlay;
use crate::ui::route::Route;
use crate::ui::task::Task;
use crate::words::Message;

#[derive(Clone, Copy)]
pub struct Rematch {
    link: Link,
    connection: Connection,
    next_table: Memo<Option<LiveCode>>,
    /// This phone goes to the next table as soon as it can.
    is_wanted: RwSignal<bool>,
    problem: RwSignal<Option<Message>>,
}

impl Rematch {
    pub fn new(link: Link, connection: Connection) -> Self {
        let next_table = Memo::new(move |_| link.outlook.read().arrangement.rematch.as_ref()?.parse().ok());
        let rematch =
            Self { link, connection, next_table, is_wanted: RwSignal::new(false), problem: RwSignal::default() };
        let going = Task::new();
        Effect::new(move || {
            if let Some(code) = next_table.get().filter(|_| rematch.is_wanted.get()) {
                going.start(rematch.go_to(code));
            }
        });
        rematch
    }

    /// A friend's rematch takes along whoever has been looking at who won. A phone that comes back to find both the
    /// end and the rematch stays, and so does one whose game is yet to be scored.
    pub fn follow_friends(self, play: InPlay) {
        let is_scored = self.link.is_scored;
        let shows_results = |now: &Situation| now.view.popup == Some(Popup::Results) && now.view.dialogs.is_empty();
        let follow =
            move |&(is_scored, next): &(bool, Option<LiveCode>), before: Option<&(bool, Option<LiveCode>)>, _| {
                if next.is_some() && before == Some(&(true, None)) && play.peek(|now, _| shows_results(now)) {
                    set_if_other(self.is_wanted, true);
                } else if next.is_none() && !is_scored {
                    set_if_other(self.is_wanted, false);
                }
            };
        Effect::watch(move || (is_scored.get(), self.next_table.get()), follow, false);
    }

    /// For the results.
    pub fn offer(self) -> AnyView {
        let Self { link, connection, next_table, is_wanted, problem } = self;
        let is_gone = Memo::new(move |_| connection.status.get() == Status::Gone);
        let is_offered = Memo::new(move |_| link.is_player() || next_table.read().is_some());
        let button = move || match is_gone.get() {
            true => Some(
                view! { <Button icon=Icon::DICE label=t!("live-rematch-alone") on_tap=move || self.play_alone() /> }
                    .into_any(),
            ),
            false => is_offered
                .get()
                .then(|| view! { <Button icon=Icon::DICE label=t!("rematch") on_tap=move || self.ask() /> }.into_any()),
        };
        let note = move || match (is_wanted.get() || link.outlook.read().awaits_rematch, connection.is_down()) {
            _ if is_gone.get() => Some(t!("live-table-gone", is_groups = false)),
            (true, true) => Some(t!("live-rematch-waits")),
            (true, false) => None,
            (false, _) => problem.get().map(String::from).or(next_table.get().map(|_| t!("live-rematch-has-begun"))),
        };
        view! {
            {button}
            <p class="aside rematch-note" role="status" prop:textContent=note></p>
        }
        .into_any()
    }

    fn ask(self) {
        let is_open = self.next_table.get_untracked().is_some() || self.link.outlook.read_untracked().awaits_rematch;
        let refusal = if is_open { None } else { self.link.send(Command::OpenRematch).err() };
        set_if_other(self.is_wanted, refusal.is_none());
        self.problem.set(refusal);
    }

    fn play_alone(self) {
        let fresh = self.link.session.with_untracked(Session::rematch);
        fresh.into_iter().for_each(|fresh| self.link.library.add_game(fresh).go());
    }

    async fn go_to(self, code: LiveCode) {
        let (library, id) = (self.link.library, code.game_id());
        while library.peek(|library| library.read(&game_key(&id)).is_none()) {
            match arrive(library, code, self.link.pass.get_untracked()).await {
                Ok(_) => break,
                Err(fault) if fault.is_passing() => sleep(LONGEST_WAIT).await,
                Err(fault) => {
                    self.is_wanted.set(false);
                    return self.problem.set(Some(explain(fault)));
                }
            }
        }
        Route::Game(id).go();
    }
}
