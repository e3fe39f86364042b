//! A table: an ordinary game and a ledger, which are what folding its journal gives.

use super::ledger::{ArrangedLedger, Ledger};
use super::record::{Arrangement, Change, Pace, Record, Seq};
use crate::play::{Actor, Command, Header, LiveCode, PhoneId, Rulebook, Session, Sitter, as_moves};
use crate::rules::Seat;
use crate::saves::{compact, read_save};

/// The fields of a posted save that mean nothing at a table, or are the server's to give.
const DROPPED_NOTES: [&str; 13] = [
    "seed",
    "earlier_seeds",
    "id",
    "live",
    "guided",
    "from_link",
    "draft",
    "table",
    "daily",
    "late",
    "last_round",
    "rolled_on",
    "pencil_from",
];

/// Its game holds no seed until it is over, so nothing that is made from it can give the dice away.
#[derive(Clone)]
pub struct Table {
    /// Its header has the seats.
    pub(super) session: Session,
    pub(super) ledger: Ledger,
    pub(super) host: PhoneId,
    pub(super) in_lobby: bool,
    pub(super) allows_hints: bool,
    pub(super) pace: Option<Pace>,
    group: Option<String>,
    rematch: Option<String>,
    seat_ids: Vec<SeatId>,
}

/// Stays with a seat when others are removed: the record at which this table first had it, and its place then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatId(Seq, usize);

/// What only the server knows as it judges. A phone, which foresees its own moves, has the default.
#[derive(Clone, Default)]
pub struct Moment {
    pub at: String,
    pub seed: Option<String>,
    pub earlier_seeds: Vec<String>,
    /// The host has been away so long that another player may take the role.
    pub is_host_gone: bool,
    /// The table that has been opened for a rematch.
    pub next_table: Option<LiveCode>,
}

/// A record does not follow from the table, which is then of no more use.
#[derive(Debug, thiserror::Error)]
#[error("the journal does not fold into a game")]
pub struct OutOfStep;

/// How a new table is to be played.
#[derive(Clone, Default)]
pub struct Terms {
    pub in_lobby: bool,
    pub own_pace: bool,
    pub group: Option<String>,
    /// So many of the first seats are given to the phones of the same numbers. The other people's are free.
    pub seated: usize,
}

impl Table {
    /// The first record of a table for a game, new or under way.
    pub fn opening(session: Session, code: LiveCode, terms: &Terms, moment: &Moment) -> Record {
        let mut arrangement = Arrangement {
            in_lobby: terms.in_lobby && session.log().is_empty(),
            group: terms.group.clone(),
            pace: terms.own_pace.then_some(Pace::Own { finished: Vec::new() }),
            ..with_free_seats(&session)
        };
        for (number, sitter) in (1..).zip(&mut arrangement.seats).take(terms.seated) {
            sitter.phone = Some(PhoneId(number));
        }
        opening_with(session, code, arrangement, moment)
    }

    /// The first record of the next game, with everyone in the same seats.
    pub fn opening_of_rematch(&self, code: LiveCode, moment: &Moment) -> Option<Record> {
        let pace = self.finished().map(|_| Pace::Own { finished: Vec::new() });
        let arrangement =
            Arrangement { assisted: false, assisted_seats: Vec::new(), rematch: None, pace, ..self.arrangement() };
        Some(opening_with(self.session.rematch()?, code, arrangement, moment))
    }

