//! The routes that anyone may read.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::sse::{Event, KeepAlive};
use axum::response::{IntoResponse, Sse};
use axum::routing::get;
use axum::{Extension, Router};
use futures_util::{StreamExt, stream};
use kata_web::connections::Connection;
use kata_web::pages::SVG;
use kata_web::problem::Problem;
use kata_web::qr;

use super::access::Bearer;
use super::context::Shared;
use super::refusals::refused;
use super::streams::Viewer;
use crate::transcript::Transcript;

const JSON: [(axum::http::HeaderName, &str); 1] = [(CONTENT_TYPE, "application/json")];

/// How often an idle stream sends a comment. A page that misses two connects again.
const HEARTBEAT: Duration = Duration::from_secs(5);

pub fn routes() -> Router<Shared> {
    Router::new()
        .route("/api/state", get(state))
        .route("/api/events", get(events))
        .route("/api/transcripts/{game}", get(transcript))
        .route("/join.svg", get(join_code))
}

async fn state(State(hall): State<Shared>, Bearer(key): Bearer) -> impl IntoResponse {
    (JSON, hall.now().view(key))
}

/// Each message is the whole state, so one that is missed is never needed.
async fn events(
    State(hall): State<Shared>,
    Extension(connection): Extension<Arc<Connection>>,
    Bearer(key): Bearer,
) -> Result<impl IntoResponse, Problem> {
    let now = hall.now();
    let book = now.book_of(key);
    let viewer = if key == Some(now.roster.host) {
        Viewer::Host
    } else if let Some(book) = book {
        Viewer::Player(book)
    } else if connection.from.ip().to_canonical().is_loopback() {
        Viewer::OwnMachine
    } else {
        Viewer::Onlooker
    };
    let permit = hall.streams.permit(viewer, connection)?;
    let ended = book.map(|book| hall.streams.add(book));
    let mut snapshots = hall.snapshots.clone();
    snapshots.mark_changed();
    let views = stream::unfold((snapshots, permit), move |(mut snapshots, permit)| async move {
        snapshots.changed().await.ok()?;
        let snapshot = snapshots.borrow_and_update().clone();
        Some((Ok::<_, Infallible>(Event::default().data(snapshot.view(key))), (snapshots, permit)))
    });
    let views = views.take_until(async {
        match ended {
            Some(ended) => _ = ended.await,
            None => std::future::pending().await,
        }
    });
    Ok(Sse::new(views).keep_alive(KeepAlive::new().interval(HEARTBEAT)))
}

async fn transcript(
    State(hall): State<Shared>,
    game: Result<Path<usize>, PathRejection>,
) -> Result<impl IntoResponse, Problem> {
    let Path(game) = game?;
    let mut made = hall.transcripts.lock().await;
    if let Some(text) = made.get(&game) {
        return Ok((JSON, text.clone()));
    }
    let state = hall.now().state.clone();
    let text = tokio::task::spawn_blocking(move || {
        anyhow::Ok(Transcript::new(&state, Some(game))?.text()?)
    });
    let text = text.await.map_err(refused)?.map_err(refused)?;
    Ok((JSON, made.entry(game).or_insert(text.into()).clone()))
}

async fn join_code(State(hall): State<Shared>) -> Result<impl IntoResponse, Problem> {
    Ok(([(CONTENT_TYPE, SVG)], qr::svg(&hall.now().link).map_err(refused)?))
}
