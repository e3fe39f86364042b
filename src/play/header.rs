//! Everything about a game but its moves.

use std::collections::{BTreeMap, BTreeSet};

use super::bots::Level;
use super::game_info::GameInfo;
use super::homemade::Edition;
use super::notes::{Notes, to_json};
use super::seats::{Occupant, Sitter, is_placeholder, placeholder};
use super::shared_dice::SharedDice;
use super::table_code::TableCode;
use crate::rules::{Keyword, Ranking, ScanId, Seat, Start, keywords, told_apart};
use crate::words::{Message, and, isolated, player_name};
use crate::{msg, t};

/// The field of a save that has each seat's occupant.
const BOTS: &str = "bots";

keywords! {
    Mode { Rules = "rules", Pencil = "pencil" }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    pub game: &'static GameInfo,
    pub mode: Mode,
    seats: Vec<Sitter>,
    /// Its save lists the occupants even if all are people, as it does once a bot has left.
    pub(super) lists_occupants: bool,
    pub start: Start,
    pub notes: Notes,
}

impl Header {
    pub fn new(game: &'static GameInfo, mode: Mode, players: Vec<String>) -> Self {
        Self::of_fields(game, mode, Start::plain(game.profile, players.len()), players, Notes::default())
    }

    /// From a save, which has the names in `players` and the occupants among its notes.
    pub fn of_fields(
        game: &'static GameInfo,
        mode: Mode,
        start: Start,
        players: Vec<String>,
        mut notes: Notes,
    ) -> Self {
        let occupants: Option<Vec<Occupant>> = game.profile.has_bots.then(|| notes.take_other(BOTS)).flatten();
        let lists_occupants = occupants.is_some();
        let occupants = occupants.into_iter().flatten().chain(std::iter::repeat(Occupant::Person));
        let seats = players.into_iter().zip(occupants).map(|(name, occupant)| Sitter { name, occupant, phone: None });
        let mut header = Self { game, mode, seats: Vec::new(), lists_occupants, start, notes };
        header.set_seats(seats.collect());
        Self { lists_occupants, ..header }
    }

    /// One player's game on dice that others get too.
    pub fn on_shared_dice(game: &'static GameInfo, dice: &SharedDice, mode: Mode, player: String) -> Self {
        let mut header = Self::new(game, mode, vec![player]);
        header.notes.seed = Some(dice.seed());
        match dice {
            SharedDice::Table(code) => {
                header.start.revision = code.revision();
                header.start.house_rules = code.house_rules(game.profile).map(|rule| (rule.to_owned(), true)).collect();
                header.notes.table = Some(code.to_string());
            }
            SharedDice::Daily(date) => header.notes.daily = Some(date.clone()),
        }
        header
    }

    pub fn shared_dice(&self) -> Option<SharedDice> {
        let code = self.table().and_then(|code| TableCode::read(self.game, code).ok());
        code.map(SharedDice::Table).or_else(|| self.daily().map(|date| SharedDice::Daily(date.to_owned())))
    }

    /// The code of its table, even one from a newer Pipsheet.
    pub fn table(&self) -> Option<&str> {
        self.notes.table.as_deref().filter(|_| self.game.has_table_codes)
    }

    pub fn daily(&self) -> Option<&str> {
        self.notes.daily.as_deref().filter(|_| self.game.has_daily_game())
    }

    /// The round in which its table's game is said to have ended.
    pub fn last_round(&self) -> Option<u32> {
        self.table().and(self.notes.last_round)
    }

    pub fn seats(&self) -> &[Sitter] {
        &self.seats
    }

    /// Every list of seats comes in here, so nothing else meets a bot's placeholder.
    pub fn set_seats(&mut self, seats: Vec<Sitter>) {
        (self.start.seats, self.seats, self.lists_occupants) = (seats.len(), seats, false);
        for Sitter { name, occupant, .. } in &mut self.seats {
            occupant.bot().is_some_and(|level| is_placeholder(name, level)).then(|| name.clear());
        }
    }

    /// The players' names as they are shown.
    pub fn names(&self) -> Vec<String> {
        let given = self.given_names();
        Seat::all(given.len()).map(|seat| player_name(&given, seat)).collect()
    }

    /// The names for `Message::with_names`: as they were typed, or a bot's level in the reader's language. Namesakes
    /// are numbered, and a bot gives way to a person.
    pub fn given_names(&self) -> Vec<String> {
        let names = self.names_with(|level, number| match number {
            Some(seat) => t!("bot-name-numbered", level, number = seat.index() + 1),
            None => t!("bot-name", level),
        });
        told_apart(names, &|place| self.seats[place].occupant.bot().is_some())
    }

