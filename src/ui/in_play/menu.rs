//! The game's menu.

use leptos::prelude::*;

use super::handle::InPlay;
use super::popups::Popup;
use super::view_state::LARGE_SHEET;
use crate::play::Command;
use crate::ui::controls::{Button, Dialog, LinkButton};
use crate::ui::downloads;
use crate::ui::icon::Icon;
use crate::ui::joining::has_server;
use crate::ui::library::LibraryHandle;
use crate::ui::route::Route;
use crate::ui::toasts::Toasts;
use crate::words::sentences;
use crate::{msg, t};

/// The preference for bots that do not pause between their moves.
pub const QUICK_BOTS: &str = "quick-bots";

#[component]
pub fn Menu(play: InPlay, popup: RwSignal<Option<Popup>>, game_entries: AnyView) -> impl IntoView {
    let library = LibraryHandle::get();
    let session = play.session.read_untracked();
    let (game, are_real, has_bots) =
        (session.header().game.profile.id, session.uses_real_dice(), session.has_bots() && play.remote().is_none());
    let may_swap_dice = play.remote().is_none_or(|remote| remote.is_host.get_untracked())
        && session.allows_real_dice()
        && (!play.is_pencil() || session.awaited().is_some());
    drop(session);
    let are_quick = library.preference(QUICK_BOTS) == Some(true);
    let dice = if are_real { t!("use-app-dice") } else { t!("use-real-dice") };
    let pace = if are_quick { t!("bots-take-their-time") } else { t!("bots-always-hurry") };
    let is_large = play.view.is_large.get_untracked();
    let size = if is_large { t!("show-whole-sheet") } else { t!("show-large-sheet") };
    let change_size = move || {
        library.prefer(LARGE_SHEET, &!is_large);
        play.view.is_large.set(!is_large);
    };
    // Any entry closes the menu, unless it has opened something else.
    let close_if_open =
        move |_| _ = popup.try_maybe_update(|popup| (popup.take_if(|open| *open == Popup::Menu).is_some(), ()));
    view! {
        <Dialog title=t!("menu") on_close=move || popup.set(None)>
            <div class="menu" on:click=close_if_open>
                {play.remote().map(|remote| remote.menu_entries.run(()))}
                {may_swap_dice
                    .then(|| {
                        view! {
                            <Button
                                icon=Icon::DICE
                                label=dice
                                on_tap=move || play.send(Command::UseRealDice(!are_real))
                            />
                        }
                    })}
                {has_bots
                    .then(|| {
                        view! {
                            <Button icon=Icon::BOT label=pace on_tap=move || library.prefer(QUICK_BOTS, &!are_quick) />
                        }
                    })}
                <Button icon=Icon::MAGNIFIER label=size on_tap=change_size />
                <Button icon=Icon::LIST label=t!("log") on_tap=move || popup.set(Some(Popup::Log)) />
                <LinkButton icon=Icon::BOOK label=t!("rules") to=Route::Rules(game) />
                <LinkButton icon=Icon::SETTINGS label=t!("settings") to=Route::Settings />
                {play.saved_id().map(|id| view! { <SavedGameEntries play popup id /> })}
                {game_entries}
            </div>
        </Dialog>
    }
}

#[component]
fn SavedGameEntries(play: InPlay, popup: RwSignal<Option<Popup>>, id: String) -> impl IntoView {
    let (library, toasts) = (LibraryHandle::get(), Toasts::get());
    let to_pencil = move || {
        let session = play.session.read_untracked();
        let Some(pencil) = session.continue_in_pencil() else { return play.view.refuse(msg!("pencil-copy-too-large")) };
        let notes = [msg!("pencil-copy-made")].into_iter().chain(session.referee().loose_ends());
        toasts.say_on_next_page(sentences(notes).with_names(&session.header().given_names()));
        library.add_game(pencil).go();
    };
    let is_local = play.remote().is_none();
    // A table code or the day's dice bind a game to other people already.
    let may_move = play.session.with_untracked(|session| session.allows_real_dice() && !session.referee().is_over());
    let to_table = (is_local && may_move && has_server()).then(|| Route::MoveToTable(id.clone()));
    view! {
        {is_local
            .then(|| {
                view! {
                    <Button
                        icon=Icon::PENCIL
                        label=t!("change-players")
                        on_tap=move || popup.set(Some(Popup::Players))
                    />
                }
            })}
        {to_table.map(|to| view! { <LinkButton icon=Icon::LINK label=t!("move-to-table") to /> })}
        <LinkButton icon=Icon::PRINT label=t!("print") to=Route::PrintGame(id) />
        <Button
            icon=Icon::DOWNLOAD
            label=t!("export")
            on_tap=move || downloads::export(&play.session.read_untracked())
        />
        {(is_local && !play.is_pencil())
            .then(|| view! { <Button icon=Icon::PENCIL label=t!("continue-in-pencil") on_tap=to_pencil /> })}
    }
}
