//! A table: an ordinary game and a ledger, which are what folding its journal gives.

use super::ledger::Ledger;
use super::record::{Arrangement, Change, PhoneId, Record, Sitter, as_moves};
use crate::play::{Actor, Command, Header, LiveCode, Occupant, Rulebook, Session};
use crate::saves::{compact, read_save};

/// Its game holds no seed until it is over, so nothing that is made from it can give the dice away.
#[derive(Clone)]
pub struct Table {
    pub(super) session: Session,
    pub(super) ledger: Ledger,
}

/// What only the server knows as it judges. A phone, which foresees its own moves, has the default.
#[derive(Clone, Default)]
pub struct Moment {
    pub at: String,
    pub seed: Option<String>,
    /// The host has been away so long that another player may take the role.
    pub is_host_gone: bool,
    /// The table that has been opened for a rematch.
    pub next_table: Option<LiveCode>,
}

/// A record does not follow from the table, which is then of no more use.
#[derive(Debug, thiserror::Error)]
#[error("the journal does not fold into a game")]
pub struct OutOfStep;

impl Table {
    /// The first record of a table for a game, new or under way. All its people's seats are free.
    pub fn opening(session: Session, code: LiveCode, in_lobby: bool, moment: &Moment) -> Record {
        let arrangement = Arrangement { in_lobby: in_lobby && session.log().is_empty(), ..with_free_seats(&session) };
        opening_with(session, code, arrangement, moment)
    }

    /// The first record of the next game, with everyone in the same seats.
    pub fn opening_of_rematch(&self, code: LiveCode, moment: &Moment) -> Option<Record> {
        let arrangement = Arrangement { assisted: false, rematch: None, ..self.arrangement().clone() };
        Some(opening_with(self.session.rematch()?, code, arrangement, moment))
    }

    pub fn of_journal(journal: &[Record], rulebooks: &[&'static Rulebook]) -> Result<Self, OutOfStep> {
        let [Record { change: Change::Opened { save, arrangement }, .. }, rest @ ..] = journal else {
            return Err(OutOfStep);
        };
        let session = read_save(save, rulebooks).map_err(|_| OutOfStep)?;
        let mut table = Self { ledger: Ledger::opened(arrangement.clone(), session.log().len()), session };
        table.fold(rest).map(|()| table)
    }

    /// A table from its two parts, as a snapshot or a phone's storage has them.
    pub fn of_parts(session: Session, ledger: Ledger) -> Result<Self, OutOfStep> {
        let agree = session.log().len() == ledger.moves && session.players().len() == ledger.arrangement.seats.len();
        agree.then_some(Self { session, ledger }).ok_or(OutOfStep)
    }

    /// What a phone shows of a game whose ledger it lacks, until it has a snapshot.
    pub fn stand_in(session: Session) -> Self {
        let mut ledger = Ledger::opened(with_free_seats(&session), session.log().len());
        ledger.seq = 0;
        Self { session, ledger }
    }

    pub fn is_stand_in(&self) -> bool {
        self.ledger.seq == 0
    }

    /// However many of the records rewrite the game, it is replayed only once.
    pub fn fold(&mut self, records: &[Record]) -> Result<(), OutOfStep> {
        let Some(last) = records.last() else { return Ok(()) };
        let rewrites = |record: &Record| !matches!(record.change, Change::Played { .. }) || record.seed.is_some();
        let is_replayed = records.iter().any(rewrites);
        let mut moves = if is_replayed { as_moves(self.session.log()) } else { Vec::new() };
        for record in records {
            if !self.ledger.leads_to(record) {
                return Err(OutOfStep);
            }
            self.ledger.note(record);
            match record.change {
                Change::Played { moves: ref played, .. } => moves.extend_from_slice(played),
                Change::Undone { from, count } => drop(moves.drain(from..from + count)),
                Change::Corrected { from, moves: ref played } => drop(moves.splice(from.., played.clone())),
                Change::Opened { .. } | Change::Arranged(_) => {}
            }
        }
        if is_replayed {
            let mut header = self.header_with(self.arrangement());
            header.notes.seed = records.iter().find_map(|record| record.seed.clone()).or(header.notes.seed);
            self.session = Session::new(self.session.rulebook(), header).map_err(|_| OutOfStep)?;
        }
        self.session.apply(Actor::Program, Command::Repeat(moves), Some(&last.at)).map(drop).map_err(|_| OutOfStep)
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

    pub fn arrangement(&self) -> &Arrangement {
        &self.ledger.arrangement
    }

    /// A record that comes next, for a caller to fold.
    pub(super) fn record(&self, phone: PhoneId, change: Change, moment: &Moment) -> Record {
        let (seq, at) = (self.ledger.seq + 1, moment.at.clone());
        Record { seq, at, phone, id: None, topics: Vec::new(), change, seed: None }
    }

    pub(super) fn header_with(&self, arrangement: &Arrangement) -> Header {
        arranged(self.session.header().clone(), arrangement)
    }
}

fn with_free_seats(session: &Session) -> Arrangement {
    let sitter = |(name, bot): (&String, &_)| Sitter { name: name.clone(), occupant: Occupant::of(*bot), phone: None };
    Arrangement {
        seats: session.players().iter().zip(session.bots()).map(sitter).collect(),
        host: PhoneId::FIRST,
        in_lobby: false,
        real_dice: session.uses_real_dice(),
        assisted: session.header().is_assisted(),
        rematch: None,
    }
}

fn arranged(mut header: Header, Arrangement { seats, real_dice, assisted, .. }: &Arrangement) -> Header {
    header.players = seats.iter().map(|sitter| sitter.name.clone()).collect();
    header.start.seats = seats.len();
    let occupants: Vec<_> = seats.iter().map(|sitter| sitter.occupant.clone()).collect();
    header.notes.bots = Some(occupants).filter(|all| all.iter().any(|occupant| occupant.bot().is_some()));
    (header.notes.real_dice, header.notes.assisted) = (Some(*real_dice), assisted.then_some(true));
    header
}

fn opening_with(session: Session, code: LiveCode, arrangement: Arrangement, moment: &Moment) -> Record {
    let (rules, is_over) = (session.rulebook().session_rules, session.referee().is_over());
    let as_arranged = arranged(session.header().clone(), &arrangement).notes;
    let session = session.with_notes(|notes| {
        *notes = as_arranged;
        rules.remove_notes(notes);
        ["seed", "id", "live"].into_iter().for_each(|name| notes.remove_other(name));
        (notes.seed, notes.guided, notes.from_link) = (moment.seed.clone().filter(|_| is_over), None, None);
        (notes.id, notes.live) = (Some(code.game_id()), Some(code.to_string()));
        notes.created.get_or_insert_with(|| moment.at.clone());
        notes.updated = Some(moment.at.clone());
    });
    let change = Change::Opened { save: compact(&session), arrangement };
    Record { seq: 1, at: moment.at.clone(), phone: PhoneId::FIRST, id: None, topics: Vec::new(), change, seed: None }
}
