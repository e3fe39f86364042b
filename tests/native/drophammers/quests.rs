use crate::support::read_quest;
use pipsheet::games::drophammers::rules::quest::{BUILT_IN, ByParty, Icon, Power, Quest, Trait, built_in};
use pipsheet::rules::{Field, FieldError};
use serde_json::{Value, json};

fn read(quest: &Value) -> Result<Quest, FieldError> {
    Quest::read(&Field::new(String::new(), &quest.to_string()))
}

/// A small quest with the value at a JSON pointer replaced or added.
pub fn changed(pointer: &str, value: Value) -> Result<Quest, FieldError> {
    let mut quest = json!({
        "title": "Cellar",
        "monsters": [{ "name": "Cave rat", "hp": 2, "damage": "d6" }],
        "marks": [{ "type": "fight", "monsters": [{ "monster": "cave RAT" }] }, { "type": "rest" }],
    });
    let (parent, name) = pointer.rsplit_once('/').unwrap();
    quest.pointer_mut(parent).unwrap()[name] = value;
    read(&quest)
}

#[test]
fn damage_is_read_in_any_case_or_spacing() {
    for (written, meant) in [("2d6+1", "2d6+1"), (" 2 D6 + 1", "2d6+1"), ("1d6 − 2", "d6-2"), ("D6", "d6"), ("3", "3")]
    {
        assert_eq!(changed("/monsters/0/damage", json!(written)).unwrap().monsters[0].damage.to_string(), meant);
    }
}

#[test]
fn a_number_is_fixed_or_per_player_or_by_party_size() {
    for (written, meant) in
        [(json!("3"), [3; 4]), (json!("2 Per Player"), [2, 4, 6, 8]), (json!([1, 1, 2, 5]), [1, 1, 2, 5])]
    {
        assert_eq!(changed("/monsters/0/hp", written).unwrap().monsters[0].hp, ByParty(meant));
    }
}

#[test]
fn traits_and_powers_forgive_spelling_and_an_icon_follows_the_name() {
    let monster = |pointer, text| changed(pointer, json!(text)).unwrap().monsters.remove(0);
    assert_eq!(monster("/monsters/0/trait", "Second Head").special, Some(Trait::SecondHead));
    assert_eq!(monster("/monsters/0/Trait", "Regenerate 2").special, Some(Trait::Regenerate(2)));
    assert_eq!(monster("/monsters/0/power", "Scorpion").power, Some(Power::Spider));
    assert_eq!(monster("/monsters/0/icon", "").icon, Icon::Rat);
}

#[test]
fn each_limit_is_allowed_and_one_more_is_refused_by_name() {
    type Build = fn(usize) -> Value;
    let text: Build = |n| json!("é".repeat(n));
    let groups: Build = |n| json!(vec![json!({ "monster": "Cave rat" }); n]);
    let monsters: Build = |n| {
        let names = (1..n).map(|kind| kind.to_string()).chain(["Cave rat".to_owned()]);
        names.map(|name| json!({ "name": name, "hp": 1, "damage": 1 })).collect()
    };
    let limits: [(&str, &str, usize, Build); 15] = [
        ("/title", "title", 40, text),
        ("/story", "story", 240, text),
        ("/marks/0/name", "marks[1].name", 24, text),
        ("/monsters", "monsters", 16, monsters),
        ("/marks", "marks", 30, |n| json!(vec![json!({ "type": "quiet" }); n])),
        ("/monsters/0/hp", "monsters[1].hp", 999, |n| json!(n)),
        ("/monsters/0/hp", "monsters[1].hp", 249, |n| json!(format!("{n} per player"))),
        ("/monsters/0/damage", "monsters[1].damage", 9, |n| json!(format!("{n}d6"))),
        ("/monsters/0/damage", "monsters[1].damage", 99, |n| json!(format!("d6-{n}"))),
        ("/monsters/0/trait", "monsters[1].trait", 99, |n| json!(format!("regenerate {n}"))),
        ("/marks/0/monsters", "marks[1].monsters", 4, groups),
        ("/marks/0/monsters/0/count", "marks[1].monsters[1].count", 60, |n| json!(n)),
        ("/marks/0/monsters/0/count", "marks[1].monsters[1].count", 15, |n| json!(format!("{n} per player"))),
        ("/marks/0/monsters", "marks[1].monsters", 30, |n| {
            json!(vec![json!({ "monster": "Cave rat", "count": n }); 2])
        }),
        (
            "/marks/1/wandering",
            "marks[2].wandering.6",
            2,
            |n| json!({ "6": vec![json!({ "monster": "Cave rat" }); n] }),
        ),
    ];
    for (pointer, path, most, build) in limits {
        assert_eq!(changed(pointer, build(most)).err(), None, "{path}");
        assert_eq!(changed(pointer, build(most + 1)).unwrap_err().path, path);
    }
}

#[test]
fn a_mistake_names_its_field() {
    let twins = json!([{ "name": "Rat", "hp": 1, "damage": 1 }, { "name": "Rat", "hp": 2, "damage": 1 }]);
    for (pointer, value, path) in [
        ("/title", Value::Null, "title"),
        ("/titel", json!("Cellar"), "titel"),
        ("/columns", json!(["boost", "boost", "strike", "mirror"]), "columns[2]"),
        ("/columns", json!(["heal", "boost", "strike", "mirror"]), "columns[1]"),
        ("/monsters", twins, "monsters[2].name"),
        ("/monsters/0/hp", json!(0), "monsters[1].hp"),
        ("/monsters/0/hp", json!([1, 2, 3]), "monsters[1].hp"),
        ("/monsters/0/hp", json!(1e30), "monsters[1].hp"),
        ("/monsters/0/damage", json!("d8"), "monsters[1].damage"),
        ("/monsters/0/damage", json!("d66"), "monsters[1].damage"),
        ("/marks/0/type", json!("feast"), "marks[1].type"),
        ("/marks/0/monsters/0/monster", json!("Dragon"), "marks[1].monsters[1].monster"),
        ("/marks/1/wandering", json!({ "7": [] }), "marks[2].wandering.7"),
    ] {
        assert_eq!(changed(pointer, value).unwrap_err().path, path);
    }
}

#[test]
fn each_built_in_quest_is_a_quest_file_and_reads_back_from_its_json() {
    for (id, file) in BUILT_IN {
        let quest = Quest { built_in: None, ..built_in(id).unwrap() };
        assert_eq!(read_quest(file.as_bytes()).unwrap(), quest);
        assert_eq!(read(&quest.to_json()), Ok(quest));
    }
}
