//! The printed pages: a sheet for each seat, over the rules in brief or the result.

mod rolls;

use super::RULEBOOK;
use super::rules::{Kingdom, Sheets, Tech};
use super::sheet::{RealmSheet, breakdown};
use crate::paper::{BODY, Flow, Kit, Options, Page};
use crate::play::Session;
use crate::rules::{Face, Keyword, Seat};
use crate::words::{Message, and, player_name, sentences};
use crate::{msg, picture_file};

pub static KIT: Kit = Kit {
    rulebook: &RULEBOOK,
    credit: msg!("kingdom-credit"),
    accent: 0x96_2c22,
    pictures: &[picture_file!("kingdom")],
    draw,
    has_half_sheets: true,
    draw_rolls: Some(rolls::page),
};

static REMINDER: [(Message, Message); 7] = [
    (msg!("kingdom-reminder-start-title"), msg!("kingdom-reminder-start")),
    (msg!("kingdom-reminder-roll-title"), msg!("kingdom-reminder-roll")),
    (msg!("kingdom-reminder-attack-title"), msg!("kingdom-reminder-attack")),
    (msg!("kingdom-reminder-produce-title"), msg!("kingdom-reminder-produce")),
    (msg!("kingdom-reminder-act-title"), msg!("kingdom-reminder-act")),
    (msg!("kingdom-reminder-hire-title"), msg!("kingdom-reminder-hire")),
    (msg!("kingdom-reminder-end-title"), msg!("kingdom-reminder-end")),
];

fn draw(session: &Session, options: Options) -> Vec<Page> {
    let Some(Sheets(sheets)) = session.marks::<Kingdom>() else { return Vec::new() };
    let foot = |flow: &mut Flow| {
        flow.take(5.0);
        if session.referee().is_over() {
            return flow.results(session, &breakdown(&sheets));
        }
        if !session.is_blank() {
            flow.state_of_play(session, under_way(session));
        }
        flow.rules(&reminder(options), 10.0);
    };
    let page = |seats: &[Seat]| {
        let mut page = Page::of_sheets(session, seats);
        let room = page.flow_at_foot(BODY, foot);
        let places = if options.two_to_a_page { page.halves(room) } else { [room; 2] };
        for (&seat, place) in seats.iter().zip(places) {
            let ruler = (!session.is_blank()).then(|| player_name(&session.header().given_names(), seat));
            page.sheet(
                &RealmSheet { marks: sheets[seat.index()], ruler, is_printed: true, ..RealmSheet::default() },
                seat,
                place,
            );
        }
        page
    };
    Seat::all(sheets.len()).collect::<Vec<_>>().chunks(if options.two_to_a_page { 2 } else { 1 }).map(page).collect()
}

/// A half sheet has no room to say what the powers do.
fn reminder(options: Options) -> Vec<(Message, Message)> {
    let effects = Tech::all().filter(|tech| *tech != Tech::Prestige).map(|tech| msg!("kingdom-reminder-power", tech));
    let powers = options.two_to_a_page.then(|| (msg!("kingdom-powers"), sentences(effects)));
    REMINDER.iter().cloned().chain(powers).collect()
}

fn under_way(session: &Session) -> Vec<Message> {
    let Some(roll) = session.rolls().next_back() else { return vec![msg!("kingdom-paper-setting-up")] };
    let faces = and(roll.faces().into_iter().map(Face::pips));
    vec![msg!("kingdom-paper-round", round = session.referee().round()), msg!("kingdom-paper-dice", faces)]
}
