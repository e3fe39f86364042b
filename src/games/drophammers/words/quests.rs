//! A quest's own text, which is translated if the quest is one of ours. A save holds it in English either way.

use std::sync::LazyLock;

use crate::games::drophammers::rules::quest::{BUILT_IN, Quest, built_in};
use crate::msg;
use crate::words::Arg;

static OURS: LazyLock<Vec<Quest>> = LazyLock::new(|| BUILT_IN.iter().filter_map(|(id, _)| built_in(id)).collect());

/// A save keeps its quest as it was, so one whose numbers we have since changed is ours too.
fn is_ours(quest: &Quest) -> bool {
    OURS.iter().any(|ours| ours.title == quest.title && ours.story == quest.story)
}

/// What the catalogue knows one of this quest's names by: `trolls-larder` for "Troll's larder".
pub fn key_of(quest: &Quest, name: &str) -> Option<String> {
    is_ours(quest).then(|| name.to_ascii_lowercase().replace('\'', "").replace(' ', "-"))
}

/// The quest's title, or the name of one of its monsters or marks.
pub fn name_in(quest: &Quest, text: &str) -> Arg {
    key_of(quest, text).map_or_else(|| text.into(), |key| msg!("drophammers-built-in-name", key, text).into())
}

pub fn title_of(quest: &Quest) -> String {
    name_in(quest, &quest.title).text()
}

pub fn story_of(quest: &Quest) -> String {
    let translated = |key: String| msg!("drophammers-built-in-story", key, text = &quest.story).text();
    key_of(quest, &quest.title).map_or_else(|| quest.story.clone(), translated)
}

/// A copy for its reader to make their own.
pub fn translated(quest: &Quest) -> Quest {
    let mut copy = Quest { title: title_of(quest), story: story_of(quest), ..quest.clone() };
    let names = copy
        .monsters
        .iter_mut()
        .map(|monster| &mut monster.name)
        .chain(copy.marks.iter_mut().map(|mark| &mut mark.name));
    names.for_each(|name| *name = name_in(quest, name).text());
    copy
}
