//! The page of a game in play: the bar, the sheets, the dock and the dialogs.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use web_sys::Element;

use super::MAIN_BUTTON;
use super::autosave::Detached;
use super::awake::keep_awake_until;
use super::bar::Bar;
use super::handle::InPlay;
use super::keeper::Keeper;
use super::popups::Popups;
use super::sheets::Sheets;
use crate::browser::keys::Shortcut;
use crate::browser::page;
use crate::browser::size::size_of;
use crate::scene::{Intent, Popup, frame};
use crate::t;
use crate::ui::controls::Button;
use crate::ui::dialogs::SceneDialog;

const RECENT_LINES: usize = 16;

#[component]
pub fn GameFrame(play: InPlay) -> impl IntoView {
    listen_for_shortcuts(play);
    keep_awake_until(play.memo(|now, _| now.is_over()));
    let class = play.memo(|now, _| {
        let header = now.session.header();
        let classes = ["table", header.game.profile.id, "explaining", "with-code", "ended"].into_iter();
        let shows_results = now.view.popup == Some(Popup::Results);
        let held = classes.zip([true, true, now.view.is_explaining, header.table().is_some(), shows_results]);
        held.filter_map(|(class, holds)| holds.then_some(class)).collect::<Vec<_>>().join(" ")
    });
    // A translator would swap the text that changes for copies that never do. Prose opts back in.
    view! {
        <div class=class translate="no">
            <Bar play />
            <Sheets play>
                <DetachedBanner play />
                {play.draw(|now, _| Vec::from_iter(frame::table_caption(now)))}
            </Sheets>
            <Dock play />
            <div class="popups" translate="yes">
                <Popups play />
            </div>
            <GameDialogs play />
        </div>
    }
}

#[component]
fn Dock(play: InPlay) -> impl IntoView {
    let class = play.memo(|now, scene| if frame::is_own_turn(now, scene) { "dock own-turn" } else { "dock" });
    let guard_main_button = move |tap: MouseEvent| {
        let is_overtaken = play.remote().is_some_and(|remote| remote.has_overtaken(tap.time_stamp()));
        if is_overtaken && event_target::<Element>(&tap).matches(MAIN_BUTTON) == Ok(true) {
            tap.stop_propagation();
        }
    };
    let log_room = NodeRef::new();
    let log_size = size_of(log_room);
    let has_log_room = Memo::new(move |_| log_size.read().is_some());
    let log = play.draw_with(has_log_room, |now, scene, has_room| {
        Vec::from_iter(has_room.then(|| frame::log_lines(now, scene, RECENT_LINES)))
    });
    view! {
        <section class=class aria-label=t!("dock") on:click:capture=guard_main_button>
            {play.draw(frame::dock)}
            {move || play.remote().map(|remote| remote.in_dock.run(()))}
            <div class="recent-log" node_ref=log_room aria-hidden="true">
                {log}
            </div>
        </section>
    }
}

#[component]
pub fn GameDialogs(play: InPlay) -> impl IntoView {
    let numbers = play.memo(|now, _| now.view.dialogs.iter().map(|asked| asked.number).collect::<Vec<_>>());
    let dialog = move |number| {
        let of = Callback::new(move |()| {
            play.read(|now, scene| {
                let position = now.view.dialogs.iter().position(|asked| asked.number == number)?;
                Some((scene.dialogs.get(position)?.clone().ok()?, now.seat(), now.players()))
            })
        });
        view! { <SceneDialog of on_tap=play.on_tap() on_target=play.on_target() on_close=move || play.act([Intent::Close]) /> }
    };
    view! {
        <div class="game-dialogs">
            <For each=move || numbers.get() key=u32::clone children=dialog />
        </div>
    }
}

fn listen_for_shortcuts(play: InPlay) {
    page::on_shortcut(move |shortcut| {
        let intents = play.peek(|now, scene| match shortcut {
            Shortcut::Undo => Vec::from_iter(frame::undo(now)),
            Shortcut::Redo => Vec::from_iter(frame::redo(now)),
            Shortcut::Digit(digit) => frame::digit(now, scene, digit),
        });
        let is_used = !intents.is_empty();
        is_used.then(|| play.act(intents));
        is_used
    });
}

#[component]
fn DetachedBanner(play: InPlay) -> impl IntoView {
    move || {
        let Keeper::ThisBrowser(session, autosave) = play.keeper else { return None };
        let why = match autosave.detached.get()? {
            Detached::Deleted => t!("detached-deleted"),
            Detached::Unreadable => t!("detached-unreadable"),
        };
        let keep = move || autosave.library.add_game(session.get_untracked()).replace();
        Some(view! {
            <div class="banner">
                <p role="alert">{why}</p>
                <Button label=t!("keep-this-copy") on_tap=keep />
            </div>
        })
    }
}
