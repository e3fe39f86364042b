//! A table at each one's own pace: this phone's sheet until it has finished, and then who has yet to.

use leptos::prelude::*;

use super::calls::{self, At, explain};
use super::company::nudging::NudgeButton;
use super::connection::{Connection, LONGEST_WAIT, Status};
use super::link::Link;
use super::remote::{offer_to_go_on_alone, remote};
use super::storing::{sheet_id, store_all, stored_game};
use super::table::TablePage;
use crate::app::game_view::GameInPlay;
use crate::app::notices::NoticeSwitch;
use crate::browser::feel;
use crate::browser::http::sleep;
use crate::live::{Fault, Pace, Pass, Phone, PhoneId, SeatId, SheetEnding};
use crate::play::{Command, Session};
use crate::rules::Seat;
use crate::scene::pen_class;
use crate::t;
use crate::ui::controls::{Button, Dialog, LinkButton};
use crate::ui::icon::Icon;
use crate::ui::in_play::{InPlay, StoredAs};
use crate::ui::lazy::{Deferred, Fetched, deferred, wasm_split};
use crate::ui::page::{CoverHeading, Page};
use crate::ui::task::Task;
use crate::words::isolated;

#[wasm_split(together_own_pace, fallible)]
pub fn page(table: TablePage) -> Fetched<Deferred> {
    let link = table.link;
    deferred(move || {
        let playing = Memo::new(move |_| {
            link.pass.get().filter(|pass| !link.seats().is_empty() && !finished(link).contains(&pass.phone))
        });
        move || match playing.get() {
            Some(pass) => untrack(|| view! { <OwnSheet table pass /> }.into_any()),
            None => untrack(|| view! { <Waiting table /> }.into_any()),
        }
    })
}

fn finished(link: Link) -> Vec<PhoneId> {
    if let Some(Pace::Own { finished }) = &link.outlook.read().arrangement.pace { finished.clone() } else { Vec::new() }
}

#[component]
fn OwnSheet(table: TablePage, pass: Pass) -> impl IntoView {
    let (library, at) = (table.link.library, At { is_sheet: true, ..table.link.at });
    let (id, rulebook) = (sheet_id(at.code, pass.phone), table.screens.rulebook);
    let found = RwSignal::new(stored_game(library, &id, rulebook).map(Ok));
    let (own_id, own_pass) = (id.clone(), pass.clone());
    Task::new().start(async move {
        while !matches!(*found.read_untracked(), Some(Ok(_))) {
            let fetched = calls::fetch_table(at, Some(&own_pass)).await.map(|(sheet, _)| {
                store_all(library, &own_id, &Phone::new(sheet.clone(), Some(own_pass.clone()), Vec::new()));
                sheet.into_session()
            });
            found.set(Some(fetched));
            sleep(LONGEST_WAIT).await;
        }
    });
    let show = move |found: Result<Session, Fault>| match found {
        Ok(session) => in_play(table, Link::open(id.clone(), at, session), pass.clone()),
        Err(fault) => view! {
            <Page title=rulebook.game.profile.title theme=table.card.id()>
                <p role="alert">{explain(fault).text()}</p>
            </Page>
        }
        .into_any(),
    };
    let shown = Memo::new(move |_| found.get());
    move || shown.get().map(|found| untrack(|| show(found)))
}

fn in_play(table: TablePage, sheet: Link, pass: Pass) -> AnyView {
    sheet.set_pass(Some(pass));
    let (TablePage { card, screens, .. }, connection) = (table, Connection::open(sheet));
    let remote = remote(table, sheet, connection);
    let play = InPlay::at_table(StoredAs::Unlisted("own-sheet"), sheet.session.read_only(), &screens.refereed, remote);
    // It is the only seat on its sheet, whichever it has at the table.
    feel::show_preferences(1);
    Effect::new(move || {
        if connection.status.get() == Status::Gone {
            offer_to_go_on_alone(sheet, connection);
        }
    });
    view! { <GameInPlay play card screens /> }.into_any()
}

