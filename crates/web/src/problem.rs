//! A request that is refused, as JSON.

use std::time::Duration;

use axum::Json;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use kata_console::words::grouped;
use serde_json::json;

#[derive(Clone, Debug)]
pub struct Problem {
    status: StatusCode,
    /// For scripts.
    code: &'static str,
    message: String,
}

pub type Answer<T> = Result<Json<T>, Problem>;

impl Problem {
    fn new(status: StatusCode, code: &'static str, message: impl Into<String>) -> Self {
        Self { status, code, message: message.into() }
    }

    pub fn bad_request(message: impl Into<String>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "bad-request", message)
    }

    pub fn stranger(message: &str) -> Self {
        Self::new(StatusCode::UNAUTHORIZED, "unknown", message)
    }

    /// The rules of the game refuse it.
    pub fn conflict(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(StatusCode::CONFLICT, code, message)
    }

    pub fn not_found() -> Self {
        Self::new(StatusCode::NOT_FOUND, "not-found", "there is no such page")
    }

    pub fn wrong_method() -> Self {
        Self::new(StatusCode::METHOD_NOT_ALLOWED, "bad-request", "this route takes another method")
    }

    pub fn too_large(limit: usize) -> Self {
        let message = format!("this request's body may have up to {} bytes", grouped(limit));
        Self::new(StatusCode::PAYLOAD_TOO_LARGE, "bad-request", message)
    }

    pub fn too_slow(limit: Duration) -> Self {
        let seconds = limit.as_secs();
        let message = format!("the request's body did not arrive within {seconds} seconds");
        Self::new(StatusCode::REQUEST_TIMEOUT, "bad-request", message)
    }

    pub fn too_fast() -> Self {
        Self::new(
            StatusCode::TOO_MANY_REQUESTS,
            "too-fast",
            "that was too many tries; wait a few seconds",
        )
    }

    pub fn unavailable(message: &str) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "unavailable", message)
    }
}

impl From<QueryRejection> for Problem {
    fn from(rejection: QueryRejection) -> Self {
        Self::bad_request(rejection.body_text())
    }
}

impl From<PathRejection> for Problem {
    fn from(_: PathRejection) -> Self {
        Self::not_found()
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let advice = match self.status {
            StatusCode::UNAUTHORIZED => Some([(header::WWW_AUTHENTICATE, "Bearer")]),
            StatusCode::TOO_MANY_REQUESTS => Some([(header::RETRY_AFTER, "3")]),
            _ => None,
        };
        (self.status, advice, Json(json!({ "error": self.code, "message": self.message })))
            .into_response()
    }
}
