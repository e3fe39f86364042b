//! This page's side of one table. Every change to its `Phone` is stored, and then shown.

use leptos::prelude::*;

use super::calls::At;
use super::storing::{kept, rejoin, store_all, store_queue, stored_game, tell_of_own_game};
use crate::browser::{clock, random};
use crate::live::{Arrangement, Change, Fault, Pass, Phone, PhoneId, Record, SeatId, Seq, Table};
use crate::msg;
use crate::play::{Command, Header, Session};
use crate::rules::{Role, Seat, Verdict};
use crate::ui::library::LibraryHandle;
use crate::ui::route::Route;
use crate::ui::toasts::Toasts;
use crate::words::Message;

#[derive(Clone, Copy)]
pub struct Link {
    pub at: At,
    pub id: StoredValue<String>,
    pub library: LibraryHandle,
    pub toasts: Toasts,
    pub phone: StoredValue<Phone>,
    /// The game and its table with the queue played, which is what the player sees.
    pub session: RwSignal<Session>,
    pub outlook: RwSignal<Outlook>,
    /// It is over, and nothing is left to enter.
    pub is_scored: Memo<bool>,
    /// Fires when there may be something new to send.
    pub queued: Trigger,
    pub pass: RwSignal<Option<Pass>>,
    pub friend_moved_on_at: StoredValue<f64>,
    /// Since its page was opened, or came back into view.
    pub has_played: RwSignal<bool>,
}

#[derive(Clone, PartialEq)]
pub struct Outlook {
    pub arrangement: Arrangement,
    pub seat_ids: Vec<SeatId>,
    pub has_room: bool,
    /// Whose tap Undo would take back.
    pub next_undo: Option<Role>,
    pub friends_rolls: Vec<usize>,
    pub awaits_dice: bool,
    pub awaits_rematch: bool,
    pub is_contest: bool,
    pub gives_hints: bool,
}

impl Link {
    pub fn open(id: String, at: At, stored: Session) -> Self {
        let library = LibraryHandle::get();
        let phone = Phone::restored(stored, kept(library, &id));
        let shown = phone.shown();
        let (outlook, session) = (RwSignal::new(Outlook::of(&phone, &shown)), RwSignal::new(shown.into_session()));
        let link = Self {
            at,
            id: StoredValue::new(id),
            library,
            toasts: Toasts::get(),
            outlook,
            session,
            is_scored: Memo::new(move |_| session.with(is_scored)),
            queued: Trigger::new(),
            friend_moved_on_at: StoredValue::new(f64::MIN),
            has_played: RwSignal::new(false),
            pass: RwSignal::new(phone.pass().cloned()),
            phone: StoredValue::new(phone),
        };
        let follow_other_tabs = move |(): &(), _: Option<&()>, _| {
            link.adopt_stored_queue();
            link.show();
        };
        Effect::watch(move || library.outdated.track(), follow_other_tabs, false);
        link
    }

    pub fn me(self) -> Option<PhoneId> {
        self.pass.read().as_ref().map(|pass| pass.phone)
    }

    pub fn is_host(self) -> bool {
        self.me() == Some(self.outlook.read().arrangement.host)
    }

    /// Whether it has a seat, or is the host.
    pub fn is_player(self) -> bool {
        self.is_host() || self.me().is_some_and(|me| self.outlook.read().arrangement.is_seated(me))
    }

    pub fn seats(self) -> Vec<Seat> {
        self.me().map(|me| self.outlook.read().arrangement.seats_of(me).collect()).unwrap_or_default()
    }

    /// The page that offers a seat.
    pub fn joining(self) -> Route {
        Route::Join(Some(self.at.code.to_string()))
    }

    /// Whether a move, in notation, is this phone's to play.
    pub fn may_ask_for(self, notation: &str) -> bool {
        self.me().is_some_and(|me| self.phone.read_value().confirmed().check_move(me, notation).is_ok())
    }

    /// Shows a command's effect at once, and queues it for the server.
    pub fn send(self, command: Command) -> Result<(), Message> {
        self.adopt_stored_queue();
        let plays = command.plays();
        let shown = self.phone.write_value().ask(command, random::token()).map_err(|refusal| refusal.why)?;
        set_if_other(self.has_played, plays || self.has_played.get_untracked());
        self.store_queue();
        self.show_table(shown);
        Ok(())
    }

    pub fn answered(self, id: &str, answer: Result<Seq, Fault>) {
        let queue = self.phone.read_value().queue().to_vec();
        self.adopt_stored_queue();
        let refusal = self.phone.write_value().answered(id, answer);
        refusal.into_iter().for_each(|why| self.toasts.say(why));
        if self.phone.read_value().queue() != queue {
            self.store_queue();
            self.show();
        }
    }

    /// Gives `false` if the records do not follow, and then wants to rejoin.
    pub fn receive(self, records: &[Record]) -> bool {
        self.adopt_stored_queue();
        let me = untrack(|| self.me());
        if records.iter().any(|record| Some(record.phone) != me && record.moves_table_on()) {
            self.friend_moved_on_at.set_value(clock::page_milliseconds());
        }
        if records.iter().any(|record| self.takes_back_own_dice(record)) {
            self.toasts.say(msg!("live-dice-taken-back"));
        }
        let follows = self.phone.write_value().receive(records).is_ok();
        if follows {
            store_all(self.library, &self.id.read_value(), &self.phone.read_value());
            self.show_and_tell(true);
        } else {
            self.start_over();
        }
        follows
    }

