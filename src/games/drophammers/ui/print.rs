//! The printed kit: player sheets two to a page, the shared sheet with the reminder, and the quest.

use std::sync::Arc;

use leptos::prelude::*;

use super::icons;
use super::sheet::board::Board;
use super::sheet::boxes::boxes;
use super::sheet::{charts, dwarf, map};
use crate::games::drophammers::rules::quest::{LARGEST_PARTY, Monster, Quest};
use crate::games::drophammers::rules::{DwarfSheet, Journey};
use crate::games::drophammers::words::{by_party, day_detail, mark_name, trait_effect};
use crate::play::Session;
use crate::rules::Seat;
use crate::ui::sheet::{Watched, pen_class, reminder};
use crate::words::Message;
use crate::{msg, t};

const MARKS_ACROSS: usize = 6;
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
    let player_sheet = |seat: &Seat| {
        let name = session.names().get(seat.index()).filter(|_| !is_blank).cloned().unwrap_or_default();
        let sheet = dwarf::sheet(Board::on_paper(marks.clone(), *seat), name.into(), is_blank);
        view! { <div class=format!("sheet-frame half-page {}", pen_class(*seat))>{sheet}</div> }
    };
    let seats: Vec<_> = Seat::all(marks.dwarves.len()).collect();
    let mut pages: Vec<_> =
        seats.chunks(2).map(|pair| pair.iter().map(player_sheet).collect_view().into_any()).collect();

    let board = Board::on_paper(marks.clone(), Seat::FIRST);
    let shared = view! {
        <div class="sheet-frame">
            <div class="sheet tribe-sheet">{charts::tribe(board)}{boxes(board)}</div>
        </div>
        {reminder(&REMINDER)}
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
    let headings = [
        t!("drophammers-heading-monster"),
        t!("drophammers-hp"),
        t!("drophammers-heading-damage"),
        t!("drophammers-heading-trait"),
        t!("drophammers-heading-power"),
    ];
    let head = headings.into_iter().map(|name| view! { <th scope="col">{name}</th> }).collect_view();
    view! {
        <div class="sheet quest-sheet">
            <p class="sheet-title">
                <bdi>{quest.title.clone()}</bdi>
            </p>
            <p class="aside">{quest.story.clone()}</p>
            {map::map(
                &quest,
                &Watched::fixed(day),
                MARKS_ACROSS,
                &|_, drawing| view! { <span>{drawing}</span> }.into_any(),
            )}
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
