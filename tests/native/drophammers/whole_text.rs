//! Names and numbers on the party's and the monsters' cards.

use pipsheet::drawing::{Canvas, Layout, Shape};
use pipsheet::games::drophammers::rules::Journey;
use pipsheet::games::drophammers::sheet::{LAYOUTS, TableSheet};
use serde_json::json;

use crate::support::{open, save, seat, with};

const NAMES: [&str; 4] = ["Maximilian", "Alejandra", "Wilhelmina", "Margarethe"];

/// A fight as the dwarves place their dice, and as they can answer the monsters' roll.
fn fights(party: usize, monsters: usize, damage: &str, dice_each: usize) -> [Journey; 2] {
    let troll = json!({ "name": "Cave troll", "hp": 120, "damage": damage, "trait": "regenerate 1" });
    let fight = json!({ "type": "fight", "monsters": [{ "monster": "Cave troll", "count": monsters }] });
    let setup = json!({ "quest": { "title": "Pit", "monsters": [troll], "marks": [fight] } });
    let mut moves = Vec::from(["1 lead", "march", "roll 5 4"].map(str::to_owned));
    moves.extend((2..=party).map(|_| "roll 3".to_owned()));
    let placing = moves.len();
    // A reroll to pay for keeps the monsters' dice on the table.
    moves.extend(["1 fill retaliate.3 with 5", "1 hit 1 with 4"].map(str::to_owned));
    moves.extend((1..=party).map(|number| format!("{number} done")));
    moves.push(format!("roll{}", " 2".repeat(monsters * dice_each)));
    [placing, moves.len()].map(|count| {
        let moves: Vec<_> = moves[..count].iter().map(String::as_str).collect();
        let session = open(&with(save("drophammers", "rules", party, &moves), "setup", setup.clone()));
        session.referee().state::<Journey>().unwrap().clone()
    })
}

#[test]
fn names_of_ten_letters_are_whole_in_the_party_and_on_every_card() {
    let layouts =
        [(Layout::Upright, LAYOUTS.upright), (Layout::Sideways, LAYOUTS.sideways), (Layout::Wide, LAYOUTS.wide)];
    let layouts = [&layouts[..], &[(Layout::Region(0), LAYOUTS.regions[0].stretch)]].concat();
    for (party, monsters) in (2..=4).flat_map(|party| [1, 4, 5, 8].map(|monsters| (party, monsters))) {
        let names: Vec<_> = NAMES[..party].iter().map(|name| (*name).to_owned()).collect();
        for game in [fights(party, monsters, "d6-1", 1), fights(party, monsters, "2d6-3", 2)].concat() {
            for (layout, stretch) in &layouts {
                let sheet = TableSheet { notice: None, ..TableSheet::refereed(&game, seat(1), &names) };
                let drawn = Canvas::whole(&sheet, *layout, stretch.least).flattened();
                let texts: Vec<_> = (drawn.0.iter())
                    .filter_map(|item| if let Shape::Text(text, ..) = &item.shape { Some(text.as_str()) } else { None })
                    .collect();
                let place = format!("{party} against {monsters} in {layout:?}: {texts:?}");
                assert!(!texts.iter().any(|text| text.contains('…')), "{place}");
                let named = texts.iter().filter(|text| NAMES.contains(text)).count();
                let aiming = game.rotation().count();
                assert!(named >= party + aiming, "{place}");
            }
        }
    }
}
