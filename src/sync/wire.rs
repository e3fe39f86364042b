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
    /// The copy is off only until the player has been asked.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_unasked: bool,
    /// The copy is off, and the player has never sent anything.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_no_copy: bool,
    /// Of any group.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_member: bool,
}

/// A change of what the cookies say. `device` is what the list of devices is to call this one.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wish {
    /// Turns the copy on, for a new player unless the device has one.
    Start { device: String },
    /// Makes a player with the copy off, for groups and notices, unless the device has one.
    Enrol { device: String },
    /// Turns it off. The device stays the player's.
    Stop,
    /// Removes the player with all their things and devices, and turns it off.
    Delete,
    /// Makes the device one of the player whose code this is. `seen` is what it has of its own player's copy.
    Join { code: String, device: String, seen: Versions },
}

/// Where a device's notices go. The first two fields are as the browser gives them.
#[derive(Serialize, Deserialize)]
pub struct Subscription {
    pub endpoint: String,
    pub keys: PushKeys,
    pub language: String,
    /// The page's origin, which push services are given as the contact.
    pub site: String,
    /// Those of the device's tables, which a player whose copy is off has not brought.
    #[serde(default)]
    pub table_keys: Vec<String>,
}

/// In base64url.
#[derive(Serialize, Deserialize)]
pub struct PushKeys {
    pub p256dh: String,
    pub auth: String,
}

/// What the server knows of a device's notices.
#[derive(Serialize, Deserialize)]
pub struct Notices {
    /// The server's own, to subscribe with.
    pub key: String,
    pub endpoint: Option<String>,
    pub language: Option<String>,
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
        /// The player has no such picture.
        NotFound = "not-found",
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
