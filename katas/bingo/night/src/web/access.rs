//! Who is asking, and what they sent.
//!
//! A secret travels only in the `Authorization` header. There are no cookies, so another site cannot
//! make a browser act for its user.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, FromRequestParts, Request};
use axum::http::StatusCode;
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use kata_web::connections::{Connection, Purpose, REQUEST_TIMEOUT};
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::context::Shared;
use super::limits::{HOST_BODY, PLAYER_BODY};
use super::problem::Problem;
use crate::phones::Key;

/// Whoever holds a secret, known or not.
pub struct Bearer(pub Option<Key>);

/// The holder of the host's link.
pub struct Host;

/// The phone that holds this book.
pub struct Player(pub usize);

/// JSON of up to `LIMIT` bytes, whatever type the request says that it has.
pub struct Body<T, const LIMIT: usize>(pub T);

pub type HostBody<T> = Body<T, HOST_BODY>;
pub type PlayerBody<T> = Body<T, PLAYER_BODY>;

impl<S: Sync> FromRequestParts<S> for Bearer {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        let header = parts.headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok());
        let secret = header
            .and_then(|header| header.split_once(' '))
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        // A phone makes up its own secret, and a short one could be guessed.
        Ok(Self(secret.map(|(_, secret)| secret).filter(|secret| secret.len() >= 32).map(Key::of)))
    }
}

impl FromRequestParts<Shared> for Host {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, hall: &Shared) -> Result<Self, Problem> {
        let Bearer(key) = Bearer::from_request_parts(parts, hall).await?;
        if key != Some(hall.now().roster.host) {
            return Err(Problem::stranger("only the host can do that"));
        }
        if let Some(connection) = parts.extensions.get::<Arc<Connection>>() {
            connection.use_for(Purpose::Host);
        }
        Ok(Self)
    }
}

impl FromRequestParts<Shared> for Player {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, hall: &Shared) -> Result<Self, Problem> {
        let Bearer(key) = Bearer::from_request_parts(parts, hall).await?;
        hall.now().book_of(key).map(Self).ok_or_else(|| Problem::stranger("this phone has no card"))
    }
}

impl<S: Send + Sync, T: DeserializeOwned, const LIMIT: usize> FromRequest<S> for Body<T, LIMIT> {
    type Rejection = Problem;

    async fn from_request(mut request: Request, state: &S) -> Result<Self, Problem> {
        DefaultBodyLimit::max(LIMIT).apply(&mut request);
        let reading = timeout(REQUEST_TIMEOUT, Bytes::from_request(request, state));
        let bytes = reading.await.map_err(|_| Problem::too_slow(REQUEST_TIMEOUT))?.map_err(
            |rejection| match rejection.status() {
                StatusCode::PAYLOAD_TOO_LARGE => Problem::too_large(LIMIT),
                _ => Problem::bad_request(rejection.body_text()),
            },
        )?;
        serde_json::from_slice(&bytes)
            .map(Self)
            .map_err(|error| Problem::bad_request(error.to_string()))
    }
}
