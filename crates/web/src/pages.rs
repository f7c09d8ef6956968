//! Files that are built into a program, and the guards on every answer.

use axum::Router;
use axum::http::{HeaderValue, header};
use axum::middleware::map_response;
use axum::response::Response;
use axum::routing::get;

use crate::problem::Problem;

pub const HTML: &str = "text/html; charset=utf-8";
pub const CSS: &str = "text/css; charset=utf-8";
pub const SVG: &str = "image/svg+xml";
pub const SCRIPT: &str = "text/javascript; charset=utf-8";

/// A path, a content type and the text.
pub type File = (&'static str, &'static str, &'static str);

/// Adds the files to the other routes, and the same guards to every answer.
pub fn around<State>(routes: Router<State>, files: &[File]) -> Router<State>
where
    State: Clone + Send + Sync + 'static,
{
    let routes = files.iter().fold(routes, |routes, &(path, kind, text)| {
        routes.route(path, get(move || async move { ([(header::CONTENT_TYPE, kind)], text) }))
    });
    routes
        .fallback(async || Problem::not_found())
        .method_not_allowed_fallback(async || Problem::wrong_method())
        .layer(map_response(guard))
}

async fn guard(mut response: Response) -> Response {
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
