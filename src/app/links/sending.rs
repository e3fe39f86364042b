use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::app::opened::Opened;
use crate::t;
use crate::ui::controls::{LinkButton, Refusal};
use crate::ui::icon::Icon;
use crate::ui::invitation::Invitation;
use crate::ui::packing::pack;
use crate::ui::page::Page;
use crate::ui::route::Route;

#[component]
pub fn SendGame(opened: Opened, is_challenge: bool) -> impl IntoView {
    let is_challenge = is_challenge && opened.session.can_challenge();
    let (session, link) = (opened.session, RwSignal::new(None));
    spawn_local(async move {
        let route = pack(session).await.map(if is_challenge { Route::Challenge } else { Route::Received });
        link.try_set(Some(route.map(|route| route.full_address())));
    });
    let title = if is_challenge { t!("challenge-a-friend") } else { t!("send-game") };
    let invitation = move |link: Option<String>| match link {
        Some(link) => view! {
            <Invitation link>
                <p>{if is_challenge { t!("challenge-how") } else { t!("send-game-how") }}</p>
            </Invitation>
        }
        .into_any(),
        None => view! { <Refusal text=t!("send-game-too-long") /> }.into_any(),
    };
    view! {
        <Page title theme=opened.card.id()>
            {move || link.get().map(invitation)}
            <div class="actions">
                <LinkButton icon=Icon::DICE label=t!("back-to-the-game") to=Route::Game(opened.id) />
            </div>
        </Page>
    }
}
