//! Choosing among thousands of games, with only the chosen ones read.

use serde::{Deserialize, Serialize};

use super::Library;

/// A few of a save's fields, unchecked. One that it lacks is empty. `public/storage/glances.js` lists them in order.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Glance {
    pub id: String,
    pub game: String,
    pub updated: String,
    pub seed: String,
    pub is_under_way: bool,
    pub is_received: bool,
    /// It has a table's code or a day.
    pub has_shared_dice: bool,
}

impl Library {
    /// Every stored game, the latest first.
    pub fn glances(&self) -> Vec<Glance> {
        let mut glances: Vec<Glance> = serde_json::from_str(&self.store.glances()).unwrap_or_default();
        glances.sort_unstable_by(|one, other| other.updated.cmp(&one.updated).then_with(|| one.id.cmp(&other.id)));
        glances
    }
}
