//! The end screen.

use std::cmp::Reverse;

use leptos::prelude::*;

use super::handle::InPlay;
use crate::browser::feel::{self, Sound};
use crate::play::{Breakdown, Mode, Placing, Session};
use crate::rules::Seat;
use crate::saves::history::Finished;
use crate::scene::pen_class;
use crate::t;
use crate::ui::bg_stats::BgStatsLink;
use crate::ui::controls::{Button, Dialog, LinkButton};
use crate::ui::icon::Icon;
use crate::ui::lazy::Fetch;
use crate::ui::library::LibraryHandle;
use crate::ui::route::Route;
use crate::ui::safari::SafariReminder;
use crate::ui::shared_dice::{ExpertsScore, SharedDiceNote, play_again};
use crate::words::winners;

/// The preference for sound. It is absent until sound has been offered.
pub const SOUND: &str = "sound";

/// Provided as context, it lets the results show other games of the same kind beside this one.
#[derive(Clone, Copy)]
pub struct Rivals {
    pub breakdown_of: fn(&Session) -> Option<Breakdown>,
    pub fetch_expert: Option<Fetch<ExpertsScore>>,
}

/// A row of the table. A challenger's leads to their sheet.
type Row = (Placing, Option<Route>);
/// Whether it is offered, its icon, its name and its address.
type PageOfGame = (bool, Icon, String, fn(String) -> Route);

#[component]
pub fn Results(play: InPlay, on_close: Callback<()>) -> impl IntoView {
    let (library, rivals) = (LibraryHandle::get(), use_context::<Rivals>());
    let outcome = Memo::new(move |_| {
        play.read(|now, scene| Outcome::of(now.session, &scene.breakdown, challengers(library, now.session, rivals)))
    });
    feel::count_up();
    let parts = play.peek(|_, scene| scene.breakdown.parts);
    let head = parts.iter().map(|(icon, name)| view! { <th scope="col">{*icon}{name.text()}</th> });
    let rows = move || {
        let Outcome { rows, best, .. } = outcome.get();
        rows.into_iter().map(|row| view! { <ResultRow row best /> }).collect_view()
    };
    let is_assisted = play.memo(|now, _| now.session.header().is_assisted());
    view! {
        <Dialog title=Signal::derive(move || outcome.read().title.clone()) on_close>
            <div class="results-note" translate="no">
                <SharedDiceNote session=play.session fetch_expert=rivals.and_then(|rivals| rivals.fetch_expert) />
            </div>
            <table class="results">
                <thead>
                    <tr>
                        <th scope="col">{t!("player")}</th>
                        {head.collect_view()}
                        <th scope="col">{Icon::STAR}{t!("total")}</th>
                    </tr>
                </thead>
                <tbody translate="no">{rows}</tbody>
            </table>
            {move || is_assisted.get().then(|| view! { <p class="aside">{t!("assisted-explained")}</p> })}
            <SafariReminder />
            <NextActions play />
            <SoundOffer />
        </Dialog>
    }
}

#[derive(Clone, Default, PartialEq)]
struct Outcome {
    title: String,
    rows: Vec<Row>,
    /// The total that has won, where one can.
    best: Option<i32>,
}

impl Outcome {
    fn of(session: &Session, breakdown: &Breakdown, challengers: Vec<Row>) -> Self {
        let is_challenge = !challengers.is_empty();
        let mut rows: Vec<Row> = breakdown.placings(session).into_iter().map(|placing| (placing, None)).collect();
        rows.extend(challengers);
        rows.sort_by_key(|(placing, _)| Reverse(placing.total));
        let (names, totals): (Vec<_>, Vec<_>) =
            rows.iter().map(|(placing, _)| (placing.name.clone(), placing.total)).unzip();
        let title = if is_challenge { winners(&names, &totals) } else { breakdown.headline(session) };
        let best =
            totals.first().copied().filter(|_| totals.len() > 1 && (is_challenge || breakdown.verdict.is_none()));
        Self { title: title.text(), rows, best }
    }
}

