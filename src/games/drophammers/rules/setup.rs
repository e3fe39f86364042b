//! The quest as a save's `setup` holds it.

use serde_json::Value;

use super::quest::{Quest, USUAL_FILE, USUAL_QUEST, migration};
use crate::rules::{Setup, Shape, Start, StartError};

/// The key that holds the quest.
pub const QUEST: &str = "quest";
/// The key that holds its id, if it is one of ours.
pub(super) const BUILT_IN_ID: &str = "built-in";

pub(super) fn usual_setup() -> Setup {
    setup_of_built_in(USUAL_QUEST, USUAL_FILE)
}

/// The file as it stands, so that a page that has no other use for it does not download the quest writer.
pub fn setup_of_built_in(id: &str, file: &str) -> Setup {
    setup_with(serde_json::from_str(file).unwrap_or_default(), Some(id))
}

pub fn setup_for(quest: &Quest) -> Setup {
    setup_with(quest.to_json(), quest.built_in.as_deref())
}

fn setup_with(quest: Value, built_in: Option<&str>) -> Setup {
    let mut setup = Setup::new();
    setup.insert(QUEST.to_owned(), quest);
    setup.extend(built_in.map(|id| (BUILT_IN_ID.to_owned(), id.into())));
    setup
}

pub(super) fn quest_of(start: &Start) -> Result<Option<Quest>, StartError> {
    let id = start.read_setup(BUILT_IN_ID, |id| id.read(Shape::Text))?;
    let quest = start.read_setup(QUEST, Quest::read)?;
    Ok(quest.map(|quest| migration::up_to_date(quest, id)))
}
