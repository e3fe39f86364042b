//! The game's own icons.

use crate::games::kingdom::rules::Good;
use crate::ui::icon::Icon;

pub const FOOD: Icon = Icon::new("food");
pub const GEM: Icon = Icon::new("gem");

pub fn of_good(good: Good) -> Icon {
    match good {
        Good::Food => FOOD,
        Good::Gem => GEM,
    }
}
