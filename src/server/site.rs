//! Serving the built site.

use std::path::PathBuf;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use tower_http::compression::predicate::NotForContentType;
use tower_http::compression::{CompressionLayer, DefaultPredicate, Predicate};
use tower_http::services::ServeDir;

use crate::live::SERVER_MARK;
use crate::words::printable;

const PAGE: &str = "index.html";
/// A build's wasm is in a folder that is named for its contents: this, and a checksum.
const UNCHANGING: &str = "/app-";
const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; \
    font-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'; \
    script-src 'self' 'wasm-unsafe-eval'";

pub fn routes(folder: Option<PathBuf>) -> Result<Router, String> {
    let Some(folder) = folder else {
        let why =
            "This server keeps tables, and was given no site. Build one with `make dist`, and name it with --site.";
        tracing::warn!("{why}");
        return Ok(Router::new().fallback(move || async move { (StatusCode::NOT_FOUND, why) }));
    };
    if !folder.is_dir() {
        return Err(format!(
            "The site {} is not a folder. Build one with `make dist`.",
            printable(&folder.to_string_lossy())
        ));
    }
    let worth_compressing = DefaultPredicate::new().and(NotForContentType::const_new("font/"));
    Ok(Router::new()
        .route("/", get(page))
        .route(&format!("/{PAGE}"), get(page))
        .fallback_service(ServeDir::new(&folder).append_index_html_on_directories(false))
        .layer(from_fn(with_headers))
        .layer(CompressionLayer::new().compress_when(worth_compressing))
        .with_state(folder))
}

/// It is read each time, so that a new build needs no restart.
async fn page(State(folder): State<PathBuf>) -> Response {
    let Ok(html) = tokio::fs::read_to_string(folder.join(PAGE)).await else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let hash = |script| format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(script)));
    let policy = POLICY.to_owned() + &inline_scripts(&html).map(hash).collect::<String>();
    ([(header::CONTENT_SECURITY_POLICY, policy)], Html(format!("{html}<meta name=\"{SERVER_MARK}\">"))).into_response()
}

fn inline_scripts(html: &str) -> impl Iterator<Item = &str> {
    html.split("</script>").filter_map(|before| Some(before.split_once("<script")?.1.split_once('>')?.1))
}

async fn with_headers(request: Request, next: Next) -> Response {
    let rest = request.uri().path().strip_prefix(UNCHANGING);
    let is_unchanging = rest.is_some_and(|rest| rest.starts_with(|first: char| first.is_ascii_digit()));
    let mut response = next.run(request).await;
    let caching =
        if is_unchanging && response.status().is_success() { "max-age=31536000, immutable" } else { "no-cache" };
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    headers.entry(header::CONTENT_SECURITY_POLICY).or_insert(HeaderValue::from_static(POLICY));
    response
}
