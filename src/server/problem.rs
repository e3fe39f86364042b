//! An error as it is answered.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use tokio::task::JoinError;

use super::deadline::Overdue;
use crate::live::{Failure, Fault, OutOfStep, Refusal};
use crate::msg;
use crate::rules::Keyword;
use crate::words::Message;

#[derive(Clone, Debug)]
pub struct Problem {
    pub fault: Fault,
    pub message: String,
}

impl Problem {
    pub fn new(fault: Fault, why: Message) -> Self {
        Self { fault, message: why.text() }
    }

    pub fn no_such_table() -> Self {
        Self::new(Fault::NotFound, msg!("live-no-such-table"))
    }

    pub fn unknown_key() -> Self {
        Self::new(Fault::UnknownKey, msg!("live-unknown-key"))
    }

    pub fn unknown_device() -> Self {
        Self::new(Fault::UnknownDevice, msg!("server-unknown-device"))
    }

    /// The cause goes to the log, and not to the caller.
    pub fn unavailable(cause: impl std::fmt::Display) -> Self {
        tracing::error!("{cause}");
        Self::new(Fault::Unavailable, msg!("live-unavailable"))
    }
}

impl From<Refusal> for Problem {
    fn from(Refusal { fault, why }: Refusal) -> Self {
        Self::new(fault, why)
    }
}

impl From<sqlx::Error> for Problem {
    fn from(error: sqlx::Error) -> Self {
        Self::unavailable(error)
    }
}

impl From<Overdue> for Problem {
    fn from(overdue: Overdue) -> Self {
        Self::unavailable(format_args!("the database or a table gave {overdue}"))
    }
}

impl From<JoinError> for Problem {
    fn from(error: JoinError) -> Self {
        Self::unavailable(error)
    }
}

impl From<OutOfStep> for Problem {
    fn from(error: OutOfStep) -> Self {
        Self::unavailable(error)
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.fault.status()).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let retry = self.fault.is_passing().then_some([(header::RETRY_AFTER, "1")]);
        let challenge = (self.fault == Fault::UnknownKey).then_some([(header::WWW_AUTHENTICATE, "Bearer")]);
        let failure = Failure { error: self.fault.word().to_owned(), message: self.message };
        (status, retry, challenge, Json(failure)).into_response()
    }
}
