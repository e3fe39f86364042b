//! The end screen.

use leptos::prelude::*;

use super::seats::pen_class;
use super::state::Table;
use crate::play::{Header, Notes, Session};
use crate::rules::Seat;
use crate::sorting::sorted_by_key;
use crate::ui::keeper::Keeper;
use crate::ui::pages::safari_reminder;
use crate::ui::parts::blocks::line;
use crate::ui::parts::{button, dialog, icon, link_button};
use crate::ui::route::Route;
use crate::words::winners;

/// The steps of a game's own pages to which the end of a table game and of a daily game lead.
pub const REMATCH: &str = "rematch";
pub const DAILY_RESULT: &str = "result";

/// Where each seat's points come from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Breakdown {
    /// How it ended, if that is not simply who scored most.
    pub verdict: Option<String>,
    /// An icon and a name for each part of the score.
    pub parts: &'static [(&'static str, &'static str)],
    pub seats: Vec<Vec<i32>>,
}

pub fn results(table: Table, breakdown: Signal<Breakdown>, close: impl Fn() + Send + Sync + 'static) -> AnyView {
    let keeper = Keeper::get();
    let (Breakdown { verdict, parts, seats }, session) = (breakdown.get(), table.session.read_untracked());
    let (names, scores) = (session.names(), session.referee().scores());
    let entries = Seat::all(names.len()).zip(names).zip(seats).zip(scores.iter().copied()).collect();
    let ranked = sorted_by_key(entries, |(_, score)| -score);

    let head = parts.iter().map(|(emblem, name)| view! { <th scope="col">{icon(emblem)}{*name}</th> }).collect_view();
    let rows = ranked.into_iter().map(|(((seat, name), points), total)| {
        view! {
            <tr class=pen_class(seat)>
                <th scope="row"><bdi>{name.clone()}</bdi></th>
                {points.into_iter().map(|points| view! { <td>{points}</td> }).collect_view()}
                <td class="total">{total}</td>
            </tr>
        }
    });
    let rematch = move || {
        if let Ok(fresh) = Session::new(rematch_header(table.session.read_untracked().header())) {
            keeper.add_game(fresh).go();
        }
    };
    let header = session.header();
    let own_page = |step: &str, about: String| Route::OfGame(header.game, vec![step.to_owned(), about]);
    let what_next = match (header.notes.text(Notes::TABLE), table.id.get_value()) {
        (Some(code), _) => link_button("dice", "Rematch", &own_page(REMATCH, code)),
        (_, Some(id)) if header.has_shared_dice() => link_button("upload", "Share result", &own_page(DAILY_RESULT, id)),
        _ => button("dice", "Rematch", rematch),
    };
    let ending = format!("The game ended in round {}.", session.referee().round());
    let content = view! {
        {header.has_shared_dice().then(|| line("final-round", &ending))}
        <table class="results">
            <thead><tr><th scope="col">"Player"</th>{head}<th scope="col">{icon("star")}"Total"</th></tr></thead>
            <tbody>{rows.collect_view()}</tbody>
        </table>
        {header.is_assisted().then(|| view! { <p class="aside">"Assisted: a hint was given, or the app's dice were played again."</p> })}
        {safari_reminder()}
        <div class="actions lead">
            {what_next}
            {table.id.get_value().filter(|_| !table.is_pencil()).map(|id| link_button("chart", "Review", &Route::Review(id)))}
            {table.id.get_value().map(|id| link_button("print", "Print", &Route::PrintGame(id)))}
            {link_button("home", "Home", &Route::Home)}
        </div>
    };
    dialog(verdict.unwrap_or_else(|| winners(names, &scores)), close, content.into_any())
}

/// The same table and rules, with new dice.
fn rematch_header(played: &Header) -> Header {
    let mut notes = Notes::default();
    notes.set(Notes::REAL_DICE, &played.uses_real_dice());
    notes.copy_from(&played.notes, Notes::BOTS);
    Header { notes, ..played.clone() }
}
