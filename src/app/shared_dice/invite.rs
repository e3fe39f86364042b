//! The three ways into a table: a QR code, the code and a link.

use leptos::prelude::*;

use super::layout::{TitledPage, terms_of};
use crate::browser::platform::is_loopback;
use crate::pages::shared_dice::{JOIN, route};
use crate::play::TableCode;
use crate::t;
use crate::ui::invitation::Invitation;
use crate::ui::screens::Screens;

#[component]
pub fn Invite(screens: &'static Screens, code: TableCode) -> impl IntoView {
    let game = screens.rulebook.game;
    let join = route(game, &[JOIN, &code.to_string()]);
    view! {
        <TitledPage game title=t!("invite")>
            <Invitation link=join.full_address()>
                <p class="table-code">{code.to_string()}</p>
                <p>{t!("invite-ways")}</p>
                <p class="aside">{terms_of(screens, code).text()}</p>
                {is_loopback().then(|| view! { <p class="aside">{t!("invite-local")}</p> })}
            </Invitation>
            <div class="start">
                <a class="button primary main" href=join.href()>
                    {t!("play")}
                </a>
            </div>
        </TitledPage>
    }
}
