//! A group's calls. `docs/group-api.md` describes them.

mod changes;
mod daily;
mod joining;
mod leaving;
mod opening;
mod page;
mod routes;
mod tables;

pub use daily::forget_old_days;
pub use routes::routes;
pub use tables::news_for_device;
