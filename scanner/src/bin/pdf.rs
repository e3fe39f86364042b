//! Reads PDFs too.

use scanner::{File, Source};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn open(bytes: Vec<u8>) -> File {
    Source::open(bytes).into()
}

fn main() {}
