//! Serving the built site.

mod embedded;

use std::io;
use std::path::{Path, PathBuf};

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use tokio::io::AsyncReadExt;
use tower_http::compression::predicate::NotForContentType;
use tower_http::compression::{CompressionLayer, CompressionLevel, DefaultPredicate, Predicate};
use tower_http::services::fs::{Backend, File, ServeDir, TokioBackend};

use self::embedded::Embedded;
use crate::pages::{name_of_brotli_page, with_server_mark};
use crate::words::printable;

const PAGE: &str = "index.html";
const BUILT_HERE: &str = "dist";
/// For what the build has left no Brotli copy of, and for gzip, which is all that browsers take over plain HTTP.
const QUICK_BUT_TIGHT: CompressionLevel = CompressionLevel::Precise(6);
/// A build's wasm is in a folder that is named for its contents: this, and a checksum.
const UNCHANGING: &str = "/app-";
const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; \
    font-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'; \
    script-src 'self' 'wasm-unsafe-eval'";

/// The site in that folder, or else the one that the program holds.
pub fn routes(folder: Option<PathBuf>) -> Result<Router, String> {
    match folder {
        Some(folder) if folder.is_dir() => Ok(routes_of(folder, TokioBackend)),
        Some(folder) => Err(format!(
            "The site {} is not a folder. Build one with `make dist`.",
            printable(&folder.to_string_lossy())
        )),
        None if Embedded::is_there() => Ok(routes_of(PathBuf::new(), Embedded)),
        None if Path::new(BUILT_HERE).join(PAGE).is_file() => routes(Some(BUILT_HERE.into())),
        None => {
            let why =
                "This build keeps tables, and holds no site. Build one with `make dist`, and name it with --site.";
            tracing::warn!("{why}");
            Ok(Router::new().fallback(move || async move { (StatusCode::NOT_FOUND, why) }))
        }
    }
}

fn routes_of(folder: PathBuf, files: impl Backend) -> Router {
    let serving = ServeDir::with_backend(&folder, files.clone()).append_index_html_on_directories(false);
    // The page is read each time, so that a new build needs no restart.
    let page = get(move |headers| async move { page(files, folder, headers).await.map_err(|_| StatusCode::NOT_FOUND) });
    let worth_compressing = DefaultPredicate::new().and(NotForContentType::const_new("font/"));
    Router::new()
        .route("/", page.clone())
        .route(&format!("/{PAGE}"), page)
        .fallback_service(serving.precompressed_br())
        .layer(from_fn(with_headers))
        .layer(CompressionLayer::new().quality(QUICK_BUT_TIGHT).compress_when(worth_compressing))
}

async fn page(files: impl Backend, folder: PathBuf, headers: HeaderMap) -> io::Result<Response> {
    let html = String::from_utf8(read(&files, folder.join(PAGE)).await?).map_err(io::Error::other)?;
    let hash = |script| format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(script)));
    let policy =
        [(header::CONTENT_SECURITY_POLICY, POLICY.to_owned() + &inline_scripts(&html).map(hash).collect::<String>())];
    let marked = with_server_mark(&html);
    let copy = folder.join(name_of_brotli_page(&hex::encode(Sha256::digest(&marked))));
    let encodings = headers.get(header::ACCEPT_ENCODING).and_then(|list| list.to_str().ok()).unwrap_or_default();
    if encodings.split(',').any(|encoding| encoding.trim() == "br")
        && let Ok(bytes) = read(&files, copy).await
    {
        return Ok((policy, [(header::CONTENT_ENCODING, "br"), (header::VARY, "accept-encoding")], Html(bytes))
            .into_response());
    }
    Ok((policy, Html(marked)).into_response())
}

async fn read(files: &impl Backend, path: PathBuf) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    files.open(path).await?.read_to_end(&mut bytes).await.map(|_| bytes)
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
