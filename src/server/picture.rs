//! A player's own picture, as it is received and as it is served.

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};

use super::body;
use super::problem::Problem;
use crate::live::Fault;
use crate::msg;
use crate::rules::ScanId;
use crate::saves::{MOST_SCAN_BYTES, ReadError, ScanFault, ScanFile};

/// A file can be a picture and a page at once. With these, no browser takes it for the page.
const NEVER_A_PAGE: [(header::HeaderName, &str); 3] = [
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::CONTENT_SECURITY_POLICY, "default-src 'none'; sandbox"),
    (header::CONTENT_DISPOSITION, "attachment"),
];

pub fn id_in(step: &str) -> Result<ScanId, Problem> {
    ScanId::read(step).ok_or_else(no_such_picture)
}

pub fn no_such_picture() -> Problem {
    Problem::new(Fault::NotFound, msg!("server-no-such-picture"))
}

/// Gives it as it is stored, if it is a JPEG or a PNG within the limits, and the one that has this id.
pub async fn receive(body: Body, id: &ScanId) -> Result<String, Problem> {
    let bytes = body::read(body, MOST_SCAN_BYTES).await?;
    let refusal = |why| {
        let fault = if why == ScanFault::TooLarge { Fault::TooLarge } else { Fault::Unreadable };
        Problem::new(fault, ReadError::Scan(why).message())
    };
    Ok(ScanFile::of_bytes(bytes.as_ref().to_vec()).and_then(|file| file.known_as(id)).map_err(refusal)?.address())
}

pub fn answer(stored: Option<(String,)>) -> Result<Response, Problem> {
    let (content,) = stored.ok_or_else(no_such_picture)?;
    let file = ScanFile::of_address(&content).map_err(|_| Problem::unavailable("a stored picture is damaged"))?;
    Ok((NEVER_A_PAGE, body::answer(file.media_type, &file.bytes)?).into_response())
}
