//! The drawing of the sheets, in play and on paper.

pub mod board;
pub mod boxes;
pub mod charts;
pub mod dice;
pub mod dwarf;
pub mod enemies;
pub mod foe_card;
pub mod map;
