//! Where the player's games are: on this device alone, or on the server too.

use leptos::prelude::*;

use super::library::LibraryHandle;
use super::server::has_server;
use crate::msg;
use crate::saves::Library;
use crate::sync::wire::PlayerFault;
use crate::words::{Message, sentences};

/// The note of a library that began when the home page said that the server keeps a copy.
const WAS_TOLD: &str = "told-of-copy";
/// The note that the server had everything when it last answered.
const HAS_COPY: &str = "has-copy";

#[derive(Clone, Copy, PartialEq)]
pub enum Whereabouts {
    OnlyHere,
    /// The copy is off, and the server still has what it got before.
    Paused,
    /// Nothing is sent until the player has been asked.
    Undecided {
        /// There was a copy, and the server knows nothing of it.
        is_stranger: bool,
    },
    /// The copy is being made, or will be with the first game.
    Coming,
    Copied,
    Behind(PlayerFault),
}

#[derive(Clone, Copy)]
pub struct WhereaboutsHandle {
    library: LibraryHandle,
    now: RwSignal<Whereabouts>,
    /// Of any group, as far as the server has said.
    pub is_member: RwSignal<bool>,
}

impl WhereaboutsHandle {
    pub fn provide() {
        let library = LibraryHandle::get();
        let is_told = Self::copies_unasked() && !library.peek(Library::has_things);
        let now = match library.noted(HAS_COPY) {
            Some(_) if has_server() => Whereabouts::Copied,
            _ if is_told => Whereabouts::Coming,
            _ => Whereabouts::OnlyHere,
        };
        // The note goes with the first thing. After that this reads nothing, and so never runs again.
        Effect::new(move || {
            if is_told && library.noted(WAS_TOLD).is_none() && library.watch(Library::has_things) {
                library.note(WAS_TOLD, Some("yes"));
            }
        });
        provide_context(Self { library, now: RwSignal::new(now), is_member: RwSignal::new(false) });
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Whether a new library gets a copy with no question. Over plain HTTP, others can listen.
    pub fn copies_unasked() -> bool {
        has_server() && window().is_secure_context()
    }

    pub fn was_told(self) -> bool {
        self.library.noted(WAS_TOLD).is_some()
    }

    pub fn now(self) -> Whereabouts {
        self.now.get()
    }

    pub fn set(self, now: Whereabouts) {
        if !matches!(now, Whereabouts::Behind(fault) if fault.is_passing()) {
            self.library.note(HAS_COPY, (now == Whereabouts::Copied).then_some("yes"));
        }
        self.now.maybe_update(|shown| std::mem::replace(shown, now) != now);
    }

    /// Whether the games would outlast this browser's storage.
    pub fn is_safe(self) -> bool {
        self.now() == Whereabouts::Coming || has_server() && self.library.noted(HAS_COPY).is_some()
    }

    pub fn message(self) -> Message {
        match self.now() {
            Whereabouts::OnlyHere | Whereabouts::Undecided { .. } => msg!("games-only-here"),
            Whereabouts::Paused => msg!("games-paused"),
            Whereabouts::Coming => msg!("games-to-be-copied"),
            Whereabouts::Copied => msg!("games-copied"),
            Whereabouts::Behind(fault) => sentences([msg!("games-behind", has_copy = self.is_safe()), explain(fault)]),
        }
    }
}

/// Why a player's call failed, in this device's words.
pub fn explain(fault: PlayerFault) -> Message {
    match fault {
        PlayerFault::Unavailable => msg!("copy-unreachable"),
        PlayerFault::PlayerFull => msg!("copy-player-full"),
        PlayerFault::ServerFull => msg!("copy-server-full"),
        PlayerFault::TooManyPlayers => msg!("copy-too-many-players"),
        PlayerFault::TooManyDevices => msg!("copy-too-many-devices"),
        PlayerFault::TooManyGuesses => msg!("copy-too-many-guesses"),
        PlayerFault::TooFast => msg!("copy-too-fast"),
        PlayerFault::BadCode => msg!("copy-bad-code"),
        PlayerFault::UnknownDevice | PlayerFault::OtherPlayer => msg!("copy-unknown-device"),
        PlayerFault::Unreadable | PlayerFault::NotFound | PlayerFault::Forbidden | PlayerFault::TooLarge => {
            msg!("copy-not-understood")
        }
    }
}
