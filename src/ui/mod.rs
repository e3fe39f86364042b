//! The page. It knows no rules: it draws marks, highlights legal moves and shows refusals.

mod app;
mod catalog;
mod counsel;
mod deleting;
mod downloads;
mod drophammers;
mod guide;
mod keeper;
mod kingdom;
mod lazy;
mod monster_lands;
mod pages;
mod parts;
mod review;
mod route;
mod table;
mod toasts;

pub use app::mount;
