//! Whether the site has a server behind it.

use crate::browser::page;
use crate::live::SERVER_MARK;

/// Whether this copy of the site comes from `pipsheet serve`, which keeps live tables and players' games.
pub fn has_server() -> bool {
    page::find(&format!("meta[name={SERVER_MARK}]")).is_some()
}
