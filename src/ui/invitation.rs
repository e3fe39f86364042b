//! Handing a link to another phone: as a QR code, to copy, or to share.

use std::fmt::Write;

use leptos::prelude::*;
use leptos::task::spawn_local;
use qrcodegen::{QrCode, QrCodeEcc};

use super::controls::Button;
use super::icon::Icon;
use crate::browser::page;
use crate::browser::share::{Handed, copy_text, has_share_sheet, share_text};
use crate::words::Message;
use crate::{msg, t};

/// The blank margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// Its children come between the QR code and the link.
#[component]
pub fn Invitation(link: String, children: Children) -> impl IntoView {
    let (text, status) = (StoredValue::new(link.clone()), RwSignal::new(None));
    let hand_over = move |by_sharing: bool| {
        move || {
            let text = text.get_value();
            spawn_local(async move {
                let handed = if by_sharing { share_text(&text).await } else { copy_text(&text).await };
                status.try_set(report(handed, ".table-link"));
            });
        }
    };
    view! {
        <div class="invitation">
            <QrPicture link=link.clone() />
            {children()}
            <p class="copyable table-link">{link}</p>
            <div class="actions">
                <Button icon=Icon::LINK label=t!("copy-link") on_tap=hand_over(false) />
                {has_share_sheet()
                    .then(|| view! { <Button icon=Icon::UPLOAD label=t!("share") on_tap=hand_over(true) /> })}
            </div>
            <p class="aside" role="status" prop:textContent=move || status.get().map(String::from)></p>
        </div>
    }
}

/// What to say of text that has been handed over. If it could not be, the element that shows it is selected.
pub fn report(handed: Handed, shown_in: &str) -> Option<Message> {
    match handed {
        Handed::ToShareSheet => None,
        Handed::ToClipboard => Some(msg!("share-copied")),
        Handed::Nowhere => {
            page::select_text(shown_in);
            Some(msg!("share-selected"))
        }
    }
}

#[component]
pub fn QrPicture(link: String) -> impl IntoView {
    // A screen has no smudges, and the lowest level gives the largest modules.
    let Ok(code) = QrCode::encode_text(&link, QrCodeEcc::Low) else {
        return view! { <p class="notice rule">{t!("too-long-for-qr-code")}</p> }.into_any();
    };
    let mut modules = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|x| code.get_module(*x, y)) {
            write!(modules, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE).ok();
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    view! {
        <svg
            class="qr-code"
            role="img"
            aria-label=t!("qr-code")
            style=format!("--modules:{side}")
            viewBox=format!("0 0 {side} {side}")
        >
            <rect width="100%" height="100%" />
            <path d=modules />
        </svg>
    }
    .into_any()
}
