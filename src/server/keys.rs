//! A table's secrets. They are stored beside its records, and are never sent.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::problem::Problem;
use crate::live::PhoneId;

const KEY_BYTES: usize = 16;

/// All that is stored of a key, a device's secret or a link code.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Hashed(String);

/// What a call's `Authorization` says.
#[derive(Clone)]
pub enum Credential {
    Key(String),
    /// That this phone is the calling device's player's. It has none if the number is unreadable.
    Player(Option<PhoneId>),
}

/// A phone at a table, and its key.
#[derive(Clone)]
pub struct Holder {
    pub phone: PhoneId,
    pub key: Hashed,
}

/// Each record's are added to those before.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Secrets {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<String>,
    /// The latest start of a server when that seed was drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
    /// Those that it has replaced, as a save has them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub earlier_seeds: Vec<String>,
    /// Mixed into the keys that claims give. Unlike the seed, it is not told at the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    salt: Option<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    keys: BTreeMap<Hashed, PhoneId>,
}

impl Secrets {
    /// A new seed and salt, with the same keys.
    pub fn for_new_table(&self, start: String) -> Result<Self, Problem> {
        Ok(Self { salt: Some(random_token()?), keys: self.keys.clone(), ..Self::of_new_seed(start)? })
    }

    /// What to add for a new seed, once the game has had so many dice. A seed that gave none of them is forgotten.
    pub fn redrawn(&self, start: String, dice: usize) -> Result<Self, Problem> {
        let dice_before = self.earlier_seeds.last().and_then(|last| last.split(' ').next()?.parse().ok()).unwrap_or(0);
        let retired = self.seed.iter().filter(|_| dice > dice_before).map(|seed| format!("{dice} {seed}"));
        Ok(Self { earlier_seeds: retired.collect(), ..Self::of_new_seed(start)? })
    }

    fn of_new_seed(start: String) -> Result<Self, Problem> {
        Ok(Self { seed: Some(random_token()?), start: Some(start), ..Self::default() })
    }

    pub fn of_key(key: Hashed, phone: PhoneId) -> Self {
        Self { keys: [(key, phone)].into(), ..Self::default() }
    }

    pub fn add(&mut self, Self { seed, start, earlier_seeds, salt, keys }: Self) {
        if seed.is_some() {
            (self.seed, self.start) = (seed, start);
        }
        self.salt = self.salt.take().or(salt);
        self.earlier_seeds.extend(earlier_seeds);
        self.keys.extend(keys);
    }

    pub fn phone_of(&self, key: &Hashed) -> Option<PhoneId> {
        self.keys.get(key).copied()
    }

    pub fn holders(&self) -> impl Iterator<Item = Holder> {
        self.keys.iter().map(|(key, phone)| Holder { phone: *phone, key: key.clone() })
    }

    /// Whom it names, whether or not the caller has the right to it.
    pub fn named_by(&self, credential: &Credential) -> Option<Holder> {
        match credential {
            Credential::Key(key) => {
                let key = Hashed::of(key);
                self.phone_of(&key).map(|phone| Holder { phone, key })
            }
            Credential::Player(phone) => self.holders().find(|holder| Some(holder.phone) == *phone),
        }
    }

    pub fn next_phone(&self) -> PhoneId {
        PhoneId(self.keys.len() as u32 + 1)
    }

    /// The same claim gives the same key, so a lost answer is recovered although only the key's hash is stored.
    pub fn key_for(&self, claim: &str, seat: Option<u8>) -> String {
        let salt = self.salt.as_deref().unwrap_or_default();
        hex::encode(&Sha256::digest(format!("{salt} {} {claim}", seat.unwrap_or(0)))[..KEY_BYTES])
    }
}

impl Hashed {
    pub fn of(secret: &str) -> Self {
        Self(hex::encode(Sha256::digest(secret)))
    }

    pub fn from_stored(hash: String) -> Self {
        Self(hash)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// 128 random bits.
pub fn random_token() -> Result<String, Problem> {
    let mut bytes = [0; KEY_BYTES];
    getrandom::fill(&mut bytes).map(|()| hex::encode(bytes)).map_err(Problem::unavailable)
}

/// Whether it has the form of a `random_token`.
pub fn is_token(text: &str) -> bool {
    hex::decode_to_slice(text, &mut [0; KEY_BYTES]).is_ok()
}
