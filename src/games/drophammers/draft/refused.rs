//! What a refused value leaves in the quest: the value that its field had before the typing began.
//!
//! That one is kept beside it in the draft, as `hp-kept` beside `hp`, so it moves with its mark and outlasts a reload.

use serde_json::Value;

use super::Draft;
use crate::games::drophammers::rules::quest::Quest;

pub(super) const KEPT: &str = "-kept";

impl Draft {
    /// The text that the quest has for a field: the field's own, unless that is refused.
    pub fn accepted_text(&self, pointer: &str) -> &str {
        self.0.pointer(&format!("{pointer}{KEPT}")).and_then(Value::as_str).unwrap_or(self.text(pointer))
    }

    /// One keystroke. `old` is the accepted text from before the first, since the way to a bad value such as
    /// `20/30/40` leads through good ones.
    pub fn type_in(&mut self, pointer: &str, text: &str, old: &str) {
        self.set(pointer, text.into());
        self.set(&format!("{pointer}{KEPT}"), old.into());
    }

    /// Accepts each typed value that the quest can have, and gives that quest. It is `None` if something else is wrong,
    /// such as a group too many.
    pub fn settle(&mut self) -> Option<Quest> {
        let mut waiting = Vec::new();
        find_kept(&self.0, "", &mut waiting);
        // Two values may be right only together, such as names that have been swapped.
        let are_all_good = self.read().is_ok();
        for pointer in waiting {
            let mut accepting = self.clone();
            accepting.forget_kept(&pointer);
            if are_all_good || accepting.without_refused().is_some() {
                *self = accepting;
            }
        }
        self.without_refused()
    }

    fn without_refused(&self) -> Option<Quest> {
        let (mut accepted, mut refused) = (self.clone(), Vec::new());
        find_kept(&self.0, "", &mut refused);
        refused.iter().for_each(|pointer| accepted.set(pointer, self.accepted_text(pointer).into()));
        accepted.read().ok()
    }

    fn forget_kept(&mut self, pointer: &str) {
        if let Some((parent, name)) = pointer.rsplit_once('/')
            && let Some(Value::Object(fields)) = self.0.pointer_mut(parent)
        {
            fields.remove(&format!("{name}{KEPT}"));
        }
    }
}

/// Collects the pointer of each value that has an old one beside it.
fn find_kept(value: &Value, at: &str, found: &mut Vec<String>) {
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        find_kept(item, &format!("{at}/{index}"), found);
    }
    for (name, field) in value.as_object().into_iter().flatten() {
        match name.strip_suffix(KEPT) {
            Some(name) => found.push(format!("{at}/{name}")),
            None => find_kept(field, &format!("{at}/{name}"), found),
        }
    }
}
