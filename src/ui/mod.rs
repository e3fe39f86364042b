//! The components that games share. They know no rules: they draw marks, highlight legal moves and show refusals.

pub mod bg_stats;
pub mod bots;
pub mod controls;
pub mod cues;
pub mod deleting;
pub mod downloads;
pub mod files;
pub mod guide;
pub mod icon;
pub mod in_play;
pub mod invitation;
pub mod joining;
pub mod language;
pub mod lazy;
pub mod library;
pub mod packing;
pub mod page;
pub mod pen;
pub mod review;
pub mod route;
pub mod safari;
pub mod screens;
pub mod shared_dice;
pub mod sheet;
pub mod toasts;
