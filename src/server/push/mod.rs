//! Web Push, with nothing of games in it.

mod services;
mod web_push;

pub use services::{Options, origin};
pub use web_push::{Delivery, WebPush, read_keys};
