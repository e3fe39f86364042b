//! What a table's journal folds into on the server: the table itself, and what is never sent.

use std::collections::HashMap;

use super::database::Row;
use super::effort::Effort;
use super::footprint::Footprint;
use super::keys::Secrets;
use super::problem::Problem;
use crate::games::RULEBOOKS;
use crate::live::{Digest, Fault, OutOfStep, Pace, PhoneId, Record, Seen, Seq, Table};
use crate::msg;
use crate::rules::require;

/// What decides who is let in. It never changes.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    /// Its code is enough.
    #[default]
    Open,
    OfGroup,
    /// One phone's, at a table played at each one's own pace. It is reached only through that table.
    Sheet,
}

pub struct Folded {
    pub table: Table,
    pub secrets: Secrets,
    /// The record that each command made.
    pub receipts: HashMap<(PhoneId, String), Seq>,
    pub refusals: i64,
    /// The table has a record that the database may lack, and must be read again.
    pub is_unsaved: bool,
    /// That of the journal up to each record.
    digests: Vec<Digest>,
    footprint: Footprint,
}

impl Folded {
    pub fn of_journal(rows: &[Row], refusals: i64) -> Result<Self, OutOfStep> {
        let (records, secrets) = read(rows)?;
        let table = Table::of_journal(&records, RULEBOOKS)?;
        let (receipts, digests, footprint) = (HashMap::new(), Vec::new(), Footprint::of_header(table.session()));
        let mut folded =
            Self { table, secrets: Secrets::default(), receipts, refusals, is_unsaved: false, digests, footprint };
        records.iter().zip(secrets).for_each(|(record, secrets)| folded.note(record, secrets));
        Ok(folded)
    }

    pub fn continued(mut self, rows: &[Row]) -> Result<Self, OutOfStep> {
        let (records, secrets) = read(rows)?;
        self.table.fold(&records)?;
        records.iter().zip(secrets).for_each(|(record, secrets)| self.note(record, secrets));
        Ok(self)
    }

    /// Takes in a committed record, which the table has folded already.
    pub fn note(&mut self, record: &Record, secrets: Secrets) {
        self.secrets.add(secrets);
        self.digests.push(self.digests.last().copied().unwrap_or_default().after(record));
        self.receipts.extend(record.id.clone().filter(|id| !id.is_empty()).map(|id| ((record.phone, id), record.seq)));
        self.footprint.add_record(record.id.as_deref());
        self.footprint.count_moves(self.table.session().log());
    }

    /// Refuses a caller that has read another history of this table.
    pub fn check_history(&self, seen: Option<Seen>) -> Result<(), Problem> {
        let digest_at = |seq: Seq| self.digests.get((seq as usize).checked_sub(1)?).copied();
        let is_ours = seen.is_none_or(|seen| digest_at(seen.seq) == Some(seen.digest));
        require(is_ours, Fault::Diverged).map_err(|fault| Problem::new(fault, msg!("live-other-history")))
    }

    pub fn kind(&self) -> Kind {
        match (self.table.pace(), self.table.group()) {
            (Some(Pace::Sheet), _) => Kind::Sheet,
            (_, Some(_)) => Kind::OfGroup,
            _ => Kind::Open,
        }
    }

    pub fn effort(&self) -> Effort {
        Effort::of(self.table.session().log().len(), self.footprint.header_text)
    }

    pub fn bytes(&self) -> usize {
        self.footprint.bytes()
    }
}

fn read(rows: &[Row]) -> Result<(Vec<Record>, Vec<Secrets>), OutOfStep> {
    let both =
        |row: &Row| Ok((serde_json::from_str::<Record>(&row.record)?, serde_json::from_str::<Secrets>(&row.secrets)?));
    rows.iter().map(both).collect::<serde_json::Result<_>>().map_err(|_| OutOfStep)
}
