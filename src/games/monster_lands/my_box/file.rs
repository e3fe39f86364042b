//! The box as a file. The format is in `docs/saves.md`.

use serde_json::{Map, Value, json};

use super::{Card, KeptTile, Kit, MOST_CARDS, MOST_IN_KIT, MyBox, Named, Numbers};
use crate::games::monster_lands::rules::{
    Abilities, Ability, CardId, Family, Figure, Foe, KIT_STATS, Mercenary, Rate, SheetCell, Tile,
};
use crate::msg;
use crate::play::LONGEST_NAME;
use crate::rules::{Field, FieldError, Keyword, Problem};
use crate::saves::{FileKind, ReadError};

pub static BOX_FILE: FileKind = FileKind {
    format: "pipsheet-box",
    noun: &msg!("monster-lands-kind-box"),
    newest_version: 2,
    most_mebibytes: 1,
    picture_mebibytes: 0,
};

const FIRST_FIELDS: &[&str] = &["type", "name", "id", "tiles"];

/// Version 1 could not tell a number that was never entered from 0, and left out both.
#[derive(Clone, Copy)]
struct Reader {
    missing_is_zero: bool,
}

impl MyBox {
    pub fn read(text: &str) -> Result<Self, ReadError> {
        let file = BOX_FILE.open(text)?;
        Ok(Reader { missing_is_zero: file.required("version")?.as_whole_number() == Some(1) }.whole_box(&file)?)
    }

    pub fn write(&self) -> String {
        let tile = |weapon: Ability| {
            let tile = Some(self.kept_tile(weapon)).filter(|tile| *tile != KeptTile::default())?;
            Some((weapon.to_string(), entry_json(&tile.name, None, &tile.numbers, Abilities::default())))
        };
        let mercenary = |Mercenary { name, card_id, dice, abilities }: &Mercenary| {
            entry_json(name, *card_id, &Numbers::of(dice, &Mercenary::DICE), *abilities)
        };
        let entered = |(name, number): (&str, Option<u16>)| Some((name.to_owned(), Value::from(number?)));
        let fields = json!({
            "tiles": object(Ability::of(Family::Weapon).filter_map(tile)),
            "cards": self.cards.iter().map(card_json).collect::<Vec<_>>(),
            "mercenaries": self.mercenaries.iter().map(mercenary).collect::<Vec<_>>(),
            "rates": object(Rate::all().map(|rate| (rate.word(), self.rates[rate])).filter_map(entered)),
            "kit": object(KIT_STATS.map(Keyword::word).into_iter().zip(self.kit).filter_map(entered)),
        });
        BOX_FILE.write_tidily(fields, FIRST_FIELDS)
    }
}

/// `collect` would bring a sort of its own into the wasm at each use.
fn object(members: impl Iterator<Item = (String, Value)>) -> Map<String, Value> {
    let mut object = Map::new();
    object.extend(members);
    object
}

fn entry_json(name: &str, id: Option<CardId>, numbers: &Numbers, abilities: Abilities) -> Value {
    let mut json = object(numbers.entered().map(|(figure, number)| (figure.to_string(), number.into())));
    json.extend((!name.is_empty()).then(|| ("name".to_owned(), name.into())));
    json.extend(id.map(|id| ("id".to_owned(), id.0.into())));
    json.extend(
        abilities.iter().next().map(|_| ("abilities".to_owned(), abilities.iter().map(Ability::word).collect())),
    );
    json.into()
}

fn card_json(card: &Card) -> Value {
    let mut json = entry_json(&card.name, card.card_id, &card.numbers, card.abilities);
    json["type"] = card.foe.word().into();
    if let Some(affinity) = card.affinity {
        json["affinity"] = affinity.word().into();
    }
    json
}

impl Reader {
    fn whole_box(self, file: &Field) -> Result<MyBox, FieldError> {
        file.only(&["format", "version", "tiles", "cards", "mercenaries", "rates", "kit"])?;
        let mut my_box = MyBox {
            cards: named_list(file, "cards", |card| self.card(card))?,
            mercenaries: named_list(file, "mercenaries", |mercenary| self.mercenary(mercenary))?,
            kit: file.optional("kit").map_or(Ok(Kit::default()), |kit| self.kit(&kit))?,
            ..MyBox::default()
        };
        if let Some(tiles) = file.optional("tiles") {
            tiles.only(&["W1", "W2", "W3", "W4", "W5", "W6", "W7", "W8", "W9"])?;
            for weapon in Ability::of(Family::Weapon) {
                my_box.set_tile(
                    weapon,
                    tiles.optional(weapon.word()).map_or(Ok(KeptTile::default()), |tile| self.tile(&tile))?,
                );
            }
        }
        if let Some(rates) = file.optional("rates") {
            rates.only(&["gold-rate", "icons.1", "icons.2", "icons.3", "icons.4", "icons.5", "icons.6"])?;
            for rate in Rate::all() {
                let most = SheetCell::Rate(rate).most();
                my_box.rates[rate] = rates.optional(rate.word()).map(|field| field.count(0..=most)).transpose()?;
            }
        }
        Ok(my_box)
    }

