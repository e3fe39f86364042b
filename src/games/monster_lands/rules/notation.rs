//! Moves as text, such as `2 buy less 3 T7` and `1 battle monster strength 3 capture 9 kill 12 T3`.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::abilities::{Ability, Family, Tile, Weapon};
use super::battle::{Battle, Figure, Figures, Goal};
use super::cards::{CardId, FoeCard};
use super::clan::SheetCell;
use super::moves::{Armament, Building, CampaignMove, ClanMove, Outcome, Purchase, Step};
use super::roster::{Mercenary, RosterMove};
use crate::rules::pencil::Cell;
use crate::rules::{Expected, Keyword, NotationError, Seat, Words, digits, keywords, write_roll, write_text};

const LOSS: &str = "loss";

keywords! {
    Verb {
        Set = "set", Buy = "buy", Deploy = "deploy", Return = "return", Scrap = "scrap", Gate = "gate", Settle = "settle",
        Use = "use", Sell = "sell", Battle = "battle", Defend = "defend", Fight = "fight", Fall = "fall", Throw = "throw",
        Fire = "fire", Reroll = "reroll", Stop = "stop", Declare = "declare", Collect = "collect",
        Mercenary = "mercenary", Dismiss = "dismiss", Own = "own", Disown = "disown", Send = "send", Foe = "foe",
    }
}

impl FromStr for CampaignMove {
    type Err = NotationError;

    fn from_str(line: &str) -> Result<Self, NotationError> {
        Words::parse(line, |words| {
            Ok(if words.accept("roll") {
                Self::Roll(words.faces()?)
            } else if words.accept("draw") {
                Self::Draw(words.keyword()?)
            } else if words.accept("tile") {
                let (ability, mut tile) = (words.keyword()?, Tile::default());
                let name = if words.is_at_text() { words.text()? } else { String::new() };
                while read_figure(words, &Tile::FIGURES, &mut tile.0)? {}
                Self::Tile(ability, tile, name)
            } else if words.accept("bag") {
                Self::Bag(words.keyword()?, words.number()?)
            } else if words.accept("set") {
                read_adjustment(words, None)?
            } else if words.accept("next") {
                Self::Next
            } else {
                let seat = words.seat(&["roll", "draw", "tile", "bag", "set", "next"])?;
                read_clan_move(words, seat)?
            })
        })
    }
}

fn read_adjustment(words: &mut Words, seat: Option<Seat>) -> Result<CampaignMove, NotationError> {
    Ok(CampaignMove::Set(seat, words.need(Expected::Cell, SheetCell::from_name)?, words.number()?))
}

fn read_clan_move(words: &mut Words, seat: Seat) -> Result<CampaignMove, NotationError> {
    let of_roster = |mv| CampaignMove::Roster(seat, mv);
    let mv = match words.keyword()? {
        Verb::Set => return read_adjustment(words, Some(seat)),
        Verb::Mercenary => return read_mercenary(words).map(of_roster),
        Verb::Foe => return Ok(CampaignMove::Foe(seat, read_foe(words)?)),
        Verb::Dismiss => return Ok(of_roster(RosterMove::Dismiss(words.position()?))),
        verb @ (Verb::Own | Verb::Disown) => {
            return Ok(of_roster(RosterMove::Own(words.keyword()?, verb == Verb::Own)));
        }
        Verb::Buy => ClanMove::Buy(read_purchase(words)?),
        Verb::Deploy => ClanMove::Deploy(words.keyword()?),
        Verb::Return => ClanMove::Return { path: words.position()?, replacing: words.accept("replacing") },
        Verb::Scrap => ClanMove::Scrap(words.position()?),
        Verb::Gate => match words.keyword()? {
            Building::Mine => ClanMove::Gate(Building::Mine, 0),
            building => ClanMove::Gate(building, words.number()?),
        },
        Verb::Settle => {
            ClanMove::Settle { land: words.keyword()?, mercenary: words.expect("with").and_then(|()| words.keyword())? }
        }
        Verb::Use => ClanMove::Use(words.keyword()?),
        Verb::Sell => ClanMove::Sell(words.number()?),
        Verb::Battle => read_battle(words).map(|(battle, armament)| ClanMove::Battle(battle, armament))?,
        Verb::Declare => {
            let goal = if words.accept(LOSS) { None } else { Some(words.keyword()?) };
            let outcome = Outcome { goal, defended: words.accept("defended"), fired: words.accept("fired") };
            read_battle(words).map(|(battle, armament)| ClanMove::Declare(outcome, battle, armament))?
        }
        Verb::Send => ClanMove::Send {
            mercenary: words.position().ok(),
            foe: words.accept("foe").then(|| read_foe(words)).transpose()?,
            rewards: read_rewards(words)?,
        },
        Verb::Collect => ClanMove::Collect { rewards: read_rewards(words)?, has_fallen: words.accept("fallen") },
        Verb::Defend => ClanMove::Step(Step::Defend),
        Verb::Fight => ClanMove::Step(Step::FightOn),
        Verb::Fall => ClanMove::Step(Step::Fall),
        Verb::Throw => ClanMove::Step(Step::Throw(words.keyword()?, words.take(digits::<u8>).unwrap_or(1).into())),
        Verb::Fire => ClanMove::Step(Step::Fire),
        Verb::Reroll => ClanMove::Step(Step::Reroll(words.keyword()?, words.keyword()?)),
        Verb::Stop => ClanMove::Step(Step::Stop(words.take(Goal::from_word))),
    };
    Ok(CampaignMove::Clan(seat, mv))
}

