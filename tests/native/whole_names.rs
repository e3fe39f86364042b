//! Ordinary names are drawn whole, on the screen and on paper.

use pipsheet::drawing::{Canvas, Layer, Layout, Shape};
use pipsheet::games::KITS;
use pipsheet::games::monster_lands::rules::Campaign;
use pipsheet::games::monster_lands::sheet::{OVERVIEW_LAYOUTS, Overview};
use pipsheet::paper::Options;
use pipsheet::play::{Actor, Command, Session};
use pipsheet::rules::Seat;

use crate::sheets::sheet_of;
use crate::support::after;

const NAMES: [&str; 5] = ["Maximilian", "Alejandra", "Wilhelmina", "Margarethe", "Mohammed"];
const GAMES: [&str; 3] = ["kingdom-three-seats", "drophammers-win", "monster-lands-five-clans"];

fn sessions() -> impl Iterator<Item = Session> {
    GAMES.into_iter().flat_map(|game| [0, 23, 58, 9999].map(|moves| after(game, moves))).map(|mut session| {
        for (seat, name) in Seat::all(session.players().len()).zip(NAMES) {
            session.apply(Actor::Program, Command::RenameSeat(seat, name.to_owned()), None).unwrap();
        }
        session
    })
}

/// The words that start one of the names and are not all of it.
fn pieces_of_names(layer: &Layer) -> Vec<String> {
    let texts =
        layer.0.iter().filter_map(|item| if let Shape::Text(text, ..) = &item.shape { Some(text) } else { None });
    let is_piece = |word: &&str| {
        let start = word.split('…').next().unwrap();
        (start.len() > 3 || word.contains('…')) && NAMES.iter().any(|name| name.starts_with(start) && *name != start)
    };
    texts.flat_map(|text| text.split(' ').filter(is_piece)).map(str::to_owned).collect()
}

#[test]
fn on_every_sheet() {
    for session in sessions() {
        let overview = session.marks::<Campaign>().map(|marks| {
            (
                Box::new(Overview { marks, names: session.names(), viewed: Seat::FIRST, is_read_only: false })
                    as Box<_>,
                &OVERVIEW_LAYOUTS,
            )
        });
        for (sheet, layouts) in [sheet_of(&session)].into_iter().chain(overview) {
            for (layout, stretch) in
                [(Layout::Upright, layouts.upright), (Layout::Sideways, layouts.sideways), (Layout::Wide, layouts.wide)]
            {
                let pieces = pieces_of_names(&Canvas::whole(&*sheet, layout, stretch.least).flattened());
                assert!(pieces.is_empty(), "{pieces:?} in {layout:?} of {}", session.header().title());
            }
        }
    }
}

#[test]
fn on_every_page() {
    for session in sessions() {
        let kit = KITS.iter().find(|kit| kit.rulebook.game == session.header().game).unwrap();
        for page in kit.pages(&session, Options::default()) {
            let pieces = pieces_of_names(&page.layer);
            assert!(pieces.is_empty(), "{pieces:?} on {} of {}", page.name, session.header().title());
        }
    }
}
