//! The pictures that a quest's author chooses from. They change no rule.

use super::{Day, Mark, Quest};
use crate::rules::{Keyword, Point, keywords};

keywords! {
    /// How a monster is drawn.
    Icon {
        Rat = "rat", Bat = "bat", Wolf = "wolf", Goblin = "goblin", Orc = "orc", Skeleton = "skeleton",
        Spider = "spider", IceSpider = "ice-spider", Scorpion = "scorpion", Troll = "troll", CaveTroll = "cave-troll",
        SnowTroll = "snow-troll", Ogre = "ogre", Giant = "giant", ElderGiant = "elder-giant",
        GiantGuard = "giant-guard", GiantKing = "giant-king", Beast = "beast",
    }
}

keywords! {
    /// Where a mark is.
    Backdrop {
        Road = "road", Meadow = "meadow", Campfire = "campfire", Farm = "farm", Bridge = "bridge", Forest = "forest",
        Cave = "cave", Camp = "camp", Inn = "inn", Shrine = "shrine", Desert = "desert", Graves = "graves",
        Snow = "snow", Gate = "gate", Hall = "hall",
    }
}

keywords! {
    /// How a dwarf is drawn.
    Portrait {
        Redbeard = "redbeard", Braids = "braids", Miner = "miner", Smith = "smith", Greybeard = "greybeard",
        Scout = "scout", Berserker = "berserker", Runecaster = "runecaster",
    }
}

impl Portrait {
    /// The one that a number in a sheet's cell stands for, from 1.
    pub fn numbered(number: u16) -> Option<Self> {
        Self::ALL.get(usize::from(number).checked_sub(1)?).copied()
    }
}

impl Quest {
    /// Where a mark lies on the picture. Those that have yet to be placed wind down it in rows.
    pub fn stop_at(&self, index: usize) -> Point {
        const ACROSS: usize = 5;
        let (row, step) = (index / ACROSS, index % ACROSS);
        let column = if row % 2 == 1 { ACROSS - 1 - step } else { step };
        let share = |place: usize, places: usize| (place as f32 + 0.5) / places as f32;
        let unplaced = Point::at_shares(share(column, ACROSS), share(row, self.marks.len().div_ceil(ACROSS)));
        self.marks.get(index).and_then(|mark| mark.at).unwrap_or(unplaced)
    }

    /// What stands for the whole quest: the backdrop of its last fight, and the toughest monster there.
    pub fn finale(&self) -> (Backdrop, Option<Icon>) {
        let of_fight = |mark: &Mark| {
            let Day::Fight(groups) = &mark.day else { return None };
            let monsters = groups.iter().map(|group| &self.monsters[group.monster]);
            let boss = monsters.max_by_key(|monster| monster.hp.0.iter().sum::<u16>());
            Some((mark.backdrop(), boss.map(|boss| boss.icon)))
        };
        let peaceful = || (self.marks.last().map_or(Backdrop::Road, Mark::backdrop), None);
        self.marks.iter().rev().find_map(of_fight).unwrap_or_else(peaceful)
    }
}

/// The picture that a name asks for as a whole, or else by the last of its words that asks for any.
pub(super) fn named_in<K: Keyword>(name: &str) -> Option<K> {
    K::from_word(&name.replace(' ', "-")).or_else(|| name.split(' ').rev().find_map(K::from_word))
}