fn read_purchase(words: &mut Words) -> Result<Purchase, NotationError> {
    let mut purchase = Purchase::default();
    while !words.is_empty() {
        match () {
            () if words.accept("less") => purchase.discount = words.number()?,
            () if words.accept("T7") => purchase.with_t7 = true,
            () if words.accept("L2") => purchase.by_l2 = true,
            () if words.accept("gate") => purchase.by_gate = true,
            () if words.accept("replacing") => purchase.replacing = true,
            () => return Err(words.unexpected(Expected::OneOf(vec!["less", "T7", "L2", "gate", "replacing"]))),
        }
    }
    Ok(purchase)
}

/// A card's name, and its id unless the name gives that.
fn read_name(words: &mut Words) -> Result<(String, Option<CardId>), NotationError> {
    let name = words.text()?;
    let id = words.accept("id").then(|| words.need(Expected::Number, CardId::read)).transpose()?;
    let id = id.and_then(|id| id.unless_given_by(&name));
    Ok((name, id))
}

fn read_foe(words: &mut Words) -> Result<FoeCard, NotationError> {
    read_name(words).map(|(name, id)| FoeCard { id: id.unwrap_or(CardId::of_name(&name)), name })
}

fn read_mercenary(words: &mut Words) -> Result<RosterMove, NotationError> {
    let (position, (name, card_id)) = (words.position()?, read_name(words)?);
    let mut mercenary = Mercenary { name, card_id, ..Mercenary::default() };
    loop {
        match words.take(|word| Ability::from_word(word).filter(|ability| Mercenary::can_have(*ability))) {
            Some(ability) => mercenary.abilities.set(ability, true),
            None if read_figure(words, &Mercenary::DICE, &mut mercenary.dice)? => {}
            None => return Ok(RosterMove::Mercenary(position, mercenary)),
        }
    }
}

fn read_battle(words: &mut Words) -> Result<(Battle, Option<Armament>), NotationError> {
    let (mut battle, mut armament) = (Battle::against(words.keyword()?), None);
    while !words.is_empty() {
        if let Some(ability) = words.take(Ability::from_word) {
            match ability.family() {
                Family::Weapon => battle.weapon = Some(Weapon { ability, side: words.keyword()? }),
                _ => battle.abilities.set(ability, true),
            }
        } else if words.accept("path") {
            armament = Some(Armament::Path(words.position()?));
        } else if words.accept("stored") {
            armament = Some(Armament::Stored);
        } else if words.accept("of") {
            battle.monster_affinity = Some(words.keyword()?);
        } else if words.accept("in") {
            battle.land_affinity = Some(words.keyword()?);
        } else if !read_figure(words, Figure::ALL, &mut battle.figures)? {
            let known = ["path", "stored", "of", "in"]
                .into_iter()
                .chain(Figure::all().map(Figure::word))
                .chain(Ability::all().map(Ability::word));
            return Err(words.unexpected(Expected::OneOf(known.collect())));
        }
    }
    Ok((battle, armament))
}

fn read_rewards(words: &mut Words) -> Result<Figures, NotationError> {
    let mut rewards = Figures::default();
    while read_figure(words, &Figure::REWARDS, &mut rewards)? {}
    Ok(rewards)
}

/// Reads a figure's name and number, if one of `allowed` comes next.
fn read_figure(words: &mut Words, allowed: &[Figure], figures: &mut Figures) -> Result<bool, NotationError> {
    let Some(figure) = words.take(|word| Figure::from_word(word).filter(|figure| allowed.contains(figure))) else {
        return Ok(false);
    };
    figures[figure] = words.need(Expected::Number, |word| word.parse().ok())?;
    Ok(true)
}

fn write_name(f: &mut fmt::Formatter<'_>, name: &str, id: Option<CardId>) -> fmt::Result {
    f.write_str(" ")?;
    write_text(f, name)?;
    id.iter().try_for_each(|id| write!(f, " id {id}"))
}

fn write_foe(f: &mut fmt::Formatter<'_>, FoeCard { id, name }: &FoeCard) -> fmt::Result {
    f.write_str(" foe")?;
    write_name(f, name, id.unless_given_by(name))
}

fn write_figures(f: &mut fmt::Formatter<'_>, figures: &Figures) -> fmt::Result {
    figures.iter().filter(|(_, number)| **number != 0).try_for_each(|(figure, number)| write!(f, " {figure} {number}"))
}

