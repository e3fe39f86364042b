//! The bodies of a player's calls and of their answers, as `docs/player-api.md` describes them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::keywords;

/// Every call that uses the cookie has this header, which another origin's page cannot send.
pub const DEVICE_HEADER: &str = "pipsheet-device";

/// What the server takes of one item, and of table keys in one exchange.
pub const MOST_KEY_BYTES: usize = 200;
pub const MOST_TEXT_BYTES: usize = 4 << 20;
pub const MOST_TABLE_KEYS: usize = 1_000;

keywords! {
    /// The value of that header: how the page came. Behind a proxy the server cannot tell.
    Scheme { Http = "http", Https = "https" }
}

/// What the server makes of a device's cookies.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recognition {
    /// A random id, which is no secret.
    pub player: Option<String>,
    /// The device has a secret, and the server does not know it.
    pub is_stranger: bool,
    /// The player has chosen "Only on this device".
    pub is_off: bool,
}

/// A change of what the cookies say. `device` is what the list of devices is to call this one.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wish {
    /// Turns the copy on, for a new player unless the device has one.
    Start { device: String },
    /// Turns it off. The device stays the player's.
    Stop,
    /// Removes the player with all their things and devices, and turns it off.
    Delete,
    /// Makes the device one of the player whose code this is. `seen` is what it has of its own player's copy.
    Join { code: String, device: String, seen: Versions },
}

/// For each writer, the number of its latest batch. A writer is one browser's library, under a random name.
pub type Versions = BTreeMap<String, u64>;

/// The batch that wrote something.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    pub writer: String,
    pub number: u64,
}

/// One stored thing as it now is. A deleted one has no text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    pub key: String,
    pub text: Option<String>,
}

/// Changes that the server takes all together, or not at all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    pub stamp: Stamp,
    pub changes: Vec<Change>,
}

/// Sends what has changed on a device, and asks for what has changed elsewhere.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exchange {
    /// Whose library the device takes this to be.
    pub player: String,
    pub seen: Versions,
    /// It is taken only if `seen` is exactly what the server has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub batch: Option<Batch>,
    /// Keys to live tables, whose seats are the player's from now on. The server keeps only their hashes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub table_keys: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exchanged {
    /// All that the server has. A batch has been taken, now or before, if this has its stamp.
    pub head: Versions,
    /// Some of what the device has not seen, as whole batches less whatever was written again since. The device's
    /// own batch is left out.
    pub news: Vec<Batch>,
    /// What the device will have seen once it has stored those. If that is not `head`, there is more.
    pub seen: Versions,
    /// How many the player has.
    pub devices: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Device {
    /// Random, and no secret.
    pub id: String,
    pub name: String,
    /// In ISO 8601.
    pub last_seen: String,
    pub is_this_one: bool,
}

/// A code that links another device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub code: String,
}

impl Invitation {
    pub const MINUTES: u32 = 10;
}

/// Whose games a code leads to. Asking does not use it up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inviter {
    pub name: Option<String>,
    pub games: usize,
    /// The device that asks is theirs already.
    pub is_own: bool,
}

keywords! {
    /// The word of an error.
    PlayerFault {
        Unreadable = "unreadable",
        /// The call lacks the header.
        Forbidden = "forbidden",
        UnknownDevice = "unknown-device",
        /// The cookie is not that of the player whom the call names.
        OtherPlayer = "other-player",
        /// It has been used, has run out, or never was.
        BadCode = "bad-code",
        TooLarge = "too-large",
        PlayerFull = "player-full",
        ServerFull = "server-full",
        TooManyPlayers = "too-many-players",
        TooManyDevices = "too-many-devices",
        TooManyGuesses = "too-many-guesses",
        TooFast = "too-fast",
        Unavailable = "unavailable",
    }
}

impl PlayerFault {
    /// Whether the same call may succeed in a moment.
    pub fn is_passing(self) -> bool {
        matches!(self, Self::TooFast | Self::Unavailable)
    }
}
