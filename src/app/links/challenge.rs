//! Taking up a friend's challenge. Their sheet is stored, and is compared once this player's game is over.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::receiving::{read, store};
use crate::app::own_name::OwnName;
use crate::browser::clock;
use crate::play::{Mode, Session};
use crate::saves::shared_dice::Answer;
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
    let (header, player) = (theirs.header(), isolated(&player));
    let caveats = [
        header.is_assisted().then(|| t!("assisted-explained")),
        (header.mode == Mode::Pencil).then(|| t!("challenge-in-pencil")),
    ];
    let theirs = StoredValue::new(theirs);
    let answer = move || library.peek(|library| library.answer_to(theirs.read_value().header()));
    let keep_theirs = move || store(library, theirs.get_value()).map_err(|why| toasts.say_on_next_page(why)).ok();
    let told = player.clone();
    let return_to = move |answer: Answer| {
        let (id, news) = match answer {
            Answer::Itself(id) => (id, msg!("challenge-own")),
            Answer::Begun(id) => (id, msg!("challenge-begun", player = &told, score)),
            Answer::Finished(id) => (id, msg!("challenge-played", player = &told)),
        };
        toasts.say_on_next_page(news);
        keep_theirs();
        Route::Game(id)
    };
    if let Some(answer) = answer() {
        return redirect(&return_to(answer));
    }

    let own_name = OwnName::remembered(library);
    let start = move || {
        let Some(name) = own_name.take(library) else { return };
        // Another tab may have taken it up while this form was open.
        if let Some(answer) = answer() {
            return return_to(answer).replace();
        }
        keep_theirs();
        if let Some(fresh) = theirs.read_value().taken_up_by(name, &clock::today()) {
            library.add_game(fresh).replace();
        }
    };
    view! {
        <Page title=t!("challenge") theme=game.id>
            <p>{t!("challenge-pitch", player, score, game = game.title)}</p>
            {caveats.into_iter().flatten().map(|text| view! { <p class="notice rule">{text}</p> }).collect_view()}
            <div class="setup">
                <Form action=t!("start") on_submit=start>
                    {own_name.field()}
                </Form>
            </div>
        </Page>
    }
    .into_any()
}