    /// `expected` are those that stand for 0 when version 1 leaves them out.
    fn numbers(self, object: &Field, expected: &[Figure]) -> Result<Numbers, FieldError> {
        let mut numbers = Numbers::default();
        for figure in Figure::all() {
            let given = object.optional(figure.word()).map(|field| field.number(figure.range())).transpose()?;
            numbers.0[figure] = given.or((self.missing_is_zero && expected.contains(&figure)).then_some(0));
        }
        Ok(numbers)
    }

    fn tile(self, tile: &Field) -> Result<KeptTile, FieldError> {
        tile.only(&["name", "price", "ammo", "defense", "worn-ammo", "worn-defense"])?;
        let name = tile.optional("name").map(|name| name.text(0..=LONGEST_NAME)).transpose()?.unwrap_or_default();
        // A tile with no price was stored by a battle, which never asked for one.
        let all_but_price: Vec<_> = Tile::FIGURES.into_iter().filter(|figure| *figure != Figure::Price).collect();
        Ok(KeptTile { name, numbers: self.numbers(tile, &all_but_price)? })
    }

    fn card(self, field: &Field) -> Result<Card, FieldError> {
        field.only(&[
            "name",
            "id",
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
        let foe = field.required("type")?.keyword::<Foe>()?;
        let card = Card {
            foe,
            card_id: card_id(field)?,
            numbers: self.numbers(field, foe.figures())?,
            affinity: field.optional("affinity").map(|affinity| affinity.keyword()).transpose()?,
            abilities: abilities(field, &[Family::Monster])?,
            name: field.required("name")?.text(1..=LONGEST_NAME)?,
        };
        if card.fault().is_some() {
            let above_capture = card.numbers.or_zeros()[Figure::Capture] + 1..=*Figure::Kill.range().end();
            return Err(field.required("kill")?.error(Problem::Number(above_capture)));
        }
        Ok(card)
    }

    fn mercenary(self, field: &Field) -> Result<Mercenary, FieldError> {
        field.only(&["name", "id", "abilities", "strength", "magic", "persuasion"])?;
        Ok(Mercenary {
            name: field.required("name")?.text(1..=LONGEST_NAME)?,
            card_id: card_id(field)?,
            dice: self.numbers(field, &[])?.or_zeros(),
            abilities: abilities(field, &Mercenary::FAMILIES)?,
        })
    }

    fn kit(self, field: &Field) -> Result<Kit, FieldError> {
        field.only(&["mercenaries", "glory", "reputation", "tokens", "traps", "gold"])?;
        let mut kit = Kit::default();
        for (number, stat) in kit.iter_mut().zip(KIT_STATS) {
            let given = field.optional(stat.word()).map(|field| field.count(0..=MOST_IN_KIT)).transpose()?;
            *number = given.or(self.missing_is_zero.then_some(0));
        }
        Ok(kit)
    }
}

fn named_list<T: Named>(
    file: &Field,
    name: &str,
    read: impl Fn(&Field) -> Result<T, FieldError>,
) -> Result<Vec<T>, FieldError> {
    let (mut list, mut ids) = (Vec::<T>::new(), Vec::new());
    for field in file.optional(name).map_or(Ok(Vec::new()), |items| items.items(0..=MOST_CARDS))? {
        let card = read(&field)?;
        if list.iter().any(|kept| kept.name() == card.name()) {
            return Err(field.required("name")?.error(Problem::Repeated));
        }
        // Two names may happen to give one id, and an entry that was copied by hand brings its id along.
        let id = card.id().or_next_free(|id| ids.contains(&id));
        ids.push(id);
        list.push(card.with_id(id));
    }
    Ok(list)
}

fn card_id(card: &Field) -> Result<Option<CardId>, FieldError> {
    card.optional("id").map(|id| Ok(CardId(id.number(0..=CardId::MOST)? as u32))).transpose()
}

fn abilities(card: &Field, families: &[Family]) -> Result<Abilities, FieldError> {
    let allowed: Vec<_> = Ability::all().filter(|ability| families.contains(&ability.family())).collect();
    let mut abilities = Abilities::default();
    for item in card.optional("abilities").map_or(Ok(Vec::new()), |list| list.items(0..=allowed.len()))? {
        let not_allowed = || item.error(Problem::NotOneOf(allowed.iter().map(Ability::to_string).collect()));
        abilities.set(item.keyword().ok().filter(|ability| allowed.contains(ability)).ok_or_else(not_allowed)?, true);
    }
    Ok(abilities)
}
