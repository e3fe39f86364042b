//! A quest as JSON, in the shortest form that reads back the same.

use std::fmt;

use serde_json::{Map, Value, json};

use super::*;
use crate::rules::Keyword;

impl Quest {
    pub fn to_json(&self) -> Value {
        let monsters: Vec<_> = self.monsters.iter().map(monster_json).collect();
        let marks: Vec<_> = self.marks.iter().map(|mark| self.mark_json(mark)).collect();
        let columns = self.columns.map(Ability::word);
        let mut json = json!({ "title": self.title, "story": self.story, "columns": columns, "monsters": monsters, "marks": marks });
        if let Some(map) = &self.map {
            json["map"] = map.to_json();
        }
        if !self.dwarves.is_empty() {
            json["dwarves"] = self.dwarves.iter().map(|dwarf| dwarf.word()).collect();
        }
        json
    }

    fn mark_json(&self, mark: &Mark) -> Value {
        let groups = |groups: &[Group]| -> Value {
            let group =
                |group: &Group| json!({ "monster": self.monsters[group.monster].name, "count": group.count.to_json() });
            groups.iter().map(group).collect()
        };
        let mut json = match &mark.day {
            Day::Quiet => json!({ "type": "quiet" }),
            Day::Fight(monsters) => json!({ "type": "fight", "monsters": groups(monsters) }),
            Day::Rest(table) => {
                let met = table.iter().filter(|(_, met)| !met.is_empty());
                let mut wandering = Map::new();
                wandering.extend(met.map(|(face, met)| (face.to_string(), groups(met))));
                json!({ "type": "rest", "wandering": wandering })
            }
        };
        if !mark.name.is_empty() {
            json["name"] = mark.name.as_str().into();
        }
        if let Some(at) = mark.at {
            json["at"] = at.to_string().into();
        }
        if let Some(backdrop) = mark.chosen_backdrop {
            json["backdrop"] = backdrop.word().into();
        }
        json
    }
}

fn monster_json(monster: &Monster) -> Value {
    let (icon, hp, damage) = (monster.icon.word(), monster.hp.to_json(), monster.damage.to_string());
    let mut json = json!({ "name": monster.name, "icon": icon, "hp": hp, "damage": damage });
    if let Some(special) = monster.special {
        json["trait"] = special.to_string().into();
    }
    if let Some(power) = monster.power {
        json["power"] = power.word().into();
    }
    json
}

impl ByParty {
    fn to_json(self) -> Value {
        match self.0 {
            [number, ..] if self.is_fixed() => number.into(),
            [each, ..] if self.is_per_player() => format!("{each} per player").into(),
            numbers => numbers.to_vec().into(),
        }
    }
}

impl fmt::Display for Trait {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Regenerate(amount) => write!(f, "regenerate {amount}"),
            Self::Poison => f.write_str("poison"),
            Self::SecondHead => f.write_str("second head"),
        }
    }
}
