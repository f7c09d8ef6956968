//! The routes that anyone may read.

use std::collections::HashMap;
use std::convert::Infallible;
use std::net::SocketAddr;
use std::time::Duration;

use axum::Router;
use axum::body::Bytes;
use axum::extract::rejection::PathRejection;
use axum::extract::{ConnectInfo, Path, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::sse::{Event, KeepAlive};
use axum::response::{IntoResponse, Sse};
use axum::routing::get;
use futures_util::{StreamExt, stream};
use qrcode::QrCode;
use qrcode::render::svg;
use tokio::sync::Mutex;

use super::Shared;
use super::access::Bearer;
use super::problem::Problem;
use crate::transcript::Transcript;

const JSON: [(axum::http::HeaderName, &str); 1] = [(CONTENT_TYPE, "application/json")];

/// A page takes two missed beats to mean that its connection is dead.
const HEARTBEAT: Duration = Duration::from_secs(5);

/// Those that have been asked for, by their games' numbers. An ended game never changes.
pub type Transcripts = Mutex<HashMap<usize, Bytes>>;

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
    ConnectInfo(from): ConnectInfo<SocketAddr>,
    Bearer(key): Bearer,
) -> Result<impl IntoResponse, Problem> {
    let (now, limits) = (hall.now(), &hall.limits);
    let ended = now.book_of(key).map(|book| limits.stream_for(book));
    // The board and the host's page must open however many are looking on.
    let is_onlooker =
        ended.is_none() && key != Some(now.seats.host) && !from.ip().to_canonical().is_loopback();
    let place = is_onlooker.then(|| limits.onlookers.clone().try_acquire_owned()).transpose();
    let place = place.map_err(|_| Problem::unavailable("the hall is full"))?;
    let mut snapshots = hall.snapshots.clone();
    snapshots.mark_changed();
    let views = stream::unfold((snapshots, place), move |(mut snapshots, place)| async move {
        snapshots.changed().await.ok()?;
        let snapshot = snapshots.borrow_and_update().clone();
        Some((Ok::<_, Infallible>(Event::default().data(snapshot.view(key))), (snapshots, place)))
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
    let (Path(game), mut made) = (game?, hall.transcripts.lock().await);
    if let Some(text) = made.get(&game) {
        return Ok((JSON, text.clone()));
    }
    let state = hall.now().state.clone();
    let text = tokio::task::spawn_blocking(move || {
        anyhow::Ok(Transcript::new(&state, Some(game))?.text()?)
    });
    let text = text.await.map_err(anyhow::Error::from)??;
    Ok((JSON, made.entry(game).or_insert(text.into()).clone()))
}

async fn join_code(State(hall): State<Shared>) -> Result<impl IntoResponse, Problem> {
    let code = QrCode::new(hall.now().link.as_bytes()).map_err(anyhow::Error::from)?;
    Ok(([(CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color>().build()))
}
