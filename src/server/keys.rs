//! A table's secrets. They are stored beside its records, and are never sent.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::problem::Problem;
use crate::live::PhoneId;

const KEY_BYTES: usize = 16;

/// Each record's are added to those before.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Secrets {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<String>,
    /// Mixed into the keys that claims give. Unlike the seed, it is not told at the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    salt: Option<String>,
    /// By their hashes.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    keys: BTreeMap<String, PhoneId>,
}

impl Secrets {
    /// A new seed and salt, with the same keys.
    pub fn for_new_table(&self) -> Result<Self, Problem> {
        Ok(Self { seed: Some(random_token()?), salt: Some(random_token()?), keys: self.keys.clone() })
    }

    pub fn of_key(key: &str, phone: PhoneId) -> Self {
        Self { keys: [(hash(key), phone)].into(), ..Self::default() }
    }

    pub fn add(&mut self, Self { seed, salt, keys }: Self) {
        (self.seed, self.salt) = (self.seed.take().or(seed), self.salt.take().or(salt));
        self.keys.extend(keys);
    }

    pub fn phone_of(&self, key: &str) -> Option<PhoneId> {
        self.keys.get(&hash(key)).copied()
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

/// 128 random bits.
pub fn random_token() -> Result<String, Problem> {
    let mut bytes = [0; KEY_BYTES];
    getrandom::fill(&mut bytes).map(|()| hex::encode(bytes)).map_err(Problem::unavailable)
}

fn hash(key: &str) -> String {
    hex::encode(Sha256::digest(key))
}
