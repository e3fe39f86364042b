//! The worker that reads a PDF or a picture, as `public/scanner` runs it.

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use super::scans;
use crate::play::to_json;
use crate::scanning::wire::{Answer, Cut, Fault, Picture, Request, Space, Stage};

#[wasm_bindgen]
extern "C" {
    type Worker;
    #[wasm_bindgen(method)]
    fn ask(this: &Worker, request: &str, on_stage: &JsValue) -> Promise;
    #[wasm_bindgen(method)]
    fn close(this: &Worker);
}

/// Dropping it stops whatever it is doing.
pub struct Scanner {
    worker: Worker,
    on_stage: Closure<dyn Fn(String)>,
}

impl Scanner {
    pub async fn start(file: &Blob, on_stage: impl Fn(Stage) + 'static) -> Result<Self, Fault> {
        let on_stage = move |name: String| serde_json::from_str(&to_json(&name)).into_iter().for_each(&on_stage);
        let worker = scans::ask("scannerOf", Array::of1(file)).await.ok_or(Fault::NotFetched)?.unchecked_into();
        Ok(Self { worker, on_stage: Closure::new(on_stage) })
    }

    /// Gives the number of its pages, and whether it is a PDF.
    pub async fn open(&self) -> Result<(usize, bool), Fault> {
        let Answer::Opened { pages, is_pdf } = self.ask(Request::Open).await? else { return Err(Fault::Crashed) };
        Ok((pages, is_pdf))
    }

    /// With the corners of a sheet, if it is a photo of one.
    pub async fn preview(&self, page: usize, longest_side: u32) -> Result<(Picture, Option<Cut>), Fault> {
        match self.ask(Request::Preview { page, longest_side }).await? {
            Answer::Preview { picture, suggested } => Ok((picture, suggested)),
            _ => Err(Fault::Crashed),
        }
    }

    pub async fn finish(&self, page: usize, cut: Cut, finds_spaces: bool) -> Result<(Picture, Vec<Space>), Fault> {
        match self.ask(Request::Finish { page, cut, finds_spaces }).await? {
            Answer::Finished { picture, spaces } => Ok((picture, spaces)),
            _ => Err(Fault::Crashed),
        }
    }

    async fn ask(&self, request: Request) -> Result<Answer, Fault> {
        let answer = JsFuture::from(self.worker.ask(&to_json(&request), self.on_stage.as_ref())).await;
        match answer.ok().and_then(|json| serde_json::from_str(&json.as_string()?).ok()).ok_or(Fault::Crashed)? {
            Answer::Refused(fault) => Err(fault),
            answer => Ok(answer),
        }
    }
}

impl Drop for Scanner {
    fn drop(&mut self) {
        self.worker.close();
    }
}
