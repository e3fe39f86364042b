//! What a restore did, in words.

use leptos::prelude::*;

use crate::play::{Outcome, StoreError};
use crate::ui::parts::blocks::{block, line};
use crate::words::quoted;

/// The most items named under one heading.
const MOST_LINES: usize = 50;

#[derive(Clone, Copy, PartialEq)]
enum Group {
    Skipped,
    Updated,
    Added,
}

#[derive(Default)]
pub struct Report {
    pub is_cut_short: bool,
    /// Each item's name, and what became of it.
    pub items: Vec<(String, Outcome)>,
}

impl Report {
    pub fn summary(&self) -> String {
        let count = |group| self.items.iter().filter(|(_, outcome)| explain(outcome).0 == group).count();
        format!("Added {}, updated {}, skipped {}.", count(Group::Added), count(Group::Updated), count(Group::Skipped))
    }

    /// What the user has to act on. It is empty if all went well.
    pub fn warning(&self) -> String {
        let any = |is_it: &dyn Fn(&Outcome) -> bool| self.items.iter().any(|(_, outcome)| is_it(outcome));
        let met = |why| any(&|outcome| *outcome == Outcome::NotStored(why));
        let is_box_full = any(&|outcome| matches!(outcome, Outcome::BoxMerged(merged) if !merged.left_out.is_empty()));
        let is_damaged = any(&|outcome| matches!(outcome, Outcome::Damaged(_) | Outcome::UnreadableHere));
        let warnings = [
            (self.is_cut_short, "The file is cut short, so only what comes before the cut was read."),
            (met(StoreError::Full), "Storage is full. Keep the file, delete some games, and restore it again."),
            (met(StoreError::Blocked), "This browser blocks storage, so nothing can be restored."),
            (is_box_full, "My box is full, so some cards were left out. Delete some cards, and restore it again."),
            (is_damaged, "Some items could not be restored, and are listed below. Keep the file."),
        ];
        warnings.iter().filter(|(applies, _)| *applies).map(|(_, text)| *text).collect::<Vec<_>>().join(" ")
    }

    pub fn details(&self) -> AnyView {
        let mut lines = Vec::new();
        for (group, title) in [(Group::Skipped, "Skipped"), (Group::Updated, "Updated"), (Group::Added, "Added")] {
            let members = || self.items.iter().filter(move |(_, outcome)| explain(outcome).0 == group);
            // The routine ones come last, so that a long list never hides a failure.
            let is_routine =
                |(_, outcome): &&(String, Outcome)| matches!(outcome, Outcome::Added | Outcome::AlreadyHere);
            let ordered = members().filter(|item| !is_routine(item)).chain(members().filter(is_routine));
            let count = members().count();
            lines.extend((count > 0).then(|| line("item-row-name", title)));
            lines.extend(
                ordered
                    .take(MOST_LINES)
                    .map(|(name, outcome)| line("aside", &format!("{name}: {}", explain(outcome).1))),
            );
            lines.extend((count > MOST_LINES).then(|| line("aside", &format!("And {} more.", count - MOST_LINES))));
        }
        block("restore-report", lines)
    }
}

fn explain(outcome: &Outcome) -> (Group, String) {
    let (group, why) = match outcome {
        Outcome::Added => (Group::Added, "it was not here."),
        Outcome::AddedBeside => (Group::Added, "it differs from the one here, so both are kept."),
        Outcome::Updated => (Group::Updated, "the backup had more moves."),
        Outcome::Renamed(title) => return (Group::Updated, format!("it now has its newer name, {}.", quoted(title))),
        Outcome::DraftAdded => (Group::Updated, "its unfinished changes are back in the editor."),
        Outcome::BoxMerged(merged) => {
            return (if merged.has_gained() { Group::Updated } else { Group::Skipped }, merged.to_string());
        }
        Outcome::AlreadyHere => (Group::Skipped, "it is already here."),
        Outcome::LaterHere => (Group::Skipped, "the one here has more moves."),
        Outcome::NamedOtherwiseHere(title) => {
            return (Group::Skipped, format!("it is already here, and keeps its name, {}.", quoted(title)));
        }
        Outcome::DiffersHere => (Group::Skipped, "the one here differs, and stays as it is."),
        Outcome::UnreadableHere => (Group::Skipped, "the one here cannot be read, and is never overwritten."),
        Outcome::NotStored(StoreError::Full) => (Group::Skipped, "there is no room for it."),
        Outcome::NotStored(StoreError::Blocked) => (Group::Skipped, "storage is blocked."),
        Outcome::Damaged(error) => return (Group::Skipped, format!("it cannot be read. {error}")),
    };
    (group, why.to_owned())
}
