//! Compressing in the zlib format, whose checksum shows when a link has been damaged.

use futures::StreamExt;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_streams::ReadableStream;
use web_sys::{Blob, ReadableWritablePair};

const FORMAT: &str = "deflate";

#[wasm_bindgen]
extern "C" {
    type CompressionStream;
    #[wasm_bindgen(constructor, catch)]
    fn new(format: &str) -> Result<CompressionStream, JsValue>;

    type DecompressionStream;
    #[wasm_bindgen(constructor, catch)]
    fn new(format: &str) -> Result<DecompressionStream, JsValue>;
}

pub async fn compress(bytes: &[u8]) -> Option<Vec<u8>> {
    passed_through(CompressionStream::new(FORMAT).ok()?.unchecked_ref(), bytes, usize::MAX).await
}

/// `None` if it is damaged. It stops as soon as it has more than `most` bytes.
pub async fn expand(bytes: &[u8], most: usize) -> Option<Vec<u8>> {
    passed_through(DecompressionStream::new(FORMAT).ok()?.unchecked_ref(), bytes, most).await
}

async fn passed_through(transform: &ReadableWritablePair, bytes: &[u8], most: usize) -> Option<Vec<u8>> {
    let source = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes))).ok()?.stream();
    let (mut chunks, mut output) = (ReadableStream::from_raw(source.pipe_through(transform)).into_stream(), Vec::new());
    while output.len() <= most
        && let Some(chunk) = chunks.next().await
    {
        let room = u32::try_from(most - output.len()).unwrap_or(u32::MAX).saturating_add(1);
        output.extend(Uint8Array::new(&chunk.ok()?).subarray(0, room).to_vec());
    }
    Some(output)
}
