//! Why a call changed nothing.

use crate::msg;
use crate::play::MoveError;
use crate::rules::keywords;
use crate::words::Message;

keywords! {
    /// The word of an error.
    Fault {
        Unreadable = "unreadable",
        UnknownKey = "unknown-key",
        Forbidden = "forbidden",
        NotFound = "not-found",
        Refused = "refused",
        Stale = "stale",
        Taken = "taken",
        Diverged = "diverged",
        TooLarge = "too-large",
        TooFast = "too-fast",
        Unavailable = "unavailable",
        UnknownDevice = "unknown-device",
        Removed = "removed",
        TooManyMembers = "too-many-members",
        TooManyGroups = "too-many-groups",
        TooManyTables = "too-many-tables",
        TooManyGames = "too-many-games",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub fault: Fault,
    pub why: Message,
}

impl Fault {
    pub fn status(self) -> u16 {
        match self {
            Self::Unreadable => 400,
            Self::UnknownKey | Self::UnknownDevice => 401,
            Self::Forbidden | Self::Removed => 403,
            Self::NotFound => 404,
            Self::Refused | Self::Stale | Self::Taken | Self::Diverged => 409,
            Self::TooManyMembers | Self::TooManyGroups | Self::TooManyTables | Self::TooManyGames => 409,
            Self::TooLarge => 413,
            Self::TooFast => 429,
            Self::Unavailable => 503,
        }
    }

    /// Whether the same call may succeed later.
    pub fn is_passing(self) -> bool {
        matches!(self, Self::TooFast | Self::Unavailable)
    }

    pub fn because(self, why: Message) -> Refusal {
        Refusal { fault: self, why }
    }
}

impl Refusal {
    pub(super) fn no_such_seat(number: usize) -> Self {
        Fault::NotFound.because(msg!("no-such-seat", seat = number))
    }
}

impl From<MoveError> for Refusal {
    fn from(error: MoveError) -> Self {
        let fault = if let MoveError::Unreadable(_) = error { Fault::Unreadable } else { Fault::Refused };
        fault.because(error.message())
    }
}
