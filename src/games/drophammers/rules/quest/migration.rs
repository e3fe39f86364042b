//! Saves from before `setup` named a built-in quest.

use super::Quest;

/// Each id, with the title and the story that those saves hold. They stay as they are when `quests/` changes.
const RELEASED: [(&str, &str, &str); 3] = [
    (
        "foothills",
        "The Foothills",
        "Something is stealing the clan's goats, and the youngest hammers are sent up the hill to have a word with it.",
    ),
    (
        "old-road",
        "The Old Road",
        "Nobody has walked the old road home since the giants came, and everything with teeth has moved in along it.",
    ),
    (
        "giants-gate",
        "The Giants' Gate",
        "The giants have barred the only pass with winter coming. Shelter is scarce up there, and the dead do not lie still.",
    ),
];

pub fn built_in_id(quest: &Quest) -> Option<String> {
    let found = RELEASED.iter().find(|(_, title, story)| *title == quest.title && *story == quest.story);
    found.map(|(id, ..)| (*id).to_owned())
}
