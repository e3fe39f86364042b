//! The game's illustrations in `public/pictures`. Each lies over a mark that says the same without it.

use crate::drawing::Picture;
use crate::games::kingdom::rules::Building;

pub const RUIN: Picture = Picture::new("kingdom", "ruin");
pub const HOME: Picture = Picture::new("kingdom", "home");
pub const TRAVELLER: Picture = Picture::new("kingdom", "traveller");
pub const RAID: Picture = Picture::new("kingdom", "raid");
pub const HOMECOMING: Picture = Picture::new("kingdom", "homecoming");

pub const fn of_building(building: Building) -> Picture {
    match building {
        Building::Farm => Picture::new("kingdom", "farm"),
        Building::Mine => Picture::new("kingdom", "mine"),
    }
}