    /// The names as a save has them.
    pub fn saved_names(&self) -> Vec<String> {
        self.names_with(placeholder)
    }

    /// `of_bot` names a bot that has no name, and is given its seat if it has a twin.
    fn names_with(&self, of_bot: fn(Level, Option<Seat>) -> String) -> Vec<String> {
        let has_twin = |bot: &Sitter| self.seats.iter().filter(|other| other.occupant == bot.occupant).count() > 1;
        let name = |(seat, sitter): (Seat, &Sitter)| match sitter.occupant.bot().filter(|_| sitter.name.is_empty()) {
            Some(level) => of_bot(level, has_twin(sitter).then_some(seat)),
            None => sitter.name.clone(),
        };
        Seat::all(self.seats.len()).zip(&self.seats).map(name).collect()
    }

    pub fn title(&self) -> String {
        self.notes.title.clone().filter(|title| !title.trim().is_empty()).unwrap_or_else(|| self.default_title())
    }

    pub fn default_title(&self) -> String {
        let dice = self.shared_dice().filter(|_| self.game.homemade.is_none());
        dice.map_or_else(|| self.edition().title, |dice| self.game.title_on(&dice).text())
    }

    pub fn edition(&self) -> Edition {
        let own = self.game.homemade.and_then(|own| (own.edition_of)(&self.start.setup));
        own.unwrap_or_else(|| self.game.usual_edition())
    }

    /// The players' own pictures that it is played on.
    pub fn scan_ids(&self) -> BTreeSet<ScanId> {
        ScanId::all_in(&to_json(&self.start.setup))
    }

    pub fn ranking(&self) -> Ranking {
        self.edition().ranking
    }

    /// Whether a seat of this game can be given to a bot. A sheet in pencil has no referee to play by.
    pub fn takes_bots(&self) -> bool {
        self.game.profile.has_bots && self.mode == Mode::Rules
    }

    /// The bot that plays a seat. In pencil none does, though the seat still says who did.
    pub fn bot_at(&self, seat: Seat) -> Option<Level> {
        self.seats.get(seat.index())?.occupant.bot().filter(|_| self.takes_bots())
    }

    /// Whether the game, or any seat of it, has had help.
    pub fn is_assisted(&self) -> bool {
        self.notes.assisted == Some(true) || self.notes.assisted_seats.as_ref().is_some_and(|seats| !seats.is_empty())
    }

    pub fn is_seat_assisted(&self, seat: Seat) -> bool {
        let is_listed = self.notes.assisted_seats.as_ref().is_some_and(|seats| seats.contains(&(seat.index() + 1)));
        is_listed || self.notes.assisted == Some(true)
    }

    /// It came in a link, so it is the record of what someone played elsewhere, and is read-only.
    pub fn is_received(&self) -> bool {
        self.notes.from_link == Some(true)
    }

    /// Whose it is, if it came in a link.
    pub fn sender(&self) -> Option<Message> {
        let players = || and(self.names().iter().map(|name| isolated(name)));
        self.is_received().then(|| msg!("received-game", players = players(), count = self.seats.len()))
    }

    /// Whether it was stored unfinished, and is this player's to play on.
    pub fn can_be_continued(&self) -> bool {
        !self.is_received() && self.notes.standing.as_ref().is_some_and(|standing| !standing.over)
    }

    /// The name and JSON of each field that the replay needs, in the order of a save.
    pub fn to_fields(&self) -> Vec<(&'static str, String)> {
        let mut fields = vec![
            ("game", to_json(self.game.profile.id)),
            ("revision", to_json(&self.start.revision)),
            ("mode", to_json(self.mode.word())),
            ("players", to_json(&self.saved_names())),
            ("options", to_json(&self.start.house_rules)),
        ];
        fields.extend((!self.start.setup.is_empty()).then(|| ("setup", to_json(&self.start.setup))));
        fields
    }

    /// The same for the other fields.
    pub fn other_fields(&self) -> BTreeMap<String, String> {
        let (mut fields, occupants) =
            (self.notes.to_fields(), Vec::from_iter(self.seats.iter().map(|sitter| &sitter.occupant)));
        let are_all_people = occupants.iter().all(|occupant| **occupant == Occupant::Person);
        fields.extend((self.lists_occupants || !are_all_people).then(|| (BOTS.to_owned(), to_json(&occupants))));
        fields
    }
}
