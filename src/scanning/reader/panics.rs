//! Turns a library's panic over a strange file into a fault. In the worker a panic traps, and its script does this.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use crate::scanning::wire::Fault;

thread_local! {
    static IS_QUIET: Cell<bool> = const { Cell::new(false) };
}

pub fn contained<T>(work: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
    static HOOK: Once = Once::new();
    // The hook is the whole program's, so panics elsewhere are passed on.
    HOOK.call_once(|| {
        let tell = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_QUIET.get() {
                tell(panic);
            }
        }));
    });
    let was_quiet = IS_QUIET.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_QUIET.set(was_quiet);
    result.unwrap_or(Err(Fault::Crashed))
}
