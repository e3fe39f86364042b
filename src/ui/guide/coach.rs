//! The card above the sheet, and the ring around what it asks for.

use leptos::prelude::*;

use super::GUIDED;
use super::lesson::{self, Tip};
use crate::browser::page;
use crate::play::Session;
use crate::ui::counsel::RING;
use crate::ui::parts::blocks::live;
use crate::ui::parts::button;
use crate::ui::table::Table;

/// The closing tip stays through this round, and then the coach leaves unasked.
const LAST_COACHED_ROUND: u32 = 2;

pub fn coach(table: Table) -> AnyView {
    let tip = Memo::new(move |_| tip_for(&table.session.read()));
    Effect::new(move || {
        if let Some(subject) = tip.get().and_then(|tip| tip.subject.or(tip.target)) {
            page::reveal(subject, true);
        }
    });
    // One card lasts through the tips, since a live region announces only its changes.
    let is_shown = Memo::new(move |_| tip.read().is_some());
    live(move || if is_shown.get() { card(table, tip) } else { ().into_any() })
}

fn tip_for(session: &Session) -> Option<Tip> {
    let (header, referee) = (session.header(), session.referee());
    let is_wanted = header.notes.has(GUIDED) && !referee.is_over() && referee.round() <= LAST_COACHED_ROUND;
    (lesson::find(header.game.profile.id).filter(|_| is_wanted)?.tip)(session)
}

fn card(table: Table, tip: Memo<Option<Tip>>) -> AnyView {
    let target = move || tip.get().and_then(|tip| tip.target);
    // A rule, unlike a class, also reaches cells that are drawn later.
    let ring = move || target().map(|target| format!(":root :is({target}) {{ {RING} }}")).unwrap_or_default();
    let leave = move || table.note(&|notes| notes.remove(GUIDED));
    view! {
        <aside class="coach" aria-label="Guide" data-target=target>
            <p aria-live="polite">{move || tip.get().map(|tip| tip.text)}</p>
            {live(move || button("", if target().is_some() { "Skip" } else { "Got it" }, leave))}
            <style inner_html=ring></style>
        </aside>
    }
    .into_any()
}
