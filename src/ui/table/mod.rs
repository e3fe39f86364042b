//! The game in play, and the frame that every game's sheets sit in.

mod awake;
mod dice;
mod dock;
mod frame;
mod menu;
mod results;
mod seats;
mod state;
mod stored;

pub use dice::last_roll;
pub use dock::{MAIN_BUTTON, latest_news, notice};
pub use frame::{Frame, Step};
pub use menu::QUICK_BOTS;
pub use results::{Breakdown, DAILY_RESULT, REMATCH};
pub use seats::{Tab, pen_class, tabs};
pub use state::{BotsPace, Table};
