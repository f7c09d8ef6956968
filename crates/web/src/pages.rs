//! Files that are built into a program, and the guards on every answer.

use axum::Router;
use axum::http::{HeaderValue, header};
use axum::response::Response;
use axum::routing::get;

pub const HTML: &str = "text/html; charset=utf-8";
pub const CSS: &str = "text/css; charset=utf-8";
pub const SCRIPT: &str = "text/javascript; charset=utf-8";

/// A path, a content type and the text.
pub type File = (&'static str, &'static str, &'static str);

pub fn with_files<State>(routes: Router<State>, files: &[File]) -> Router<State>
where
    State: Clone + Send + Sync + 'static,
{
    files.iter().fold(routes, |routes, &(path, kind, text)| {
        routes.route(path, get(move || async move { ([(header::CONTENT_TYPE, kind)], text) }))
    })
}

#[expect(clippy::unused_async, reason = "axum takes only async functions")]
pub async fn guard(mut response: Response) -> Response {
    let guards = [
        (
            header::CONTENT_SECURITY_POLICY,
            "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
        ),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    response
        .headers_mut()
        .extend(guards.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
