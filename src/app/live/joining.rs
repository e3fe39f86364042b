//! Coming to a table by its code.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::calls::{self, explain};
use super::storing::{arrive, kept};
use crate::browser::{page, random, tab_memory};
use crate::games::HOME_CARDS;
use crate::live::{Claim, Fault, Pass, Table};
use crate::play::{Code, CodeError, LiveCode, name_problem};
use crate::rules::Seat;
use crate::saves::game_key;
use crate::ui::controls::{Button, LinkButton, NameField};
use crate::ui::icon::Icon;
use crate::ui::joining::{JoinByCode, OWN_NAME, has_server};
use crate::ui::library::LibraryHandle;
use crate::ui::page::{DeadEnd, Heading, Page, redirect};
use crate::ui::route::Route;
use crate::words::{Message, and, isolated};
use crate::{msg, t};

pub fn page(typed: Option<String>) -> AnyView {
    let typed = typed.unwrap_or_default();
    match typed.parse() {
        Ok(Code::Live(code)) => view! { <FindTable code /> }.into_any(),
        other => match other.and_then(destination) {
            Ok(route) => redirect(&route),
            Err(_) => view! { <JoinByCode destination from_link=typed /> }.into_any(),
        },
    }
}

fn destination(code: Code) -> Result<Route, CodeError> {
    let text = code.to_string();
    let own_page = || HOME_CARDS.iter().find_map(|card| Some(Route::of_game(card.id(), &[card.join_by_code?, &text])));
    match code {
        Code::Live(_) => Ok(Route::Join(Some(text))),
        Code::SharedDice(_) => own_page().ok_or(CodeError::OtherKind { is_live: false }),
    }
}

/// Its secret is the same for as long as this tab lasts, so a try whose answer was lost can be repeated.
pub fn claim_for(code: LiveCode, name: Option<String>) -> Claim {
    let memory = format!("claim-{code}");
    let secret = tab_memory::recall(&memory).unwrap_or_else(|| random::token() + &random::token());
    tab_memory::remember(&memory, &secret);
    Claim { name, claim: Some(secret) }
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
    let (pass, found) = (StoredValue::new(kept.and_then(|kept| kept.pass)), RwSignal::new(None));
    let look = Callback::new(move |()| {
        let pass = pass.get_value();
        spawn_local(async move { _ = found.try_set(Some(calls::fetch_table(code, pass.as_ref()).await)) });
    });
    look.run(());
    let problem = RwSignal::new(None);
    let page = move |table: Result<Table, Fault>| match table {
        Ok(table) => view! { <TakeSeat code table pass=pass.get_value() problem look_again=look /> }.into_any(),
        Err(_) if !has_server() => {
            view! { <DeadEnd title=t!("join-table") why=t!("live-code-needs-server") /> }.into_any()
        }
        Err(fault) => view! {
            <Page title=t!("join-table")>
                <Heading text=t!("join-table") />
                <p role="alert">{explain(fault).text()}</p>
                <div class="actions lead">
                    <Button icon=Icon::REDO label=t!("live-try-again") on_tap=look />
                    <LinkButton icon=Icon::LINK label=t!("live-another-code") to=Route::Join(None) />
                </div>
            </Page>
        }
        .into_any(),
    };
    (move || found.get().map(|table| untrack(|| page(table)))).into_any()
}

#[component]
fn TakeSeat(
    code: LiveCode,
    table: Table,
    pass: Option<Pass>,
    problem: RwSignal<Option<Message>>,
    look_again: Callback<()>,
) -> impl IntoView {
    let (library, profile, names) =
        (LibraryHandle::get(), table.session().header().game.profile, table.session().names());
    let is_back = pass.as_ref().is_some_and(|pass| table.arrangement().is_seated(pass.phone));
    let (pass, is_busy) = (StoredValue::new(pass), StoredValue::new(false));
    let enter = move |wanted: Option<(Option<Seat>, Option<String>)>| {
        let pass = pass.get_value();
        let entering = async move {
            let pass = match wanted {
                Some((seat, name)) => Some(calls::take_seat(code, seat, pass.as_ref(), &claim_for(code, name)).await?),
                None => pass,
            };
            arrive(library, code, pass).await
        };
        if !std::mem::replace(&mut *is_busy.write_value(), true) {
            spawn_local(async move {
                let outcome = entering.await;
                match (outcome, is_busy.try_set_value(false).is_none()) {
                    (Ok(game), true) => game.replace(),
                    (Err(fault), true) => {
                        problem.set(Some(explain(fault)));
                        (!fault.is_passing()).then(|| look_again.run(()));
                    }
                    (_, false) => {}
                }
            });
        }
    };
    if is_back {
        enter(None);
    }

    let name: RwSignal<String> = RwSignal::new(library.preference(OWN_NAME).unwrap_or_default());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let name = name.read_untracked().trim().to_owned();
        if name_problem(&name).is_some() {
            return page::focus_soon("[aria-invalid=true]");
        }
        library.prefer(OWN_NAME, &name);
        enter(Some((None, Some(name))));
    };
    let newcomer = table.has_room().then(|| {
        view! {
            <form class="setup" on:submit=submit>
                <NameField label=t!("your-name") name />
                <button class="button primary main">{t!("join")}</button>
            </form>
        }
    });
    let seats = || {
        Seat::all(names.len()).zip(&table.arrangement().seats).zip(&names).filter(|((_, sitter), _)| !sitter.is_spare())
    };
    let own_seat = |((seat, _), player): ((Seat, _), &String)| {
        view! { <Button icon=Icon::PENCIL label=t!("live-i-am", player) on_tap=move || enter(Some((Some(seat), None))) /> }
    };
    let free: Vec<_> = seats().filter(|((_, sitter), _)| sitter.is_free()).map(own_seat).collect();
    let company: Vec<_> =
        seats().filter(|((_, sitter), _)| !sitter.is_free()).map(|(_, name)| isolated(name)).collect();
    let company = (!company.is_empty()).then(|| t!("live-company", players = and(company)));
    let is_full = (free.is_empty() && newcomer.is_none()).then(|| msg!("live-no-free-seat").text());
    view! {
        <Page title=t!("join-table") theme=profile.id has_changing_text=true>
            <Heading text=profile.title />
            <div class="page-section">
                <p>{company} " " {is_full}</p>
                <div class="menu">{free}</div>
                {newcomer}
                <p class="problem" role="alert" prop:textContent=move || problem.get().map(String::from)></p>
                <div class="actions">
                    <Button icon=Icon::MAGNIFIER label=t!("live-watch") on_tap=move || enter(None) />
                </div>
            </div>
        </Page>
    }
}
