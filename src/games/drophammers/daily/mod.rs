//! The daily quest, drawn from its date. `docs/quests.md` describes it.
//!
//! Everyone must get the same quest on a date, in every release. So nothing here asks a bot or uses a float, and a
//! golden test holds every table and the order of the draws.

mod bestiary;
mod expert;
mod lots;
mod route;
mod themes;

pub use expert::experts_score;
pub use themes::Theme;

use self::bestiary::Kind;
use self::lots::Lots;
use self::route::{Foes, Route, Stop};
use self::themes::{LAIR_ENDINGS, Place};
use super::rules::quest::{ByParty, Day, Group, Mark, Monster, Portrait, Quest, USUAL_COLUMNS};
use super::rules::setup_for;
use crate::rules::{ByFace, Face, Keyword, Setup};

/// Its id among our quests, whose names of monsters and places the catalogues translate.
const ID: &str = "daily";

pub struct DailyQuest {
    pub theme: Theme,
    pub quest: Quest,
}

/// The quest of a date such as `2027-03-01`.
pub fn daily_quest(date: &str) -> DailyQuest {
    let mut lots = Lots::of(date);
    let theme = Theme::of(date);
    let land = theme.land();
    let route = Route::draw(land, &mut lots);
    // An invented name reads the same in every language.
    let title = [lots.one_of(land.lair_stems), lots.one_of(LAIR_ENDINGS)].concat();

    let count = |is_wanted: fn(&Stop) -> bool| route.stops.iter().filter(|stop| is_wanted(stop)).count();
    let mut battlefields = lots.some_of(land.battlefields, count(|stop| matches!(stop, Stop::Fight(_)))).into_iter();
    let mut shelters = lots.some_of(land.shelters, count(|stop| matches!(stop, Stop::Rest(_)))).into_iter();
    let (mut cast, mut marks) = (Cast::default(), Vec::new());
    for stop in &route.stops {
        let (place, day) = match stop {
            Stop::Fight(foes) => (battlefields.next(), Day::Fight(cast.groups(foes))),
            Stop::Rest(prowler) => (shelters.next(), cast.rest(prowler)),
            Stop::Quiet => (Some(land.quiet_place), Day::Quiet),
        };
        marks.extend(place.map(|place| mark(place, day)));
    }
    let last_fight = [cast.group(route.boss(), 1)].into_iter().chain(cast.groups(&route.guards)).collect();
    marks.push(mark((&title, land.lair), Day::Fight(last_fight)));

    let (built_in, dwarves) = (Some(ID.to_owned()), vec![lots.one_of(Portrait::ALL)]);
    let quest = Quest {
        built_in,
        title,
        story: String::new(),
        columns: USUAL_COLUMNS,
        dwarves,
        map: None,
        monsters: cast.0,
        marks,
    };
    DailyQuest { theme, quest }
}

pub fn setup_on(date: &str) -> Setup {
    setup_for(&daily_quest(date).quest)
}

fn mark((name, backdrop): Place, day: Day) -> Mark {
    Mark { name: name.to_owned(), day, chosen_backdrop: Some(backdrop), at: None }
}

/// The quest's monsters, in the order in which they are met.
#[derive(Default)]
struct Cast(Vec<Monster>);

impl Cast {
    fn group(&mut self, monster: Monster, count: u16) -> Group {
        let position = self.0.iter().position(|known| *known == monster).unwrap_or_else(|| {
            self.0.push(monster);
            self.0.len() - 1
        });
        Group { monster: position, count: ByParty::fixed(count) }
    }

    fn groups(&mut self, foes: &Foes) -> Vec<Group> {
        foes.iter().map(|(kind, count)| self.group(kind.monster(), *count)).collect()
    }

    fn rest(&mut self, prowler: &Kind) -> Day {
        let mut wandering = Box::<ByFace<_>>::default();
        wandering[Face::One] = vec![self.group(prowler.monster(), 1)];
        Day::Rest(wandering)
    }
}
