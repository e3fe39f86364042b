//! The printed kit: player sheets two to a page, the shared sheet with the reminder, and the quest.

use std::sync::Arc;

use leptos::prelude::*;

use crate::games::drophammers::rules::quest::{LARGEST_PARTY, Monster, Quest};
use crate::games::drophammers::rules::{DwarfSheet, Journey};
use crate::games::drophammers::sheet::{Map, PlayerPage, SharedPage, TableSheet, icons};
use crate::games::drophammers::words::{by_party, day_detail, mark_name, trait_effect};
use crate::play::Session;
use crate::rules::Seat;
use crate::ui::pen::pen_class;
use crate::ui::sheet::{PaperSheet, Reminder};
use crate::words::Message;
use crate::{msg, t};

const MARKS_ACROSS: usize = 6;
const MAP_WIDTH: f32 = 686.0;
/// The map, the monsters and the days share a page while their rows and letters stay within these.
const ROWS_ON_ONE_PAGE: usize = 26;
const LETTERS_ON_ONE_PAGE: usize = 1500;
const LETTERS_AT_FULL_SIZE: usize = 4500;

/// Enough to play from paper, with the abilities printed on the sheets.
static REMINDER: [(Message, Message); 9] = [
    (msg!("drophammers-reminder-journey"), msg!("drophammers-reminder-journey-text")),
    (msg!("drophammers-reminder-roll"), msg!("drophammers-reminder-roll-text")),
    (msg!("drophammers-reminder-place"), msg!("drophammers-reminder-place-text")),
    (msg!("drophammers-reminder-strike"), msg!("drophammers-reminder-strike-text")),
    (msg!("drophammers-reminder-round-end"), msg!("drophammers-reminder-round-end-text")),
    (msg!("drophammers-reminder-no-attack"), msg!("drophammers-reminder-no-attack-text")),
    (msg!("drophammers-reminder-powers"), msg!("drophammers-reminder-powers-text")),
    (msg!("drophammers-reminder-sharing"), msg!("drophammers-reminder-sharing-text")),
    (msg!("drophammers-reminder-end"), msg!("drophammers-reminder-end-text")),
];

pub fn kit(session: &Session) -> Vec<AnyView> {
    let Some(mut marks) = session.marks::<Journey>() else { return Vec::new() };
    let is_blank = session.is_blank();
    let party = (!is_blank).then_some(marks.dwarves.len());
    if is_blank {
        marks.dwarves.resize(LARGEST_PARTY, DwarfSheet::default());
    }
    let sheet_of =
        |seat| TableSheet::of_marks(marks.clone(), seat, if is_blank { Vec::new() } else { session.names() });
    let player_sheet = |seat: &Seat| {
        let (sheet, class) = (Box::new(PlayerPage(sheet_of(*seat))), format!("half-page {}", pen_class(*seat)));
        view! {
            <div class=class>
                <PaperSheet sheet size=PlayerPage::SIZE />
            </div>
        }
    };
    let seats: Vec<_> = Seat::all(marks.dwarves.len()).collect();
    let mut pages: Vec<_> =
        seats.chunks(2).map(|pair| pair.iter().map(player_sheet).collect_view().into_any()).collect();

    let shared = view! {
        <PaperSheet sheet=Box::new(SharedPage(sheet_of(Seat::FIRST))) size=SharedPage::SIZE />
        <Reminder steps=REMINDER.to_vec() />
    };
    pages.push(shared.into_any());
    pages.extend(marks.quest.iter().flat_map(|quest| quest_pages(quest, marks.day, party)));
    pages
}

fn quest_pages(quest: &Arc<Quest>, day: usize, party: Option<usize>) -> Vec<AnyView> {
    let chart = view! { <QuestSheet quest=Arc::clone(quest) day party /> };
    let details: Vec<_> = quest.marks.iter().map(|mark| day_detail(quest, &mark.day, party).text()).collect();
    let letters: usize = details.iter().map(|detail| detail.chars().count()).sum();
    let entry = |(mark, detail): (_, String)| {
        view! {
            <li>
                <b>{mark_name(mark).text()}</b>
                " "
                {detail}
            </li>
        }
    };
    let class = if letters > LETTERS_AT_FULL_SIZE { "days crowded" } else { "days" };
    let days = view! { <ol class=class>{quest.marks.iter().zip(details).map(entry).collect_view()}</ol> };
    if quest.marks.len() + quest.monsters.len() <= ROWS_ON_ONE_PAGE && letters <= LETTERS_ON_ONE_PAGE {
        vec![view! { {chart}{days} }.into_any()]
    } else {
        vec![chart.into_any(), days.into_any()]
    }
}

/// The map and the monsters. With no `party`, it gives the numbers for every size.
#[component]
fn QuestSheet(quest: Arc<Quest>, day: usize, party: Option<usize>) -> impl IntoView {
    let monster_row = |monster: &Monster| {
        view! {
            <tr>
                <th scope="row">{icons::monster(monster.icon)}<bdi>{monster.name.clone()}</bdi></th>
                <td>{by_party(monster.hp, party)}</td>
                <td>{monster.damage.to_string()}</td>
                <td>{monster.special.map(|special| trait_effect(special).text())}</td>
                <td>{monster.power.map(|power| t!("drophammers-power", power))}</td>
            </tr>
        }
    };
    let map = Map { quest: Arc::clone(&quest), day, party: party.unwrap_or(1), per_row: MARKS_ACROSS };
    let headings = [
        t!("drophammers-heading-monster"),
        t!("drophammers-hp"),
        t!("drophammers-heading-damage"),
        t!("drophammers-heading-trait"),
        t!("drophammers-heading-power"),
    ];
    let head = headings.into_iter().map(|name| view! { <th scope="col">{name}</th> }).collect_view();
    view! {
        <div class="card quest-sheet">
            <p class="sheet-title">
                <bdi>{quest.title.clone()}</bdi>
            </p>
            <p class="aside">{quest.story.clone()}</p>
            <PaperSheet size=map.size_at(MAP_WIDTH) sheet=Box::new(map) />
            <table class="bestiary">
                <thead>
                    <tr>{head}</tr>
                </thead>
                <tbody>{quest.monsters.iter().map(monster_row).collect_view()}</tbody>
            </table>
            {party.is_none().then(|| view! { <p class="aside">{t!("drophammers-by-party-note")}</p> })}
        </div>
    }
}
