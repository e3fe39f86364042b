//! A quest from JSON, checked against every limit.

use std::ops::RangeInclusive;

use serde_json::Value;

use super::*;
use crate::rules::{Face, FieldError, Keyword, Names, Problem, digits};

keywords! {
    DayKind { Fight = "fight", Rest = "rest", Quiet = "quiet" }
}

impl Quest {
    /// Reads a quest's fields. A file's `format` and `version` are allowed, and are for its reader to check.
    pub fn read(quest: &Field) -> Result<Self, FieldError> {
        quest.only(&["format", "version", "title", "story", "columns", "dwarves", "map", "monsters", "marks"])?;
        let title = quest.required("title")?.text(1..=LONGEST_TITLE)?;
        let story = optional_text(quest, "story", LONGEST_STORY)?;
        let columns = quest.optional("columns").map_or(Ok(USUAL_COLUMNS), |columns| read_columns(&columns))?;
        let dwarves = quest.optional("dwarves").map_or(Ok(Vec::new()), |dwarves| read_dwarves(&dwarves))?;
        let read_map = |map: Field| map.only(&["picture", "width", "height"]).and_then(|()| Scan::read(&map));
        let map = quest.optional("map").map(read_map).transpose()?;
        let mut monsters: Vec<Monster> = Vec::new();
        for field in quest.required("monsters")?.items(1..=MOST_MONSTERS)? {
            let monster = read_monster(&field)?;
            if monsters.iter().any(|earlier| earlier.name == monster.name) {
                return Err(field.required("name")?.error(Problem::Repeated));
            }
            monsters.push(monster);
        }
        let marks = quest.required("marks")?.items(1..=MOST_MARKS)?;
        let names = Names::new(monsters.iter().map(|monster| monster.name.as_str()));
        let marks = marks.iter().map(|mark| read_mark(mark, &names)).collect::<Result<_, _>>()?;
        Ok(Self { built_in: None, title, story, columns, dwarves, map, monsters, marks })
    }
}

fn optional_text(object: &Field, name: &str, longest: usize) -> Result<String, FieldError> {
    object.optional(name).map_or(Ok(String::new()), |text| text.text(0..=longest))
}

/// A field that is empty or says "none" counts as left out.
fn given<'a>(object: &Field<'a>, name: &str) -> Option<Field<'a>> {
    object.optional(name).filter(|field| !matches!(field.squeezed().as_deref(), Some("" | "none")))
}

fn read_dwarves(field: &Field) -> Result<Vec<Portrait>, FieldError> {
    let mut dwarves = Vec::new();
    for item in field.items(0..=LARGEST_PARTY)? {
        let dwarf = item.keyword()?;
        if dwarves.contains(&dwarf) {
            return Err(item.error(Problem::Repeated));
        }
        dwarves.push(dwarf);
    }
    Ok(dwarves)
}

fn read_columns(field: &Field) -> Result<[Ability; 4], FieldError> {
    let mut columns = USUAL_COLUMNS;
    for (index, item) in field.items(4..=4)?.iter().enumerate() {
        let not_a_column = || item.error(Problem::NotOneOf(USUAL_COLUMNS.map(|ability| ability.to_string()).to_vec()));
        columns[index] =
            item.keyword().ok().filter(|ability| USUAL_COLUMNS.contains(ability)).ok_or_else(not_a_column)?;
        if columns[..index].contains(&columns[index]) {
            return Err(item.error(Problem::Repeated));
        }
    }
    Ok(columns)
}

fn read_monster(monster: &Field) -> Result<Monster, FieldError> {
    monster.only(&["name", "icon", "hp", "damage", "trait", "power"])?;
    let name = monster.required("name")?.text(1..=LONGEST_NAME)?;
    let by_name = || looks::named_in(&name).unwrap_or(Icon::Beast);
    let given = |name| given(monster, name);
    Ok(Monster {
        icon: given("icon").map_or_else(|| Ok(by_name()), |icon| icon.keyword())?,
        hp: read_by_party(&monster.required("hp")?, 1..=MOST_HP)?,
        damage: Damage::read(&monster.required("damage")?)?,
        special: given("trait").as_ref().map(read_trait).transpose()?,
        power: given("power").as_ref().map(read_power).transpose()?,
        name,
    })
}

fn read_trait(field: &Field) -> Result<Trait, FieldError> {
    const EXAMPLES: &[&str] = &["poison", "second head", "regenerate 2"];
    let text = field.squeezed().unwrap_or_default();
    let amount =
        text.strip_prefix("regenerate").and_then(digits).filter(|amount| (1..=MOST_REGENERATION).contains(amount));
    match text.as_str() {
        "poison" => Ok(Trait::Poison),
        "secondhead" | "second-head" => Ok(Trait::SecondHead),
        _ => amount
            .map(Trait::Regenerate)
            .ok_or_else(|| field.error(Problem::NotLikeInRange(EXAMPLES, 1..=MOST_REGENERATION.into()))),
    }
}

