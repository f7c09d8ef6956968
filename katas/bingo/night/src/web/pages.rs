//! The pages, which are built in and the same for every night. Their scripts fill them with text only.

use axum::Router;
use axum::http::{HeaderValue, header};
use axum::middleware::map_response;
use axum::response::Response;
use axum::routing::get;

use super::context::Shared;
use super::problem::Problem;

const HTML: &str = "text/html; charset=utf-8";
const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

const FILES: [(&str, &str, &str); 21] = [
    ("/", HTML, include_str!("pages/player.html")),
    ("/board", HTML, include_str!("pages/board.html")),
    ("/host", HTML, include_str!("pages/host.html")),
    ("/assets/icon.svg", "image/svg+xml", include_str!("pages/icon.svg")),
    ("/assets/hall.css", CSS, include_str!("pages/hall.css")),
    ("/assets/player.css", CSS, include_str!("pages/player.css")),
    ("/assets/board.css", CSS, include_str!("pages/board.css")),
    ("/assets/host.css", CSS, include_str!("pages/host.css")),
    ("/assets/server.js", SCRIPT, include_str!("pages/server.js")),
    ("/assets/stream.js", SCRIPT, include_str!("pages/stream.js")),
    ("/assets/tabs.js", SCRIPT, include_str!("pages/tabs.js")),
    ("/assets/parts.js", SCRIPT, include_str!("pages/parts.js")),
    ("/assets/player.js", SCRIPT, include_str!("pages/player.js")),
    ("/assets/marks.js", SCRIPT, include_str!("pages/marks.js")),
    ("/assets/board.js", SCRIPT, include_str!("pages/board.js")),
    ("/assets/host.js", SCRIPT, include_str!("pages/host.js")),
    ("/assets/host-actions.js", SCRIPT, include_str!("pages/host-actions.js")),
    ("/assets/host-input.js", SCRIPT, include_str!("pages/host-input.js")),
    ("/assets/host-requests.js", SCRIPT, include_str!("pages/host-requests.js")),
    ("/assets/host-speech.js", SCRIPT, include_str!("pages/host-speech.js")),
    ("/assets/host-view.js", SCRIPT, include_str!("pages/host-view.js")),
];

/// Adds the pages to the other routes, and the same guards to every answer.
pub fn around(routes: Router<Shared>) -> Router<Shared> {
    let add = |routes: Router<Shared>, (path, kind, text): (&str, &'static str, &'static str)| {
        routes.route(path, get(move || async move { ([(header::CONTENT_TYPE, kind)], text) }))
    };
    FILES
        .into_iter()
        .fold(routes, add)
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
