//! Who is asking, and what they sent.
//!
//! A secret travels only in the `Authorization` header. There are no cookies, so another site cannot
//! make a browser act for its user.

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;

use super::Shared;
use super::problem::Problem;
use crate::phones::Key;

/// Whoever holds a secret, known or not.
pub struct Bearer(pub Option<Key>);

/// The holder of the host's link.
pub struct Host;

/// The phone that holds this book.
pub struct Player(pub usize);

/// JSON, whatever type the request says that it has.
pub struct Body<T>(pub T);

impl FromRequestParts<Shared> for Bearer {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &Shared) -> Result<Self, Problem> {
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
        (key == Some(hall.now().seats.host))
            .then_some(Self)
            .ok_or_else(|| Problem::stranger("only the host can do that"))
    }
}

impl FromRequestParts<Shared> for Player {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, hall: &Shared) -> Result<Self, Problem> {
        let Bearer(key) = Bearer::from_request_parts(parts, hall).await?;
        hall.now().book_of(key).map(Self).ok_or_else(|| Problem::stranger("this phone has no card"))
    }
}

impl<T: DeserializeOwned> FromRequest<Shared> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, hall: &Shared) -> Result<Self, Problem> {
        let bytes = Bytes::from_request(request, hall).await?;
        serde_json::from_slice(&bytes)
            .map(Self)
            .map_err(|error| Problem::bad_request(error.to_string()))
    }
}
