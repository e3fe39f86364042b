//! Who is calling, as far as the request itself says.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Arc;

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::request::Parts;

use super::cookies::Cookies;
use super::keys::Credential;
use super::problem::Problem;
use super::state::Server;
use crate::live::PhoneId;
use crate::rules::digits;

#[derive(Clone)]
pub struct Caller {
    pub address: IpAddr,
    pub credential: Option<Credential>,
    pub cookies: Option<Cookies>,
}

impl Caller {
    pub fn device_secret(&self) -> Option<&str> {
        self.cookies.as_ref()?.secret.as_deref()
    }
}

impl FromRequestParts<Arc<Server>> for Caller {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self, Problem> {
        let last_of = |name: &str| parts.headers.get_all(name).iter().next_back().and_then(|value| value.to_str().ok());
        let forwarded = last_of("x-forwarded-for").and_then(|list| forwarded_address(list.rsplit(',').next()?.trim()));
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip());
        let address = forwarded.filter(|_| server.behind_proxy).or(peer).unwrap_or(Ipv6Addr::UNSPECIFIED.into());
        let address = match address.to_canonical() {
            // One household has all the addresses that start alike.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            other => other,
        };
        server.limits.count_call(address)?;
        let credential = last_of("authorization").and_then(credential);
        Ok(Self { address, credential, cookies: Cookies::read(&parts.headers, &server.database.name) })
    }
}

/// Any other scheme is a proxy's own.
fn credential(authorization: &str) -> Option<Credential> {
    let (scheme, value) = authorization.split_once(' ')?;
    match scheme.to_ascii_lowercase().as_str() {
        "bearer" => Some(Credential::Key(value.trim().to_owned())),
        "player" => Some(Credential::Player(digits(value.trim()).map(PhoneId))),
        _ => None,
    }
}

/// Some proxies add the port, as in `192.0.2.1:5678` or `[2001:db8::1]:80`, or the brackets alone.
fn forwarded_address(text: &str) -> Option<IpAddr> {
    let with_port = text.parse().map(|socket: SocketAddr| socket.ip());
    with_port.or_else(|_| text.trim_matches(['[', ']']).parse()).ok()
}
