//! `src/scanning` for public/scanner/worker.js. The two programs differ only in the files that they open.

#[path = "../../src/scanning"]
mod scanning {
    pub mod reader;
    pub mod wire;
}

use wasm_bindgen::prelude::*;

pub use self::scanning::reader::Source;
use self::scanning::wire::{Answer, Fault};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn tell_stage(name: &str);
}

/// A file that was refused gives its fault to every request.
#[wasm_bindgen]
pub struct File(Result<Source, Fault>);

impl From<Result<Source, Fault>> for File {
    fn from(opened: Result<Source, Fault>) -> Self {
        Self(opened)
    }
}

#[wasm_bindgen]
impl File {
    /// From a `Request` to an `Answer`, both as JSON.
    pub fn answer(&mut self, request: &str) -> Result<String, JsError> {
        let request = serde_json::from_str(request)?;
        let answer = match &mut self.0 {
            Ok(source) => source.answer(&request, &mut |stage| tell_stage(&format!("{stage:?}"))),
            Err(fault) => Answer::Refused(*fault),
        };
        Ok(serde_json::to_string(&answer)?)
    }
}
