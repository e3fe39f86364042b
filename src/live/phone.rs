//! One phone's side of a table: the game as the server has it, and a queue of requests that it shows ahead of that.

use super::kept::{Kept, Own, Pass};
use super::record::{Record, Seq};
use super::refusal::{Fault, Refusal};
use super::request::{MOST_MOVES_IN_A_TAP, Request};
use super::table::{Moment, OutOfStep, Table};
use crate::msg;
use crate::play::{Actor, Command, Mode, MoveError, PhoneId, Session, as_moves, digest};
use crate::rules::{Role, require, write_roll};
use crate::words::Message;

/// Only the first of its queue is ever on its way, so requests are played in the order that they were made.
pub struct Phone {
    confirmed: Table,
    /// A watcher has none.
    pass: Option<Pass>,
    queue: Vec<Request>,
    /// The first of the queue has been answered, and waits for the journal to reach this record.
    held_until: Option<Seq>,
    own: Own,
}

impl Phone {
    pub fn new(confirmed: Table, pass: Option<Pass>, queue: Vec<Request>) -> Self {
        Self { confirmed, pass, queue, held_until: None, own: Own::default() }
    }

    /// From its game and whatever else it has stored.
    pub fn restored(game: Session, kept: Option<Kept>) -> Self {
        let fitting =
            kept.as_ref().filter(|kept| kept.moves_digest.as_ref().is_none_or(|it| *it == moves_digest(&game)));
        let table = fitting.and_then(|kept| Table::of_parts(game.clone(), kept.ledger.clone()).ok());
        let mut phone = Self::new(table.unwrap_or_else(|| Table::stand_in(game)), None, Vec::new());
        kept.into_iter().for_each(|kept| phone.adopt(kept));
        phone
    }

    pub fn kept(&self) -> Kept {
        Kept {
            pass: self.pass.clone(),
            queue: self.queue.clone(),
            ledger: self.confirmed.arranged_ledger(),
            moves_digest: Some(moves_digest(&self.confirmed.session)),
            own: self.own.clone(),
        }
    }

    /// Takes over all but the table from what this or another tab has stored.
    pub fn adopt(&mut self, Kept { pass, queue, own, .. }: Kept) {
        self.held_until.take_if(|_| queue.first().map(|first| &first.id) != self.queue.first().map(|first| &first.id));
        (self.pass, self.queue, self.own) = (pass, queue, own);
    }

    /// For taps that were made in another history, and mean nothing in the server's.
    pub(super) fn forget_taps(&mut self) {
        (self.queue, self.own) = (Vec::new(), Own::default());
    }

    /// Starts again from this table. The server knows which of the queue it has played.
    pub fn replace_table(&mut self, confirmed: Table) {
        (self.confirmed, self.held_until) = (confirmed, None);
    }

    pub fn set_pass(&mut self, pass: Option<Pass>) {
        self.queue.retain(|_| pass == self.pass);
        self.pass = pass;
    }

    pub fn pass(&self) -> Option<&Pass> {
        self.pass.as_ref()
    }

    pub fn confirmed(&self) -> &Table {
        &self.confirmed
    }

    pub fn queue(&self) -> &[Request] {
        &self.queue
    }

    /// The table as it will be if the server agrees. A request that has been overtaken is left out.
    pub fn shown(&self) -> Table {
        let (mut table, mut has_skipped_tap) = (self.confirmed.clone(), false);
        let Some(Pass { phone, .. }) = self.pass else { return self.with_own(table) };
        for Request { ask, after, .. } in &self.queue {
            let undoes_skipped = matches!(ask, Command::Undo(_)) && has_skipped_tap;
            let is_shown = !undoes_skipped
                && (self.is_own_pencil_mark(ask) || self.confirmed.check_fresh(phone, ask, *after).is_ok())
                && foresee(&mut table, phone, ask).is_ok();
            has_skipped_tap = !is_shown && !ask.moves().is_empty();
        }
        self.with_own(table)
    }

    fn with_own(&self, mut table: Table) -> Table {
        let Own { undone, draft, .. } = self.own.clone();
        table.session = table.session.with_undone(undone).with_notes(|notes| notes.draft = draft);
        table
    }