    /// Only the host can take back another phone's tap, and only one of real dice.
    fn takes_back_own_dice(self, record: &Record) -> bool {
        let (Change::Undone { from, .. }, Some(me)) = (&record.change, untrack(|| self.me())) else { return false };
        record.phone != me && self.phone.read_value().confirmed().player_of(*from) == Some(me)
    }

    /// A table that is out of step is of no more use, so the game is read again as it was stored.
    pub fn start_over(self) {
        let held = self.phone.read_value().confirmed().session().clone();
        let stored = stored_game(self.library, &self.id.read_value(), held.rulebook());
        self.phone.write_value().replace_table(Table::stand_in(stored.unwrap_or(held)));
    }

    pub fn rejoin(self, journal: &[Record]) -> Result<(), Fault> {
        self.adopt_stored_queue();
        let own_game = rejoin(self.library, &self.id.read_value(), &mut self.phone.write_value(), journal)?;
        self.show_and_tell(false);
        own_game.into_iter().for_each(|own_game| tell_of_own_game(self.toasts, own_game));
        Ok(())
    }

    pub fn set_pass(self, pass: Option<Pass>) {
        self.phone.write_value().set_pass(pass);
        self.store_queue();
        self.show_and_tell(false);
    }

    /// Two tabs share one queue. Both may send it, since the server plays each request once.
    fn adopt_stored_queue(self) {
        if let Some(kept) = kept(self.library, &self.id.read_value()) {
            self.phone.write_value().adopt(kept);
        }
    }

    fn store_queue(self) {
        store_queue(self.library, &self.id.read_value(), &self.phone.read_value());
    }

    /// Shows a change that this phone did not ask for, and says so if it has cost it a seat.
    fn show_and_tell(self, is_hosts_doing: bool) {
        let before = untrack(|| self.own_seats());
        self.show();
        let (after, outlook) = (untrack(|| self.own_seats()), self.outlook.get_untracked());
        // The ids are new once a phone has rejoined, so a seat is also known by its name.
        let is_lost = |(id, name): &(SeatId, String)| after.iter().all(|(own, known)| own != id && known != name);
        let Some((id, player)) = before.iter().find(|seat| is_lost(seat)).filter(|_| after.len() < before.len()) else {
            return;
        };
        let sitter = outlook.seat_ids.iter().zip(&outlook.arrangement.seats).find(|(other, _)| *other == id);
        let why = match sitter {
            _ if !is_hosts_doing => msg!("live-seat-gone", player),
            None => msg!("live-seat-removed", player),
            Some((_, sitter)) if sitter.occupant.bot().is_some() => msg!("live-seat-given-to-bot", player),
            Some(_) => msg!("live-seat-freed", player),
        };
        self.toasts.offer(why, msg!("live-sit-down"), move || self.joining().go());
    }

    fn own_seats(self) -> Vec<(SeatId, String)> {
        let (outlook, names) = (self.outlook.read(), self.session.read().names());
        let seats = self.seats().into_iter().map(Seat::index);
        seats.filter_map(|index| Some((*outlook.seat_ids.get(index)?, names.get(index)?.clone()))).collect()
    }

    fn show(self) {
        self.show_table(self.phone.with_value(Phone::shown));
    }

    fn show_table(self, shown: Table) {
        let (outlook, pass) = self.phone.with_value(|phone| (Outlook::of(phone, &shown), phone.pass().cloned()));
        set_if_other(self.outlook, outlook);
        set_if_other(self.pass, pass);
        // The server's echo of a tap changes nothing that is drawn.
        let is_changed = self.session.with_untracked(|old| looks(old) != looks(shown.session()));
        self.session.maybe_update(|session| {
            *session = shown.into_session();
            is_changed
        });
        self.queued.notify();
    }
}

impl Outlook {
    fn of(phone: &Phone, shown: &Table) -> Self {
        let awaits_dice = phone.awaits_dice(shown);
        let tap = phone.pass().filter(|_| !awaits_dice).and_then(|pass| shown.next_undo(pass.phone));
        Self {
            arrangement: shown.arrangement(),
            seat_ids: shown.seat_ids().to_vec(),
            has_room: shown.has_room(),
            next_undo: tap.map(|tap| tap.role),
            friends_rolls: phone.pass().map(|pass| shown.rolls_barred_to(pass.phone)).unwrap_or_default(),
            awaits_dice,
            awaits_rematch: phone.queue().iter().any(|request| matches!(request.ask, Command::OpenRematch)),
            is_contest: shown.is_contest(),
            gives_hints: shown.gives_hints(),
        }
    }
}

fn is_scored(session: &Session) -> bool {
    session.referee().is_over() && session.referee().verdict() != Some(Verdict::Unscored)
}

fn looks(session: &Session) -> impl PartialEq {
    let Header { notes, .. } = session.header();
    let settings = (notes.real_dice, notes.assisted, &notes.assisted_seats, &notes.draft, session.can_redo());
    (session.log().json(), session.header().seats(), settings)
}

pub fn set_if_other<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    signal.maybe_update(|old| std::mem::replace(old, value) != *old);
}