#[component]
fn Waiting(table: TablePage) -> impl IntoView {
    let (TablePage { link, connection, card, .. }, ending, asking) = (table, RwSignal::new(None), Task::new());
    let closing = RwSignal::new(None::<SeatId>);
    // A later finisher may have ended the game sooner.
    let state = Memo::new(move |_| (finished(link), link.pass.get(), connection.is_down()));
    Effect::new(move || {
        if let (finished, Some(pass), _) = state.get()
            && finished.contains(&pass.phone)
        {
            asking.start(async move { ending.set(calls::sheet_ending(link.at, &pass).await.ok()) });
        }
    });
    let told = move || match ending.get() {
        Some(SheetEnding { round, score, is_own }) => t!("pace-you-have-finished", round, score, is_own),
        None => t!("pace-about"),
    };
    let trouble = move || connection.is_down().then(|| t!("live-status", status = connection.status.get()));
    let seats = Memo::new(move |_| (link.outlook.get(), link.session.read().names(), link.me()));
    let rows = move || {
        let (outlook, names, me) = seats.get();
        let (finished, may_close) = (finished(link), link.is_host() && !finished(link).is_empty());
        let row = |((seat, name), id): ((Seat, String), &SeatId)| {
            let (phone, id) = (outlook.arrangement.holder(seat), *id);
            let has_finished = phone.is_some_and(|phone| finished.contains(&phone));
            let standing = if phone.is_none() { t!("live-seat-free") } else { t!("pace-standing", has_finished) };
            let may_nudge = phone.is_some() && me.is_some_and(|me| outlook.arrangement.is_seated(me));
            let close = || view! { <Button label=t!("pace-go-on-without") on_tap=move || closing.set(Some(id)) /> };
            view! {
                <li class=pen_class(seat)>
                    <bdi>{name}</bdi>
                    <small>{standing}</small>
                    {has_finished.then(|| Icon::TICK.into_render())}
                    <div class="actions">
                        {(may_nudge && !has_finished).then(|| view! { <NudgeButton link seat /> })}
                        {(may_close && !has_finished).then(close)}
                    </div>
                </li>
            }
        };
        Seat::all(names.len()).zip(names).zip(&outlook.seat_ids).map(row).collect_view()
    };
    let may_sit = Memo::new(move |_| {
        link.seats().is_empty() && link.outlook.read().arrangement.seats.iter().any(|sitter| sitter.is_free())
    });
    let sit_down = move || view! { <LinkButton icon=Icon::PLUS label=t!("live-sit-down") to=link.joining() /> };
    let invite = move || table.is_dialog_open.set(true);
    view! {
        <Page title=card.game().name() theme=card.id() has_changing_text=true has_own_heading=true>
            <CoverHeading game_box=card.game_box />
            <p class="pace-told" role="status" prop:textContent=told></p>
            <p class="aside">{t!("pace-scores-at-the-end")}</p>
            <ul class="people" aria-label=t!("players")>
                {rows}
            </ul>
            <p class="problem" role="status" prop:textContent=trouble></p>
            <NoticeSwitch />
            <div class="actions">
                {move || may_sit.get().then(sit_down)}
                <Button icon=Icon::LINK label=t!("live-players-and-invitation") on_tap=invite />
            </div>
            {move || closing.get().map(|id| view! { <CloseWithout link id closing /> })}
        </Page>
    }
}

#[component]
fn CloseWithout(link: Link, id: SeatId, closing: RwSignal<Option<SeatId>>) -> impl IntoView {
    let unfinished = Memo::new(move |_| {
        let outlook = link.outlook.read();
        let seat = Seat::from_index(outlook.seat_ids.iter().position(|own| *own == id)?)?;
        outlook.arrangement.holder(seat).is_none_or(|phone| !finished(link).contains(&phone)).then_some(seat)
    });
    // They may finish while the host is thinking it over.
    Effect::new(move || _ = unfinished.get().is_none().then(|| closing.set(None)));
    let name =
        unfinished.get_untracked().and_then(|seat| link.session.read_untracked().names().get(seat.index()).cloned());
    let player = isolated(&name.unwrap_or_default());
    let confirm = move || {
        let refusal = unfinished.get_untracked().and_then(|seat| link.send(Command::RemoveSeat(seat)).err());
        refusal.into_iter().for_each(|why| link.toasts.say(why));
        closing.set(None);
    };
    view! {
        <Dialog title=t!("pace-close-question", player) on_close=move || closing.set(None)>
            <p>{t!("pace-close-why")}</p>
            <div class="actions">
                <Button label=t!("pace-go-on-without") on_tap=confirm />
                <Button label=t!("cancel") on_tap=move || closing.set(None) />
            </div>
        </Dialog>
    }
}
