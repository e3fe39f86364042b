//! What is on the screen and what taps do, with no browser.

mod drophammers;
mod dwarves;
mod ending;
mod figures;
mod frame;
mod kingdom;
mod lessons;
mod monster_lands;
pub mod screen;
mod tabs;
