//! The name that this phone's owner plays under, in the forms that ask for it.

use leptos::prelude::*;

use crate::browser::page;
use crate::play::checked_name;
use crate::t;
use crate::ui::controls::NameField;
use crate::ui::library::LibraryHandle;

const PREFERENCE: &str = "own-name";

/// As it is typed.
#[derive(Clone, Copy)]
pub struct OwnName(RwSignal<String>);

impl OwnName {
    pub fn remembered(library: LibraryHandle) -> Self {
        Self(RwSignal::new(library.preference(PREFERENCE).unwrap_or_default()))
    }

    pub fn field(self) -> impl IntoView {
        view! { <NameField label=t!("your-name") name=self.0 /> }
    }

    /// Gives the name and remembers it, or else moves the focus to its problem.
    pub fn take(self, library: LibraryHandle) -> Option<String> {
        let name = checked_name(&self.0.read_untracked()).inspect(|name| library.prefer(PREFERENCE, name));
        name.inspect_err(|_| page::focus_soon("[aria-invalid=true]")).ok()
    }
}
