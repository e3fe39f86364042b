//! Calls to the site's own host. Dropping one cuts it off.

use std::pin::pin;

use eventsource_stream::{Event, Eventsource};
use futures::future::{Either, select};
use futures::{Stream, StreamExt, TryStreamExt};
use gloo_net::http::{Method, RequestBuilder, Response};
use gloo_timers::future::TimeoutFuture;
use js_sys::Uint8Array;
use leptos::prelude::window;
use wasm_streams::ReadableStream;
use web_sys::{AbortController, RequestCache};

use crate::rules::Keyword;
use crate::sync::wire::{DEVICE_HEADER, Scheme};

/// An answer whose body is still to come.
pub struct Answer {
    response: Response,
    connection: Connection,
}

struct Connection(AbortController);

impl Drop for Connection {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// A POST if there is a body. The path is relative to the site. `None` means that there was no answer.
pub async fn call(path: &str, authorization: Option<&str>, body: Option<&str>) -> Option<Answer> {
    let connection = Connection(AbortController::new().ok()?);
    let scheme = if window().location().protocol().as_deref() == Ok("https:") { Scheme::Https } else { Scheme::Http };
    let mut request = RequestBuilder::new(path).cache(RequestCache::NoStore).abort_signal(Some(&connection.0.signal()));
    request = request.header(DEVICE_HEADER, scheme.word());
    if let Some(authorization) = authorization {
        request = request.header("Authorization", authorization);
    }
    let request = match body {
        Some(body) => request.method(Method::POST).header("Content-Type", "application/json").body(body),
        None => request.build(),
    };
    Some(Answer { response: request.ok()?.send().await.ok()?, connection })
}

impl Answer {
    pub fn is_success(&self) -> bool {
        self.response.ok()
    }

    pub fn is_conflict(&self) -> bool {
        self.response.status() == 409
    }

    pub async fn text(self) -> Option<String> {
        self.response.text().await.ok()
    }

    /// Its server-sent events, until the connection ends or breaks. `EventSource` could not send a key.
    pub fn events(self) -> Option<impl Stream<Item = Event>> {
        let Self { response, connection } = self;
        let bytes = ReadableStream::from_raw(response.body()?).into_stream().map_ok(move |chunk| {
            let _open_while_read = &connection;
            Uint8Array::new(&chunk).to_vec()
        });
        Some(bytes.eventsource().scan((), |(), event| std::future::ready(event.ok())))
    }
}

pub async fn sleep(milliseconds: u32) {
    TimeoutFuture::new(milliseconds).await;
}

/// `None` if it takes longer.
pub async fn within<T>(milliseconds: u32, work: impl Future<Output = Option<T>>) -> Option<T> {
    if let Either::Left((done, _)) = select(pin!(work), TimeoutFuture::new(milliseconds)).await { done } else { None }
}
