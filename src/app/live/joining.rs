//! Coming to a table by its code.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::calls::{self, At, explain};
use super::connection::{BETWEEN_LOOKS, LONGEST_WAIT};
use super::lobby;
use super::storing::{arrive, kept};
use crate::app::games::card_of;
use crate::app::join_box::{JoinByCode, destination};
use crate::app::own_name::{OwnName, name_for};
use crate::browser::http::sleep;
use crate::browser::{random, tab_memory};
use crate::live::{Claim, Fault, Pass, Table};
use crate::play::{Code, LiveCode};
use crate::rules::Seat;
use crate::saves::game_key;
use crate::t;
use crate::ui::controls::{Button, LinkButton};
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;
use crate::ui::page::{CoverHeading, DeadEnd, Page, redirect};
use crate::ui::route::Route;
use crate::ui::server::has_server;
use crate::ui::task::Task;
use crate::words::{and, isolated};

pub fn page(typed: Option<String>) -> AnyView {
    let typed = typed.unwrap_or_default();
    match typed.parse() {
        Ok(Code::Live(code)) => view! { <FindTable code /> }.into_any(),
        other => match other.and_then(destination) {
            Ok(route) => redirect(&route),
            Err(_) => view! { <JoinByCode from_link=typed /> }.into_any(),
        },
    }
}

/// Its secret is the same for as long as this tab lasts, so a try whose answer was lost can be repeated.
pub fn claim_for(code: LiveCode, name: Option<String>) -> Claim {
    let memory = format!("claim-{code}");
    let secret = tab_memory::recall(&memory).unwrap_or_else(|| random::token() + &random::token());
    tab_memory::remember(&memory, &secret);
    Claim { name, claim: Some(secret) }
}

/// A server that has been restored may not know the key that this phone has kept.
async fn sit_down(code: LiveCode, seat: Option<Seat>, pass: Option<&Pass>, claim: &Claim) -> Result<Pass, Fault> {
    match calls::take_seat(code, seat, pass, claim).await {
        Err(Fault::UnknownKey) => calls::take_seat(code, seat, None, claim).await,
        answer => answer,
    }
}

#[component]
fn FindTable(code: LiveCode) -> impl IntoView {
    let (library, id) = (LibraryHandle::get(), code.game_id());
    let kept = kept(library, &id);
    let has_seat = kept
        .as_ref()
        .is_some_and(|kept| kept.pass.as_ref().is_some_and(|pass| kept.ledger.arrangement.is_seated(pass.phone)));
    if has_seat && library.peek(|library| library.read(&game_key(&id)).is_some()) {
        return redirect(&Route::Game(id));
    }
    let (pass, found, following) =
        (StoredValue::new(kept.and_then(|kept| kept.pass)), RwSignal::new(None), Task::new());
    let look = Callback::new(move |()| following.start(follow(code, pass, found)));
    look.run(());
    let outcome =
        Memo::new(move |_| found.read().as_ref().map(|found| found.as_ref().map(drop).map_err(|fault| *fault)));
    let page = move |outcome: Result<(), Fault>| match outcome {
        Ok(()) => view! { <TakeSeat code found pass=pass.get_value() /> }.into_any(),
        Err(_) if !has_server() => {
            view! { <DeadEnd title=t!("join-table") why=t!("live-code-needs-server") /> }.into_any()
        }
        Err(fault) => view! {
            <Page title=t!("join-table")>
                <p role="alert">{explain(fault).text()}</p>
                <div class="actions lead">
                    <Button icon=Icon::REDO label=t!("live-try-again") on_tap=look />
                    <LinkButton icon=Icon::LINK label=t!("live-another-code") to=Route::Join(None) />
                </div>
            </Page>
        }
        .into_any(),
    };
    (move || outcome.get().map(|outcome| untrack(|| page(outcome)))).into_any()
}

/// `None` until the server has answered.
type Found = RwSignal<Option<Result<Table, Fault>>>;

/// Keeps the table as it is now. Once it has been found, it stays through a lost connection.
async fn follow(code: LiveCode, pass: StoredValue<Option<Pass>>, found: Found) {
    loop {
        match calls::fetch_table(At::table(code), pass.get_value().as_ref()).await {
            Ok((table, of_player)) => {
                let has_place =
                    |pass: &Pass| table.arrangement().is_seated(pass.phone) || table.arrangement().host == pass.phone;
                pass.update_value(|pass| {
                    *pass = pass.clone().filter(has_place).or(of_player.into_iter().next()).or(pass.take())
                });
                look_again_and_again(code, table, found).await;
            }
            Err(fault) if fault.is_passing() && matches!(*found.read_untracked(), Some(Ok(_))) => {}
            Err(fault) => return found.set(Some(Err(fault))),
        }
        sleep(LONGEST_WAIT).await;
    }
}

