//! Serves the room's page to the coach, and takes the learners' messages.

use std::net::{SocketAddr, TcpListener};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::{Path as UrlPart, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::Html;
use axum::routing::{get, post};
use kata_web::connections::{self, REQUEST_TIMEOUT};
use kata_web::pages::{self, CSS, HTML, SCRIPT};
use serde::Serialize;

use super::message::MAX_SHARED_BYTES;
use super::roster::Entry;
use super::store::Store;
use super::view;
use crate::history::{self, digest};

/// JSON may need six bytes for one of the shared code.
const MAX_BODY_BYTES: usize = 8 * MAX_SHARED_BYTES;

/// Some systems let a process open only 256 files. A learner is connected only while it sends.
const MAX_CONNECTIONS: usize = 200;

const FILES: [pages::File; 4] = [
    ("/", HTML, include_str!("page/room.html")),
    ("/assets/room.js", SCRIPT, include_str!("page/room.js")),
    ("/assets/room.css", CSS, include_str!("page/room.css")),
    ("/assets/retro.css", CSS, include_str!("../retro/style.css")),
];

#[derive(Serialize)]
pub struct Links {
    pub page: String,
    pub join: String,
    /// The same on the machine's other addresses, any of which may be the room's.
    pub others: Vec<String>,
}

/// A server that is listening, and not yet answering.
pub struct Server {
    pub links: Links,
    listener: TcpListener,
    store: Store,
}

struct Room {
    store: Mutex<Store>,
    join: String,
}

type Refusal = (StatusCode, String);

impl Server {
    pub fn bind(file: &Path, address: SocketAddr) -> Result<Self> {
        let listener = connections::listen(address)?;
        let store = Store::open(file)?;
        let (own, room) = kata_web::address::urls(listener.local_addr()?);
        let mut others: Vec<String> =
            room.into_iter().map(|url| url + &store.secrets.code_to_show()).collect();
        let page = format!("{own}#{}", store.secrets.key);
        Ok(Self { links: Links { page, join: others.remove(0), others }, listener, store })
    }

    pub fn learner_count(&self) -> usize {
        self.store.roster.learners.len()
    }

    /// Answers until the process ends. Each message is saved before it is answered.
    pub fn run(self) -> Result<()> {
        let how_to_join = async || "To join the room, give this link to `dojo practice --room`.";
        let routes = Router::new()
            .route("/{code}", post(take_message).get(how_to_join))
            .route("/view/learners", get(learners))
            .route("/view/code/{seat}", get(code));
        let room = Room { store: Mutex::new(self.store), join: self.links.join };
        let app = pages::around(routes, &FILES).with_state(Arc::new(room));
        connections::run(self.listener, app, MAX_CONNECTIONS)
    }
}

impl Room {
    fn store(&self) -> MutexGuard<'_, Store> {
        self.store.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn store_for_coach(&self, headers: &HeaderMap) -> Result<MutexGuard<'_, Store>, Refusal> {
        let store = self.store();
        if !bearer(headers).is_some_and(|key| is_same_secret(key, &store.secrets.key)) {
            return Err(forbidden("Open the page's link that `dojo room` printed."));
        }
        Ok(store)
    }
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    headers.get(header::AUTHORIZATION)?.to_str().ok()?.strip_prefix("Bearer ")
}

/// Digests are compared, so that the time taken says nothing about the secret.
fn is_same_secret(given: &str, secret: &str) -> bool {
    digest(given.as_bytes()) == digest(secret.as_bytes())
}

fn forbidden(why: &str) -> Refusal {
    (StatusCode::FORBIDDEN, why.to_owned())
}

/// Answers with the name under which the learner is shown.
async fn take_message(
    State(room): State<Arc<Room>>,
    UrlPart(code): UrlPart<String>,
    headers: HeaderMap,
    body: Body,
) -> Result<String, Refusal> {
    if !is_same_secret(&code.replace('-', ""), &room.store().secrets.code) {
        return Err(forbidden("the code is not the one on the room's screen"));
    }
    let token = bearer(&headers).ok_or_else(|| forbidden("the message has no sender"))?;
    let learner = digest(token.as_bytes());
    let take = async || -> Result<String> {
        let bytes = tokio::time::timeout(REQUEST_TIMEOUT, to_bytes(body, MAX_BODY_BYTES)).await??;
        let message = serde_json::from_slice(&bytes).context("the message cannot be read")?;
        let mut store = room.store();
        store.add(Entry { learner: learner.clone(), received_at: history::now(), message })?;
        Ok(store.roster.learner(&learner).map(|learner| learner.name.clone()).unwrap_or_default())
    };
    take()
        .await
        .map_err(|error| (StatusCode::BAD_REQUEST, format!("{:.200}", format!("{error:#}"))))
}

async fn learners(
    State(room): State<Arc<Room>>,
    headers: HeaderMap,
) -> Result<Html<String>, Refusal> {
    let store = room.store_for_coach(&headers)?;
    Ok(Html(view::learners(&store.roster, &room.join, history::now()).into_string()))
}

async fn code(
    State(room): State<Arc<Room>>,
    UrlPart(seat): UrlPart<usize>,
    headers: HeaderMap,
) -> Result<Html<String>, Refusal> {
    let store = room.store_for_coach(&headers)?;
    Ok(Html(store.roster.learners.get(seat).map(view::code).unwrap_or_default().into_string()))
}
