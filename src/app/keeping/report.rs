//! What a restore did, in words.

use leptos::prelude::*;

use crate::saves::{Outcome, StoreError};
use crate::words::{Message, quoted, sentences};
use crate::{msg, t};

/// The most items named under one heading.
const MOST_LINES: usize = 50;

#[derive(Clone, Copy, PartialEq)]
enum Group {
    Skipped,
    Updated,
    Added,
}

#[derive(Clone)]
pub struct Report {
    pub is_cut_short: bool,
    /// Each item's name, and what became of it.
    pub items: Vec<(Message, Outcome)>,
}

impl Report {
    pub fn summary(&self) -> Message {
        let [added, updated, skipped] =
            [Group::Added, Group::Updated, Group::Skipped].map(|group| self.members(group).count());
        msg!("restore-summary", added, updated, skipped)
    }

    /// What the user has to act on, if anything.
    pub fn warning(&self) -> Option<Message> {
        let mut warnings: Vec<_> = self.is_cut_short.then_some(msg!("restore-cut-short")).into_iter().collect();
        for warning in self.items.iter().filter_map(|(_, outcome)| warning(outcome)) {
            if !warnings.contains(&warning) {
                warnings.push(warning);
            }
        }
        (!warnings.is_empty()).then(|| sentences(warnings))
    }

    fn members(&self, group: Group) -> impl Iterator<Item = &(Message, Outcome)> {
        self.items.iter().filter(move |(_, outcome)| explain(outcome).0 == group)
    }
}

#[component]
pub fn ReportDetails(report: Report) -> impl IntoView {
    let group = |(group, title): (Group, String)| {
        // The routine ones come last, so that a long list never hides a failure.
        let (routine, notable): (Vec<_>, Vec<_>) =
            report.members(group).partition(|(_, outcome)| matches!(outcome, Outcome::Added | Outcome::AlreadyHere));
        let count = routine.len() + notable.len();
        let line = |(name, outcome): &(Message, Outcome)| {
            t!("restore-line", name = name.clone(), outcome = explain(outcome).1)
        };
        let more = (count > MOST_LINES).then(|| t!("restore-more", count = count - MOST_LINES));
        let lines = notable.into_iter().chain(routine).take(MOST_LINES).map(line).chain(more);
        let lines = lines.map(|line| view! { <p class="aside">{line}</p> }).collect_view();
        (count > 0).then(|| {
            view! {
                <p class="item-row-name">{title}</p>
                {lines}
            }
        })
    };
    let groups = [
        (Group::Skipped, t!("restore-skipped")),
        (Group::Updated, t!("restore-updated")),
        (Group::Added, t!("restore-added")),
    ];
    let groups = groups.map(group);
    view! { <div class="restore-report">{groups}</div> }
}

fn warning(outcome: &Outcome) -> Option<Message> {
    match outcome {
        Outcome::NotStored(StoreError::Full) => Some(msg!("restore-storage-full")),
        Outcome::NotStored(StoreError::Blocked) => Some(msg!("restore-storage-blocked")),
        Outcome::Damaged(_) | Outcome::UnreadableHere => Some(msg!("restore-some-failed")),
        Outcome::Merged { warning, .. } => warning.clone(),
        _ => None,
    }
}

fn explain(outcome: &Outcome) -> (Group, Message) {
    match outcome {
        Outcome::Added => (Group::Added, msg!("outcome-added")),
        Outcome::AddedBeside => (Group::Added, msg!("outcome-added-beside")),
        Outcome::Updated => (Group::Updated, msg!("outcome-updated")),
        Outcome::Renamed(title) => (Group::Updated, msg!("outcome-renamed", title = quoted(title))),
        Outcome::Merged { has_gained: true, detail, .. } => (Group::Updated, detail.clone()),
        Outcome::Merged { detail, .. } => (Group::Skipped, detail.clone()),
        Outcome::AlreadyHere => (Group::Skipped, msg!("outcome-already-here")),
        Outcome::LaterHere => (Group::Skipped, msg!("outcome-later-here")),
        Outcome::NamedOtherwiseHere(title) => (Group::Skipped, msg!("outcome-named-otherwise", title = quoted(title))),
        Outcome::DiffersHere => (Group::Skipped, msg!("outcome-differs-here")),
        Outcome::UnreadableHere => (Group::Skipped, msg!("outcome-unreadable-here")),
        Outcome::NotStored(StoreError::Full) => (Group::Skipped, msg!("outcome-no-room")),
        Outcome::NotStored(StoreError::Blocked) => (Group::Skipped, msg!("outcome-blocked")),
        Outcome::Damaged(error) => (Group::Skipped, msg!("outcome-damaged", why = error.message())),
    }
}
