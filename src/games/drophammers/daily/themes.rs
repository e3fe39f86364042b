//! Where a daily quest leads, and who lives there. Places have the names that the built-in quests have translated.

use super::bestiary::*;
use crate::games::drophammers::rules::quest::Backdrop::{self, *};
use crate::rules::{Keyword, digits, keywords};

keywords! {
    Theme {
        Raid = "raid", Woods = "woods", Tombs = "tombs", Winter = "winter",
        Wastes = "wastes", Mines = "mines", Siege = "siege", River = "river",
    }
}

pub type Place<'a> = (&'a str, Backdrop);

pub struct Land {
    /// Vermin, grunts and brutes.
    pub ranks: [&'static [Kind]; 3],
    pub bosses: &'static [Kind],
    /// From near to far.
    pub battlefields: &'static [Place<'static>],
    pub shelters: &'static [Place<'static>],
    pub quiet_place: Place<'static>,
    pub lair: Backdrop,
    pub lair_stems: &'static [&'static str],
}

pub const LAIR_ENDINGS: &[&str] = &["dal", "gard", "holm", "mark", "vik", "borg", "rund", "nes"];

impl Theme {
    /// The themes take turns, so that no two days in a row have the same.
    pub(super) fn of(date: &str) -> Self {
        let mut numbers = date.split('-').map(|number| digits::<u16>(number).map_or(0, usize::from));
        let [_, month, day] = [(); 3].map(|()| numbers.next().unwrap_or_default());
        Self::ALL[(2 * month + day) % Self::ALL.len()]
    }

    pub(super) fn land(self) -> &'static Land {
        match self {
            Self::Raid => &RAID,
            Self::Woods => &WOODS,
            Self::Tombs => &TOMBS,
            Self::Winter => &WINTER,
            Self::Wastes => &WASTES,
            Self::Mines => &MINES,
            Self::Siege => &SIEGE,
            Self::River => &RIVER,
        }
    }
}

static RAID: Land = Land {
    ranks: [&[RAT], &[GOBLIN, WOLF], &[ORC, TROLL]],
    bosses: &[OGRE_BOSS, ORC_BOSS],
    battlefields: &[
        ("Granary", Farm),
        ("Goat shed", Farm),
        ("Burnt mill", Farm),
        ("Toll bridge", Bridge),
        ("Pine wood", Forest),
        ("Goblin camp", Camp),
        ("Kennels", Camp),
        ("War camp", Camp),
    ],
    shelters: &[("Empty inn", Inn), ("Shepherd's hut", Inn), ("Wayside shrine", Shrine)],
    quiet_place: ("Hoofprints", Meadow),
    lair: Camp,
    lair_stems: &["Grak", "Skar", "Ugl", "Brand"],
};

static WOODS: Land = Land {
    ranks: [&[BAT, RAT], &[WOLF, GOBLIN], &[SPIDER]],
    bosses: &[TROLL_BOSS, SCORPION_BOSS],
    battlefields: &[
        ("Goat shed", Farm),
        ("Tree line", Forest),
        ("Pine wood", Forest),
        ("Burnt mill", Farm),
        ("Troll ford", Bridge),
        ("Goblin camp", Forest),
        ("Webwood", Forest),
        ("Dry cave", Cave),
    ],
    shelters: &[("Shepherd's hut", Inn), ("Wayside shrine", Shrine), ("Last hearth", Campfire)],
    quiet_place: ("Hoofprints", Forest),
    lair: Forest,
    lair_stems: &["Myrk", "Skog", "Varg", "Torn"],
};

static TOMBS: Land = Land {
    ranks: [&[BAT, RAT], &[SKELETON], &[SPIDER, ORC]],
    bosses: &[ELDER_GIANT_BOSS, CAVE_TROLL_BOSS],
    battlefields: &[
        ("Granary", Farm),
        ("Burnt mill", Farm),
        ("Old quarry", Cave),
        ("Toll bridge", Bridge),
        ("Bone pass", Graves),
        ("Webwood", Forest),
        ("Barrows", Graves),
        ("Outer gate", Gate),
    ],
    shelters: &[("Empty inn", Inn), ("Wayside shrine", Shrine), ("Dry cave", Cave)],
    quiet_place: ("Thousand steps", Road),
    lair: Graves,
    lair_stems: &["Draug", "Grav", "Dys", "Haug"],
};

