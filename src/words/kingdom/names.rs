//! What the things on the sheet are called.

use crate::rules::Keyword;
use crate::rules::kingdom::{Good, Price, Reward, SheetCell, Tech};
use crate::words::{NamedCell, counted, list};

pub fn tech_name(tech: Tech) -> &'static str {
    match tech {
        Tech::DoubleGem => "Double gem",
        Tech::DoubleFood => "Double food",
        Tech::Trade => "Trade",
        Tech::Scouts => "Scouts",
        Tech::Walls => "Walls",
        Tech::Prestige => "Prestige",
    }
}

pub fn goods(good: Good, count: u8) -> String {
    rewards(if good == Good::Food { Reward::Food } else { Reward::Gem }, count)
}

pub fn rewards(reward: Reward, count: u8) -> String {
    match reward {
        Reward::Food => counted(count, "food", "food"),
        Reward::Gem => counted(count, "gem", "gems"),
        Reward::Farm => counted(count, "farm", "farms"),
        Reward::Mine => counted(count, "mine", "mines"),
        Reward::Defense => counted(count, "defense", "defenses"),
        Reward::Tech => counted(count, "technology", "technologies"),
    }
}

pub fn price(price: Price) -> String {
    let parts = Good::all().filter(|good| price.of(*good) > 0).map(|good| goods(good, price.of(good)));
    if price == Price::default() { "nothing".to_owned() } else { list(parts, "and") }
}

impl NamedCell for SheetCell {
    fn name(&self) -> String {
        let plural = |good: &Good| if *good == Good::Gem { "gems" } else { "food" };
        match self {
            Self::Built(building, row) => format!("{building} {row}"),
            Self::Lost(row) => format!("die {row}"),
            Self::Produced(good, row) => format!("{} in row {row}", plural(good)),
            Self::Spent(good, row) => format!("{} spent in row {row}", plural(good)),
            Self::CoffersSpent => "gems spent from the coffers".to_owned(),
            Self::Attacks(border) => format!("{border} attacks"),
            Self::Defenses(border) => format!("{border} defenses"),
            Self::Tech(tech) => tech_name(*tech).to_owned(),
            Self::Space(track, position) => format!("adventure {track}, space {}", position + 1),
            Self::Home(track) => format!("adventure {track} home"),
        }
    }
}