fn challengers(library: LibraryHandle, own: &Session, rivals: Option<Rivals>) -> Vec<Row> {
    let row = |(index, id): (usize, String)| {
        let theirs =
            library.peek(|library| library.open_game(&id, &[own.rulebook()]))?.ok().filter(Session::can_challenge)?;
        let placing = (rivals?.breakdown_of)(&theirs)?.placings(&theirs).pop()?;
        let seat = Seat::all(index + 2).last()?;
        Some((Placing { seat, ..placing }, Some(Route::Game(id))))
    };
    let ids =
        if own.can_challenge() { library.peek(|library| library.challengers_of(own.header())) } else { Vec::new() };
    ids.into_iter().enumerate().filter_map(row).collect()
}

#[component]
fn ResultRow(row: Row, best: Option<i32>) -> impl IntoView {
    let (Placing { seat, name, points, total }, sheet) = row;
    let name = view! { <bdi title=name.clone()>{name.clone()}</bdi> };
    let name = match sheet {
        Some(sheet) => view! { <a href=sheet.href()>{name}</a> }.into_any(),
        None => name.into_any(),
    };
    view! {
        <tr class=format!("{}{}", pen_class(seat), if best == Some(total) { " leader" } else { "" })>
            <th scope="row">{name}</th>
            {points
                .into_iter()
                .map(|points| {
                    view! {
                        <td>
                            <span>{points}</span>
                        </td>
                    }
                })
                .collect_view()}
            <td class="total">
                <span>{total}</span>
            </td>
        </tr>
    }
}

#[component]
fn NextActions(play: InPlay) -> impl IntoView {
    let (library, session) = (LibraryHandle::get(), play.session.read_untracked());
    let rematch = move || {
        if let Some(remote) = play.remote() {
            remote.rematch.run(());
        } else if let Some(fresh) = play.session.read_untracked().rematch() {
            library.add_game(fresh).go();
        }
    };
    let play_again = play.saved_id().and_then(|id| play_again(session.header(), &id));
    let play_again = play_again
        .unwrap_or_else(|| view! { <Button icon=Icon::DICE label=t!("rematch") on_tap=rematch /> }.into_any());
    let pages: [PageOfGame; 4] = [
        (session.header().mode == Mode::Rules, Icon::CHART, t!("review"), Route::Review),
        (session.can_challenge(), Icon::SWORD, t!("challenge-a-friend"), Route::SendChallenge),
        (true, Icon::PRINT, t!("print"), Route::PrintGame),
        (true, Icon::UPLOAD, t!("send-game"), Route::SendGame),
    ];
    let link = |(is_offered, icon, label, route): PageOfGame| {
        play.saved_id().filter(|_| is_offered).map(|id| view! { <LinkButton icon label to=route(id) /> })
    };
    let finished = move || Finished::of(&play.saved_id()?, &play.session.read());
    view! {
        <div class="actions lead">
            {play_again} {pages.into_iter().filter_map(link).collect_view()}
            {move || finished().map(|played| view! { <BgStatsLink played /> })}
            <LinkButton icon=Icon::HOME label=t!("home") to=Route::Home />
        </div>
    }
}

/// It is made once, at the end of a game, where it is in nobody's way.
#[component]
fn SoundOffer() -> impl IntoView {
    let library = LibraryHandle::get();
    let is_offered = RwSignal::new(library.preference::<bool>(SOUND).is_none());
    if is_offered.get_untracked() {
        library.prefer(SOUND, &false);
    }
    let turn_on = move || {
        library.prefer(SOUND, &true);
        feel::sound(Sound::Dice);
        is_offered.set(false);
    };
    move || {
        is_offered.get().then(|| {
            view! {
                <div class="sound-offer">
                    <p class="aside">{t!("sound-offer")}</p>
                    <Button label=t!("sound-turn-on") on_tap=turn_on />
                </div>
            }
        })
    }
}
