//! Coming back to a game. After another page, such as Settings, it is as it was left. A reload keeps Redo, half a roll,
//! the corrections to undo and the page in view.

use std::cell::RefCell;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use leptos::prelude::*;

use super::autosave::StoredAs;
use crate::browser::tab_memory;
use crate::play::{Moves, Session};
use crate::rules::Face;
use crate::scene::{Corrections, Staged, View};

const IN_VIEW: &str = "in-view";
const UNDONE: &str = "undone";

/// The game, how many rolls it had, the pips tapped in, the page, and the corrections.
type InView = (String, usize, Vec<u8>, usize, Vec<i32>);

thread_local! {
    /// The game that was last on the screen, by [`Place::name`].
    static LAST_STAGED: RefCell<Option<(String, Arc<Staged>)>> = const { RefCell::new(None) };
}

/// A signal of the session, with the taps that this tab has taken back. No save holds those.
pub fn session_with_redo(stored_as: &StoredAs, read: Session) -> RwSignal<Session> {
    let key = stored_as.key();
    let moment =
        move |session: &Session| BuildHasherDefault::<DefaultHasher>::new().hash_one((&key, session.log().json()));
    let recalled = tab_memory::recall::<(u64, Vec<Moves>)>(UNDONE).filter(|(then, _)| *then == moment(&read));
    let session = RwSignal::new(read.with_undone(recalled.map(|(_, undone)| undone).unwrap_or_default()));
    Effect::new(move |could_redo| {
        let session = session.read();
        if session.can_redo() || could_redo == Some(true) {
            tab_memory::remember(UNDONE, &(moment(&session), session.undone()));
        }
        session.can_redo()
    });
    session
}

#[derive(Clone, Copy)]
pub struct Place {
    /// The key of the game, and what kind it is, since a key can be used again.
    name: StoredValue<String>,
    session: ReadSignal<Session>,
}

impl Place {
    pub fn new(stored_as: &StoredAs, session: ReadSignal<Session>) -> Self {
        let name = session.with_untracked(|session| {
            format!("{} {} {}", stored_as.key(), session.header().game.profile.id, session.header().mode)
        });
        Self { name: StoredValue::new(name), session }
    }

    pub fn staged_when_left(self) -> Option<Arc<Staged>> {
        let (_, staged) = LAST_STAGED.take().filter(|(name, _)| *name == *self.name.read_value())?;
        Some(Arc::new(Arc::unwrap_or_clone(staged).for_return()))
    }

    pub fn view_after_reload(self) -> View {
        let mut view = View::default();
        let recalled = tab_memory::recall::<InView>(IN_VIEW).filter(|(name, ..)| *name == *self.name.read_value());
        if let Some((_, rolls, pips, page, corrections)) = recalled {
            let faces = pips.into_iter().filter_map(Face::with_pips);
            (view.entered, view.page) = (faces.filter(|_| rolls == self.rolls()).collect(), page);
            view.corrections = Corrections::from_numbers(&corrections);
        }
        view
    }

    pub fn remember(self, staged: &Arc<Staged>) {
        let View { entered, page, corrections, .. } = &staged.view;
        let before = LAST_STAGED.replace(Some((self.name.get_value(), Arc::clone(staged))));
        let differs = |old: &View| (&old.entered, &old.page, &old.corrections) != (entered, page, corrections);
        if before.is_some_and(|(_, before)| differs(&before.view)) {
            let pips = entered.iter().map(|face| face.pips()).collect();
            let in_view: InView = (self.name.get_value(), self.rolls(), pips, *page, corrections.to_numbers());
            tab_memory::remember(IN_VIEW, &in_view);
        }
    }

    fn rolls(self) -> usize {
        self.session.read_untracked().rolls().len()
    }
}
