//! What all games share: the move log, undo, the dice source, the save format and the shelf of stored games.

mod backup;
mod bot_moves;
mod by_hand;
mod catalog;
mod copies;
mod document;
mod entry;
mod header;
mod library;
mod my_box;
mod quests;
mod referee;
mod restore;
mod rolling;
mod save;
mod session;
mod shared_dice;
mod shelf;
mod table_code;
mod table_end;
mod text;
mod undo;
mod writing;

pub mod dice;
pub mod fairness;
pub mod history;

pub use backup::{BACKUP_FILE, Backup};
pub use bot_moves::BotMove;
pub use catalog::{GAMES, GameEntry, find_game, link_all_rules, link_rules};
pub use document::{FileKind, ReadError};
pub use entry::Entry;
pub use header::{Header, Mode, Notes, Summary};
pub use library::{Imported, Listed, game_key, id_of_key};
pub use my_box::{BOX_FILE, BOX_KEY, Card, MyBox};
pub use quests::{QUEST_FILE, quest_key, read_quest, write_quest};
pub use referee::Referee;
pub use restore::Outcome;
pub use save::{LONGEST_NAME, MOST_MOVES, SAVE_FILE, name_problem, read_header};
pub use session::{MoveError, Session};
pub use shared_dice::SharedDice;
pub use shelf::{Shelf, Store, StoreError};
pub use table_code::{CodeError, TableCode};
pub use undo::Undo;
