//! The two cookies of a device: its secret, and whether its copy is off.

use axum::http::{HeaderMap, HeaderName, header};
use axum::response::AppendHeaders;
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use super::keys::is_token;
use crate::rules::Keyword;
use crate::sync::wire::{DEVICE_HEADER, Scheme};

/// The longest that browsers allow.
const LIFE: Duration = Duration::days(400);
const UNASKED: &str = "unasked";

#[derive(Clone)]
pub struct Cookies {
    pub secret: Option<String>,
    pub is_off: bool,
    /// It is off only because nobody has said yes.
    pub is_unasked: bool,
    scheme: Scheme,
    /// Cookies ignore ports, so two servers on one host would otherwise overwrite each other's.
    database: String,
}

impl Cookies {
    /// It gives none without the header, since the call may then come from another origin's page.
    pub fn read(headers: &HeaderMap, database: &str) -> Option<Self> {
        let scheme = Scheme::from_word(headers.get(DEVICE_HEADER)?.to_str().ok()?)?;
        // Another program on this host may have set one that is not ASCII.
        let lines = headers.get_all(header::COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
        let all: Vec<_> = lines.flat_map(Cookie::split_parse).flatten().collect();
        let value_of = |name: String| all.iter().find(|cookie| cookie.name() == name).map(Cookie::value);
        Some(Self {
            secret: value_of(name(database, "device")).filter(|secret| is_token(secret)).map(str::to_owned),
            is_off: value_of(name(database, "off")).is_some(),
            is_unasked: value_of(name(database, "off")) == Some(UNASKED),
            scheme,
            database: database.to_owned(),
        })
    }

    /// The headers that set or renew these, and remove any other that the device had.
    pub fn in_place_of(&self, earlier: &Self) -> AppendHeaders<Vec<(HeaderName, String)>> {
        let lines = [
            self.line("device", self.secret.as_deref(), earlier.secret.is_some()),
            self.line("off", self.is_off.then_some(if self.is_unasked { UNASKED } else { "1" }), earlier.is_off),
        ];
        AppendHeaders(lines.into_iter().flatten().map(|line| (header::SET_COOKIE, line)).collect())
    }

    /// It names no path, since behind a proxy only the browser knows that.
    fn line(&self, what: &str, value: Option<&str>, was_set: bool) -> Option<String> {
        let cookie = Cookie::build((name(&self.database, what), value.unwrap_or_default()))
            .http_only(true)
            .same_site(SameSite::Strict)
            .secure(self.scheme == Scheme::Https)
            .max_age(if value.is_some() { LIFE } else { Duration::ZERO });
        (value.is_some() || was_set).then(|| cookie.to_string())
    }
}

fn name(database: &str, what: &str) -> String {
    format!("pipsheet-{what}-{database}")
}
