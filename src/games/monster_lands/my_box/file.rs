//! The box as a file. The format is in `docs/saves.md`.

use serde_json::{Map, Value, json};

use super::{Card, MOST_CARDS, MyBox};
use crate::games::monster_lands::rules::{
    Ability, Battle, Family, Figure, Figures, Foe, KIT_STATS, Rate, SheetCell, Tile, read_kit,
};
use crate::msg;
use crate::play::LONGEST_NAME;
use crate::rules::{Field, FieldError, Keyword, Problem, is_repeat};
use crate::saves::{FileKind, ReadError};

pub static BOX_FILE: FileKind =
    FileKind { format: "pipsheet-box", noun: &msg!("monster-lands-kind-box"), newest_version: 1, most_mebibytes: 1 };

const FIRST_FIELDS: &[&str] = &["type", "name", "tiles"];

impl MyBox {
    pub fn read(text: &str) -> Result<Self, ReadError> {
        Ok(read_box(&BOX_FILE.open(text)?)?)
    }

    pub fn write(&self) -> String {
        let tile = |weapon| Some((Ability::to_string(&weapon), figures_json(&self.tile(weapon)?.0, &Tile::FIGURES)));
        let rate = |(rate, number): (Rate, &Option<u16>)| Some((rate.to_string(), Value::from((*number)?)));
        let kit = |kit: [u16; 6]| {
            KIT_STATS
                .iter()
                .zip(kit)
                .map(|(stat, number)| (stat.to_string(), Value::from(number)))
                .collect::<Map<_, _>>()
        };
        let fields = json!({
            "tiles": Ability::of(Family::Weapon).filter_map(tile).collect::<Map<_, _>>(),
            "cards": self.cards.iter().map(card_json).collect::<Vec<_>>(),
            "rates": self.rates.iter().filter_map(rate).collect::<Map<_, _>>(),
            "kit": self.kit.map(kit),
        });
        BOX_FILE.write_tidily(fields, FIRST_FIELDS)
    }
}

fn figures_json(figures: &Figures, which: &[Figure]) -> Value {
    let given = which.iter().filter(|figure| figures[**figure] != 0);
    given.map(|figure| (figure.to_string(), Value::from(figures[*figure]))).collect::<Map<_, _>>().into()
}

fn card_json(Card { name, printed }: &Card) -> Value {
    let mut json = figures_json(&printed.figures, &Card::FIGURES);
    json["name"] = name.as_str().into();
    json["type"] = printed.foe.word().into();
    json["abilities"] = printed.abilities.iter().map(Ability::word).collect();
    if let Some(affinity) = printed.monster_affinity {
        json["affinity"] = affinity.word().into();
    }
    json
}

fn read_figures(object: &Field, which: &[Figure]) -> Result<Figures, FieldError> {
    let mut figures = Figures::default();
    for figure in which {
        figures[*figure] = object.optional(figure.word()).map_or(Ok(0), |field| field.number(figure.range()))?;
    }
    Ok(figures)
}

fn read_box(file: &Field) -> Result<MyBox, FieldError> {
    file.only(&["format", "version", "tiles", "cards", "rates", "kit"])?;
    let mut my_box = MyBox { kit: file.optional("kit").as_ref().map(read_kit).transpose()?, ..MyBox::default() };
    if let Some(tiles) = file.optional("tiles") {
        tiles.only(&["W1", "W2", "W3", "W4", "W5", "W6", "W7", "W8", "W9"])?;
        for (weapon, tile) in
            Ability::of(Family::Weapon).filter_map(|weapon| Some((weapon, tiles.optional(weapon.word())?)))
        {
            tile.only(&["price", "ammo", "defense", "worn-ammo", "worn-defense"])?;
            my_box.set_tile(weapon, Some(Tile(read_figures(&tile, &Tile::FIGURES)?)));
        }
    }
    if let Some(rates) = file.optional("rates") {
        rates.only(&["gold-rate", "icons.1", "icons.2", "icons.3", "icons.4", "icons.5", "icons.6"])?;
        for rate in Rate::all() {
            my_box.rates[rate] =
                rates.optional(rate.word()).map(|field| field.count(0..=SheetCell::Rate(rate).most())).transpose()?;
        }
    }
    for field in file.optional("cards").map_or(Ok(Vec::new()), |cards| cards.items(0..=MOST_CARDS))? {
        let card = read_card(&field)?;
        if my_box.cards.iter().any(|kept| is_repeat(&kept.name, &card.name)) {
            return Err(field.required("name")?.error(Problem::Repeated));
        }
        my_box.cards.push(card);
    }
    Ok(my_box)
}

fn read_card(card: &Field) -> Result<Card, FieldError> {
    card.only(&[
        "name",
        "type",
        "affinity",
        "abilities",
        "attack",
        "capture",
        "kill",
        "conquer",
        "glory",
        "reputation",
        "gold",
        "trophy",
    ])?;
    let mut printed = Battle::against(card.required("type")?.keyword::<Foe>()?);
    printed.figures = read_figures(card, &Card::FIGURES)?;
    printed.monster_affinity = card.optional("affinity").map(|affinity| affinity.keyword()).transpose()?;
    for item in card.optional("abilities").map_or(Ok(Vec::new()), |list| list.items(0..=5))? {
        let not_a_monsters =
            || item.error(Problem::NotOneOf(Ability::of(Family::Monster).map(|ability| ability.to_string()).collect()));
        let ability = item.keyword().ok().filter(|ability: &Ability| ability.family() == Family::Monster);
        printed.abilities.set(ability.ok_or_else(not_a_monsters)?, true);
    }
    if printed.fault().is_some() {
        return Err(card
            .required("kill")?
            .error(Problem::Number(printed.figures[Figure::Capture] + 1..=*Figure::Kill.range().end())));
    }
    Ok(Card { name: card.required("name")?.text(1..=LONGEST_NAME)?, printed })
}
