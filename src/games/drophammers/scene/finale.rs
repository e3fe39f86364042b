//! What the end of a quest says.

use crate::games::drophammers::rules::{QUEST, Sheets};
use crate::games::drophammers::words::{mark_name, title_of};
use crate::msg;
use crate::scene::Finale;

/// The least score of each title after the first.
const TITLES_AT: [i32; 4] = [25, 40, 60, 80];

/// Its heading says how it ended, so this says where.
pub fn finale(marks: &Sheets) -> Finale {
    let why = marks.quest.as_ref().map_or(msg!("ended-by-players"), |quest| {
        let (title, days) = (title_of(quest), quest.marks.len());
        match marks.day.checked_sub(1).and_then(|index| quest.marks.get(index)) {
            Some(mark) => msg!("drophammers-ended-at", title, day = marks.day, days, mark = mark_name(quest, mark)),
            None => msg!("drophammers-ended-at-home", title),
        }
    });
    Finale {
        why: Some(why),
        title_for: |score| {
            Some(msg!("drophammers-solo-title", rank = TITLES_AT.iter().filter(|least| score >= **least).count()))
        },
        course_of: |header| header.start.setup.get(QUEST).map(|quest| quest["title"].to_string()).unwrap_or_default(),
    }
}
