//! The tabs of a game with several seats.

use leptos::prelude::*;

use super::handle::InPlay;
use super::remote::SeatHolder;
use crate::browser::size::size_of;
use crate::drawing::{Type, short_names};
use crate::rules::Seat;
use crate::ui::controls::Roving;
use crate::ui::icon::{self, Icon};
use crate::ui::pen::pen_class;
use crate::words::Message;
use crate::{msg, t};

/// More than this have a row of their own on a phone.
const MOST_ROOMY_TABS: usize = 4;
/// As `style/seats.css` sets a name: in handwriting where all fit whole, and otherwise in narrower type.
const HANDWRITTEN_NAME: Type = Type::hand(14.0);
const NARROW_NAME: Type = Type::bold(12.0);
/// The pixels of a tab's share of the row that its name cannot use.
const TAB_EDGES: f32 = 8.0;

/// How a seat stands, for its tab.
#[derive(Clone, Debug, PartialEq)]
pub struct Tab {
    /// The game is waiting for this seat.
    pub is_due: bool,
    pub is_done: bool,
    /// A figure beside the name, and the same in words.
    pub note: Message,
    pub spoken: Message,
    /// The icon and name of something that the seat holds.
    pub holds: Option<(Icon, Message)>,
}

impl Tab {
    pub fn with_score(count: i32) -> Self {
        Self { is_due: false, is_done: false, note: msg!("number", count), spoken: msg!("points", count), holds: None }
    }
}

#[component]
pub fn SeatTabs(play: InPlay, tabs: Signal<Vec<Tab>>) -> impl IntoView {
    let (count, row, names) = (tabs.read_untracked().len(), NodeRef::new(), play.names());
    let size = size_of(row);
    // `None` while every name fits as it is.
    let shortened = Memo::new(move |_| {
        let width = size.get()?.width / count as f32 - TAB_EDGES;
        let is_plain = |name: &String| {
            HANDWRITTEN_NAME.width_of(name) <= width && names.iter().filter(|other| *other == name).count() == 1
        };
        (!names.iter().all(is_plain)).then(|| short_names(&names, NARROW_NAME, width))
    });
    let tab = move |seat: Seat| {
        let tab = Memo::new(move |_| tabs.read().get(seat.index()).cloned().unwrap_or(Tab::with_score(0)));
        view! { <SeatTab play seat tab shortened /> }
    };
    (count > 1).then(|| {
        view! {
            <div
                class="seat-row"
                class:crowded=count.gt(&MOST_ROOMY_TABS)
                style=format!("--seats:{count}")
                node_ref=row
            >
                <Roving class="seat-tabs" label=t!("players")>
                    {Seat::all(count).map(tab).collect_view()}
                </Roving>
            </div>
        }
    })
}

#[component]
fn SeatTab(play: InPlay, seat: Seat, tab: Memo<Tab>, shortened: Memo<Option<Vec<String>>>) -> impl IntoView {
    let (name, is_bot) = (StoredValue::new(play.names().swap_remove(seat.index())), play.is_bot(seat));
    let is_away = Memo::new(move |_| play.remote().is_some_and(|remote| remote.holder(seat) == SeatHolder::Away));
    let is_awaited = Memo::new(move |_| play.remote().is_some() && tab.read().is_due);
    let label = move || {
        let Tab { holds, spoken, is_done, .. } = tab.get();
        let standing = match holds {
            Some((_, thing)) => msg!("tab-holding", standing = spoken, thing),
            None => spoken,
        };
        let standing = match is_away.get() {
            is_away if is_away || is_awaited.get() => msg!("seat-at-table", standing, is_away),
            _ => standing,
        };
        t!("tab-label", player = name.get_value(), is_bot, standing, is_done)
    };
    let shown_name =
        move || shortened.get().map_or_else(|| name.get_value(), |mut names| names.swap_remove(seat.index()));
    let is_viewed = Memo::new(move |_| play.view.seat.get() == seat);
    let badges = Memo::new(move |_| {
        tab.with(|tab| [tab.holds.as_ref().map(|(icon, _)| *icon), tab.is_done.then_some(Icon::TICK)])
    });
    view! {
        <button
            class=format!("seat-tab {}", pen_class(seat))
            class:away=is_away
            class:awaited=is_awaited
            title=name.get_value()
            aria-label=label
            aria-pressed=move || is_viewed.get().to_string()
            on:click=move |_| play.view.turn_to(seat)
        >
            <bdi class="seat-name" class:narrow=move || shortened.read().is_some()>
                {shown_name}
            </bdi>
            <span class="seat-standing">
                {icon::maybe(is_bot.then_some(Icon::BOT))}
                <span class="seat-note">{move || tab.read().note.text()}</span> {move || badges.get().map(icon::maybe)}
            </span>
        </button>
    }
}
