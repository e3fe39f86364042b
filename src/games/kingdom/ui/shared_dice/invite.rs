//! The three ways into a table: a QR code, the code and a link.

use std::fmt::Write;

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use super::layout::{TitledPage, house_rules_of};
use super::routes::{JOIN, full_address, route_with_code};
use crate::games::kingdom::shared_dice::TableCode;
use crate::t;

/// The blank margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

#[component]
pub fn Invite(code: TableCode) -> impl IntoView {
    let join = route_with_code(JOIN, code);
    let link = full_address(&join);
    let is_local = matches!(window().location().hostname().as_deref(), Ok("localhost" | "127.0.0.1" | "[::1]"));
    view! {
        <TitledPage title=t!("kingdom-invite")>
            <div class="invitation">
                <QrPicture link=link.clone() />
                <p class="table-code">{code.to_string()}</p>
                <p>{t!("kingdom-invite-ways")}</p>
                <p class="copyable table-link">{link}</p>
                <p class="aside">{house_rules_of(code).text()}</p>
                {is_local.then(|| view! { <p class="aside">{t!("kingdom-invite-local")}</p> })}
            </div>
            <div class="start">
                <a class="button primary main" href=join.href()>
                    {t!("play")}
                </a>
            </div>
        </TitledPage>
    }
}

/// It shows nothing if the address is too long for any QR code.
#[component]
fn QrPicture(link: String) -> impl IntoView {
    let code = QrCode::encode_text(&link, QrCodeEcc::Medium).ok()?;
    let mut modules = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|x| code.get_module(*x, y)) {
            write!(modules, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE).ok()?;
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    Some(view! {
        <svg class="qr-code" role="img" aria-label=t!("kingdom-invite-qr-code") viewBox=format!("0 0 {side} {side}")>
            <path d=modules />
        </svg>
    })
}
