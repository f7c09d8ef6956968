//! The routes of a player's phone. None takes a card's number: the phone's secret says which it is.

use std::sync::Arc;

use axum::extract::State;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use kata_web::connections::Connection;
use kata_web::problem::{Answer, Problem};
use kata_web::requests::Body;
use serde::Deserialize;
use serde_json::{Value, json};

use super::access::{Bearer, Player, PlayerBody};
use super::context::Shared;
use super::refusals::refused;
use crate::Check;
use crate::phones::Marks;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Join {
    name: String,
    code: String,
}

pub fn routes() -> Router<Shared> {
    Router::new()
        .route("/api/join", post(join))
        .route("/api/code", post(use_code))
        .route("/api/marks", get(marks).put(keep_marks))
        .route("/api/claim", post(claim))
}

async fn join(
    State(hall): State<Shared>,
    Extension(connection): Extension<Arc<Connection>>,
    Bearer(key): Bearer,
    Body(Join { name, code }): PlayerBody<Join>,
) -> Answer<Value> {
    let key = key.ok_or_else(|| {
        Problem::stranger("a phone joins with a secret of its own, of 32 characters or more")
    })?;
    let book = if let Some(book) = hall.now().book_of(Some(key)) {
        book
    } else {
        hall.limits.joins.allow(&connection.from.ip())?;
        hall.queue
            .background(move |worker| worker.change_roster(|night| night.join(key, &name, &code)))
            .await?
    };
    Ok(Json(json!({ "id": hall.now().state.books().ids.names().get(book) })))
}

async fn use_code(
    State(hall): State<Shared>,
    Player(book): Player,
    Bearer(key): Bearer,
    Body(Join { code, .. }): PlayerBody<Join>,
) -> Answer<Value> {
    hall.limits.claims.allow(&book)?;
    let key = key.ok_or_else(|| Problem::stranger("this phone has no card"))?;
    let book = hall
        .queue
        .background(move |worker| worker.change_roster(|night| night.use_code(key, &code)))
        .await?;
    Ok(Json(json!({ "id": hall.now().state.books().ids.names().get(book) })))
}

async fn marks(State(hall): State<Shared>, Player(book): Player) -> Answer<Marks> {
    hall.limits.marks.allow(&book)?;
    hall.queue.background(move |worker| worker.night.marks(book)).await.map(Json)
}

async fn keep_marks(
    State(hall): State<Shared>,
    Player(book): Player,
    Body(marks): PlayerBody<Marks>,
) -> Answer<Value> {
    hall.limits.marks.allow(&book)?;
    marks.check(&hall.now().state, book).map_err(refused)?;
    hall.queue.keep(book, marks).await.map(|()| Json(json!({})))
}

async fn claim(State(hall): State<Shared>, Player(book): Player) -> Answer<Check> {
    hall.limits.claims.allow(&book)?;
    hall.queue.urgent(move |worker| worker.night.claim_from_phone(book)).await.map(Json)
}
