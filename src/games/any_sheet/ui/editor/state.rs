//! The sheet that is being edited. Each change is stored at once, so the library holds the only copy.

use std::sync::Arc;

use leptos::prelude::*;

use crate::games::any_sheet::rules::{Design, Page};
use crate::games::any_sheet::sheet_files::{read_sheet, sheet_key, write_sheet};
use crate::ui::library::LibraryHandle;

#[derive(Clone, Copy)]
pub struct Editor {
    pub id: StoredValue<String>,
    pub library: LibraryHandle,
    pub design: Memo<Arc<Design>>,
    /// Of the page in view.
    pub number: Memo<usize>,
    pub wanted_number: RwSignal<usize>,
    /// What each undo goes back to, and the page that was in view.
    earlier: RwSignal<Vec<(Arc<Design>, usize)>>,
}

impl Editor {
    /// If another tab deletes the sheet, it stays here as it was, and the next change stores it again.
    pub fn open(id: String) -> Option<Self> {
        let (library, id) = (LibraryHandle::get(), StoredValue::new(id));
        let stored = move || {
            read_sheet(&library.watch(|library| library.read(&sheet_key(&id.read_value())))?).ok().map(Arc::new)
        };
        let (first, wanted_number) = (untrack(stored)?, RwSignal::new(0));
        let design = Memo::new(move |before: Option<&Arc<Design>>| {
            stored().unwrap_or_else(|| Arc::clone(before.unwrap_or(&first)))
        });
        let number = Memo::new(move |_| wanted_number.get().min(design.read().pages.len() - 1));
        Some(Self { id, library, design, number, wanted_number, earlier: RwSignal::default() })
    }

    pub fn page<T>(self, read: impl FnOnce(&Page) -> T) -> T {
        let number = self.number.get();
        read(&self.design.get().pages[number])
    }

    pub fn edit(self, change: impl FnOnce(&mut Design)) {
        let before = self.design.get_untracked();
        let mut design = Design::clone(&before);
        change(&mut design);
        if design != *before {
            self.earlier.write().push((before, self.number.get_untracked()));
            self.store(&design);
        }
    }

    pub fn edit_page(self, change: impl FnOnce(&mut Page)) {
        self.edit(|design| change(&mut design.pages[self.number.get_untracked()]));
    }

    pub fn can_undo(self) -> bool {
        !self.earlier.read().is_empty()
    }

    pub fn undo(self) {
        let Some((design, number)) = self.earlier.write().pop() else { return };
        self.wanted_number.set(number);
        self.store(&design);
    }

    fn store(self, design: &Design) {
        self.library.change(|library| library.write(&sheet_key(&self.id.read_value()), &write_sheet(design)));
    }
}
