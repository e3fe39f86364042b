//! The name that this phone's owner plays under, in the forms that ask for it.

use leptos::prelude::*;

use crate::browser::page;
use crate::play::{Sitter, checked_name};
use crate::saves::Library;
use crate::t;
use crate::ui::controls::NameField;
use crate::ui::library::LibraryHandle;

/// As it is typed.
#[derive(Clone, Copy)]
pub struct OwnName(RwSignal<String>);

impl OwnName {
    pub fn remembered(library: LibraryHandle) -> Self {
        Self(RwSignal::new(library.peek(Library::own_name).unwrap_or_default()))
    }

    pub fn field(self) -> impl IntoView {
        view! { <NameField label=t!("your-name") name=self.0 /> }
    }

    /// Gives the name and remembers it, or else moves the focus to its problem.
    pub fn take(self, library: LibraryHandle) -> Option<String> {
        let name =
            checked_name(&self.0.read_untracked()).inspect_err(|_| page::focus_soon("[aria-invalid=true]")).ok()?;
        if !name.is_empty() {
            library.change(|library| library.store_own_name(&name));
        }
        Some(name)
    }
}

/// What to call a seat that its owner takes with no form.
pub fn name_for(sitter: &Sitter, library: LibraryHandle) -> Option<String> {
    library.peek(Library::own_name).filter(|_| sitter.name.is_empty())
}
