//! Opening a table, for a new game or for one under way.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::calls::{self, explain};
use super::storing::{arrive, invite_on_opening};
use crate::app::new_game::{ForTable, NewGame};
use crate::app::opened::Opened;
use crate::app::own_name::{OwnName, name_for};
use crate::live::{Claim, Fault};
use crate::pages::shared_dice::START;
use crate::play::Session;
use crate::rules::Seat;
use crate::t;
use crate::ui::controls::{Button, LinkButton};
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;
use crate::ui::page::{DeadEnd, Page, redirect};
use crate::ui::route::Route;
use crate::ui::screens::{HomeCard, Screens, SetupFields};
use crate::ui::server::has_server;
use crate::words::Message;

#[derive(Clone, Copy)]
struct Opening {
    library: LibraryHandle,
    is_busy: StoredValue<bool>,
    problem: RwSignal<Option<Message>>,
}

impl Opening {
    fn new() -> Self {
        Self { library: LibraryHandle::get(), is_busy: StoredValue::new(false), problem: RwSignal::default() }
    }

    /// Opens the table, sits down and goes there. `replaces` is the stored game that it takes the place of.
    fn start(self, session: Session, seat: Option<Seat>, name: Option<String>, replaces: Option<String>) {
        let Self { library, is_busy, problem } = self;
        let opening = async move {
            let (code, pass) = calls::open_table(&session).await?;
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

pub fn start_page(card: &'static HomeCard, screens: &'static Screens, setup_fields: SetupFields) -> AnyView {
    let with_table_code = card.game().has_table_codes.then(|| Route::of_game(card.id(), &[START]));
    if !has_server() {
        return with_table_code.map_or_else(no_server, |route| redirect(&route));
    }
    let opening = Opening::new();
    let own_name = OwnName::remembered(opening.library);
    let on_start = Callback::new(move |session| {
        let Some(name) = own_name.take(opening.library) else { return };
        opening.start(session, Some(Seat::FIRST), Some(name), None);
    });
    let fields = view! {
        <p>
            {t!("live-pitch")} " "
            {with_table_code.map(|route| view! { <a href=route.href()>{t!("live-table-code-instead")}</a> })}
        </p>
        {own_name.field()}
    };
    let for_table = ForTable { fields: fields.into_any(), on_start, problem: opening.problem.into() };
    view! { <NewGame screens setup_fields for_table /> }.into_any()
}

#[component]
pub fn MoveToTable(opened: Opened) -> impl IntoView {
    if !has_server() {
        return no_server();
    }
    let (opening, theme, back) = (Opening::new(), opened.card.id(), Route::Game(opened.id.clone()));
    let people = Seat::all(opened.session.players().len()).zip(opened.session.names());
    let people: Vec<_> = people.filter(|(seat, _)| !opened.session.is_bot(*seat)).collect();
    let (rulebook, id) = (opened.session.rulebook(), StoredValue::new(opened.id));
    // It is read again, since another tab may have played on meanwhile.
    let start = move |seat: Option<Seat>| {
        if let Some(Ok(session)) = opening.library.peek(|library| library.open_game(&id.read_value(), &[rulebook])) {
            let name = seat.and_then(|seat| name_for(session.header().seats().get(seat.index())?, opening.library));
            opening.start(session, seat, name, Some(id.get_value()));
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

fn no_server() -> AnyView {
    view! { <DeadEnd title=t!("start-table") why=t!("live-needs-server") /> }.into_any()
}
