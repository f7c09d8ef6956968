//! Who is asking, and how much they may send.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use kata_web::connections::{Connection, Purpose};
use kata_web::problem::Problem;
use kata_web::requests::{self, Body};

use super::context::Shared;
use super::limits::{HOST_BODY, PLAYER_BODY};
use crate::phones::Key;

/// Whoever holds a secret, known or not.
pub struct Bearer(pub Option<Key>);

/// The holder of the host's link.
pub struct Host;

/// The phone that holds this book.
pub struct Player(pub usize);

pub type HostBody<T> = Body<T, HOST_BODY>;
pub type PlayerBody<T> = Body<T, PLAYER_BODY>;

impl<S: Sync> FromRequestParts<S> for Bearer {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        Ok(Self(requests::secret(&parts.headers).map(Key::of)))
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