    /// Whether the server's dice have been asked for, given what [`Self::shown`] gave.
    pub fn awaits_dice(&self, shown: &Table) -> bool {
        let throws = shown.session.referee().rolls_on() && !shown.session.uses_real_dice();
        let rolls = |request: &Request| match request.ask {
            Command::Roll => true,
            Command::Tap(_) => throws,
            _ => false,
        };
        self.queue.iter().any(rolls)
    }

    /// Carries out a command, by a request under this id if it concerns the table, and gives what to show.
    pub fn ask(&mut self, command: Command, id: String) -> Result<Table, Refusal> {
        let (mut shown, plays, me) = (self.shown(), command.plays(), self.pass.as_ref().map(|pass| pass.phone));
        match command {
            Command::KeepDraft(draft) => {
                shown.session.apply(Actor::Person, Command::KeepDraft(draft.clone()), None)?;
                self.own.draft = draft;
            }
            Command::Tap(moves) if moves.is_empty() => return Ok(shown),
            Command::TakeHint if me.is_some_and(|me| shown.has_had_hint(me, None)) => {}
            Command::TakeHintFor(seat) if me.is_some_and(|me| shown.has_had_hint(me, Some(seat))) => {}
            Command::EnterDice(faces) => {
                let mut notation = String::new();
                write_roll(&mut notation, &faces).map_err(|_| MoveError::NothingToRoll)?;
                shown = self.queue_up(shown, Command::Tap(vec![notation]), id)?;
            }
            Command::Undo(_) => {
                let tap = self.pass.as_ref().and_then(|pass| shown.next_undo(pass.phone));
                // The table will play again whatever these leave no choice about.
                let steps = tap.map(|tap| {
                    as_moves(shown.session.log().parted(&tap).0.into_iter().filter(|entry| entry.is_step()))
                });
                shown = self.queue_up(shown, command, id)?;
                if self.own.undone.is_empty() {
                    self.own.undone_after = Some(self.confirmed.ledger.seq);
                }
                self.own.undone.extend(steps.filter(|steps| (1..=MOST_MOVES_IN_A_TAP).contains(&steps.len())));
            }
            Command::Redo => {
                let Some((steps, pass)) = self.own.undone.last().zip(self.pass.as_ref()) else { return Ok(shown) };
                let (moves, after): (Vec<_>, _) =
                    (steps.iter().map(|(notation, _)| notation.clone()).collect(), self.own.undone_after.unwrap_or(0));
                moves.iter().try_for_each(|notation| self.confirmed.check_redo(pass.phone, notation, after))?;
                shown = self.queue_up(shown, Command::Tap(moves), id)?;
                self.own.undone.pop();
            }
            _ => shown = self.queue_up(shown, command, id)?,
        }
        self.own.undone.retain(|_| !plays);
        Ok(self.with_own(shown))
    }

    /// Queues a request if the server is expected to accept it.
    fn queue_up(&mut self, mut shown: Table, ask: Command, id: String) -> Result<Table, Refusal> {
        let phone = self.pass.as_ref().ok_or(Fault::Forbidden.because(msg!("live-only-watching")))?.phone;
        if matches!(ask, Command::Roll | Command::Undo(_)) {
            require(!self.awaits_dice(&shown), Fault::Refused.because(msg!("live-dice-on-their-way")))?;
        }
        foresee(&mut shown, phone, &ask)?;
        match (&ask, &self.queue[..]) {
            (Command::Undo(_), [_, .., unsent]) if !unsent.ask.moves().is_empty() => {
                self.queue.pop();
                return Ok(self.shown());
            }
            _ => self.queue.push(Request { id, after: self.confirmed.ledger.seq, ask }),
        }
        Ok(shown)
    }

    /// It may be sent any number of times.
    pub fn next_to_send(&self) -> Option<&Request> {
        self.queue.first().filter(|_| self.held_until.is_none_or(|seq| seq <= self.confirmed.ledger.seq))
    }

