//! The edges where the app meets the browser. Each one copes with its feature being absent.

pub mod clock;
pub mod files;
pub mod pace;
pub mod page;
pub mod persistence;
pub mod picture;
pub mod random;
pub mod share_text;
pub mod storage;
