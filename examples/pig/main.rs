//! The dice game Pig, as the least that a new game needs. `make pig-site` builds the app around it.

#[cfg(target_arch = "wasm32")]
mod card;
#[cfg(target_arch = "wasm32")]
mod rules;
#[cfg(target_arch = "wasm32")]
mod scene;

fn main() {
    #[cfg(target_arch = "wasm32")]
    pipsheet::app::mount(&card::CARDS);
}
