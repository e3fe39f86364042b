//! What to take from a list and add to it, to make another.

use super::layer::{Item, Layer};

/// One step through the old list.
#[derive(Debug, PartialEq)]
pub enum Change<'a, T = Item> {
    Keep,
    Remove,
    /// Before the next old item.
    Add(&'a T),
}

/// It never moves an item, since a browser would take the focus from it, style it and lay it out again.
pub fn changes<'a, T>(mut old: &[T], mut new: &'a [T], is_same: fn(&T, &T) -> bool) -> Vec<Change<'a, T>> {
    let mut changes = Vec::new();
    loop {
        let change = match (old.first(), new.first()) {
            (None, None) => return changes,
            (Some(was), Some(now)) if is_same(was, now) => Change::Keep,
            (Some(was), Some(now)) if new.iter().any(|later| is_same(was, later)) => Change::Add(now),
            (Some(_), _) => Change::Remove,
            (None, Some(now)) => Change::Add(now),
        };
        old = &old[usize::from(!matches!(change, Change::Add(_)))..];
        new = &new[usize::from(!matches!(change, Change::Remove))..];
        changes.push(change);
    }
}

impl Layer {
    pub fn changes_to<'a>(&self, new: &'a Self) -> Vec<Change<'a>> {
        changes(&self.0, &new.0, Item::eq)
    }
}
