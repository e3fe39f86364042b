//! What both modes say of the whole game: every technology at once, and the end.

use crate::games::kingdom::rules::Tech;
use crate::games::kingdom::sheet::icons;
use crate::games::kingdom::words::tech_name;
use crate::msg;
use crate::rules::Keyword;
use crate::scene::dialogs::reference;
use crate::scene::{Dialog, Finale};

/// The least score of each title after the first.
const TITLES_AT: [i32; 5] = [20, 35, 50, 70, 90];

pub fn technologies() -> Dialog {
    let entry = |tech| (icons::of_tech(tech), tech_name(tech), msg!("kingdom-tech-in-full", tech));
    reference(msg!("kingdom-technologies"), Tech::all().map(entry), msg!("kingdom-rule-research"))
}

pub fn with_titles(finale: Finale) -> Finale {
    Finale {
        title_for: |score| {
            Some(msg!("kingdom-solo-title", rank = TITLES_AT.iter().filter(|least| score >= **least).count()))
        },
        ..finale
    }
}
