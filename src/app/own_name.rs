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
        let name = RwSignal::new(library.peek(Library::own_name).unwrap_or_default());
        propose_once_known(name, library);
        Self(name)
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

/// Fills an empty field, if the name is still on its way from the server.
pub fn propose_once_known(field: RwSignal<String>, library: LibraryHandle) {
    let own_name = Memo::new(move |_| {
        library.outdated.track();
        library.peek(Library::own_name)
    });
    let propose = move |name: &Option<String>, _: Option<&Option<String>>, _| {
        name.clone().filter(|_| field.read_untracked().is_empty()).map(|name| field.set(name))
    };
    Effect::watch(move || own_name.get(), propose, false);
}
