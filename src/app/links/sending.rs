use leptos::prelude::*;
use leptos::task::spawn_local;

use super::sharing::{ResultPicture, other_ways};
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
    let (session, card, link) = (opened.session, opened.card, RwSignal::new(None::<Option<String>>));
    let is_result = !is_challenge && session.referee().is_over();
    let picture = is_result.then(|| {
        let (session, link) = (session.clone(), Signal::derive(move || link.get().flatten()));
        view! { <ResultPicture session card link /> }
    });
    let has_pictures = !session.header().scan_ids().is_empty();
    let other_ways = is_result.then(|| other_ways(&opened.id, &session));
    spawn_local(async move {
        let route = pack(session).await.map(if is_challenge { Route::Challenge } else { Route::Received });
        link.try_set(Some(route.map(|route| route.full_address())));
    });
    let title = if is_challenge { t!("challenge-a-friend") } else { t!("send-game") };
    let invitation = move |link: Option<String>| match link {
        Some(link) => view! {
            <Invitation link>
                <p>{if is_challenge { t!("challenge-how") } else { t!("send-game-how") }}</p>
                {has_pictures.then(|| view! { <p class="aside">{t!("send-game-without-pictures")}</p> })}
            </Invitation>
        }
        .into_any(),
        None => view! { <Refusal text=t!("send-game-too-long") /> }.into_any(),
    };
    view! {
        <Page title theme=card.id()>
            {picture}
            {move || link.get().map(invitation)}
            <div class="actions">
                {other_ways} <LinkButton icon=Icon::DICE label=t!("back-to-the-game") to=Route::Game(opened.id) />
            </div>
        </Page>
    }
}
