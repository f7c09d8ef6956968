//! The pages, which are built in and the same for every night. Their scripts fill them with text only.

use axum::Router;
use axum::middleware::map_response;
use kata_web::pages::{CSS, File, HTML, SCRIPT, guard, with_files};

use super::context::Shared;
use super::problem::Problem;

const FILES: [File; 21] = [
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
    with_files(routes, &FILES)
        .fallback(async || Problem::not_found())
        .method_not_allowed_fallback(async || Problem::wrong_method())
        .layer(map_response(guard))
}
