//! Who sits where, and what this phone can do about it.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::calls::{self, explain};
use super::connection::Connection;
use super::joining::claim_for;
use super::link::Link;
use crate::live::SeatId;
use crate::play::bots::Level;
use crate::play::{Command, Sitter};
use crate::rules::{Keyword, Seat};
use crate::scene::frame::occupants;
use crate::scene::pen_class;
use crate::ui::controls::{Button, Control, Dialog, Field, IconButton, TextDialog};
use crate::ui::icon::Icon;
use crate::words::{Message, player_name};
use crate::{msg, t};

#[derive(Clone, Copy)]
struct Seating {
    link: Link,
    connection: Connection,
    question: RwSignal<Option<Question>>,
    problem: RwSignal<Option<Message>>,
}

/// It names a seat by its id, since the seats move up when one is removed.
#[derive(Clone, Copy, PartialEq)]
enum Question {
    WhatToDo(SeatId),
    Name(SeatId),
    Newcomer,
}

#[derive(Clone, PartialEq)]
enum Action {
    Send(Command),
    Take(Seat),
    Open(Question),
}

#[component]
pub fn SeatList(link: Link, connection: Connection) -> impl IntoView {
    let seating = Seating { link, connection, question: RwSignal::default(), problem: RwSignal::default() };
    let count = Memo::new(move |_| link.outlook.read().arrangement.seats.len());
    let additions = Memo::new(move |_| (link.outlook.read().has_room, link.is_host(), link.is_player()));
    let add = move || {
        let (has_room, is_host, is_player) = additions.get();
        let takes_bots = is_host && link.session.read_untracked().header().takes_bots() && !seating.is_at_own_pace();
        let bot = move || seating.act(Action::Send(Command::AddSeat(String::new(), Some(Level::Casual))));
        let person = move || match is_player {
            true => seating.act(Action::Open(Question::Newcomer)),
            false => link.joining().go(),
        };
        (has_room && !(is_player && seating.is_at_own_pace())).then(|| {
            view! {
                <Button icon=Icon::PLUS label=t!("live-add-person") on_tap=person />
                {takes_bots.then(|| view! { <Button icon=Icon::BOT label=t!("add-bot") on_tap=bot /> })}
            }
        })
    };
    Effect::new(move || {
        if seating.question.get().is_some_and(|question| !seating.is_on_offer(question)) {
            seating.question.set(None);
            seating.problem.set(Some(msg!("live-seats-changed")));
        }
    });
    view! {
        <ul class="table-seats" aria-label=t!("players") aria-live="polite">
            {move || Seat::all(count.get()).map(|seat| view! { <SeatRow seating seat /> }).collect_view()}
        </ul>
        <div class="actions">{add}</div>
        <p class="problem" role="alert" prop:textContent=move || seating.problem.get().map(String::from)></p>
        {move || seating.question.get().map(|question| untrack(|| seating.dialog(question)))}
    }
}

#[component]
fn SeatRow(seating: Seating, seat: Seat) -> impl IntoView {
    let name = Memo::new(move |_| seating.name(seat));
    let standing = move || view! { <small>{move || seating.standing(seat).map(String::from)}</small> };
    let level = Memo::new(move |_| {
        let may_change = seating.link.is_host() && !seating.link.session.read().referee().is_over();
        seating.sitter(seat)?.occupant.bot().filter(|_| may_change)
    });
    let has_actions = Memo::new(move |_| !seating.actions(seat).is_empty());
    let open = move || {
        untrack(|| seating.id_of(seat)).into_iter().for_each(|id| seating.act(Action::Open(Question::WhatToDo(id))))
    };
    let button =
        move || view! { <IconButton icon=Icon::MENU label=t!("live-change-seat", player = name.get()) on_tap=open /> };
    view! {
        <li class=pen_class(seat) class:spare=move || seating.sitter(seat).is_some_and(|sitter| sitter.is_spare())>
            <bdi>{name}</bdi>
            <Show when=move || level.get().is_some() fallback=standing>
                <LevelMenu seating seat level />
            </Show>
            {move || has_actions.get().then(button)}
        </li>
    }
}

