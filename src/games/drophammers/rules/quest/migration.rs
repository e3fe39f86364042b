//! Saves from before `setup` named a built-in quest, or before each of its monsters had a picture.

use super::Quest;
use super::looks::named_in;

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

/// `id` is that of the built-in quest that the save names.
pub fn up_to_date(mut quest: Quest, id: Option<String>) -> Quest {
    quest.built_in = id.or_else(|| built_in_id(&quest));
    if RELEASED.iter().any(|(id, ..)| quest.built_in.as_deref() == Some(id)) {
        quest.monsters.iter_mut().for_each(|monster| monster.icon = named_in(&monster.name).unwrap_or(monster.icon));
    }
    quest
}

fn built_in_id(quest: &Quest) -> Option<String> {
    let found = RELEASED.iter().find(|(_, title, story)| *title == quest.title && *story == quest.story);
    found.map(|(id, ..)| (*id).to_owned())
}
