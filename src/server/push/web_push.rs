//! Posting one message to a push service: encrypted for the browser (RFC 8291), and signed by this server (RFC 8292).

use std::error::Error;
use std::time::Duration;

use axum::body::Body;
use axum::http::{Request, StatusCode, header};
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD, Engine};
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::TokioExecutor;
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use ring::rand::SystemRandom;
use ring::signature::{ECDSA_P256_SHA256_FIXED_SIGNING as ES256, EcdsaKeyPair, KeyPair};
use rustls_acme::rustls;
use serde_json::json;
use sqlx::{query, query_as};
use tokio::sync::{OnceCell, Semaphore};
use tokio::time::{sleep, timeout};
use web_push_native::p256::PublicKey;
use web_push_native::{Auth, WebPushBuilder};

use super::services::Options;
use crate::server::database::{Database, seconds_since_1970};
use crate::server::problem::Problem;
use crate::sync::wire::{PushKeys, Subscription};

/// How long a push service keeps a notice for a phone that is off.
const TIME_TO_LIVE: Duration = Duration::from_secs(7 * 86_400);
/// Push services refuse a signature that lasts more than a day.
const SECONDS_SIGNED_FOR: i64 = 12 * 3600;
const TIME_TO_ANSWER: Duration = Duration::from_secs(10);
const MOST_TRIES: u32 = 3;
const USUAL_WAIT: Duration = Duration::from_secs(30);
const LONGEST_WAIT: Duration = Duration::from_secs(600);
/// Those under way and those that wait to try again. Any more are dropped.
const MOST_AT_ONCE: usize = 1_000;

type Failure = Box<dyn Error + Send + Sync>;

pub struct WebPush {
    pub options: Options,
    /// It follows no redirects.
    client: Client<HttpsConnector<HttpConnector>, Body>,
    key: OnceCell<SigningKey>,
    room: Semaphore,
}

pub struct SigningKey {
    secret: EncodingKey,
    /// In base64url, as a browser subscribes with it.
    pub public: String,
}

#[derive(PartialEq)]
pub enum Delivery {
    Taken,
    /// The subscription is no more.
    Gone,
    Failed,
}

impl WebPush {
    pub fn new(options: Options) -> Result<Self, rustls::Error> {
        #[allow(deprecated, reason = "ring lacks post-quantum keys, but the database and the certificates use it too")]
        let tls =
            HttpsConnectorBuilder::new().with_provider_and_webpki_roots(rustls::crypto::ring::default_provider())?;
        let connector = tls.https_or_http().enable_all_versions().build();
        let client = Client::builder(TokioExecutor::new()).pool_max_idle_per_host(0).build(connector);
        Ok(Self { options, client, key: OnceCell::new(), room: Semaphore::new(MOST_AT_ONCE) })
    }

    /// The first server to need one makes it, for all on its database.
    pub async fn key(&self, database: &Database) -> Result<&SigningKey, Problem> {
        let making = async || {
            let made = EcdsaKeyPair::generate_pkcs8(&ES256, &SystemRandom::new()).map_err(Problem::unavailable)?;
            let storing = query("INSERT INTO push_key VALUES (1, $1) ON CONFLICT DO NOTHING");
            database.pool.execute(storing.bind(BASE64_STANDARD.encode(made))).await?;
            let stored: Vec<(String,)> = database.pool.fetch(query_as("SELECT secret FROM push_key")).await?;
            let secret = BASE64_STANDARD.decode(String::from_iter(stored.into_iter().map(|(secret,)| secret)));
            let secret = secret.map_err(Problem::unavailable)?;
            let pair = EcdsaKeyPair::from_pkcs8(&ES256, &secret, &SystemRandom::new()).map_err(Problem::unavailable)?;
            let public = BASE64_URL_SAFE_NO_PAD.encode(pair.public_key());
            Ok(SigningKey { secret: EncodingKey::from_ec_der(&secret), public })
        };
        self.key.get_or_try_init(making).await
    }

    /// It tries again only when told to, since a push that got no answer may have been taken.
    pub async fn deliver(&self, key: &SigningKey, to: &Subscription, message: &str) -> Delivery {
        let Ok(_place) = self.room.try_acquire() else { return failed("too many are under way") };
        for tries in 1..=MOST_TRIES {
            let (status, wait) = match self.post(key, to, message).await {
                Ok(answer) => answer,
                Err(why) => return failed(why),
            };
            match status {
                _ if status.is_success() => return Delivery::Taken,
                StatusCode::NOT_FOUND | StatusCode::GONE => return Delivery::Gone,
                StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE if tries < MOST_TRIES => {
                    sleep(wait.min(LONGEST_WAIT)).await
                }
                _ => return failed(status),
            }
        }
        Delivery::Failed
    }

    /// Gives the answer's status, and how long it asks to wait.
    async fn post(
        &self,
        key: &SigningKey,
        to: &Subscription,
        message: &str,
    ) -> Result<(StatusCode, Duration), Failure> {
        let answer = timeout(TIME_TO_ANSWER, self.client.request(self.request(key, to, message)?)).await??;
        let seconds = answer.headers().get(header::RETRY_AFTER).and_then(|text| text.to_str().ok()?.parse().ok());
        Ok((answer.status(), seconds.map_or(USUAL_WAIT, Duration::from_secs)))
    }

    fn request(&self, key: &SigningKey, to: &Subscription, message: &str) -> Result<Request<Body>, Failure> {
        // The owner may have stopped naming its service since it was stored.
        let address = self.options.allowed(&to.endpoint).ok_or("its address is no known push service's")?;
        let (public_key, auth) = read_keys(&to.keys).ok_or("its keys are damaged")?;
        let builder =
            WebPushBuilder::new(address.as_str().parse()?, public_key, auth).with_valid_duration(TIME_TO_LIVE);
        let mut request = builder.build(message)?.map(Body::from);
        let claims = json!({
            "aud": address.origin().ascii_serialization(),
            "exp": seconds_since_1970() + SECONDS_SIGNED_FOR,
            "sub": self.options.push_contact.as_ref().unwrap_or(&to.site),
        });
        let token = jsonwebtoken::encode(&Header::new(Algorithm::ES256), &claims, &key.secret)?;
        request.headers_mut().insert(header::AUTHORIZATION, format!("vapid t={token}, k={}", key.public).parse()?);
        Ok(request)
    }
}

pub fn read_keys(PushKeys { p256dh, auth }: &PushKeys) -> Option<(PublicKey, Auth)> {
    let decoded = |text: &str| BASE64_URL_SAFE_NO_PAD.decode(text).ok();
    let auth: [u8; 16] = decoded(auth)?.try_into().ok()?;
    Some((PublicKey::from_sec1_bytes(&decoded(p256dh)?).ok()?, auth.into()))
}

fn failed(why: impl std::fmt::Display) -> Delivery {
    tracing::warn!("a notice was not sent: {why}");
    Delivery::Failed
}
