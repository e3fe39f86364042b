//! One game in play: its log, the commands that change it, undo, the dice and the bots' turns.

mod breakdown;
mod caveat;
mod codes;
mod digest;
mod entry;
mod game_info;
mod header;
mod homemade;
mod limits;
mod link_code;
mod log;
mod notes;
mod origin;
mod referee;
mod refusal;
mod round_steps;
mod seats;
mod session;
mod shared_dice;
mod table_code;

pub mod bots;
pub mod dice;

pub use breakdown::{Breakdown, Placing};
pub use caveat::{Caveat, with_caveat};
pub use codes::{Code, CodeError, LiveCode};
pub use digest::digest;
pub use entry::Entry;
pub use game_info::GameInfo;
pub use header::{Header, Mode};
pub use homemade::{Edition, Homemade};
pub use limits::{LONGEST_DRAFT, LONGEST_NAME, MOST_MEBIBYTES, MOST_MOVES, checked_name, name_problem};
pub use link_code::LinkCode;
pub use log::{Log, Moves, Tap, as_moves};
pub use notes::{Notes, Standing, to_json};
pub use origin::are_derived_alike;
pub use referee::{MoveKind, Referee};
pub use refusal::{MoveError, RefusedMove};
pub use round_steps::least_round_step;
pub use seats::{Occupant, PhoneId, Sitter};
pub use session::{Actor, BotMove, Command, EndPreview, LastRound, RolledDie, Rulebook, Session, fixed_seed};
pub use shared_dice::SharedDice;
pub use table_code::TableCode;
