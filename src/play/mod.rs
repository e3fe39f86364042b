//! One game in play: its log, the commands that change it, undo, the dice and the bots' turns.

mod breakdown;
mod codes;
mod entry;
mod header;
mod limits;
mod notes;
mod referee;
mod refusal;
mod round_steps;
mod session;

pub mod bots;
pub mod dice;

pub use breakdown::{Breakdown, Placing};
pub use codes::{Code, CodeError, LiveCode};
pub use entry::Entry;
pub use header::{GameInfo, Header, Mode};
pub use limits::{LONGEST_NAME, MOST_MEBIBYTES, MOST_MOVES, name_problem};
pub use notes::{Notes, Occupant, Standing, to_json};
pub use referee::{MoveKind, Referee};
pub use refusal::{MoveError, RefusedMove};
pub use round_steps::least_round_step;
pub use session::{Actor, BotMove, Command, RolledDie, Rulebook, Session, SessionRules, Undo};
