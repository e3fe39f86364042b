//! The edges where the app meets the browser. Each one copes with its feature being absent.

pub mod clock;
pub mod compression;
pub mod feel;
pub mod files;
pub mod fonts;
pub mod http;
pub mod keys;
pub mod page;
pub mod persistence;
pub mod picture;
pub mod platform;
pub mod push;
pub mod random;
pub mod region;
pub mod scanner;
pub mod scans;
pub mod share;
pub mod size;
pub mod storage;
pub mod stream_turn;
pub mod tab_memory;
pub mod time_slices;
pub mod words;