/// A scorpion's power is the spider's.
fn read_power(field: &Field) -> Result<Power, FieldError> {
    if field.squeezed().as_deref() == Some("scorpion") { Ok(Power::Spider) } else { field.keyword() }
}

fn read_by_party(field: &Field, range: RangeInclusive<u16>) -> Result<ByParty, FieldError> {
    let mut numbers = [0; LARGEST_PARTY];
    let typed_list = field.as_text().as_deref().and_then(numbers_in_text);
    let list = field.with_json(typed_list.as_deref().unwrap_or(field.json()));
    if list.is_list() {
        for (number, item) in numbers.iter_mut().zip(list.items(LARGEST_PARTY..=LARGEST_PARTY)?) {
            *number = item.count(range.clone())?;
        }
        return Ok(ByParty(numbers));
    }
    let Some(each) = field.squeezed().and_then(|text| digits::<u16>(text.strip_suffix("perplayer")?)) else {
        return field.count(range).map(ByParty::fixed);
    };
    match each.checked_mul(LARGEST_PARTY as u16).filter(|most| most <= range.end()) {
        None => Err(field.error(Problem::TooMany((*range.end()).into()))),
        Some(_) if each < *range.start() => field.count(range).map(ByParty::fixed),
        Some(_) => Ok(ByParty::per_player(each)),
    }
}

/// Several numbers in one text, such as `2/3/4/5`, as a JSON list.
fn numbers_in_text(text: &str) -> Option<String> {
    let numbers: Vec<_> = text.split(['/', ',', ' ']).filter(|number| !number.is_empty()).collect();
    (numbers.len() > 1 && !text.contains(char::is_alphabetic)).then(|| Value::from(numbers).to_string())
}

fn read_mark(mark: &Field, monsters: &Names) -> Result<Mark, FieldError> {
    mark.only(&["type", "name", "backdrop", "at", "monsters", "wandering"])?;
    let day = match mark.required("type")?.keyword()? {
        DayKind::Quiet => mark.only(&["type", "name", "backdrop", "at"]).map(|()| Day::Quiet)?,
        DayKind::Fight => {
            mark.only(&["type", "name", "backdrop", "at", "monsters"])?;
            Day::Fight(read_groups(&mark.required("monsters")?, 1..=MOST_GROUPS, monsters)?)
        }
        DayKind::Rest => {
            mark.only(&["type", "name", "backdrop", "at", "wandering"])?;
            let mut table = Box::<ByFace<_>>::default();
            if let Some(wandering) = mark.optional("wandering") {
                wandering.only(&["1", "2", "3", "4", "5", "6"])?;
                for (face, groups) in Face::all().filter_map(|face| Some((face, wandering.optional(face.word())?))) {
                    table[face] = read_groups(&groups, 0..=MOST_WANDERING_GROUPS, monsters)?;
                }
            }
            Day::Rest(table)
        }
    };
    let chosen_backdrop = given(mark, "backdrop").map(|backdrop| backdrop.keyword()).transpose()?;
    let point = |at: Field| {
        at.squeezed().as_deref().and_then(Point::read).ok_or_else(|| at.error(Problem::NotLike(&["2500,7500"])))
    };
    let at = given(mark, "at").map(point).transpose()?;
    Ok(Mark { name: optional_text(mark, "name", LONGEST_NAME)?, day, chosen_backdrop, at })
}

fn read_groups(field: &Field, length: RangeInclusive<usize>, monsters: &Names) -> Result<Vec<Group>, FieldError> {
    let read_group = |group: &Field| {
        group.only(&["monster", "count"])?;
        let name = group.required("monster")?;
        let unknown = || name.error(Problem::NotOneOf(monsters.iter().map(str::to_owned).collect()));
        Ok(Group {
            monster: name.as_text().and_then(|name| monsters.find(&name)).ok_or_else(unknown)?,
            count: group
                .optional("count")
                .map_or(Ok(ByParty::fixed(1)), |count| read_by_party(&count, 0..=LARGEST_FIGHT as u16))?,
        })
    };
    let groups: Vec<_> = field.items(length)?.iter().map(read_group).collect::<Result<_, _>>()?;
    let size = |party| groups.iter().map(|group| usize::from(group.count.at(party))).sum::<usize>();
    if (1..=LARGEST_PARTY).any(|party| size(party) > LARGEST_FIGHT) {
        return Err(field.error(Problem::TooMany(LARGEST_FIGHT)));
    }
    Ok(groups)
}
