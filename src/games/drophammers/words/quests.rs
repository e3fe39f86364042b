//! A quest's own text, which is translated if the quest is one of ours. A save holds it in English either way.

use crate::games::drophammers::rules::quest::Quest;
use crate::msg;
use crate::words::Arg;

/// What the catalogue knows one of this quest's names by: `trolls-larder` for "Troll's larder".
pub fn key_of(quest: &Quest, name: &str) -> Option<String> {
    quest.built_in.is_some().then(|| name.to_ascii_lowercase().replace('\'', "").replace(' ', "-"))
}

/// The name of one of the quest's monsters or marks.
pub fn name_in(quest: &Quest, text: &str) -> Arg {
    key_of(quest, text).map_or_else(|| text.into(), |key| msg!("drophammers-built-in-name", key, text).into())
}

pub fn title_of(quest: &Quest) -> String {
    let translated = |id: &String| msg!("drophammers-built-in-title", id, text = &quest.title).text();
    quest.built_in.as_ref().map_or_else(|| quest.title.clone(), translated)
}

pub fn story_of(quest: &Quest) -> String {
    let translated = |id: &String| msg!("drophammers-built-in-story", id, text = &quest.story).text();
    quest.built_in.as_ref().map_or_else(|| quest.story.clone(), translated)
}

/// A copy for its reader to make their own.
pub fn translated(quest: &Quest) -> Quest {
    let mut copy = Quest { built_in: None, title: title_of(quest), story: story_of(quest), ..quest.clone() };
    let names = copy
        .monsters
        .iter_mut()
        .map(|monster| &mut monster.name)
        .chain(copy.marks.iter_mut().map(|mark| &mut mark.name));
    names.for_each(|name| *name = name_in(quest, name).text());
    copy
}
