//! Keeping work on long games off the threads that answer calls.

use std::num::NonZeroUsize;
use std::sync::LazyLock;
use std::thread::available_parallelism;

use tokio::sync::Semaphore;
use tokio::task::block_in_place;

/// In a save. Most moves are longer, so this errs towards more effort.
const BYTES_TO_A_MOVE: usize = 12;
const BYTES_COPIED_IN_A_MOVE: usize = 1_000;
/// Up to here, handing the thread over would cost a good part of the work itself.
const SLIGHT: Effort = Effort(250);
/// No game that people have played is this long.
const GREAT: Effort = Effort(5_000);

/// More at once would be no quicker, and each holds a second copy of its game.
static CORES: LazyLock<Semaphore> =
    LazyLock::new(|| Semaphore::new(available_parallelism().map_or(1, NonZeroUsize::get)));

/// What it takes to replay, copy, write out or free a game, in moves.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort(usize);

impl Effort {
    pub fn of(moves: usize, bytes_of_text: usize) -> Self {
        Self(moves + bytes_of_text / BYTES_TO_A_MOVE)
    }

    /// For text that is only read and written out again, which is far quicker than playing it.
    pub fn of_copying(bytes_of_text: usize) -> Self {
        Self(bytes_of_text / BYTES_COPIED_IN_A_MOVE)
    }

    /// Does the work at once, while another thread takes over this one's other calls.
    pub fn spend<T>(self, work: impl FnOnce() -> T) -> T {
        if self <= SLIGHT { work() } else { block_in_place(work) }
    }

    /// The same for playing one move, which is most of what a server does and hardly depends on the moves before.
    pub fn spend_on_move<T>(self, work: impl FnOnce() -> T) -> T {
        if self <= GREAT { work() } else { block_in_place(work) }
    }

    /// The same for work that replays or copies the whole game. Only the longest games wait for each other.
    pub async fn spend_in_turn<T>(self, work: impl FnOnce() -> T) -> T {
        let _core = if self > GREAT { CORES.acquire().await.ok() } else { None };
        self.spend(work)
    }
}
