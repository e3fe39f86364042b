//! The page of a game at a live table: its lobby, and then its sheets.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::calls::At;
use super::connection::{Connection, Status};
use super::link::Link;
use super::own_seats::take_up_own_seat;
use super::rematch::Rematch;
use super::remote::{offer_to_go_on_alone, remote};
use super::storing::is_to_invite;
use super::{company, lobby, own_pace, room, with_more_words};
use crate::app::game_view::GameInPlay;
use crate::app::opened::Opened;
use crate::app::sync;
use crate::browser::feel::{self, Sound};
use crate::browser::http::sleep;
use crate::browser::page;
use crate::browser::scans::{self, Exchanged};
use crate::live::{Pass, Signal};
use crate::rules::Seat;
use crate::scene::frame;
use crate::ui::in_play::{InPlay, StoredAs};
use crate::ui::lazy::{lazy, lazy_with};
use crate::ui::page::NoSuchPage;
use crate::ui::screens::{HomeCard, Screens};
use crate::ui::task::Task;

const MILLISECONDS_BETWEEN_LOOKS: u32 = 250;
/// A laptop or a television has room for every sheet.
const LARGE_SCREEN: &str = "(width >= 1000px) and (height >= 500px)";

/// What the parts of the page share.
#[derive(Clone, Copy)]
pub struct TablePage {
    pub link: Link,
    pub connection: Connection,
    pub rematch: Rematch,
    pub card: &'static HomeCard,
    pub screens: &'static Screens,
    pub is_dialog_open: RwSignal<bool>,
    /// It has no seat and a large screen, and the table can still be joined by its code.
    pub may_show_room: Memo<bool>,
    pub declines_room: RwSignal<bool>,
    /// What friends are pointing at and planning.
    pub signals: RwSignal<Vec<(Seat, Signal)>>,
    /// They are empty until `company` has come.
    pub slots: RwSignal<Slots>,
}

#[derive(Clone, Default)]
pub struct Slots {
    pub in_dock: ViewFn,
    pub in_menu: ViewFn,
    pub in_results: ViewFn,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Lobby,
    OwnPace,
    Room,
    Play,
}

pub fn page(Opened { id, session, card, screens, .. }: Opened) -> AnyView {
    let Some(code) = session.header().notes.live_code() else { return NoSuchPage().into_any() };
    let (views, moves_at_opening) = (screens.views_of(&session), session.log().len());
    let table = TablePage::open(Link::open(id.clone(), At::table(code), session), card, screens);
    let TablePage { link, connection, is_dialog_open, .. } = table;
    is_dialog_open.set(is_to_invite(&id));
    take_up_own_seat(link);
    share_pictures(link, connection);
    sync::keep_copy_once_painted();
    let play =
        InPlay::at_table(StoredAs::SavedGame(id), link.session.read_only(), views, remote(table, link, connection));
    announce_own_turn(play);
    lend_pen_to_own_seat(play);
    table.rematch.follow_friends(play);
    let run_company = RwSignal::new(None);
    // Over plain HTTP nothing is stored for offline use, and play must go on through a lost connection.
    page::after_paint(move || {
        spawn_local(async move { _ = run_company.try_set(with_more_words(company::fetch()).await.ok()) });
        spawn_local(async { _ = (lobby::views().await, card.extras().await) });
    });

    let stage = Memo::new(move |_| table.stage());
    Effect::new(move || {
        if connection.status.get() == Status::Gone && stage.get_untracked() != Stage::OwnPace {
            offer_to_go_on_alone(link, connection);
        }
    });
    let main = move || match stage.get() {
        Stage::Lobby => lazy_with(lobby::views(), move |views| (views.page)(link, connection)),
        Stage::OwnPace => lazy(with_more_words(own_pace::page(table))),
        Stage::Room => lazy(with_more_words(room::page(table, play))),
        Stage::Play => untrack(|| view! { <GameInPlay play card screens /> }.into_any()),
    };
    let dialog = move || {
        let on_close = Callback::new(move |()| is_dialog_open.set(false));
        is_dialog_open.get().then(|| lazy_with(lobby::views(), move |views| (views.dialog)(link, connection, on_close)))
    };
    view! {
        {main}
        {dialog}
        {move || run_company.get().map(|run| untrack(|| run(table, play, moves_at_opening)))}
    }
    .into_any()
}

impl TablePage {
    fn open(link: Link, card: &'static HomeCard, screens: &'static Screens) -> Self {
        let (connection, resized) = (Connection::open(link), Trigger::new());
        page::on_window("resize", move |_| resized.notify());
        let may_show_room = Memo::new(move |_| {
            resized.track();
            link.seats().is_empty() && connection.status.get() != Status::Gone && page::matches(LARGE_SCREEN)
        });
        let (is_dialog_open, declines_room, signals, slots) = Default::default();
        let rematch = Rematch::new(link, connection);
        Self { link, connection, rematch, card, screens, is_dialog_open, may_show_room, declines_room, signals, slots }
    }

    fn stage(self) -> Stage {
        let arrangement = &self.link.outlook.read().arrangement;
        match () {
            () if arrangement.in_lobby => Stage::Lobby,
            () if arrangement.pace.is_some() && !self.link.is_scored.get() => Stage::OwnPace,
            () if self.may_show_room.get() && !self.declines_room.get() => Stage::Room,
            () => Stage::Play,
        }
    }
}

/// Whoever has the game's pictures brings them to the table, and the others fetch them.
fn share_pictures(link: Link, connection: Connection) {
    let ids = Vec::from_iter(link.session.read_untracked().header().scan_ids());
    let path = format!("{}/pictures", link.at);
    Task::new().start(async move {
        while connection.status.get_untracked() != Status::Gone {
            let authorization = link.pass.read_untracked().as_ref().map(Pass::authorization);
            if scans::exchange(&path, &ids, authorization.as_deref(), "").await == Exchanged::Done {
                return;
            }
            sleep(MILLISECONDS_BETWEEN_LOOKS).await;
        }
    });
}

fn announce_own_turn(play: InPlay) {
    let is_own_turn = play.memo(frame::is_own_turn);
    Effect::watch(
        move || is_own_turn.get(),
        |is_own_turn, _, _| is_own_turn.then(|| feel::sound(Sound::OwnTurn)),
        false,
    );
}

fn lend_pen_to_own_seat(play: InPlay) {
    let own = play.memo(|now, scene| Seat::all(scene.tabs.len()).position(|seat| now.is_played_here(seat)));
    Effect::new(move || feel::show_preferences(own.get().unwrap_or_default() + 1));
}
