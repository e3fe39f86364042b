//! From the bytes of a PDF or a picture to a clean picture and its spaces.
//!
//! The crate `scanner` compiles this folder for the page's worker, so it uses nothing outside itself.

#[cfg(all(feature = "program", not(target_arch = "wasm32")))]
mod reader;
pub mod wire;

#[cfg(all(feature = "program", not(target_arch = "wasm32")))]
pub use reader::Source;
