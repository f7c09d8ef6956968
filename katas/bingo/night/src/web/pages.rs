//! The pages, which are built in and the same for every night. Their scripts fill them with text only.

use axum::Router;
use kata_web::pages::{self, CSS, File, HTML, SCRIPT, SVG};

pub const DESK: &str = include_str!("pages/host.html");
pub const SET_UP: &str = include_str!("pages/set-up.html");

const FILES: &[File] = &[
    ("/", HTML, include_str!("pages/player.html")),
    ("/board", HTML, include_str!("pages/board.html")),
    ("/assets/icon.svg", SVG, include_str!("pages/icon.svg")),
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
    ("/assets/host-additions.js", SCRIPT, include_str!("pages/host-additions.js")),
    ("/assets/host-papers.js", SCRIPT, include_str!("pages/host-papers.js")),
    ("/assets/game-form.js", SCRIPT, include_str!("pages/game-form.js")),
    ("/assets/set-up.js", SCRIPT, include_str!("pages/set-up.js")),
    ("/assets/player-news.js", SCRIPT, include_str!("pages/player-news.js")),
    ("/assets/words.js", SCRIPT, include_str!("pages/words.js")),
    ("/assets/forms.css", CSS, include_str!("pages/forms.css")),
];

/// Adds the pages to the other routes, and the same guards to every answer.
pub fn around<S: Clone + Send + Sync + 'static>(
    routes: Router<S>,
    hosts_page: &'static str,
) -> Router<S> {
    pages::around(routes, &[FILES, &[("/host", HTML, hosts_page)]].concat())
}
