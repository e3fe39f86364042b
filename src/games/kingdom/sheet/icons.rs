//! The game's own icons, and the wash that each is filled with.

use crate::drawing::{Colour, Icon};
use crate::games::kingdom::rules::{Good, Reward, Tech};

pub const FOOD: Icon = Icon::new("food");
pub const GEM: Icon = Icon::new("gem");
pub const FARM: Icon = Icon::new("farm");
pub const MINE: Icon = Icon::new("mine");
pub const TECH: Icon = Icon::new("tech");
pub const FILLED_SHIELD: Icon = Icon::new("shield-fill");

pub const fn of_good(good: Good) -> Icon {
    match good {
        Good::Food => FOOD,
        Good::Gem => GEM,
    }
}

/// A good's empty space, its lower half and its wash.
pub const fn of_space(good: Good) -> (Icon, Icon, Colour) {
    match good {
        Good::Food => (Icon::new("food-space"), Icon::new("food-lower"), Colour::GreenWash),
        Good::Gem => (Icon::new("gem-space"), Icon::new("gem-lower"), Colour::BlueWash),
    }
}

pub const fn of_tech(tech: Tech) -> Icon {
    match tech {
        Tech::DoubleGem => Icon::new("double-gem"),
        Tech::DoubleFood => Icon::new("double-food"),
        Tech::Trade => Icon::new("trade"),
        Tech::Scouts => Icon::new("scouts"),
        Tech::Walls => Icon::new("walls"),
        Tech::Prestige => Icon::CROWN,
    }
}

pub const fn of_reward(reward: Reward) -> (Icon, Colour) {
    match reward {
        Reward::Food => (FOOD, Colour::GreenWash),
        Reward::Gem => (GEM, Colour::BlueWash),
        Reward::Farm => (FARM, Colour::GreenWash),
        Reward::Mine => (MINE, Colour::BlueWash),
        Reward::Defense => (Icon::SHIELD, Colour::GreyWash),
        Reward::Tech => (TECH, Colour::VioletWash),
    }
}
