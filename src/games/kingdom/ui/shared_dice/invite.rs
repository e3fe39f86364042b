//! The three ways into a table: a QR code, the code and a link.

use leptos::prelude::*;

use super::layout::{TitledPage, house_rules_of};
use super::routes::{JOIN, route_with_code};
use crate::browser::platform::is_loopback;
use crate::games::kingdom::shared_dice::TableCode;
use crate::t;
use crate::ui::invitation::Invitation;

#[component]
pub fn Invite(code: TableCode) -> impl IntoView {
    let join = route_with_code(JOIN, code);
    view! {
        <TitledPage title=t!("kingdom-invite")>
            <Invitation link=join.full_address()>
                <p class="table-code">{code.to_string()}</p>
                <p>{t!("invite-ways")}</p>
                <p class="aside">{house_rules_of(code).text()}</p>
                {is_loopback().then(|| view! { <p class="aside">{t!("kingdom-invite-local")}</p> })}
            </Invitation>
            <div class="start">
                <a class="button primary main" href=join.href()>
                    {t!("play")}
                </a>
            </div>
        </TitledPage>
    }
}
