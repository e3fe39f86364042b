//! A game on the screen: the one tree of components that draws any game's scene.

mod autosave;
mod awake;
mod bar;
mod frame;
mod handle;
mod keeper;
mod large;
mod menu;
mod popups;
mod remote;
mod results;
mod returning;
mod sheets;

pub use autosave::StoredAs;
pub use awake::keep_awake_until;
pub use bar::{RoundNumber, SeatTabs};
pub use frame::{GameDialogs, GameFrame};
pub use handle::InPlay;
pub use keeper::Trial;
pub use menu::QUICK_BOTS;
pub use remote::Remote;
pub use results::Rivals;
pub use sheets::{SheetView, Sheets};

pub const MAIN_BUTTON: &str = ".dock .main";
/// The preference for a sheet that shows one region at a time.
pub const LARGE_SHEET: &str = "large-sheet";
