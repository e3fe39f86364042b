//! Reads pictures. It is a fraction of the size of `pdf`.

use scanner::{File, Source};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn open(bytes: Vec<u8>) -> File {
    Source::open_picture(bytes).into()
}

fn main() {}
