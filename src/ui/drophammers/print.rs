//! The printed kit: player sheets two to a page, the shared sheet with the reminder, and the quest.

use leptos::prelude::*;

use super::board::Board;
use super::boxes::boxes;
use super::{charts, dwarf, map};
use crate::play::Session;
use crate::rules::Seat;
use crate::rules::drophammers::quest::{LARGEST_PARTY, Monster, Quest};
use crate::rules::drophammers::{DwarfSheet, Journey};
use crate::ui::parts::{Watched, icon, reminder};
use crate::ui::table::pen_class;
use crate::words::drophammers::{REMINDER, by_party, day_detail, mark_name, trait_effect};

const MARKS_ACROSS: usize = 6;
/// The map, the monsters and the days share a page while their rows and letters stay within these.
const ROWS_ON_ONE_PAGE: usize = 26;
const LETTERS_ON_ONE_PAGE: usize = 1500;
const LETTERS_AT_FULL_SIZE: usize = 4500;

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
        <div class="sheet-frame"><div class="sheet tribe-sheet">{charts::tribe(board)}{boxes(board)}</div></div>
        {reminder(REMINDER)}
    };
    pages.push(shared.into_any());
    pages.extend(marks.quest.iter().flat_map(|quest| quest_pages(quest, marks.day, party)));
    pages
}

fn quest_pages(quest: &Quest, day: usize, party: Option<usize>) -> Vec<AnyView> {
    let monster_row = |monster: &Monster| {
        view! {
            <tr>
                <th scope="row">{icon(&format!("monster-{}", monster.icon))}<bdi>{monster.name.clone()}</bdi></th>
                <td>{by_party(monster.hp, party)}</td>
                <td>{monster.damage.to_string()}</td>
                <td>{monster.special.map(trait_effect)}</td>
                <td>{monster.power.map(|power| power.to_string())}</td>
            </tr>
        }
    };
    let head = ["Monster", "HP", "Damage", "Trait", "Power"]
        .into_iter()
        .map(|name| view! { <th scope="col">{name}</th> })
        .collect_view();
    let chart = view! {
        <div class="sheet quest-sheet">
            <p class="sheet-title"><bdi>{quest.title.clone()}</bdi></p>
            <p class="aside">{quest.story.clone()}</p>
            {map::map(quest, &Watched::fixed(day), MARKS_ACROSS, &|_, drawing| view! { <span>{drawing}</span> }.into_any())}
            <table class="bestiary"><thead><tr>{head}</tr></thead><tbody>{quest.monsters.iter().map(monster_row).collect_view()}</tbody></table>
            {party.is_none().then(|| view! { <p class="aside">"Numbers such as 1/2/3/5 are for one, two, three and four dwarves."</p> })}
        </div>
    };

    let details: Vec<_> = quest.marks.iter().map(|mark| day_detail(quest, &mark.day, party)).collect();
    let letters: usize = details.iter().map(|detail| detail.chars().count()).sum();
    let entry = |(mark, detail): (_, String)| view! { <li><b>{mark_name(mark).to_owned()}</b>" "{detail}</li> };
    let class = if letters > LETTERS_AT_FULL_SIZE { "days crowded" } else { "days" };
    let days = view! { <ol class=class>{quest.marks.iter().zip(details).map(entry).collect_view()}</ol> };
    if quest.marks.len() + quest.monsters.len() <= ROWS_ON_ONE_PAGE && letters <= LETTERS_ON_ONE_PAGE {
        vec![view! { {chart}{days} }.into_any()]
    } else {
        vec![chart.into_any(), days.into_any()]
    }
}
