//! What to take from a layer and add to it, to make another.

use super::layer::{Item, Layer};

/// One step through the old layer's items, from the bottom up.
#[derive(Debug, PartialEq)]
pub enum Change<'a> {
    Keep,
    Remove,
    /// Under the next old item.
    Add(&'a Item),
}

impl Layer {
    /// It never moves an item, since a browser would style it and lay it out again.
    pub fn changes_to<'a>(&self, new: &'a Self) -> Vec<Change<'a>> {
        let (mut old, mut new, mut changes) = (&self.0[..], &new.0[..], Vec::new());
        loop {
            let change = match (old.first(), new.first()) {
                (None, None) => return changes,
                (Some(was), Some(now)) if was == now => Change::Keep,
                (Some(was), Some(now)) if new.contains(was) => Change::Add(now),
                (Some(_), _) => Change::Remove,
                (None, Some(now)) => Change::Add(now),
            };
            old = &old[usize::from(!matches!(change, Change::Add(_)))..];
            new = &new[usize::from(change != Change::Remove)..];
            changes.push(change);
        }
    }
}
