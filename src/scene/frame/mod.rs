//! What every game has around its scene: the tabs, the dock's words and buttons, the log and the list of players.

mod at_table;
mod controls;
mod dock;
mod last_round;
mod log;
mod players;
mod real_dice;
mod tab_names;
mod tabs;
mod watching;
mod words;

pub use controls::{redo, undo};
pub use dock::{digit, dock};
pub use last_round::{LAST_ROUND_ENTRY, last_round, table_caption};
pub use log::{full_log, log_lines};
pub use players::{occupants, players};
pub use tab_names::need_own_row;
pub use tabs::{is_own_turn, tabs};
pub use watching::{for_watcher, tries_to_play};
pub use words::{latest_news, latest_step, news, notice};
