//! The bodies of a group's calls and of their answers. A member is known by their player's id.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::play::PhoneId;
use crate::saves::paper_games::PaperGame;

pub const MOST_MEMBERS: usize = 50;
/// For one player.
pub const MOST_GROUPS: usize = 30;
/// Unfinished ones, in one group.
pub const MOST_TABLES: usize = 20;
pub const MOST_GAMES: usize = 20_000;
/// How many of its own tables a device may ask about at once.
pub const MOST_ASKED_TABLES: usize = 30;
/// How far back the daily board goes.
pub const DAYS_ON_BOARD: u32 = 30;

#[derive(Serialize, Deserialize)]
pub struct Founding {
    pub name: String,
    pub your_name: String,
}

/// With no name it only asks whose link that is.
#[derive(Serialize, Deserialize)]
pub struct Joining {
    pub link: String,
    pub your_name: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listed {
    /// Only a member is told it.
    pub id: Option<String>,
    pub name: String,
    pub members: usize,
}

/// All that its page shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Group {
    pub id: String,
    pub name: String,
    pub link: String,
    pub owner: String,
    pub you: String,
    /// In the order in which they joined.
    pub members: Vec<Member>,
    pub tables: Vec<TableNews>,
    pub tallies: Vec<Tally>,
    /// The latest first.
    pub games: Vec<Played>,
    pub daily: Vec<DailyEntry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: String,
    pub name: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Rename {
        name: String,
    },
    CallMe {
        name: String,
    },
    Remove {
        member: String,
        replace_link: bool,
    },
    ReplaceLink,
    HandOn {
        member: String,
    },
    Leave,
    Delete,
    /// Takes an unfinished table off the group's list. It will not count.
    DropTable {
        code: String,
    },
    /// `id` is the sender's own, so that sending it again enters nothing twice.
    EnterGame {
        id: String,
        game: PaperGame,
    },
    DeleteGame {
        id: String,
    },
}

#[derive(Serialize, Deserialize)]
pub struct NextGame {
    /// A new game. Its seats are replaced.
    pub save: Box<RawValue>,
    /// The others who play, seated at once. With none, the table opens in its lobby.
    #[serde(default)]
    pub members: Vec<String>,
    #[serde(default)]
    pub own_pace: bool,
}

/// A table that a device knows of, with its key if it has one.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct KnownTable {
    pub code: String,
    pub key: Option<String>,
}

/// How a table stands, for a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableNews {
    pub code: String,
    pub game: String,
    /// What is played, which for a sheet of the players' own is that sheet's title.
    pub title: String,
    /// Its id and its name, for a member.
    pub group: Option<(String, String)>,
    pub players: Vec<String>,
    /// The numbers of the seats that it waits for.
    pub awaited: Vec<u8>,
    /// One of those is free.
    pub awaits_newcomer: bool,
    pub round: u32,
    pub in_lobby: bool,
    pub is_gathering: bool,
    pub is_over: bool,
    pub own_pace: bool,
    pub has_room: bool,
    /// The caller's phone there, if that has a seat.
    pub yours: Option<PhoneId>,
    pub waits_for_you: bool,
    pub is_host: bool,
}

/// How one member has done at one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub member: String,
    /// As [`super::tallied_as`] gives it.
    pub game: String,
    pub year: Counts,
    pub all_time: Counts,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    pub games: u32,
    pub wins: u32,
    /// The games that could be won.
    pub contests: u32,
    pub best: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Played {
    pub id: String,
    /// In ISO 8601.
    pub played: String,
    /// That of its table, for as long as the server has it.
    pub code: Option<String>,
    pub may_delete: bool,
    pub summary: Summary,
}

/// A finished game. It is stored data: a field may be added, and none may change its meaning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub game: String,
    /// That of a sheet of the players' own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    pub is_on_paper: bool,
    pub is_contest: bool,
    pub seats: Vec<SeatResult>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatResult {
    pub name: String,
    /// `None` until the game has been scored.
    pub score: Option<i32>,
    pub has_won: bool,
    pub is_assisted: bool,
}

/// A member who has played a day's game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DailyEntry {
    pub member: String,
    pub game: String,
    /// `None` for a caller who has not played it.
    pub result: Option<DailyScore>,
}

/// It is stored data too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyScore {
    pub score: i32,
    pub is_lost: bool,
    pub is_assisted: bool,
    pub is_in_pencil: bool,
    pub is_late: bool,
}
