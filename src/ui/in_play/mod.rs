//! A game on the screen, and the frame that every game's sheets sit in.

mod autosave;
mod awake;
mod bar;
mod chip;
mod controls;
mod dice;
mod following;
mod frame;
mod handle;
mod log;
mod menu;
mod messages;
mod players;
mod popups;
mod real_dice;
mod remote;
mod results;
mod seats;
mod view_state;

pub use autosave::StoredAs;
pub use bar::RoundNumber;
pub use chip::Chip;
pub use dice::{DiceDue, LastRoll};
pub use frame::{FrameOptions, FrameParts, GameFrame, OtherFrame, PencilFrame, Step};
pub use handle::InPlay;
pub use menu::QUICK_BOTS;
pub use messages::{DockNotice, latest_news};
pub use players::{LEVELS_ON_OFFER, OccupantMenu};
pub use remote::{Remote, SeatHolder};
pub use results::{BreakdownOf, SOUND};
pub use seats::{SeatTabs, Tab};
pub use view_state::{BotsPace, LARGE_SHEET, WrongDie};

pub const MAIN_BUTTON: &str = ".dock .main";
