//! "My box": the numbers on a player's own Monster Lands tiles and cards, entered once and offered from then on.

use serde_json::{Map, Value, json};

use super::document::{FileKind, ReadError};
use crate::rules::monster_lands::{
    Ability, Battle, Family, Fault, Figure, Figures, Foe, KIT_STATS, Rate, Rates, SheetCell, Tile, read_kit,
};
use crate::rules::{Field, FieldError, Keyword, Problem};

pub static BOX_FILE: FileKind = FileKind { format: "pipsheet-box", noun: "box", newest_version: 1, most_mebibytes: 1 };
pub const BOX_KEY: &str = "pipsheet:box";

const MOST_CARDS: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MyBox {
    /// In the order of the weapon abilities.
    tiles: [Option<Tile>; 9],
    pub cards: Vec<Card>,
    pub rates: Rates,
    /// The normal starting kit, in the order of [`KIT_STATS`].
    pub kit: Option<[u16; 6]>,
}

/// A monster or a Land.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub name: String,
    /// A battle with only the card's own side filled in.
    pub printed: Battle,
}

impl Card {
    pub const FIGURES: [Figure; 8] = [
        Figure::Attack,
        Figure::Capture,
        Figure::Kill,
        Figure::Conquer,
        Figure::Glory,
        Figure::Reputation,
        Figure::Gold,
        Figure::Trophy,
    ];

    /// The card that a battle is against.
    pub fn of(name: &str, battle: &Battle) -> Self {
        Self {
            name: name.trim().to_owned(),
            printed: Self { name: String::new(), printed: *battle }.laid_over(Battle::against(battle.foe)),
        }
    }

    /// A battle against this card, with the rest as it was.
    pub fn laid_over(&self, mut battle: Battle) -> Battle {
        (battle.foe, battle.monster_affinity) = (self.printed.foe, self.printed.monster_affinity);
        Self::FIGURES.into_iter().for_each(|figure| battle.figures[figure] = self.printed.figures[figure]);
        Ability::of(Family::Monster)
            .for_each(|ability| battle.abilities.set(ability, self.printed.abilities.has(ability)));
        battle
    }
}

impl MyBox {
    pub fn tile(&self, weapon: Ability) -> Option<Tile> {
        *self.tiles.get(weapon.index())?
    }

    /// A tile with a number out of range is left out, since it would make the whole box unreadable.
    pub fn set_tile(&mut self, weapon: Ability, tile: Option<Tile>) {
        let is_in_range = tile.is_none_or(|tile| Fault::in_ranges(&tile.0).is_none());
        if let Some(place) = self.tiles.get_mut(weapon.index()).filter(|_| is_in_range) {
            *place = tile;
        }
    }

    /// Keeps a card in place of the one with its name. A full box takes no new one.
    ///
    /// A card that [`Self::read`] would refuse is left out, since it would make the whole box unreadable.
    pub fn keep_card(&mut self, card: Card) {
        if card.name.trim().is_empty() || super::name_problem(&card.name).is_some() || card.printed.fault().is_some() {
            return;
        }
        match self.cards.iter().position(|kept| kept.name.eq_ignore_ascii_case(&card.name)) {
            Some(position) => self.cards[position] = card,
            None if self.cards.len() < MOST_CARDS => self.cards.push(card),
            None => {}
        }
    }

    /// Adds what another box has and this one lacks. Where both have something, this one's stays.
    pub fn fill_from(&mut self, other: Self) {
        self.tiles.iter_mut().zip(other.tiles).for_each(|(tile, other)| *tile = tile.or(other));
        Rate::all().for_each(|rate| self.rates[rate] = self.rates[rate].or(other.rates[rate]));
        self.kit = self.kit.or(other.kit);
        for card in other.cards {
            if !self.cards.iter().any(|kept| kept.name.eq_ignore_ascii_case(&card.name)) {
                self.keep_card(card);
            }
        }
    }

    pub fn read(file: &[u8]) -> Result<Self, ReadError> {
        BOX_FILE.read_by_hand(file, read_box)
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
        BOX_FILE.write_for_hand(json!({
            "tiles": Ability::of(Family::Weapon).filter_map(tile).collect::<Map<_, _>>(),
            "cards": self.cards.iter().map(card_json).collect::<Vec<_>>(),
            "rates": self.rates.iter().filter_map(rate).collect::<Map<_, _>>(),
            "kit": self.kit.map(kit),
        }))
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
        if my_box.cards.iter().any(|kept| kept.name.eq_ignore_ascii_case(&card.name)) {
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
    Ok(Card { name: card.required("name")?.text(1..=super::LONGEST_NAME)?, printed })
}
