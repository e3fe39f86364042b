//! Whether two quests are the same to play, whatever they are called and however they are drawn.

use super::{Day, Group, Quest};

impl Quest {
    pub fn plays_like(&self, other: &Self) -> bool {
        let are_alike = |ours: &[Group], theirs: &[Group]| {
            let figures = |quest: &Self, group: &Group| {
                let monster = &quest.monsters[group.monster];
                (group.count, monster.hp, monster.damage, monster.special, monster.power)
            };
            ours.iter().map(|group| figures(self, group)).eq(theirs.iter().map(|group| figures(other, group)))
        };
        let is_same_day = |days: (&Day, &Day)| match days {
            (Day::Quiet, Day::Quiet) => true,
            (Day::Fight(ours), Day::Fight(theirs)) => are_alike(ours, theirs),
            (Day::Rest(ours), Day::Rest(theirs)) => ours.iter().all(|(face, met)| are_alike(met, &theirs[face])),
            _ => false,
        };
        self.columns == other.columns
            && self.marks.len() == other.marks.len()
            && self.marks.iter().zip(&other.marks).all(|(ours, theirs)| is_same_day((&ours.day, &theirs.day)))
    }
}
