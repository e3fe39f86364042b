//! A few reactions: choosing one, and showing everyone's for a moment.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::nudging::{NudgeButton, absent_friends};
use crate::app::live::calls::{self, explain};
use crate::app::live::link::Link;
use crate::app::live::table::TablePage;
use crate::app::notices::NoticeSwitch;
use crate::drawing::Picture;
use crate::live::{Fault, Reaction, Signal};
use crate::rules::{Keyword, Seat};
use crate::scene::pen_class;
use crate::ui::controls::{Checkbox, Dialog};
use crate::ui::in_play::InPlay;
use crate::words::player_name;
use crate::{msg, t};

const MUTED: &str = "reactions-muted";
const TIME_ON_SHOW: Duration = Duration::from_millis(3500);
const MOST_ON_SHOW: usize = 3;

pub fn picture_of(reaction: Reaction) -> Picture {
    match reaction {
        Reaction::Cheer => Picture::new("reactions", "cheer"),
        Reaction::Thanks => Picture::new("reactions", "thanks"),
        Reaction::Laugh => Picture::new("reactions", "laugh"),
        Reaction::Gasp => Picture::new("reactions", "gasp"),
        Reaction::Ouch => Picture::new("reactions", "ouch"),
        Reaction::Ponder => Picture::new("reactions", "ponder"),
    }
}

/// Those on show, each with a number of its own.
#[derive(Clone, Copy)]
pub struct Bubbles {
    shown: RwSignal<Vec<(u32, Seat, Reaction)>>,
    count: StoredValue<u32>,
}

impl Bubbles {
    pub fn new() -> Self {
        Self { shown: RwSignal::default(), count: StoredValue::new(0) }
    }

    pub fn show_unless_muted(self, link: Link, seat: Seat, reaction: Reaction) {
        if link.library.preference(MUTED) != Some(true) {
            self.show(seat, reaction);
        }
    }

    /// It takes the place of that player's last.
    fn show(self, seat: Seat, reaction: Reaction) {
        let Some(number) = self.count.try_update_value(|count| std::mem::replace(count, *count + 1)) else { return };
        self.shown.update(|shown| {
            shown.retain(|(_, own, _)| *own != seat);
            shown.drain(..shown.len().saturating_sub(MOST_ON_SHOW - 1));
            shown.push((number, seat, reaction));
        });
        set_timeout(move || _ = self.shown.try_update(|shown| shown.retain(|(own, ..)| *own != number)), TIME_ON_SHOW);
    }

    pub fn view(self, link: Link) -> impl IntoView {
        let bubble = move |(_, seat, reaction): (u32, Seat, Reaction)| {
            let name = player_name(&link.session.read_untracked().header().given_names(), seat);
            view! {
                <p class=format!(
                    "bubble {}",
                    pen_class(seat),
                )>
                    {picture_of(reaction)} <span>
                        <bdi>{name}</bdi>
                        " "
                        {t!("reaction", reaction)}
                    </span>
                </p>
            }
        };
        view! {
            <aside class="bubbles" translate="no" aria-label=t!("reactions") aria-live="polite">
                <For each=move || self.shown.get() key=|(number, ..)| *number children=bubble />
            </aside>
        }
    }
}

#[component]
pub fn ReactDialog(table: TablePage, play: InPlay, bubbles: Bubbles, on_close: Callback<()>) -> impl IntoView {
    let (link, toasts) = (table.link, table.link.toasts);
    let react = move |reaction| {
        on_close.run(());
        let (Some(pass), Some(&seat)) = (link.pass.get_untracked(), untrack(|| link.seats()).first()) else { return };
        spawn_local(async move {
            match calls::signal(link.at, &pass, &Signal::React(reaction)).await {
                Ok(()) => bubbles.show(seat, reaction),
                Err(Fault::TooFast) => toasts.say(msg!("reactions-too-many")),
                Err(fault) => toasts.say(explain(fault)),
            }
        });
    };
    let choice = move |reaction: Reaction| {
        view! {
            <button type="button" on:click=move |_| react(reaction)>
                {picture_of(reaction)}
                {t!("reaction", reaction)}
            </button>
        }
    };
    let is_muted = RwSignal::new(link.library.preference(MUTED) == Some(true));
    Effect::watch(move || is_muted.get(), move |is_muted, _, _| link.library.prefer(MUTED, is_muted), false);
    let absent = absent_friends(play);
    let nudge = move |seat| view! { <NudgeButton link seat is_named=true /> };
    view! {
        <Dialog title=t!("react") on_close>
            <div class="reactions">{Reaction::all().map(choice).collect_view()}</div>
            <div class="nudges">
                <For each=move || absent.get() key=Seat::clone children=nudge />
            </div>
            <div class="options">
                <Checkbox name=t!("reactions-mute") detail=t!("reactions-mute-detail") checked=is_muted />
                <NoticeSwitch />
            </div>
        </Dialog>
    }
}
