//! What a request brings: a secret, and a body.
//!
//! A secret travels only in the `Authorization` header. There are no cookies, so another site cannot
//! make a browser act for its user.

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Request};
use axum::http::header::AUTHORIZATION;
use axum::http::{HeaderMap, StatusCode};
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use crate::connections::REQUEST_TIMEOUT;
use crate::problem::Problem;

/// The request's secret, if it has one of 32 characters or more.
pub fn secret(headers: &HeaderMap) -> Option<&str> {
    let (scheme, secret) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    // A page makes up its own secret, and a short one could be guessed.
    (scheme.eq_ignore_ascii_case("bearer") && secret.len() >= 32).then_some(secret)
}

/// JSON of up to `LIMIT` bytes, whatever type the request says that it has.
pub struct Body<T, const LIMIT: usize>(pub T);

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