impl Display for CampaignMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll(faces) => write_roll(f, faces),
            Self::Draw(ability) => write!(f, "draw {ability}"),
            Self::Tile(ability, tile, name) => {
                write!(f, "tile {ability}")?;
                if !name.is_empty() {
                    write_name(f, name, None)?;
                }
                write_figures(f, &tile.0)
            }
            Self::Bag(ability, count) => write!(f, "bag {ability} {count}"),
            Self::Set(Some(seat), cell, number) => write!(f, "{seat} set {cell} {number}"),
            Self::Set(None, cell, number) => write!(f, "set {cell} {number}"),
            Self::Next => f.write_str("next"),
            Self::Clan(seat, mv) => write!(f, "{seat} {mv}"),
            Self::Roster(seat, mv) => write!(f, "{seat} {mv}"),
            Self::Foe(seat, card) => write!(f, "{seat}").and_then(|()| write_foe(f, card)),
        }
    }
}

impl Display for RosterMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mercenary(position, Mercenary { name, card_id, dice, abilities }) => {
                write!(f, "mercenary {}", position + 1)?;
                write_name(f, name, *card_id)?;
                write_figures(f, dice)?;
                abilities.iter().try_for_each(|ability| write!(f, " {ability}"))
            }
            Self::Dismiss(position) => write!(f, "dismiss {}", position + 1),
            Self::Own(ability, true) => write!(f, "own {ability}"),
            Self::Own(ability, false) => write!(f, "disown {ability}"),
        }
    }
}

fn write_battle(f: &mut fmt::Formatter<'_>, battle: &Battle, armament: Option<Armament>) -> fmt::Result {
    write!(f, " {}", battle.foe)?;
    battle.monster_affinity.iter().try_for_each(|affinity| write!(f, " of {affinity}"))?;
    battle.land_affinity.iter().try_for_each(|affinity| write!(f, " in {affinity}"))?;
    write_figures(f, &battle.figures)?;
    battle.abilities.iter().try_for_each(|ability| write!(f, " {ability}"))?;
    battle.weapon.iter().try_for_each(|weapon| write!(f, " {} {}", weapon.ability, weapon.side))?;
    match armament {
        Some(Armament::Path(path)) => write!(f, " path {}", path + 1),
        Some(Armament::Stored) => f.write_str(" stored"),
        None => Ok(()),
    }
}

fn write_flags(f: &mut fmt::Formatter<'_>, flags: &[(bool, &str)]) -> fmt::Result {
    flags.iter().filter(|(applies, _)| *applies).try_for_each(|(_, word)| write!(f, " {word}"))
}

impl Display for ClanMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Buy(Purchase { discount, with_t7, by_l2, by_gate, replacing }) => {
                f.write_str("buy")?;
                let less = format!("less {discount}");
                let parts = [
                    (discount > 0, less.as_str()),
                    (with_t7, "T7"),
                    (by_l2, "L2"),
                    (by_gate, "gate"),
                    (replacing, "replacing"),
                ];
                write_flags(f, &parts)
            }
            Self::Deploy(place) => write!(f, "deploy {place}"),
            Self::Return { path, replacing } => {
                write!(f, "return {}{}", path + 1, if replacing { " replacing" } else { "" })
            }
            Self::Scrap(path) => write!(f, "scrap {}", path + 1),
            Self::Gate(Building::Mine, _) => f.write_str("gate mine"),
            Self::Gate(building, number) => write!(f, "gate {building} {number}"),
            Self::Settle { land, mercenary } => write!(f, "settle {land} with {mercenary}"),
            Self::Use(ability) => write!(f, "use {ability}"),
            Self::Sell(points) => write!(f, "sell {points}"),
            Self::Send { mercenary, ref foe, rewards } => {
                f.write_str("send")?;
                mercenary.iter().try_for_each(|position| write!(f, " {}", position + 1))?;
                foe.iter().try_for_each(|card| write_foe(f, card))?;
                write_figures(f, &rewards)
            }
            Self::Battle(battle, armament) => f.write_str("battle").and_then(|()| write_battle(f, &battle, armament)),
            Self::Declare(Outcome { goal, defended, fired }, battle, armament) => {
                write!(f, "declare {}", goal.map_or(LOSS, Goal::word))?;
                write_flags(f, &[(defended, "defended"), (fired, "fired")])?;
                write_battle(f, &battle, armament)
            }
            Self::Collect { rewards, has_fallen } => {
                f.write_str("collect")?;
                write_figures(f, &rewards)?;
                write_flags(f, &[(has_fallen, "fallen")])
            }
            Self::Step(Step::Defend) => f.write_str("defend"),
            Self::Step(Step::FightOn) => f.write_str("fight"),
            Self::Step(Step::Fall) => f.write_str("fall"),
            Self::Step(Step::Throw(kind, 1)) => write!(f, "throw {kind}"),
            Self::Step(Step::Throw(kind, count)) => write!(f, "throw {kind} {count}"),
            Self::Step(Step::Fire) => f.write_str("fire"),
            Self::Step(Step::Reroll(kind, face)) => write!(f, "reroll {kind} {face}"),
            Self::Step(Step::Stop(Some(goal))) => write!(f, "stop {goal}"),
            Self::Step(Step::Stop(None)) => f.write_str("stop"),
        }
    }
}
