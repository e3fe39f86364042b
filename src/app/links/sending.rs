use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::MOST_CHARACTERS;
use crate::app::opened::Opened;
use crate::browser::compression::compress;
use crate::saves::compact;
use crate::t;
use crate::ui::controls::{LinkButton, Refusal};
use crate::ui::icon::Icon;
use crate::ui::invitation::Invitation;
use crate::ui::page::{Heading, Page};
use crate::ui::route::Route;

#[component]
pub fn SendGame(opened: Opened) -> impl IntoView {
    let (save, link) = (compact(&opened.session), RwSignal::new(None));
    spawn_local(async move {
        let packed = compress(save.as_bytes()).await.map(|bytes| BASE64_URL_SAFE_NO_PAD.encode(bytes));
        let route = packed.filter(|packed| packed.len() <= MOST_CHARACTERS).map(Route::Received);
        link.try_set(Some(route.map(|route| route.full_address())));
    });
    let invitation = |link: Option<String>| match link {
        Some(link) => view! {
            <Invitation link>
                <p>{t!("send-game-how")}</p>
            </Invitation>
        }
        .into_any(),
        None => view! { <Refusal text=t!("send-game-too-long") /> }.into_any(),
    };
    view! {
        <Page title=t!("send-game") theme=opened.card.id()>
            <Heading text=t!("send-game") />
            {move || link.get().map(invitation)}
            <div class="actions">
                <LinkButton icon=Icon::DICE label=t!("back-to-the-game") to=Route::Game(opened.id) />
            </div>
        </Page>
    }
}
