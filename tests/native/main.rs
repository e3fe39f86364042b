//! The native tests, as one program so that they link once.
#![allow(clippy::unwrap_used, reason = "a test's helpers may panic as the test itself may")]

mod backups;
mod bots;
mod cli;
mod commands;
mod correcting;
mod daily;
mod dice;
mod drafts;
mod drophammers;
mod golden;
mod history;
mod kingdom;
mod languages;
mod library;
mod live;
mod log_lines;
mod monster_lands;
mod names;
mod origins;
mod paper;
mod pencil_copies;
mod people;
mod pig;
mod properties;
mod quest_files;
mod released;
mod restoring;
mod saves;
mod sheets;
mod standings;
mod structure;
mod support;
mod table_codes;
mod table_endings;
mod undo;
