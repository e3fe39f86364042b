//! Doing one step of `sync::Desk` on the browser's store, and telling the player what came of it.

use std::cell::Cell;
use std::rc::Rc;

use crate::app::games::{all_contents, find_game};
use crate::browser::storage;
use crate::msg;
use crate::saves::StoredKind;
use crate::sync::{Desk, Parting};
use crate::ui::library::LibraryHandle;
use crate::ui::route::Route;
use crate::ui::toasts::Toasts;
use crate::ui::whereabouts::WhereaboutsHandle;
use crate::words::quoted;

/// A step gives way to a tap that comes in the middle of it.
const MOST_TRIES: usize = 10;

#[derive(Clone, Copy)]
pub struct Syncing {
    pub library: LibraryHandle,
    pub toasts: Toasts,
    pub whereabouts: WhereaboutsHandle,
}

type Step = Rc<dyn Fn(&mut Desk)>;

impl Syncing {
    pub fn get() -> Self {
        Self { library: LibraryHandle::get(), toasts: Toasts::get(), whereabouts: WhereaboutsHandle::get() }
    }

    /// `None` if it could not be committed, and so has done nothing.
    pub async fn at_desk<T: 'static>(self, step: impl Fn(&mut Desk) -> T + 'static) -> Option<T> {
        let result = Rc::new(Cell::new(None));
        let kept = Rc::clone(&result);
        self.commit(Rc::new(move |desk| kept.set(Some(step(desk))))).await?;
        result.take()
    }

    async fn commit(self, step: Step) -> Option<()> {
        let mut kinds = None;
        for _ in 0..MOST_TRIES {
            match self.try_to_commit(Rc::clone(&step), kinds.clone()).await {
                Some(Some(partings)) => {
                    partings.into_iter().for_each(|parting| self.tell_of(parting));
                    return Some(());
                }
                Some(None) => kinds = Some(all_contents().await.ok()?.kinds),
                None if storage::trouble().is_some() => break,
                None => {}
            }
        }
        None
    }

    /// The inner `None` asks for the kinds.
    async fn try_to_commit(self, step: Step, kinds: Option<Vec<&'static StoredKind>>) -> Option<Option<Vec<Parting>>> {
        let outcome = Rc::new(Cell::new(None));
        let kept = Rc::clone(&outcome);
        let work = move |books| {
            self.library.peek(|library| {
                let mut desk = Desk::new(library, books, kinds.as_deref());
                step(&mut desk);
                let (partings, edits) = (std::mem::take(&mut desk.partings), desk.into_edits());
                kept.set(edits.is_some().then_some(partings));
                edits.unwrap_or_default()
            })
        };
        storage::revise(work).await.then(|| outcome.take())
    }

    fn tell_of(self, Parting { first_id, second_id, is_ours_second }: Parting) {
        let header = self.library.peek(|library| library.listed(&second_id)?.header.ok());
        let news = msg!("game-parted", title = quoted(&header.map(|header| header.title()).unwrap_or_default()));
        // Whoever is playing stays with their own moves.
        if is_ours_second && Route::current(find_game) == Route::Game(first_id) {
            self.toasts.say_on_next_page(news);
            Route::Game(second_id).replace();
        } else {
            self.toasts.say(news);
        }
    }
}
