//! File formats, the library of stored things, backups and history.

mod backup;
mod document;
mod format_name;
mod library;
mod own_name;
mod read_error;
mod restore;
mod save;
mod scan_files;
mod sides;
mod syntax;
mod text;
mod tidy;

pub mod exports;
pub mod fairness;
pub mod history;
pub mod paper_games;
pub mod people;
pub mod same_names;
pub mod shared_dice;

pub use backup::{BACKUP_FILE, Backup, Item};
pub use document::FileKind;
pub use format_name::format_named_in;
pub use library::{
    Glance, Imported, Library, Listed, Store, StoreError, game_key, id_of_key, is_private, note_key, pass_key,
    preference_key,
};
pub use read_error::{FileNoun, ReadError, ScanFault};
pub use restore::{Contents, Key, Outcome, StoredKind, compare_progress};
pub use save::{SAVE_FILE, compact, export, game_of, read_file, read_header, read_save, rescue};
pub use scan_files::{MOST_SCAN_BYTES, ScanFile, Scans, with_scans};
pub use sides::Sides;
pub use syntax::SyntaxError;
pub use text::{BAD_BYTES, FileText};
