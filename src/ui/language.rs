//! The reader's language: fetching its catalogues as they are needed, and changing to another.

use std::cell::RefCell;

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen_futures::JsFuture;

use super::controls::Choice;
use super::lazy::{Fetched, NotFetched};
use super::library::LibraryHandle;
use super::toasts::Toasts;
use crate::browser::words::{fetch_words, language_for, show_language};
use crate::words::{Language, add_catalogue};
use crate::{msg, t};

/// A language's tag, or empty to follow the browser. `public/say.js` reads it too.
const PREFERENCE: &str = "language";

thread_local! {
    static LOADED: RefCell<Vec<(Language, String)>> = const { RefCell::new(Vec::new()) };
}

fn loaded_in(language: Language) -> Vec<String> {
    LOADED
        .with_borrow(|loaded| loaded.iter().filter(|(own, _)| *own == language).map(|(_, name)| name.clone()).collect())
}

/// The fetches start at once, so that they run beside any other.
pub fn load_words(language: Language, catalogues: &[impl AsRef<str>]) -> impl Future<Output = Fetched<()>> + 'static {
    let loaded = loaded_in(language);
    let missing = catalogues.iter().map(|name| name.as_ref().to_owned()).filter(|name| !loaded.contains(name));
    let fetches: Vec<_> = missing.map(|name| (JsFuture::from(fetch_words(language.tag, &name)), name)).collect();
    async move {
        for (fetch, name) in fetches {
            add_catalogue(language, &fetch.await.ok().and_then(|text| text.as_string()).ok_or(NotFetched)?);
            LOADED.with_borrow_mut(|loaded| loaded.push((language, name)));
        }
        Ok(())
    }
}

/// A part of the app, once these catalogues have come too.
pub async fn with_words<T>(catalogues: &[&str], part: impl Future<Output = Fetched<T>>) -> Fetched<T> {
    let words = load_words(Language::spoken(), catalogues);
    let part = part.await?;
    words.await?;
    // The language may have changed meanwhile.
    load_words(Language::spoken(), catalogues).await.map(|()| part)
}

/// Speaks the language that the page has started in.
pub async fn start() -> Fetched<()> {
    let tag = document().document_element().and_then(|page| page.get_attribute("lang")).unwrap_or_default();
    Language::of_tag(&tag).unwrap_or(Language::ENGLISH).speak();
    load_words(Language::spoken(), &["app"]).await
}

#[derive(Clone, Copy)]
pub struct LanguageHandle {
    choice: RwSignal<String>,
    /// The preference as this tab last saw it.
    stored: StoredValue<String>,
    /// Whatever shows text is drawn again when this fires.
    pub changed: Trigger,
}

impl LanguageHandle {
    pub fn provide() -> Self {
        let choice: String = LibraryHandle::get().preference(PREFERENCE).unwrap_or_default();
        let handle =
            Self { stored: StoredValue::new(choice.clone()), choice: RwSignal::new(choice), changed: Trigger::new() };
        provide_context(handle);
        handle
    }

    /// Takes up a choice that was made in another tab.
    pub fn follow_preference(self, library: LibraryHandle, toasts: Toasts) {
        let choice: String = library.preference(PREFERENCE).unwrap_or_default();
        if choice != self.stored.get_value() {
            self.stored.set_value(choice.clone());
            self.choose(choice, library, toasts);
        }
    }

    /// Nothing changes until every catalogue in use has come in the new language.
    fn choose(self, choice: String, library: LibraryHandle, toasts: Toasts) {
        let language = Language::of_tag(&language_for(&choice)).unwrap_or(Language::ENGLISH);
        let before = self.choice.get_untracked();
        self.choice.set(choice.clone());
        spawn_local(async move {
            while loaded_in(Language::spoken()).iter().any(|name| !loaded_in(language).contains(name)) {
                if load_words(language, &loaded_in(Language::spoken())).await.is_err() {
                    self.choice.set(before);
                    return toasts.say(msg!("language-unfetched"));
                }
            }
            if self.choice.get_untracked() == choice {
                library.prefer(PREFERENCE, &choice);
                self.stored.set_value(library.preference(PREFERENCE).unwrap_or_default());
                language.speak();
                show_language(language.tag);
                self.changed.notify();
            }
        });
    }
}

#[component]
pub fn LanguageChoice() -> impl IntoView {
    let (handle, library, toasts) = (expect_context::<LanguageHandle>(), LibraryHandle::get(), Toasts::get());
    let tags = || [""].into_iter().chain(Language::ALL.iter().map(|language| language.tag));
    let of_browser = Language::of_tag(&language_for("")).unwrap_or(Language::ENGLISH);
    let named = Language::ALL.iter().map(|language| (language.name.to_owned(), String::new()));
    let options = [(t!("language-of-browser"), of_browser.name.to_owned())].into_iter().chain(named).collect();
    let chosen = Signal::derive(move || tags().position(|tag| tag == *handle.choice.read()).unwrap_or_default());
    let on_choose = Callback::new(move |position| {
        handle.choose(tags().nth(position).unwrap_or_default().to_owned(), library, toasts)
    });
    view! {
        <Choice group="language" legend=t!("language") options chosen on_choose />
        <p class="aside">{t!("language-note")}</p>
    }
}
