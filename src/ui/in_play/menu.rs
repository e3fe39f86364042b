//! The game's menu.

use leptos::prelude::*;

use super::LARGE_SHEET;
use super::handle::InPlay;
use crate::pages::shared_dice::{INVITE, route};
use crate::play::Command;
use crate::scene::{Intent, Popup, Scene, Situation, frame};
use crate::ui::controls::{Button, Dialog, LinkButton};
use crate::ui::downloads;
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;
use crate::ui::route::Route;
use crate::ui::server::has_server;
use crate::ui::toasts::Toasts;
use crate::words::{Message, sentences};
use crate::{msg, t};

/// The preference for bots that do not pause between their moves.
pub const QUICK_BOTS: &str = "quick-bots";

#[derive(Clone, PartialEq)]
enum Entry {
    UseRealDice(bool),
    QuickBots(bool),
    LargeSheet(bool),
    Open(Popup),
    Link(Route),
    Export,
    ContinueInPencil,
    /// In a game of the player's own.
    PlayOn,
    Play(Vec<String>),
}

#[component]
pub fn Menu(play: InPlay, on_close: Callback<()>) -> impl IntoView {
    let (library, toasts) = (LibraryHandle::get(), Toasts::get());
    let entries = Memo::new(move |_| play.read(|now, scene| entries(play, now, scene, library)));
    let button = move |(icon, label, entry): (Icon, Message, Entry)| match entry {
        Entry::Link(to) => view! { <LinkButton icon label to /> }.into_any(),
        entry => view! { <Button icon label on_tap=move || choose(play, &entry, library, toasts) /> }.into_any(),
    };
    // Any entry closes the menu, unless it has opened something else.
    let close_if_open = move |_| play.change_view(|view| _ = view.popup.take_if(|open| *open == Popup::Menu));
    view! {
        <Dialog title=t!("menu") on_close>
            <div class="menu" on:click=close_if_open>
                {play.remote().map(|remote| remote.menu_entries.run(()))}
                <For each=move || entries.get() key=|(_, label, _)| label.text() children=button />
            </div>
        </Dialog>
    }
}

fn entries(play: InPlay, now: &Situation, scene: &Scene, library: LibraryHandle) -> Vec<(Icon, Message, Entry)> {
    let (session, is_own) = (now.session, !now.session.header().is_received());
    let (is_local, has_rules) = (is_own && now.table().is_none(), session.header().game.homemade.is_none());
    let (are_real, is_large) = (session.uses_real_dice(), play.is_large.get());
    let are_quick = library.preference(QUICK_BOTS) == Some(true);
    let may_swap_dice = is_own
        && now.table().is_none_or(|table| table.is_host)
        && session.allows_real_dice()
        && (!now.is_pencil() || session.awaited().is_some());
    let dice = if are_real { msg!("use-app-dice") } else { msg!("use-real-dice") };
    let pace = if are_quick { msg!("bots-take-their-time") } else { msg!("bots-always-hurry") };
    let size = if is_large { msg!("show-whole-sheet") } else { msg!("show-large-sheet") };
    let mut entries = vec![
        (may_swap_dice, Icon::DICE, dice, Entry::UseRealDice(!are_real)),
        (is_local && session.has_bots(), Icon::BOT, pace, Entry::QuickBots(!are_quick)),
        (has_rules, Icon::MAGNIFIER, size, Entry::LargeSheet(!is_large)),
        (true, Icon::LIST, msg!("log"), Entry::Open(Popup::Log)),
        (true, Icon::BOOK, msg!("rules"), Entry::Link(Route::Rules(session.header().game.profile.id))),
        (true, Icon::SETTINGS, msg!("settings"), Entry::Link(Route::Settings)),
    ];
    if let Some(id) = play.saved_id() {
        // A table code or the day's dice bind a game to other people already.
        let may_move = is_local && session.allows_real_dice() && !now.is_over() && has_server();
        // A finished game has this in its review, and a friend's sheet on shared dice is nobody else's to finish.
        let may_play_on = !is_own && !now.is_over() && session.allows_real_dice();
        entries.extend([
            (is_local, Icon::PENCIL, msg!("change-players"), Entry::Open(Popup::Players)),
            (may_move, Icon::LINK, msg!("move-to-table"), Entry::Link(Route::MoveToTable(id.clone()))),
            (true, Icon::PRINT, msg!("print"), Entry::Link(Route::PrintGame(id))),
            (true, Icon::DOWNLOAD, msg!("export"), Entry::Export),
            (
                is_local && has_rules && !now.is_pencil(),
                Icon::PENCIL,
                msg!("continue-in-pencil"),
                Entry::ContinueInPencil,
            ),
            (may_play_on, Icon::DICE, msg!("review-play-on"), Entry::PlayOn),
        ]);
    }
    if let Some(code) = session.header().table() {
        entries.extend([
            (true, Icon::LINK, msg!("table-code"), Entry::Link(route(session.header().game, &[INVITE, code]))),
            (is_own && has_rules, Icon::FLAG, frame::LAST_ROUND_ENTRY, Entry::Open(Popup::LastRound)),
        ]);
    }
    entries.extend(scene.menu.iter().map(|own| {
        (
            is_own && own.moves.iter().all(|mv| now.may_ask_for(mv)),
            Icon::FLAG,
            own.label.clone(),
            Entry::Play(own.moves.clone()),
        )
    }));
    entries
        .into_iter()
        .filter_map(|(is_offered, icon, label, entry)| is_offered.then_some((icon, label, entry)))
        .collect()
}

fn choose(play: InPlay, entry: &Entry, library: LibraryHandle, toasts: Toasts) {
    match entry {
        Entry::UseRealDice(are_real) => play.act([Intent::Send(Command::UseRealDice(*are_real))]),
        Entry::QuickBots(are_quick) => library.prefer(QUICK_BOTS, are_quick),
        Entry::LargeSheet(is_large) => {
            library.prefer(LARGE_SHEET, is_large);
            play.is_large.set(*is_large);
        }
        Entry::Open(popup) => play.act([Intent::Popup(Some(*popup))]),
        Entry::Link(route) => route.go(),
        Entry::Export => downloads::export(&play.session.read_untracked()),
        Entry::ContinueInPencil => continue_in_pencil(play, library, toasts),
        Entry::PlayOn => play.session.read_untracked().branch().into_iter().for_each(|own| library.add_game(own).go()),
        Entry::Play(moves) => play.act(play.peek(|_, scene| vec![scene.playing(moves)])),
    }
}

fn continue_in_pencil(play: InPlay, library: LibraryHandle, toasts: Toasts) {
    let session = play.session.get_untracked();
    let Some(pencil) = session.continue_in_pencil() else {
        return play.act([Intent::refuse(msg!("pencil-copy-too-large"))]);
    };
    let notes = [msg!("pencil-copy-made")].into_iter().chain(session.referee().loose_ends());
    toasts.say_on_next_page(sentences(notes).with_names(&session.header().given_names()));
    library.add_game(pencil).go();
}
