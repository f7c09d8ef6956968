//! The routes that need the host's secret.

use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::HeaderMap;
use axum::routing::{get, post, put};
use axum::{Json, Router};
use kata_web::problem::{Answer, Problem};
use kata_web::requests::Body;
use serde::Deserialize;
use serde_json::{Value, json};

use super::access::{Host, HostBody};
use super::context::Shared;
use super::kinds::Kind;
use super::retries::act_once;
use crate::phones::Joining;
use crate::{Action, Check};

const LONGEST_WAIT: u64 = 600;

pub fn routes() -> Router<Shared> {
    Router::new()
        .route("/api/host/act", post(act))
        .route("/api/host/look", get(look))
        .route("/api/host/timer", put(timer))
        .route("/api/host/joining", put(joining))
        .route("/api/host/codes", put(codes))
        .route("/api/host/restore", post(restore))
        .route("/api/host/kind", get(kind))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Seen {
    moment: Option<String>,
}

#[derive(Deserialize)]
struct OneCard {
    card: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Timer {
    seconds: Option<u64>,
}

#[derive(Deserialize)]
struct Door {
    joining: Joining,
}

#[derive(Deserialize)]
struct Codes {
    count: usize,
}

async fn act(
    _: Host,
    State(hall): State<Shared>,
    seen: Result<Query<Seen>, QueryRejection>,
    headers: HeaderMap,
    Body(action): HostBody<Action>,
) -> Answer<Value> {
    let id = headers
        .get("idempotency-key")
        .map(|id| String::from_utf8_lossy(id.as_bytes()).into_owned());
    if id.as_ref().is_some_and(|id| !(1..=100).contains(&id.len())) {
        return Err(Problem::bad_request("an Idempotency-Key has 1 to 100 characters"));
    }
    let Query(Seen { moment }) = seen?;
    hall.queue
        .urgent(move |worker| {
            act_once(&mut worker.night, &action, id.as_deref(), moment.as_deref())
        })
        .await
        .map(Json)
}

async fn look(
    _: Host,
    State(hall): State<Shared>,
    card: Result<Query<OneCard>, QueryRejection>,
) -> Answer<Check> {
    Ok(Json(hall.now().state.check(&card?.card, None)?))
}

async fn timer(
    _: Host,
    State(hall): State<Shared>,
    Body(Timer { seconds }): HostBody<Timer>,
) -> Answer<Value> {
    if seconds.is_some_and(|seconds| !(1..=LONGEST_WAIT).contains(&seconds)) {
        return Err(Problem::bad_request(format!("the timer waits 1 to {LONGEST_WAIT} seconds")));
    }
    hall.queue.urgent(move |worker| worker.set_timer(seconds)).await.map(|()| Json(json!({})))
}

async fn joining(
    _: Host,
    State(hall): State<Shared>,
    Body(Door { joining }): HostBody<Door>,
) -> Answer<Value> {
    hall.queue
        .urgent(move |worker| worker.change_roster(|night| night.set_joining(joining)))
        .await?;
    Ok(Json(json!({})))
}

async fn codes(
    _: Host,
    State(hall): State<Shared>,
    Body(Codes { count }): HostBody<Codes>,
) -> Answer<Value> {
    let codes = hall
        .queue
        .urgent(move |worker| worker.change_roster(|night| night.set_door_codes(count)))
        .await?;
    Ok(Json(json!({ "codes": codes })))
}

async fn restore(
    _: Host,
    State(hall): State<Shared>,
    Body(OneCard { card }): HostBody<OneCard>,
) -> Answer<Value> {
    let code = hall.queue.urgent(move |worker| worker.night.restore_code(&card)).await?;
    Ok(Json(json!({ "code": code })))
}

async fn kind(_: Host, State(hall): State<Shared>) -> Json<Kind> {
    Json(Kind::of(&hall.now().state.books().variant))
}
