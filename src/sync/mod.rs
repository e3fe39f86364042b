//! A player's library on several devices, with a copy on the server. It has no I/O.

pub mod wire;