    /// Takes the server's answer to a request, and gives what to tell the player if it was refused.
    pub fn answered(&mut self, id: &str, answer: Result<Seq, Fault>) -> Option<Message> {
        let (seq, phone) = (self.confirmed.ledger.seq, self.pass.as_ref()?.phone);
        let request = self.queue.first().filter(|request| request.id == id)?.clone();
        let fault = match answer {
            Ok(played_at) if played_at > seq => {
                self.held_until = Some(played_at);
                return None;
            }
            Ok(_) => {
                self.drop_first();
                return None;
            }
            Err(fault) if fault.is_passing() => return None,
            Err(fault) => fault,
        };
        if fault == Fault::Stale && self.is_own_pencil_mark(&request.ask) {
            // It means the same in any round. The first id keeps its answer, so it goes again under another.
            self.held_until = Some(request.after + 1);
            let id = format!("{}+{}", id.split('+').next().unwrap_or(id), request.after);
            self.queue[0] = Request { id, after: seq.max(request.after + 1), ..request };
            return None;
        }
        // Judging it here gives the reason in this phone's language. What made it stale may still be on its way.
        let reason = self.confirmed.clone().judge(phone, &request, &Moment::default()).err();
        if fault == Fault::Stale && reason.is_none() {
            self.held_until = Some(seq + 1);
            return None;
        }
        self.drop_first();
        self.drop_undo_of_dropped(&request.ask);
        // The tap stands, so Redo must not play it a second time.
        matches!(request.ask, Command::Undo(_)).then(|| self.own.undone.pop());
        // Whoever was quicker has rolled the same dice.
        let is_as_good = fault == Fault::Stale && matches!(request.ask, Command::Roll);
        (!is_as_good).then(|| msg!("live-taken-back", why = reason.map_or(msg!("live-overtaken"), |reason| reason.why)))
    }

    /// Folds the journal's next records. Any that it has seen are passed over.
    pub fn receive(&mut self, records: &[Record]) -> Result<(), OutOfStep> {
        let seq = self.confirmed.ledger.seq;
        let phone = self.pass.as_ref().map(|pass| pass.phone);
        let news = &records[records.partition_point(|record| record.seq <= seq)..];
        for run in news.split_inclusive(|record| Some(record.phone) == phone) {
            match (run.split_last(), phone) {
                (Some((own, earlier)), Some(phone)) if own.phone == phone => {
                    self.confirmed.fold(earlier)?;
                    self.receive_own(own)?;
                }
                _ => self.confirmed.fold(run)?,
            }
        }
        Ok(())
    }

    fn receive_own(&mut self, record: &Record) -> Result<(), OutOfStep> {
        if self.queue.first().is_some_and(|first| Some(&first.id) == record.id.as_ref()) {
            self.drop_first();
            // The rest were made with this one in view, unless it brought dice.
            for request in self.queue.iter_mut().filter(|_| !record.has_servers_dice()) {
                if self.confirmed.check_fresh(record.phone, &request.ask, request.after).is_ok() {
                    request.after = record.seq;
                }
            }
        }
        self.confirmed.fold(std::slice::from_ref(record))
    }

    fn drop_first(&mut self) {
        self.queue.remove(0);
        self.held_until = None;
    }

    /// It would otherwise take back the tap before.
    fn drop_undo_of_dropped(&mut self, dropped: &Command) {
        let is_undo = |request: &Request| matches!(request.ask, Command::Undo(_));
        let next = self.queue.iter().position(|request| is_undo(request) || !request.ask.moves().is_empty());
        if let Some(next) = next.filter(|next| is_undo(&self.queue[*next]) && !dropped.moves().is_empty()) {
            self.queue.remove(next);
        }
    }

    fn is_own_pencil_mark(&self, ask: &Command) -> bool {
        let session = &self.confirmed.session;
        let is_a_seats =
            |mv: &String| session.referee().kind_of(mv).is_ok_and(|kind| matches!(kind.role, Role::Seat(_)));
        session.header().mode == Mode::Pencil && !ask.moves().is_empty() && ask.moves().iter().all(is_a_seats)
    }
}

fn moves_digest(game: &Session) -> String {
    format!("{:x}", digest(game.log().json()))
}

/// Plays what a phone can know of a request, which is all but the server's dice and its view of the host.
fn foresee(table: &mut Table, phone: PhoneId, ask: &Command) -> Result<(), Refusal> {
    table.check_right(phone, ask)?;
    match ask {
        Command::Roll => require(table.session.awaited().is_some(), MoveError::NothingToRoll.into()),
        Command::MakeHost(_) => Ok(()),
        _ => {
            let request = Request { id: String::new(), after: Seq::MAX, ask: ask.clone() };
            let at = table.session.header().notes.updated.clone().unwrap_or_default();
            table.judge(phone, &request, &Moment { at, ..Moment::default() }).map(drop)
        }
    }
}
