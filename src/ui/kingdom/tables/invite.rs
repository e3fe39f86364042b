//! The three ways into a table: a QR code, the code and a link.

use std::fmt::Write;

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use super::JOIN;
use super::routes::{full_address, titled, to_table};
use crate::play::{GameEntry, TableCode};
use crate::ui::parts::blocks::{block, line};
use crate::words::list;

/// The blank margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub fn page(game: &'static GameEntry, code: TableCode) -> AnyView {
    let join = to_table(game, JOIN, code);
    let link = full_address(&join);
    let mut ways = vec![
        qr_code(&link).into_any(),
        line("table-code", &code.to_string()),
        line("", "Scan this, type the code under “Join a table”, or open the link."),
        line("copyable table-link", &link),
        line("aside", &house_rules(game, code)),
    ];
    if matches!(window().location().hostname().as_deref(), Ok("localhost" | "127.0.0.1" | "[::1]")) {
        ways.push(line("aside", "This link works only on this device. The code works in any copy of Pipsheet."));
    }
    let play = view! { <div class="start"><a class="button primary main" href=join.href()>"Play"</a></div> };
    titled("Invite the table", vec![block("invitation", ways), play.into_any()])
}

pub fn house_rules(game: &GameEntry, code: TableCode) -> String {
    let chosen = game.about.house_rules.iter().filter(|(id, ..)| code.house_rules().any(|rule| rule == *id));
    match &chosen.map(|(_, name, _)| *name).collect::<Vec<_>>()[..] {
        [] => "No house rules.".to_owned(),
        names => format!("House rules: {}.", list(names, "and")),
    }
}

/// None if the address is too long for any QR code.
fn qr_code(link: &str) -> Option<AnyView> {
    let code = QrCode::encode_text(link, QrCodeEcc::Medium).ok()?;
    let mut modules = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|x| code.get_module(*x, y)) {
            write!(modules, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE).ok()?;
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    let picture = view! {
        <svg class="qr-code" role="img" aria-label="QR code of the link" viewBox=format!("0 0 {side} {side}")>
            <path d=modules />
        </svg>
    };
    Some(picture.into_any())
}
