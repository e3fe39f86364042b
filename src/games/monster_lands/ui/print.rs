//! The printed kit: clan sheets, a score pad with the rules in brief, and the abilities.

use leptos::prelude::*;

use super::pages::AbilityList;
use super::score_tables::{FiveClanPoints, ScoreTable};
use crate::games::monster_lands::rules::{Campaign, Clan, FORGE, FULL_TABLE, Forge, Sheets};
use crate::games::monster_lands::sheet::{ClanSheet, PAPER};
use crate::play::Session;
use crate::rules::Seat;
use crate::ui::pen::pen_class;
use crate::ui::sheet::{PaperSheet, Reminder};
use crate::{msg, t};

const SHEETS_PER_PAGE: usize = 3;

pub fn pages(session: &Session) -> Vec<AnyView> {
    let Some(mut marks) = session.marks::<Campaign>() else { return Vec::new() };
    let is_blank = session.is_blank();
    if is_blank {
        marks.clans = vec![Clan::default(); FULL_TABLE];
        if !session.header().start.setup.contains_key(FORGE) {
            marks.forge = Forge::Joins;
        }
    }
    let names = if is_blank { Vec::new() } else { session.names() };
    let sheet = |&seat: &Seat| {
        let name = names.get(seat.index()).cloned();
        let sheet = Box::new(ClanSheet { marks: marks.clone(), seat, name, is_refereed: false, notice: None });
        view! {
            <div class=format!("third-page {}", pen_class(seat))>
                <PaperSheet sheet size=PAPER />
            </div>
        }
    };
    let page = |seats: &[Seat]| view! { <div>{seats.iter().map(sheet).collect_view()}</div> }.into_any();
    let seats: Vec<_> = Seat::all(marks.clans.len()).collect();
    let mut pages: Vec<_> = seats.chunks(SHEETS_PER_PAGE).map(page).collect();

    let names = if is_blank { vec![String::new(); FULL_TABLE] } else { names };
    let marks = (session.referee().is_over() && marks.has_rates()).then_some(marks);
    pages.push(view! { <PrintedScorePad names marks /> }.into_any());
    pages.push(
        view! {
            <div>
                <p class="sheet-title">{t!("monster-lands-abilities")}</p>
                <AbilityList />
            </div>
        }
        .into_any(),
    );
    pages
}

#[component]
fn PrintedScorePad(names: Vec<String>, marks: Option<Sheets>) -> impl IntoView {
    let steps = vec![
        (msg!("monster-lands-reminder-weapons-title"), msg!("monster-lands-reminder-weapons")),
        (msg!("monster-lands-reminder-uses-title"), msg!("monster-lands-reminder-uses")),
        (msg!("monster-lands-reminder-five-title"), msg!("monster-lands-reminder-five")),
        (msg!("monster-lands-reminder-end-title"), msg!("monster-lands-reminder-end")),
    ];
    view! {
        <div class="clan-page">
            <p class="sheet-title">{t!("monster-lands-score-pad")}</p>
            <ScoreTable names marks />
            <p class="region-title">{t!("monster-lands-five-clans-title")}</p>
            <p class="aside">{t!("monster-lands-five-clans-paper-note")}</p>
            <FiveClanPoints />
            <Reminder steps />
        </div>
    }
}
