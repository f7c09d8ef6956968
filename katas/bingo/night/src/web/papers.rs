//! The host's routes that give a file: the books, the report and a backup.

use axum::Router;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use kata_web::problem::Problem;
use serde::Deserialize;

use super::access::Host;
use super::context::Shared;
use super::refusals::refused;
use crate::print::{self, Options, Paper, Selection};
use crate::{DecimalMark, Report};

pub fn routes() -> Router<Shared> {
    Router::new()
        .route("/api/host/books.pdf", get(books))
        .route("/api/host/report.csv", get(report))
        .route("/api/host/backup.db", get(backup))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Printing {
    cards: Option<String>,
    game: Option<usize>,
    #[serde(default)]
    paper: Paper,
}

#[derive(Deserialize)]
struct Spreadsheet {
    #[serde(default)]
    decimal: DecimalMark,
}

async fn books(
    _: Host,
    State(hall): State<Shared>,
    query: Result<Query<Printing>, QueryRejection>,
) -> Result<impl IntoResponse, Problem> {
    let Query(Printing { cards, game, paper }) = query?;
    let printing = tokio::task::spawn_blocking(move || {
        let options = Options { paper, font: hall.font.clone(), ..Options::default() };
        print::night(&hall.now().state, &Selection { cards, game }, None, &options)
    });
    Ok((
        [(CONTENT_TYPE, "application/pdf")],
        printing.await.map_err(refused)?.map_err(refused)?.pdf,
    ))
}

async fn report(
    _: Host,
    State(hall): State<Shared>,
    query: Result<Query<Spreadsheet>, QueryRejection>,
) -> Result<impl IntoResponse, Problem> {
    Ok((
        [(CONTENT_TYPE, "text/csv; charset=utf-8")],
        Report::new(&hall.now().state).csv(query?.decimal).map_err(refused)?,
    ))
}

async fn backup(_: Host, State(hall): State<Shared>) -> Result<impl IntoResponse, Problem> {
    Ok((
        [(CONTENT_TYPE, "application/vnd.sqlite3")],
        hall.queue.background(|worker| worker.night.copy()).await?,
    ))
}