#[component]
fn LevelMenu(seating: Seating, seat: Seat, level: Memo<Option<Level>>) -> impl IntoView {
    let levels = occupants(level.get_untracked()).filter(|(word, _)| Level::from_word(word).is_some());
    let control = Control::Menu(levels.map(|(word, name)| (word, name.text())).collect());
    let text = Signal::derive(move || level.get().map(|level| level.to_string()).unwrap_or_default());
    let on_input =
        Callback::new(move |word: String| seating.act(Action::Send(Command::SeatBot(seat, Level::from_word(&word)))));
    view! { <Field label=t!("seat-is", number = seat.index() + 1) control text on_input /> }
}

impl Seating {
    fn sitter(self, seat: Seat) -> Option<Sitter> {
        self.link.outlook.read().arrangement.seats.get(seat.index()).cloned()
    }

    fn is_at_own_pace(self) -> bool {
        self.link.outlook.read_untracked().arrangement.pace.is_some()
    }

    fn id_of(self, seat: Seat) -> Option<SeatId> {
        self.link.outlook.read().seat_ids.get(seat.index()).copied()
    }

    fn seat_with(self, id: SeatId) -> Option<Seat> {
        Seat::from_index(self.link.outlook.read().seat_ids.iter().position(|own| *own == id)?)
    }

    fn is_on_offer(self, question: Question) -> bool {
        let actions = |id| self.seat_with(id).map(|seat| self.actions(seat)).unwrap_or_default();
        match question {
            Question::WhatToDo(id) => !actions(id).is_empty(),
            Question::Name(id) => actions(id).iter().any(|(.., action)| *action == Action::Open(question)),
            Question::Newcomer => self.link.outlook.read().has_room,
        }
    }

    fn name(self, seat: Seat) -> String {
        player_name(&self.link.session.read().header().given_names(), seat)
    }

    fn standing(self, seat: Seat) -> Option<Message> {
        let (sitter, host) = (self.sitter(seat)?, self.link.outlook.read().arrangement.host);
        let Some(phone) = sitter.phone else {
            return Some(sitter.occupant.bot().map_or(msg!("live-seat-free"), |level| msg!("bot-option", level)));
        };
        let place = match self.link.me() == Some(phone) {
            true => msg!("live-seat-this-phone"),
            false => msg!("live-seat-friend", is_here = self.connection.here.read().contains(&phone)),
        };
        let place = if phone == host { msg!("live-seat-host", place) } else { place };
        let is_assisted = self.link.outlook.read().arrangement.assisted_seats.contains(&(seat.index() + 1));
        Some(if is_assisted { msg!("live-seat-assisted", place) } else { place })
    }

