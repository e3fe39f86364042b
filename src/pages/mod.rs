//! The pages' addresses, and Home as markup. They run natively too, so the build can put Home in `index.html`.

mod game_box;
mod home;
mod pieces;
mod route;
pub mod shared_dice;

pub use game_box::GameBox;
pub use home::{APP_NAME, Slot, home};
pub use route::{LEARN, Route};

/// The site's page as `pipsheet serve` sends it.
pub fn with_server_mark(page: &str) -> String {
    format!("{page}<meta name=\"{}\">", crate::live::SERVER_MARK)
}

/// The file in which the build leaves a Brotli copy of that. It is named for the text's SHA-256, so it never stands in
/// for a page that has been edited.
pub fn name_of_brotli_page(sha256: &str) -> String {
    format!("served-{sha256}.br")
}
