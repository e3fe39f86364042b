//! Turning notices on and off, in the browser and on the server.

use leptos::prelude::*;
use serde::Deserialize;

use crate::app::sync::{self, Syncing};
use crate::browser::{platform, push};
use crate::live::Kept;
use crate::msg;
use crate::play::to_json;
use crate::saves::{Library, pass_key};
use crate::sync::wire::{self, PushKeys, Subscription};
use crate::ui::library::LibraryHandle;
use crate::ui::server::has_server;
use crate::ui::toasts::Toasts;
use crate::ui::whereabouts::explain;
use crate::words::{Language, Message};

/// The note that the player has turned them on here.
const WANTED: &str = "notices";
const PATH: &str = "api/player/notices";
/// They fit in the call's body.
const MOST_TABLE_KEYS: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Unavailable,
    /// An iPhone gives them only to an app on its home screen.
    NeedsHomeScreen,
    Blocked,
    Off,
    On,
}

#[derive(Clone, Copy)]
pub struct Notices {
    pub library: LibraryHandle,
    pub toasts: Toasts,
    syncing: Syncing,
}

#[derive(Deserialize)]
struct OfBrowser {
    endpoint: String,
    keys: PushKeys,
}

impl Notices {
    pub fn get() -> Self {
        Self { library: LibraryHandle::get(), toasts: Toasts::get(), syncing: Syncing::get() }
    }

    pub async fn standing(self) -> Standing {
        if !has_server() || !window().is_secure_context() {
            return Standing::Unavailable;
        }
        match push::permission().await.as_deref() {
            None if platform::is_safari_on_phone() => Standing::NeedsHomeScreen,
            None => Standing::Unavailable,
            Some("denied") => Standing::Blocked,
            Some("granted") if self.library.noted(WANTED).is_some() => Standing::On,
            Some(_) => Standing::Off,
        }
    }

    pub async fn turn_on(self) -> Result<(), Message> {
        if !push::ask_permission().await {
            return Err(msg!("notices-blocked"));
        }
        sync::enrol(self.syncing).await.map_err(explain)?;
        self.subscribe(true).await.map(|()| self.library.note(WANTED, Some("yes")))
    }

    /// They end with the browser's subscription, even if the server cannot be told.
    pub async fn turn_off(self) -> Result<(), Message> {
        self.library.note(WANTED, None);
        push::unsubscribe().await;
        sync::ask::<wire::Notices>(&format!("{PATH}/stop"), Some("")).await.ok();
        Ok(())
    }

    pub async fn refresh(self) {
        if self.library.noted(WANTED).is_some() && self.standing().await == Standing::On {
            self.subscribe(false).await.ok();
        }
    }

    async fn subscribe(self, is_new: bool) -> Result<(), Message> {
        let known: wire::Notices = sync::ask(PATH, None).await.map_err(explain)?;
        let own = push::subscribe(&known.key).await.and_then(|json| serde_json::from_str(&json).ok());
        let OfBrowser { endpoint, keys } = own.ok_or(msg!("notices-no-service"))?;
        let language = Language::spoken().tag.to_owned();
        if !is_new && known.endpoint.as_ref() == Some(&endpoint) && known.language.as_ref() == Some(&language) {
            return Ok(());
        }
        let (site, table_keys) = (location().origin().unwrap_or_default(), self.library.peek(keys_to_tables));
        let body = to_json(&Subscription { endpoint, keys, language, site, table_keys });
        sync::ask::<wire::Notices>(PATH, Some(&body)).await.map(drop).map_err(|_| msg!("notices-no-service"))
    }
}

/// Those of the games that are under way.
fn keys_to_tables(library: &Library) -> Vec<String> {
    let key_to = |id: &str| Kept::read(&library.read(&pass_key(id))?)?.pass?.key().map(str::to_owned);
    let under_way = library.glances().into_iter().filter(|game| game.is_under_way);
    under_way.filter_map(|game| key_to(&game.id)).take(MOST_TABLE_KEYS).collect()
}