    pub fn of_journal(journal: &[Record], rulebooks: &[&'static Rulebook]) -> Result<Self, OutOfStep> {
        let [first @ Record { change: Change::Opened { save, arrangement }, .. }, rest @ ..] = journal else {
            return Err(OutOfStep);
        };
        let session = read_save(save, rulebooks).map_err(|_| OutOfStep)?;
        let mut table = Self::new(Ledger::opened_by(first, session.log().len()), session, arrangement.clone());
        table.fold(rest).map(|()| table)
    }

    /// A table from its two parts, as a snapshot or a phone's storage has them.
    pub fn of_parts(
        session: Session,
        ArrangedLedger { arrangement, ledger }: ArrangedLedger,
    ) -> Result<Self, OutOfStep> {
        let agree = session.log().len() == ledger.moves && session.header().seats().len() == arrangement.seats.len();
        agree.then(|| Self::new(ledger, session, arrangement)).ok_or(OutOfStep)
    }

    /// What a phone shows of a game whose ledger it lacks, until it has read the journal.
    pub fn stand_in(session: Session) -> Self {
        let arrangement = with_free_seats(&session);
        Self::new(Ledger::blank(session.log().len()), session, arrangement)
    }

    fn new(ledger: Ledger, session: Session, arrangement: Arrangement) -> Self {
        let Arrangement { seats, host, in_lobby, hints: allows_hints, pace, group, rematch, .. } = arrangement;
        let seat_ids = (0..seats.len()).map(|place| SeatId(ledger.seq, place)).collect();
        let session = session.with_sitters(&seats);
        Self { session, ledger, host, in_lobby, allows_hints, pace, group, rematch, seat_ids }
    }

    pub fn is_stand_in(&self) -> bool {
        self.ledger.seq == 0
    }

    /// However many of the records rewrite the game, it is replayed only once.
    pub fn fold(&mut self, records: &[Record]) -> Result<(), OutOfStep> {
        if records.is_empty() {
            return Ok(());
        }
        let rewrites = |record: &Record| !matches!(record.change, Change::Played { .. }) || record.seed.is_some();
        let is_replayed = records.iter().any(rewrites);
        let mut moves = if is_replayed { as_moves(self.session.log().iter()) } else { Vec::new() };
        let (mut header, mut updated) = (self.session.header().clone(), None);
        for record in records {
            if !self.ledger.leads_to(record) {
                return Err(OutOfStep);
            }
            self.note(record);
            // A game that is over keeps its date through a new name or a rematch.
            let has_ended = header.notes.seed.is_some() || self.finished().is_some() && self.ledger.moves > 0;
            if !has_ended || !matches!(record.change, Change::Arranged(_)) {
                updated = Some(record.at.as_str());
            }
            record.change.apply_to(&mut moves);
            if let Change::Arranged(next) = &record.change {
                self.arrange(&mut header, next);
            }
            record.tell_seeds(&mut header.notes);
        }
        if is_replayed {
            self.session = Session::new(self.session.rulebook(), header).map_err(|_| OutOfStep)?;
        }
        self.session.apply(Actor::Program, Command::Repeat(moves), updated).map(drop).map_err(|_| OutOfStep)
    }

    pub(super) fn note(&mut self, record: &Record) {
        self.ledger.note(record);
        self.in_lobby &= !matches!(record.change, Change::Played { .. });
    }

    /// A record changes one seat, adds one or removes some, so it is plain which seat is which afterwards.
    fn arrange(&mut self, header: &mut Header, next: &Arrangement) {
        let before = header.seats().to_vec();
        next.apply_to(header);
        let after = header.seats();
        let has_shifted =
            after.len() < before.len() || before.iter().zip(after).filter(|(old, new)| old != new).count() > 1;
        let mut rest = before.iter().zip(&self.seat_ids);
        let id_of = |(place, new): (usize, &Sitter)| {
            // A spare seat may have come in place of the last.
            let same =
                rest.find(|(old, _)| !has_shifted || *old == new).filter(|(old, _)| *old == new || !new.is_spare());
            same.map_or(SeatId(self.ledger.seq, place), |(_, id)| *id)
        };
        self.seat_ids = after.iter().enumerate().map(id_of).collect();
        (self.host, self.in_lobby, self.rematch) = (next.host, next.in_lobby, next.rematch.clone());
        (self.allows_hints, self.pace) = (next.hints, next.pace.clone());
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn into_session(self) -> Session {
        self.session
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub fn arranged_ledger(&self) -> ArrangedLedger {
        ArrangedLedger { arrangement: self.arrangement(), ledger: self.ledger.clone() }
    }

    pub fn arrangement(&self) -> Arrangement {
        self.arrangement_of(&self.session)
    }

    pub fn group(&self) -> Option<&str> {
        self.group.as_deref()
    }

    pub fn seat_ids(&self) -> &[SeatId] {
        &self.seat_ids
    }

    /// As it would be with this game at the table.
    pub(super) fn arrangement_of(&self, session: &Session) -> Arrangement {
        let seats = session.header().seats().iter().zip(session.header().saved_names());
        Arrangement {
            seats: seats.map(|(sitter, name)| Sitter { name, ..sitter.clone() }).collect(),
            host: self.host,
            in_lobby: self.in_lobby,
            hints: self.allows_hints,
            rematch: self.rematch.clone(),
            group: self.group.clone(),
            pace: self.pace.clone(),
            ..with_free_seats(session)
        }
    }

    /// A record that comes next, for a caller to fold.
    pub(super) fn record(&self, phone: PhoneId, change: Change, moment: &Moment) -> Record {
        Record::new(self.ledger.seq + 1, &moment.at, phone, change)
    }
}

fn with_free_seats(session: &Session) -> Arrangement {
    let (header, names) = (session.header(), session.header().saved_names());
    // A posted save may list any numbers, in any order.
    let is_listed = |number: &usize| header.notes.assisted_seats.iter().flatten().any(|listed| listed == number);
    let assisted_seats = (1..=names.len()).filter(is_listed).collect();
    Arrangement {
        seats: Seat::all(names.len()).zip(names).map(|(seat, name)| Sitter::new(name, header.bot_at(seat))).collect(),
        host: PhoneId::FIRST,
        in_lobby: false,
        real_dice: session.uses_real_dice(),
        assisted: header.notes.assisted == Some(true),
        assisted_seats,
        hints: false,
        rematch: None,
        group: None,
        pace: None,
    }
}

pub(super) fn opening_with(session: Session, code: LiveCode, arrangement: Arrangement, moment: &Moment) -> Record {
    let (origin, is_over) = (session.header().origin_or(&code.game_id()), session.referee().is_over());
    let session = session.with_sitters(&arrangement.seats).with_notes(|notes| {
        *notes = notes.without(&DROPPED_NOTES);
        arrangement.write_in(notes);
        (notes.origin, notes.seed) = (Some(origin), moment.seed.clone().filter(|_| is_over));
        (notes.id, notes.live) = (Some(code.game_id()), Some(code.to_string()));
        notes.created.get_or_insert_with(|| moment.at.clone());
        notes.updated = notes.updated.take().filter(|_| is_over).or_else(|| Some(moment.at.clone()));
    });
    let change = Change::Opened { save: compact(&session), arrangement };
    Record::new(1, &moment.at, PhoneId::FIRST, change)
}
