//! This page's side of one table. Every change to its `Phone` is stored, and then shown.

use leptos::prelude::*;

use super::storing::{kept, store_all, store_queue};
use crate::browser::{clock, random};
use crate::live::{Arrangement, Fault, Pass, Phone, PhoneId, Record, SeatId, Seq, Table};
use crate::play::{Command, Header, LiveCode, Session};
use crate::rules::Role;
use crate::ui::library::LibraryHandle;
use crate::ui::toasts::Toasts;
use crate::words::Message;

#[derive(Clone, Copy)]
pub struct Link {
    pub code: LiveCode,
    pub id: StoredValue<String>,
    pub library: LibraryHandle,
    pub toasts: Toasts,
    pub phone: StoredValue<Phone>,
    /// The game and its table with the queue played, which is what the player sees.
    pub session: RwSignal<Session>,
    pub outlook: RwSignal<Outlook>,
    /// Fires when there may be something new to send.
    pub queued: Trigger,
    pub pass: RwSignal<Option<Pass>>,
    pub friend_moved_on_at: StoredValue<f64>,
}

#[derive(Clone, PartialEq)]
pub struct Outlook {
    pub arrangement: Arrangement,
    pub seat_ids: Vec<SeatId>,
    pub has_room: bool,
    /// Whose tap Undo would take back.
    pub next_undo: Option<Role>,
    pub awaits_dice: bool,
}

impl Link {
    pub fn open(id: String, code: LiveCode, stored: Session) -> Self {
        let library = LibraryHandle::get();
        let phone = Phone::restored(stored, kept(library, &id));
        let shown = phone.shown();
        let link = Self {
            code,
            id: StoredValue::new(id),
            library,
            toasts: Toasts::get(),
            outlook: RwSignal::new(Outlook::of(&phone, &shown)),
            session: RwSignal::new(shown.into_session()),
            queued: Trigger::new(),
            friend_moved_on_at: StoredValue::new(f64::MIN),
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

    /// Whether a move, in notation, is this phone's to play.
    pub fn may_ask_for(self, notation: &str) -> bool {
        self.me().is_some_and(|me| self.phone.read_value().confirmed().check_move(me, notation).is_ok())
    }

    /// Shows a command's effect at once, and queues it for the server.
    pub fn send(self, command: Command) -> Result<(), Message> {
        self.adopt_stored_queue();
        let shown = self.phone.write_value().ask(command, random::token()).map_err(|refusal| refusal.why)?;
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

    /// Gives `false` if the records do not follow, and then wants a snapshot.
    pub fn receive(self, records: &[Record]) -> bool {
        self.adopt_stored_queue();
        let me = untrack(|| self.me());
        if records.iter().any(|record| Some(record.phone) != me && record.moves_table_on()) {
            self.friend_moved_on_at.set_value(clock::page_milliseconds());
        }
        let follows = self.phone.write_value().receive(records).is_ok();
        if follows {
            self.store_and_show()
        } else {
            self.start_over()
        }
        follows
    }

    pub fn start_over(self) {
        let stand_in = Table::stand_in(self.phone.read_value().confirmed().session().clone());
        self.phone.write_value().replace_table(stand_in);
    }

    pub fn replace_table(self, table: Table) {
        self.phone.write_value().replace_table(table);
        self.store_and_show();
    }

    pub fn set_pass(self, pass: Option<Pass>) {
        self.phone.write_value().set_pass(pass);
        self.store_queue();
        self.show();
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

    fn store_and_show(self) {
        store_all(self.library, &self.id.read_value(), &self.phone.read_value());
        self.show();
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
        let (arrangement, seat_ids) = (shown.arrangement(), shown.seat_ids().to_vec());
        Self { arrangement, seat_ids, has_room: shown.has_room(), next_undo: tap.map(|tap| tap.role), awaits_dice }
    }
}

fn looks(session: &Session) -> impl PartialEq {
    let Header { notes, .. } = session.header();
    let settings = (notes.real_dice, notes.assisted, &notes.draft, session.can_redo());
    (session.log().json(), session.header().seats(), settings)
}

pub fn set_if_other<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    signal.maybe_update(|old| std::mem::replace(old, value) != *old);
}
