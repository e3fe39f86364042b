//! Everything about a game but its moves.

use super::bots::Level;
use super::notes::{Notes, to_json};
use crate::rules::{Keyword, Profile, Seat, Start, keywords};
use crate::words::{Message, player_name};

keywords! {
    Mode { Rules = "rules", Pencil = "pencil" }
}

/// What is known of a game without its rules, which is enough to list its saves.
pub struct GameInfo {
    pub profile: &'static Profile,
    /// What to call a save that no player has named, where the game's title will not do.
    pub default_title: fn(&Notes) -> Option<Message>,
}

#[derive(Clone)]
pub struct Header {
    pub game: &'static GameInfo,
    pub mode: Mode,
    /// The names as they were typed. An empty one is shown as "Player 2".
    pub players: Vec<String>,
    pub start: Start,
    pub notes: Notes,
}

impl GameInfo {
    pub fn is_called(&self, id: &str) -> bool {
        self.profile.id.eq_ignore_ascii_case(id.trim())
    }
}

impl PartialEq for GameInfo {
    fn eq(&self, other: &Self) -> bool {
        self.profile.id == other.profile.id
    }
}

impl Header {
    pub fn new(game: &'static GameInfo, mode: Mode, players: Vec<String>) -> Self {
        let start = Start::plain(game.profile, players.len());
        Self { game, mode, players, start, notes: Notes::default() }
    }

    /// The players' names as they are shown.
    pub fn names(&self) -> Vec<String> {
        let given = self.given_names();
        Seat::all(given.len()).map(|seat| player_name(&given, seat)).collect()
    }

    /// The names as they were typed, for `Message::with_names`. A bot's usual name is in the reader's language.
    pub fn given_names(&self) -> Vec<String> {
        let given = |(name, bot): (&String, Option<Level>)| {
            bot.and_then(|level| level.translated(name)).map_or_else(|| name.clone(), String::from)
        };
        self.players.iter().zip(self.bots_seated()).map(given).collect()
    }

    /// The names before any seat was renamed, by which copies of a game know each other.
    pub fn first_players(&self) -> &[String] {
        self.notes.first_players.as_ref().unwrap_or(&self.players)
    }

    pub fn title(&self) -> String {
        self.notes.title.clone().filter(|title| !title.trim().is_empty()).unwrap_or_else(|| self.default_title())
    }

    pub fn default_title(&self) -> String {
        (self.game.default_title)(&self.notes).map_or_else(|| self.game.profile.title.to_owned(), String::from)
    }

    /// Whether a seat of this game can be given to a bot. A sheet in pencil has no referee to play by.
    pub fn takes_bots(&self) -> bool {
        self.game.profile.has_bots && self.mode == Mode::Rules
    }

    /// Each seat's bot, or `None` for a person.
    pub fn bots(&self) -> Vec<Option<Level>> {
        self.bots_seated().into_iter().map(|bot| bot.filter(|_| self.takes_bots())).collect()
    }

    /// The same, even if the game has since been continued in pencil.
    pub fn bots_seated(&self) -> Vec<Option<Level>> {
        let occupants = self.notes.bots.as_deref().filter(|_| self.game.profile.has_bots).unwrap_or_default();
        (0..self.players.len()).map(|seat| occupants.get(seat)?.bot()).collect()
    }

    /// Whether the same moves would mean the same in both.
    pub fn has_same_start(&self, other: &Self) -> bool {
        let is_one_table = self.notes.live_code().is_some() && self.notes.live == other.notes.live;
        self.game == other.game
            && self.mode == other.mode
            && (is_one_table || self.first_players() == other.first_players())
            && self.start == other.start
    }

    pub fn is_assisted(&self) -> bool {
        self.notes.assisted == Some(true)
    }

    /// The name and JSON of each field that the replay needs, in the order of a save.
    pub fn to_fields(&self) -> Vec<(&'static str, String)> {
        let mut fields = vec![
            ("game", to_json(self.game.profile.id)),
            ("revision", to_json(&self.start.revision)),
            ("mode", to_json(self.mode.word())),
            ("players", to_json(&self.players)),
            ("options", to_json(&self.start.house_rules)),
        ];
        fields.extend((!self.start.setup.is_empty()).then(|| ("setup", to_json(&self.start.setup))));
        fields
    }
}