    fn actions(self, seat: Seat) -> Vec<(Icon, Message, Action)> {
        let (link, Some(sitter), Some(id)) = (self.link, self.sitter(seat), self.id_of(seat)) else {
            return Vec::new();
        };
        let (session, host) = (link.session.read(), link.outlook.read().arrangement.host);
        let (is_host, is_own) = (link.is_host(), sitter.phone.is_some() && sitter.phone == link.me());
        let vacate = |bot| Action::Send(Command::SeatBot(seat, bot));
        let takes_bots = is_host && session.header().takes_bots() && !session.referee().is_over() && !sitter.is_spare();
        let is_friends = sitter.phone.is_some() && !is_own;
        let is_host_away = !is_host && !self.connection.here.read().contains(&host);
        let (host_here, remove) = (Action::Send(Command::MakeHost(seat)), Action::Send(Command::RemoveSeat(seat)));
        let all = [
            (sitter.is_free(), Icon::PLUS, msg!("live-take-seat"), Action::Take(seat)),
            ((is_own || is_host) && !sitter.is_spare(), Icon::PENCIL, msg!("rename"), Action::Open(Question::Name(id))),
            ((is_own || is_host) && !sitter.is_free(), Icon::UNDO, msg!("live-free-seat"), vacate(None)),
            (
                takes_bots && sitter.occupant.bot().is_none(),
                Icon::BOT,
                msg!("live-give-to-bot"),
                vacate(Some(Level::Casual)),
            ),
            (is_host && is_friends, Icon::CROWN, msg!("live-make-host"), host_here.clone()),
            (is_own && is_host_away, Icon::CROWN, msg!("live-become-host"), host_here),
            (is_host && session.log().is_empty() && !sitter.is_spare(), Icon::TRASH, msg!("live-remove-seat"), remove),
        ];
        // At each one's own pace, less is allowed. Once that has begun, its own page asks before a seat is removed.
        let suits_pace = |action: &Action| match action {
            Action::Send(Command::SeatBot(_, None) | Command::RemoveSeat(_)) => {
                link.outlook.read().arrangement.in_lobby
            }
            Action::Send(Command::SeatBot(..)) => false,
            Action::Take(_) => link.seats().is_empty(),
            _ => true,
        };
        let offered = all
            .into_iter()
            .filter(|(is_offered, .., action)| *is_offered && (!self.is_at_own_pace() || suits_pace(action)));
        offered.map(|(_, icon, label, action)| (icon, label, action)).collect()
    }

    fn dialog(self, question: Question) -> AnyView {
        let on_close = Callback::new(move |()| self.question.set(None));
        let send = move |command| self.act(Action::Send(command));
        match question {
            Question::WhatToDo(id) => {
                let title = Memo::new(move |_| self.seat_with(id).map(|seat| self.name(seat)).unwrap_or_default());
                let actions = Memo::new(move |_| self.seat_with(id).map(|seat| self.actions(seat)).unwrap_or_default());
                let button = move |(icon, label, action): (_, Message, Action)| {
                    view! { <Button icon label on_tap=move || self.act(action.clone()) /> }
                };
                view! {
                    <Dialog title on_close>
                        <div class="menu">{move || actions.get().into_iter().map(button).collect_view()}</div>
                    </Dialog>
                }
                .into_any()
            }
            Question::Name(id) => {
                let text = self.seat_with(id).and_then(|seat| self.sitter(seat)).map(|sitter| sitter.name);
                let rename = move |name| {
                    let seat = untrack(|| self.seat_with(id))?;
                    let name = self.link.outlook.read_untracked().arrangement.name_apart(seat.index(), name);
                    Some(Command::RenameSeat(seat, name))
                };
                let on_text = Callback::new(move |name| rename(name).into_iter().for_each(send));
                view! { <TextDialog title=t!("rename") text=text.unwrap_or_default() on_text on_close /> }.into_any()
            }
            Question::Newcomer => {
                let on_text = Callback::new(move |name| send(Command::AddSeat(name, None)));
                view! { <TextDialog title=t!("live-add-person") text=String::new() on_text on_close /> }.into_any()
            }
        }
    }

    fn act(self, action: Action) {
        let Self { link, problem, question, .. } = self;
        problem.set(None);
        question.set(None);
        match action {
            Action::Open(next) => question.set(Some(next)),
            Action::Send(command) => problem.set(link.send(command).err()),
            Action::Take(seat) => {
                let (pass, claim) = (link.pass.get_untracked(), claim_for(link.at.code, None));
                spawn_local(async move {
                    match calls::take_seat(link.at.code, Some(seat), pass.as_ref(), &claim).await {
                        Ok(_) if link.id.is_disposed() => {}
                        Ok(pass) => link.set_pass(Some(pass)),
                        Err(fault) => drop(problem.try_set(Some(explain(fault)))),
                    }
                });
            }
        }
    }
}