static WINTER: Land = Land {
    ranks: [&[BAT], &[WOLF, SKELETON], &[ICE_SPIDER, SNOW_TROLL]],
    bosses: &[ICE_SPIDER_BOSS, SNOW_TROLL_BOSS],
    battlefields: &[
        ("Goat shed", Farm),
        ("Tree line", Forest),
        ("Pine wood", Snow),
        ("Mine mouth", Cave),
        ("Frozen army", Graves),
        ("Crevasse", Bridge),
        ("Glacier", Snow),
        ("Thousand steps", Snow),
    ],
    shelters: &[("Last hearth", Inn), ("Shepherd's hut", Inn), ("Snow hole", Campfire)],
    quiet_place: ("Whiteout", Snow),
    lair: Snow,
    lair_stems: &["Rim", "Isa", "Jokul", "Sne"],
};

static WASTES: Land = Land {
    ranks: [&[RAT], &[SKELETON, GOBLIN], &[SCORPION, SPIDER]],
    bosses: &[SCORPION_BOSS, GIANT_BOSS],
    battlefields: &[
        ("Granary", Farm),
        ("Toll bridge", Bridge),
        ("Old quarry", Desert),
        ("Salt flats", Desert),
        ("Goblin camp", Camp),
        ("Bone pass", Desert),
        ("Barrows", Graves),
        ("Outer gate", Gate),
    ],
    shelters: &[("Empty inn", Inn), ("Wayside shrine", Shrine), ("Dry cave", Cave)],
    quiet_place: ("Hoofprints", Desert),
    lair: Desert,
    lair_stems: &["Aske", "Sol", "Glod", "Torke"],
};

static MINES: Land = Land {
    ranks: [&[BAT, RAT], &[GOBLIN], &[SPIDER, TROLL]],
    bosses: &[CAVE_TROLL_BOSS],
    battlefields: &[
        ("Old quarry", Road),
        ("Mine mouth", Cave),
        ("Thousand steps", Cave),
        ("Crevasse", Bridge),
        ("Goblin camp", Cave),
        ("Outer gate", Gate),
        ("Guardroom", Hall),
        ("Troll's larder", Cave),
    ],
    shelters: &[("Last hearth", Campfire), ("Dry cave", Cave), ("Wayside shrine", Shrine)],
    quiet_place: ("Hoofprints", Cave),
    lair: Cave,
    lair_stems: &["Malm", "Djup", "Kol", "Gull"],
};

static SIEGE: Land = Land {
    ranks: [&[RAT], &[WOLF, GOBLIN], &[ORC, OGRE]],
    bosses: &[GIANT_KING_BOSS, GIANT_GUARD_BOSS],
    battlefields: &[
        ("Burnt mill", Farm),
        ("Toll bridge", Bridge),
        ("Tree line", Forest),
        ("War camp", Camp),
        ("Kennels", Camp),
        ("Thousand steps", Road),
        ("Outer gate", Gate),
        ("Guardroom", Hall),
    ],
    shelters: &[("Empty inn", Inn), ("Wayside shrine", Shrine), ("Dry cave", Cave)],
    quiet_place: ("Hoofprints", Meadow),
    lair: Hall,
    lair_stems: &["Jotun", "Stor", "Kron", "Hrung"],
};

static RIVER: Land = Land {
    ranks: [&[RAT, BAT], &[GOBLIN, WOLF], &[TROLL, SPIDER]],
    bosses: &[TROLL_BOSS, OGRE_BOSS],
    battlefields: &[
        ("Goat shed", Farm),
        ("Granary", Farm),
        ("Toll bridge", Bridge),
        ("Burnt mill", Farm),
        ("Pine wood", Forest),
        ("Old quarry", Cave),
        ("Troll ford", Bridge),
        ("Troll's larder", Cave),
    ],
    shelters: &[("Empty inn", Inn), ("Shepherd's hut", Inn), ("Last hearth", Campfire)],
    quiet_place: ("Hoofprints", Meadow),
    lair: Bridge,
    lair_stems: &["Elv", "Foss", "Myr", "Strom"],
};
