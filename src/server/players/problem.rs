//! An error of a player's call, as it is answered.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use crate::live::{Failure, Fault};
use crate::msg;
use crate::rules::Keyword;
use crate::server::deadline::Overdue;
use crate::server::problem::Problem;
use crate::server::space::Shortage;
use crate::sync::wire::PlayerFault;
use crate::words::Message;

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct PlayerProblem {
    fault: PlayerFault,
    message: String,
}

pub type Outcome<T> = Result<T, PlayerProblem>;

impl PlayerProblem {
    pub fn new(fault: PlayerFault, why: Message) -> Self {
        Self { fault, message: why.text() }
    }

    pub fn unknown_device() -> Self {
        Self::new(PlayerFault::UnknownDevice, msg!("server-unknown-device"))
    }

    fn status(&self) -> StatusCode {
        use PlayerFault::*;
        match self.fault {
            Unreadable => StatusCode::BAD_REQUEST,
            UnknownDevice => StatusCode::UNAUTHORIZED,
            Forbidden => StatusCode::FORBIDDEN,
            BadCode | NotFound => StatusCode::NOT_FOUND,
            OtherPlayer | TooManyDevices => StatusCode::CONFLICT,
            TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            TooManyPlayers | TooManyGuesses | TooFast => StatusCode::TOO_MANY_REQUESTS,
            Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            PlayerFull | ServerFull => StatusCode::INSUFFICIENT_STORAGE,
        }
    }
}

/// Refuses the call unless all is well.
pub fn ensure(is_well: bool, fault: PlayerFault, why: impl FnOnce() -> Message) -> Outcome<()> {
    if is_well { Ok(()) } else { Err(PlayerProblem::new(fault, why())) }
}

impl From<Problem> for PlayerProblem {
    /// What these calls share with the tables' has the same words.
    fn from(Problem { fault, message }: Problem) -> Self {
        match PlayerFault::from_word(fault.word()).filter(|_| fault != Fault::Unavailable) {
            Some(fault) => Self { fault, message },
            None => Self::new(PlayerFault::Unavailable, msg!("server-unavailable")),
        }
    }
}

impl From<Shortage> for PlayerProblem {
    fn from(shortage: Shortage) -> Self {
        match shortage {
            Shortage::OfServer => Self::new(PlayerFault::ServerFull, msg!("server-no-room-for-copies")),
            Shortage::OfAddress(problem) => problem.into(),
        }
    }
}

impl From<sqlx::Error> for PlayerProblem {
    fn from(error: sqlx::Error) -> Self {
        Problem::from(error).into()
    }
}

impl From<Overdue> for PlayerProblem {
    fn from(overdue: Overdue) -> Self {
        Problem::from(overdue).into()
    }
}

impl IntoResponse for PlayerProblem {
    fn into_response(self) -> Response {
        let retry = self.fault.is_passing().then_some([(header::RETRY_AFTER, "1")]);
        let status = self.status();
        (status, retry, Json(Failure { error: self.fault.word().to_owned(), message: self.message })).into_response()
    }
}
