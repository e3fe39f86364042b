//! The rule of each thing on the sheet, shown on the spot, and the reminder printed beneath it.

use super::names::{rewards, tech_name};
use crate::rules::kingdom::{Building, PRESTIGE_POINTS, SheetCell, Tech};
use crate::words::{capitalized, list};

/// What a technology does, short enough to print on its tile.
pub fn tech_effect(tech: Tech) -> &'static str {
    match tech {
        Tech::DoubleGem => "Doubles give 1 gem",
        Tech::DoubleFood => "Doubles give 1 food",
        Tech::Trade => "Build for 2 gems",
        Tech::Scouts => "Free X after 9 to 12",
        Tech::Walls => "Defenses mark 3",
        Tech::Prestige => "The steps add up",
    }
}

pub fn rule_of(cell: SheetCell) -> String {
    const RESEARCH: &str = "Research costs 1 gem, plus 1 for each technology you own.";
    match cell {
        SheetCell::Built(building, row) => {
            let cost = if building == Building::Farm { 1 } else { 3 };
            let makes = super::goods(building.makes(), 1);
            format!(
                "A {building} costs {cost} food and needs a die showing {row}. Each {row} rolled then makes {makes}."
            )
        }
        SheetCell::Lost(row) => {
            format!("Each {row} rolled runs this row's farm and mine. A raid can cross the die off for good.")
        }
        SheetCell::Produced(good, row) | SheetCell::Spent(good, row) => format!(
            "The lower half of a {good} space is filled when produced, the upper when spent. A full track scores {}.",
            good.points(row)
        ),
        SheetCell::CoffersSpent => "The coffers hold your first 2 gems. They score nothing.".into(),
        SheetCell::Attacks(border) => format!(
            "The {border} is attacked on {}. Three more attacks than defenses is a raid; five attacks end the game.",
            list(border.attacked_on().iter().map(u8::to_string).chain(["a chosen 7".to_owned()]), "or")
        ),
        SheetCell::Defenses(_) => "For 2 gems, mark 2 defenses on one border or two.".into(),
        SheetCell::Tech(Tech::Prestige) => {
            format!("Prestige steps score {} and add up. {RESEARCH}", list(PRESTIGE_POINTS, "and"))
        }
        SheetCell::Tech(tech) => format!("{}: {} {RESEARCH}", tech_name(tech), power_rule(tech)),
        SheetCell::Space(track, position) => {
            let space = track.spaces()[position];
            let gate = if space.gate { " This gate costs 1 gem." } else { "" };
            let points = if space.points > 0 { format!(" Filled, it scores {}.", space.points) } else { String::new() };
            let reward = capitalized(rewards(space.reward, 1));
            format!("Write the sum if it beats this track's numbers.{gate}{points} {reward} when called home.")
        }
        SheetCell::Home(_) => {
            "Straight after a hire, call the adventure home to collect every filled space. The track then closes."
                .into()
        }
    }
}

fn power_rule(tech: Tech) -> &'static str {
    match tech {
        Tech::DoubleGem => "a roll of doubles gives you 1 gem, on any track.",
        Tech::DoubleFood => "a roll of doubles gives you 1 food, on any track.",
        Tech::Trade => "a farm or a mine may be paid with 2 gems instead of food.",
        Tech::Scouts => "after you write 9 to 12 on an adventure, an X follows for no food.",
        Tech::Walls => "building defenses marks 3, not 2.",
        Tech::Prestige => "",
    }
}

/// Enough to play from paper.
pub const REMINDER: &[(&str, &str)] = &[
    ("Start", "Mark one farm and 2 of its food. Fill a good's lower half when produced, its upper half when spent."),
    ("1. Roll", "Two dice, shared by everyone."),
    (
        "2. Attack",
        "An even sum marks a sword on its border; on a 7, pick a border. At 3 more swords than shields it is raided: cross off a production die and mark a shield there.",
    ),
    ("3. Produce", "Each die makes a good in its row's built farm and mine, unless crossed off."),
    (
        "4. Act twice",
        "Farm (1 food) or mine (3 food), in a rolled row. Defend (2 gems): 2 shields. Research (1 gem, +1 per technology owned). Hire: write the sum in a track's next space, above all its numbers; a gate costs 1 gem.",
    ),
    (
        "After a hire",
        "You may pay 1 food for an X in the next space (our ruling: it pays a gate too), then call home: take the reward of each filled space and close the track.",
    ),
    (
        "End",
        "Finish the round in which anyone has 5 swords on a border or all 6 mines. Score full tracks, prestige steps and the stars on filled adventure spaces.",
    ),
];
