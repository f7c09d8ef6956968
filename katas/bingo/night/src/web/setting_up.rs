//! The server before there is a night. The host's link opens a page that makes one.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, anyhow, ensure};
use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use axum::routing::{get, post};
use axum::{Json, Router};
use bingo::Variant;
use kata_web::problem::{Answer, Problem};
use kata_web::requests::Body;
use serde_json::{Value, json};
use tokio::sync::{Mutex, mpsc};

use super::access::Bearer;
use super::kinds::Kind;
use super::limits::NEW_NIGHT_BODY;
use super::pages;
use super::refusals::refused;
use crate::phones::Key;
use crate::print::{self, CallerSheets, Options, Selection};
use crate::{Night, NightForm, Programme, Words, words};

struct Context {
    /// It is locked while the night is made, so that two requests cannot both make one.
    path: Mutex<PathBuf>,
    secret: String,
    font: Option<Vec<u8>>,
    made: mpsc::UnboundedSender<Night>,
}

/// The holder of the host's link.
struct Host;

impl FromRequestParts<Arc<Context>> for Host {
    type Rejection = Problem;

    async fn from_request_parts(
        parts: &mut Parts,
        context: &Arc<Context>,
    ) -> Result<Self, Problem> {
        let Bearer(key) = Bearer::from_request_parts(parts, context).await?;
        (key == Some(Key::of(&context.secret)))
            .then_some(Self)
            .ok_or_else(|| Problem::stranger("only the host can do that"))
    }
}

/// The routes, and the night once they have `made` it.
pub fn app(
    path: PathBuf,
    secret: String,
    font: Option<Vec<u8>>,
    made: mpsc::UnboundedSender<Night>,
) -> Router {
    let no_night = get(async || Problem::unavailable("the night has not been made yet"));
    let routes = Router::new()
        .route("/api/host/kinds", get(kinds))
        .route("/api/host/night", post(make))
        .route("/api/state", no_night.clone())
        .route("/api/events", no_night);
    pages::around(routes, pages::SET_UP).with_state(Arc::new(Context {
        path: Mutex::new(path),
        secret,
        font,
        made,
    }))
}

async fn kinds(_: Host) -> Answer<Value> {
    let mut kinds: BTreeMap<String, Kind> = Variant::NAMES
        .iter()
        .filter_map(|&name| Some((name.to_owned(), Kind::of(&Variant::named(name)?))))
        .collect();
    for size in 3..=5 {
        kinds.insert(
            format!("words-{size}"),
            Kind::of(&words::square(size, Words::MOST).map_err(refused)?),
        );
    }
    Ok(Json(json!({ "kinds": kinds, "tambola": Programme::TAMBOLA })))
}

async fn make(
    _: Host,
    State(context): State<Arc<Context>>,
    Body(form): Body<NightForm, NEW_NIGHT_BODY>,
) -> Answer<Value> {
    // It goes on even if the page goes away, so that a night on the disk is always served.
    let making = tokio::task::spawn_blocking(move || {
        let night = create(&context.path.blocking_lock(), &form, &context)?;
        _ = context.made.send(night);
        anyhow::Ok(())
    });
    making.await.map_err(refused)?.map_err(refused)?;
    Ok(Json(json!({})))
}

fn create(path: &Path, form: &NightForm, context: &Context) -> Result<Night> {
    let (setup, books) = form.make()?;
    if books.printed().next().is_some() {
        let state = crate::State::new(setup.clone(), books.clone())?;
        let sheets = Options {
            caller_sheets: Some(CallerSheets::Only),
            font: context.font.clone(),
            ..Options::default()
        };
        print::night(&state, &Selection::default(), None, &sheets).map_err(|error| {
            anyhow!("{error:#} (`bingo serve` takes --font, and phones need none)")
        })?;
    }
    ensure!(
        !path.exists(),
        "the night has been made already; if this page stays, start `bingo serve` again"
    );
    let mut night = Night::create(path, &setup, &books)?;
    night.host_secret(&context.secret, false)?;
    Ok(night)
}
