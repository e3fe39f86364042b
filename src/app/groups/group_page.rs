//! One group's page, which follows the server.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::calls::{self, explain};
use super::daily_board::DailyBoard;
use super::games::LatestGames;
use super::members::{Confirm, GroupLink, Members, Question};
use super::standings::Standings;
use crate::app::live::{NextGameChoice, TableCard};
use crate::app::notices::{self, NoticeSwitch};
use crate::browser::page;
use crate::groups::wire::{Change, Group, TableNews};
use crate::live::Fault;
use crate::play::to_json;
use crate::rules::Seat;
use crate::scene::pen_class;
use crate::t;
use crate::ui::controls::{IconButton, Section};
use crate::ui::icon::Icon;
use crate::ui::page::{DeadEnd, Page, name_tab};
use crate::ui::task::repeat_while_in_view;
use crate::ui::toasts::Toasts;
use crate::ui::today::follow_today;

const MILLISECONDS_BETWEEN_LOOKS: u32 = 3000;
pub const GAMES_AT_A_TIME: usize = 10;
const PENS: usize = 8;

/// What the sections share.
#[derive(Clone, Copy)]
pub struct InView {
    pub group: RwSignal<Group>,
    /// That of the daily board, if it is not today.
    pub earlier_day: RwSignal<Option<String>>,
    pub today: Memo<String>,
    pub games_wanted: RwSignal<usize>,
    pub question: RwSignal<Option<Question>>,
    toasts: Toasts,
    /// How the last reading went. `None` before the first.
    reading: RwSignal<Option<Result<(), Fault>>>,
    /// So that a slow answer does not take the place of a later one.
    readings: StoredValue<u32>,
}

impl InView {
    pub fn part<T: PartialEq + Send + Sync + 'static>(self, read: fn(&Group) -> T) -> Memo<T> {
        Memo::new(move |_| self.group.with(read))
    }

    pub fn day(self) -> String {
        self.earlier_day.get().unwrap_or_else(|| self.today.get())
    }

    /// Asks for a change, and shows the group as it then is. It says whether the change was made.
    pub async fn change(self, change: Change) -> bool {
        let Some(id) = self.group.try_with_untracked(|group| group.id.clone()) else { return false };
        let outcome = calls::change(&id, &change).await.map_err(|fault| self.toasts.say(explain(fault)));
        if !matches!(change, Change::Leave | Change::Delete) {
            self.read().await;
        }
        outcome.is_ok()
    }

    pub fn ask_for(self, change: Change) {
        spawn_local(async move { _ = self.change(change).await });
    }

    async fn read(self) {
        let Some(number) = self.readings.try_update_value(|count| std::mem::replace(count, *count + 1)) else { return };
        let (id, day, games) = untrack(|| (self.group.read().id.clone(), self.day(), self.games_wanted.get()));
        let answer = calls::read(&id, &day, games).await;
        if self.readings.try_get_value() == Some(number + 1) {
            self.reading.set(Some(answer.map(|group| self.group.set(group))));
        }
    }
}

/// A member has one pen throughout, by their place in the group.
pub fn pen_of(position: usize) -> String {
    pen_class(Seat::from_index(position % PENS).unwrap_or_default())
}

#[component]
pub fn GroupPage(id: String) -> impl IntoView {
    let in_view = InView {
        group: RwSignal::new(Group { id, ..Group::default() }),
        earlier_day: RwSignal::default(),
        today: follow_today(),
        games_wanted: RwSignal::new(GAMES_AT_A_TIME),
        question: RwSignal::default(),
        toasts: Toasts::get(),
        reading: RwSignal::default(),
        readings: StoredValue::new(0),
    };
    notices::refresh();
    repeat_while_in_view(MILLISECONDS_BETWEEN_LOOKS, move || in_view.read());
    let wanted = move || (in_view.day(), in_view.games_wanted.get());
    Effect::watch(wanted, move |_, _, _| spawn_local(in_view.read()), false);
    // Once it has been read, it stays through a lost connection.
    let state = Memo::new(move |before: Option<&Option<Result<(), Fault>>>| match in_view.reading.get() {
        Some(Err(fault)) if fault.is_passing() && before == Some(&Some(Ok(()))) => Some(Ok(())),
        reading => reading,
    });
    move || {
        Some(match state.get()? {
            Ok(()) => untrack(|| view! { <Sections in_view /> }.into_any()),
            Err(fault) => view! { <DeadEnd title=t!("groups") why=explain(fault) /> }.into_any(),
        })
    }
}

#[component]
fn Sections(in_view: InView) -> impl IntoView {
    let (name, is_alone) = (in_view.part(|group| group.name.clone()), in_view.part(|group| group.members.len() == 1));
    // It stays where it was first seen, while friends join by it.
    let leads_with_link = is_alone.get_untracked();
    Effect::new(move || name_tab(Some(&name.get())));
    page::scroll_to_top();
    let trouble = move || in_view.reading.get()?.err().map(|fault| explain(fault).text());
    let link = move || view! { <GroupLink in_view /> };
    view! {
        <Page title=name.get_untracked() theme="group" has_changing_text=true has_own_heading=true>
            <h1 tabindex="-1">
                <bdi prop:textContent=name></bdi>
            </h1>
            <p class="problem" role="status" prop:textContent=trouble></p>
            {leads_with_link.then(link)}
            <Tables in_view />
            <Section title=t!("together-next-game")>
                <NextGameChoice group=in_view.group.read_untracked().id.clone() />
            </Section>
            <DailyBoard in_view />
            <Standings in_view />
            <LatestGames in_view />
            <NoticeSwitch />
            <Members in_view />
            {(!leads_with_link).then(link)}
            {move || in_view.question.get().map(|asked| untrack(|| view! { <Confirm in_view asked /> }))}
        </Page>
    }
}

#[component]
fn Tables(in_view: InView) -> impl IntoView {
    let tables = in_view.part(|group| (group.tables.clone(), group.owner == group.you));
    let row = move |(table, is_owner): (TableNews, bool)| {
        let (may_drop, code) = (is_owner || table.is_host, table.code.clone());
        let ask = move || in_view.question.set(Some(Question::DropTable(code.clone())));
        view! {
            <li>
                <TableCard table />
                {may_drop.then(|| view! { <IconButton icon=Icon::TRASH label=t!("groups-drop-table") on_tap=ask /> })}
            </li>
        }
    };
    let each =
        move || tables.with(|(all, is_owner)| Vec::from_iter(all.iter().map(|table| (table.clone(), *is_owner))));
    view! {
        <ul class="table-cards" aria-label=t!("groups-tables")>
            <For each key=to_json children=row />
        </ul>
    }
}
