//! Taking up a friend's challenge. Their sheet is stored, and is compared once this player's game is over.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::receiving::{read, store};
use crate::app::own_name::OwnName;
use crate::browser::clock;
use crate::play::Session;
use crate::ui::controls::Form;
use crate::ui::library::LibraryHandle;
use crate::ui::page::{DeadEnd, Page, redirect};
use crate::ui::route::Route;
use crate::ui::toasts::Toasts;
use crate::words::isolated;
use crate::{msg, t};

#[component]
pub fn ReceiveChallenge(packed: String) -> impl IntoView {
    let outcome = RwSignal::new(None);
    spawn_local(async move {
        let sound = |session: Session| session.can_challenge().then_some(session).ok_or(msg!("challenge-unsound"));
        outcome.try_set(Some(read(&packed).await.and_then(sound)));
    });
    move || {
        Some(match outcome.get()? {
            Ok(theirs) => view! { <Challenge theirs /> }.into_any(),
            Err(why) => view! { <DeadEnd title=t!("link-unreadable") why /> }.into_any(),
        })
    }
}

#[component]
fn Challenge(theirs: Session) -> impl IntoView {
    let (library, toasts) = (LibraryHandle::get(), Toasts::get());
    let (game, player, score) =
        (theirs.header().game.profile, theirs.names().concat(), theirs.referee().scores().iter().sum::<i32>());
    let theirs = StoredValue::new(theirs.with_notes(|notes| notes.challenger = Some(true)));
    let own_game = move || library.peek(|library| library.answer_to(theirs.read_value().header())).map(Route::Game);
    let keep_theirs = move || store(library, theirs.get_value()).map_err(|why| toasts.say_on_next_page(why)).ok();
    if let Some(played) = own_game() {
        keep_theirs();
        return redirect(&played);
    }

    let own_name = OwnName::remembered(library);
    let start = move || {
        let Some(name) = own_name.take(library) else { return };
        keep_theirs();
        let fresh = || Some(library.add_game(theirs.read_value().taken_up_by(name, &clock::today())?));
        own_game().or_else(fresh).inspect(Route::replace);
    };
    view! {
        <Page title=t!("challenge") theme=game.id>
            <p>{t!("challenge-pitch", player = isolated(&player), score, game = game.title)}</p>
            <div class="setup">
                <Form action=t!("start") on_submit=start>
                    {own_name.field()}
                </Form>
            </div>
        </Page>
    }
    .into_any()
}
