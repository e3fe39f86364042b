//! The game in play, and the frame that every game's sheets sit in.

mod awake;
mod controls;
mod dice;
mod frame;
mod menu;
mod messages;
mod results;
mod seats;
mod state;
mod stored;

pub use controls::MAIN_BUTTON;
pub use dice::last_roll;
pub use frame::{Frame, Step};
pub use menu::QUICK_BOTS;
pub use messages::{latest_news, notice};
pub use results::{Breakdown, DAILY_RESULT, REMATCH};
pub use seats::{Tab, pen_class, tabs};
pub use state::{BotsPace, Table};
