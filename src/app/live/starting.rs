//! Opening a table, for a new game or for one under way.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Opening;
use super::calls::{self, explain};
use super::storing::{arrive, invite_on_opening};
use crate::app::opened::Opened;
use crate::app::own_name::name_for;
use crate::live::{Claim, Fault};
use crate::play::Session;
use crate::rules::Seat;
use crate::t;
use crate::ui::controls::{Button, LinkButton};
use crate::ui::icon::Icon;
use crate::ui::page::{DeadEnd, Page};
use crate::ui::route::Route;
use crate::ui::server::has_server;

impl Opening {
    /// Opens the table, sits down and goes there. `replaces` is the stored game that it takes the place of.
    fn start(
        self,
        session: Session,
        own_pace: bool,
        seat: Option<Seat>,
        name: Option<String>,
        replaces: Option<String>,
    ) {
        let Self { library, is_busy, problem } = self;
        let opening = async move {
            let (code, pass) = calls::open_table(&session, own_pace).await?;
            if seat.is_some() {
                calls::take_seat(code, seat, Some(&pass), &Claim { name, claim: None }).await?;
            }
            let game = arrive(library, code, Some(pass)).await?;
            (!session.log().is_empty()).then(|| invite_on_opening(code));
            Ok::<_, Fault>(game)
        };
        if std::mem::replace(&mut *is_busy.write_value(), true) {
            return;
        }
        spawn_local(async move {
            let outcome = opening.await;
            let is_still_here = is_busy.try_set_value(false).is_none();
            match outcome {
                Ok(game) if is_still_here => {
                    replaces.into_iter().for_each(|id| library.remove_replaced_game(id));
                    game.replace();
                }
                outcome => drop(problem.try_set(outcome.err().map(explain))),
            }
        });
    }
}

/// The first person's seat is this phone's. With only bots, it is a board.
pub fn new_table(opening: Opening, session: Session, own_pace: bool) {
    let seat = Seat::all(session.players().len()).find(|seat| !session.is_bot(*seat));
    let name = seat.map(|seat| session.header().seats()[seat.index()].name.clone());
    opening.start(session, own_pace, seat, name, None);
}

#[component]
pub fn MoveToTable(opened: Opened) -> impl IntoView {
    if !has_server() {
        return view! { <DeadEnd title=t!("start-table") why=t!("live-needs-server") /> }.into_any();
    }
    let (opening, theme, back) = (Opening::new(), opened.card.id(), Route::Game(opened.id.clone()));
    let people = Seat::all(opened.session.players().len()).zip(opened.session.names());
    let people: Vec<_> = people.filter(|(seat, _)| !opened.session.is_bot(*seat)).collect();
    let (rulebook, id) = (opened.session.rulebook(), StoredValue::new(opened.id));
    // It is read again, since another tab may have played on meanwhile.
    let start = move |seat: Option<Seat>| {
        if let Some(Ok(session)) = opening.library.peek(|library| library.open_game(&id.read_value(), &[rulebook])) {
            let name = seat.and_then(|seat| name_for(session.header().seats().get(seat.index())?, opening.library));
            opening.start(session, false, seat, name, Some(id.get_value()));
        }
    };
    let own_seat = |(seat, player): (Seat, String)| view! { <Button icon=Icon::PENCIL label=t!("live-i-am", player) on_tap=move || start(Some(seat)) /> };
    let seats = people.into_iter().map(own_seat).collect_view();
    view! {
        <Page title=t!("move-to-table") theme has_changing_text=true>
            <div class="page-section">
                <p>{t!("live-move-pitch")}</p>
                <div class="menu">
                    {seats}<Button icon=Icon::MAGNIFIER label=t!("live-only-a-board") on_tap=move || start(None) />
                </div>
                <p class="problem" role="alert" prop:textContent=move || opening.problem.get().map(String::from)></p>
                <div class="actions">
                    <LinkButton icon=Icon::BACK label=t!("back-to-the-game") to=back />
                </div>
            </div>
        </Page>
    }
    .into_any()
}