/// It holds no stream, which the tabs that play need more.
async fn look_again_and_again(code: LiveCode, mut table: Table, found: Found) -> Option<()> {
    found.set(Some(Ok(table.clone())));
    loop {
        sleep(BETWEEN_LOOKS).await;
        let news = calls::fetch_records(At::table(code), None, table.ledger().seen()).await.ok()?;
        if !news.is_empty() {
            table.fold(&news).ok()?;
            found.set(Some(Ok(table.clone())));
        }
    }
}

fn from_table<T: PartialEq + Default + Send + Sync + 'static>(found: Found, read: fn(&Table) -> T) -> Memo<T> {
    Memo::new(move |_| found.read().iter().flatten().map(read).next().unwrap_or_default())
}

#[component]
fn TakeSeat(code: LiveCode, found: Found, pass: Option<Pass>) -> impl IntoView {
    let table = found.get_untracked()?.ok()?;
    let (library, profile, problem) =
        (LibraryHandle::get(), table.session().header().game.profile, RwSignal::new(None));
    let title = table.session().header().edition().title;
    let is_back = pass.as_ref().is_some_and(|pass| table.arrangement().is_seated(pass.phone));
    let (pass, is_busy) = (StoredValue::new(pass), StoredValue::new(false));
    let enter = move |wanted: Option<(Option<Seat>, Option<String>)>| {
        let pass = pass.get_value();
        let entering = async move {
            let pass = match wanted {
                Some((seat, name)) => Some(sit_down(code, seat, pass.as_ref(), &claim_for(code, name)).await?),
                None => pass,
            };
            arrive(library, code, pass).await
        };
        if !std::mem::replace(&mut *is_busy.write_value(), true) {
            spawn_local(async move {
                let outcome = entering.await;
                match (outcome, is_busy.try_set_value(false).is_none()) {
                    (Ok(game), true) => game.replace(),
                    (Err(fault), true) => problem.set(Some(explain(fault))),
                    (_, false) => {}
                }
            });
        }
    };
    if table.arrangement().in_lobby {
        // It comes while a name is typed.
        spawn_local(async { _ = lobby::views().await });
    }
    if is_back {
        enter(None);
    }

    let own_name = OwnName::remembered(library);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(name) = own_name.take(library) else { return };
        enter(Some((None, Some(name))));
    };
    let has_room = from_table(found, Table::has_room);
    let (free, taken) =
        (from_table(found, |table| named_seats(table, true)), from_table(found, |table| named_seats(table, false)));
    let name_for_seat = move |seat: Seat| {
        let found = found.read_untracked();
        name_for(found.iter().flatten().next()?.session().header().seats().get(seat.index())?, library)
    };
    let own_seat = move |(seat, player): (Seat, String)| {
        view! {
            <Button
                icon=Icon::PENCIL
                label=t!("live-i-am", player)
                on_tap=move || enter(Some((Some(seat), name_for_seat(seat))))
            />
        }
    };
    let company = move || {
        let names: Vec<_> = taken.read().iter().map(|(_, name)| isolated(name)).collect();
        (!names.is_empty()).then(|| t!("live-company", players = and(names)))
    };
    let is_full = move || (free.read().is_empty() && !has_room.get()).then(|| t!("live-no-free-seat"));
    Some(view! {
        <Page title=t!("join-table") theme=profile.id has_changing_text=true has_own_heading=true>
            <CoverHeading game_box=card_of(profile.id).game_box title />
            <div class="page-section">
                <p aria-live="polite">{company} " " {is_full}</p>
                <div class="menu">
                    <For each=move || free.get() key=Clone::clone children=own_seat />
                </div>
                <Show when=move || has_room.get()>
                    <form class="setup" on:submit=submit>
                        {own_name.field()}
                        <button class="button primary main">{t!("join")}</button>
                    </form>
                </Show>
                <p class="problem" role="alert" prop:textContent=move || problem.get().map(String::from)></p>
                <p class="aside" hidden=move || taken.read().is_empty()>
                    {t!("live-seated-elsewhere")}
                    " "
                    <a href=Route::Devices(None).href()>{t!("your-devices")}</a>
                </p>
                <div class="actions">
                    <Button icon=Icon::MAGNIFIER label=t!("live-watch") on_tap=move || enter(None) />
                </div>
            </div>
        </Page>
    })
}

/// The seats that are free, or those that are not, apart from spare ones.
fn named_seats(table: &Table, are_free: bool) -> Vec<(Seat, String)> {
    let header = table.session().header();
    let seats = Seat::all(header.seats().len()).zip(header.names()).zip(header.seats());
    seats.filter(|(_, sitter)| !sitter.is_spare() && sitter.is_free() == are_free).map(|(named, _)| named).collect()
}
