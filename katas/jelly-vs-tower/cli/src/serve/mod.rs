//! The game on a web page.
//!
//! The server has each player's games, and no clock. A page asks for the next rounds as it needs them,
//! so a game stands still while its page is closed or hidden.

mod games;
mod view;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use axum::extract::rejection::PathRejection;
use axum::extract::{FromRequestParts, Path, State};
use axum::http::request::Parts;
use axum::routing::get;
use axum::{Json, Router};
use jelly_vs_tower::{Color, Order, Priority, Stage};
use kata_console::seed::Seed;
use kata_console::suggest;
use kata_web::pages::{self, CSS, File, HTML, SCRIPT};
use kata_web::problem::{Answer, Problem};
use kata_web::requests::{self, Body};
use serde::Deserialize;
use serde_json::{Value, json};

use self::games::{GameKey, Games};
use crate::files::level::Level;
use crate::picture::frame::frame;
use crate::playthrough::Playthrough;

/// Some systems let a process open only 256 files.
pub const MAX_CONNECTIONS: usize = 200;

const MAX_BODY_BYTES: usize = 1000;
const MAX_ROUNDS_A_REQUEST: u32 = 16;

const FILES: &[File] = &[
    ("/", HTML, include_str!("../pages/play.html")),
    ("/assets/play.css", CSS, include_str!("../pages/play.css")),
    ("/assets/play.js", SCRIPT, include_str!("../pages/play.js")),
    ("/assets/board.js", SCRIPT, include_str!("../pages/board.js")),
    ("/assets/menu.js", SCRIPT, include_str!("../pages/menu.js")),
    ("/assets/panel.js", SCRIPT, include_str!("../pages/panel.js")),
    ("/assets/parts.js", SCRIPT, include_str!("../pages/parts.js")),
    ("/assets/pieces.js", SCRIPT, include_str!("../pages/pieces.js")),
    ("/assets/server.js", SCRIPT, include_str!("../pages/server.js")),
    ("/assets/icon.svg", pages::SVG, include_str!("../pages/icon.svg")),
];

/// A level that can be played.
pub struct ServedLevel {
    /// Its name in links.
    id: &'static str,
    stage: Stage,
    /// All that a page needs to draw it.
    view: Value,
}

impl ServedLevel {
    /// `argument` is what `jelly run` takes for it.
    pub fn new(id: &'static str, argument: &str, level: &Level) -> anyhow::Result<Self> {
        let stage = level.stage()?.clone();
        Ok(Self { id, view: view::level(id, argument, level, &stage), stage })
    }
}

struct Site {
    levels: Vec<ServedLevel>,
    /// The seed of every game. Without it, each game has its own.
    seed: Option<Seed>,
    /// The QR code for phones, as SVG, if they can connect.
    code: Option<String>,
    games: Mutex<Games>,
}

/// What a page asks of its game. Slots count from 0.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
enum Command {
    Build { slot: u16, color: String },
    Upgrade { slot: u16 },
    Sell { slot: u16 },
    Aim { slot: u16, priority: String },
    AimAtNext { slot: u16 },
    SendWave,
    Advance { rounds: u32 },
    StartAgain,
}

pub fn app(levels: Vec<ServedLevel>, seed: Option<Seed>, code: Option<String>) -> Router {
    let routes = Router::new()
        .route("/api/levels", get(list_levels))
        .route("/api/games/{level}", get(show_game).post(take_command))
        .route("/api/games/{level}/plan", get(give_plan));
    let site = Site { levels, seed, code, games: Mutex::default() };
    pages::around(routes, FILES).with_state(Arc::new(site))
}

impl Site {
    fn games(&self) -> MutexGuard<'_, Games> {
        self.games.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn new_game(&self, key: &GameKey) -> Result<Playthrough, Problem> {
        let seed = self.seed.clone().map_or_else(Seed::random, Ok).map_err(unavailable)?;
        Ok(Playthrough::new(&self.levels[key.level].stage, seed))
    }
}

#[expect(clippy::needless_pass_by_value, reason = "it is given to `map_err`")]
fn unavailable(error: anyhow::Error) -> Problem {
    Problem::unavailable(&error.to_string())
}

/// A request names only a level. Its secret says whose game that is, so it cannot name another's.
impl FromRequestParts<Arc<Site>> for GameKey {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, Problem> {
        let id: Result<Path<String>, PathRejection> = Path::from_request_parts(parts, site).await;
        let Path(id) = id?;
        let level = site.levels.iter().position(|level| level.id == id);
        let secret = requests::secret(&parts.headers).filter(|secret| secret.len() <= 100);
        let no_secret = || Problem::stranger("a player needs a secret of 32 to 100 characters");
        Ok(Self {
            level: level.ok_or_else(Problem::not_found)?,
            secret: secret.ok_or_else(no_secret)?.to_owned(),
        })
    }
}

async fn list_levels(State(site): State<Arc<Site>>) -> Json<Value> {
    let levels: Vec<&Value> = site.levels.iter().map(|level| &level.view).collect();
    Json(json!({ "levels": levels, "code": site.code }))
}

async fn show_game(State(site): State<Arc<Site>>, key: GameKey) -> Answer<Value> {
    Ok(Json(match site.games().get(&key) {
        Some(playthrough) => view::game(playthrough, Vec::new()),
        None => view::game(&site.new_game(&key)?, Vec::new()),
    }))
}

async fn give_plan(State(site): State<Arc<Site>>, key: GameKey) -> Answer<String> {
    let games = site.games();
    let playthrough = games.get(&key).ok_or_else(Problem::not_found)?;
    playthrough.plan().map(Json).map_err(unavailable)
}

async fn take_command(
    State(site): State<Arc<Site>>,
    key: GameKey,
    Body(command): Body<Command, MAX_BODY_BYTES>,
) -> Answer<Value> {
    let mut games = site.games();
    let playthrough = games.get_or_start(&key, Instant::now(), || site.new_game(&key))?;
    let mut earlier_frames = Vec::new();
    match command {
        Command::Build { slot, color } => {
            let color =
                suggest::choice("colour", &color, &Color::ALL).map_err(Problem::bad_request)?;
            playthrough.order(Order::Build(slot.into(), color));
        }
        Command::Aim { slot, priority } => {
            let priority = suggest::choice("priority", &priority, Priority::ALL);
            playthrough.order(Order::Aim(slot.into(), priority.map_err(Problem::bad_request)?));
        }
        Command::AimAtNext { slot } => playthrough.aim_at_next(slot.into()),
        Command::Upgrade { slot } => playthrough.order(Order::Upgrade(slot.into())),
        Command::Sell { slot } => playthrough.order(Order::Sell(slot.into())),
        Command::SendWave => playthrough.send_wave(),
        Command::StartAgain => *playthrough = site.new_game(&key)?,
        Command::Advance { rounds } => earlier_frames = advance(playthrough, rounds)?,
    }
    Ok(Json(view::game(playthrough, earlier_frames)))
}

/// Plays up to so many rounds, and gives the frame before each.
fn advance(playthrough: &mut Playthrough, rounds: u32) -> Result<Vec<Value>, Problem> {
    if rounds > MAX_ROUNDS_A_REQUEST {
        return Err(Problem::bad_request(format!(
            "a request plays up to {MAX_ROUNDS_A_REQUEST} rounds"
        )));
    }
    let mut frames = Vec::new();
    for _ in 0..rounds {
        if playthrough.game().ending().is_none() {
            frames.push(frame(playthrough.game(), playthrough.shots()));
            playthrough.round();
        }
    }
    Ok(frames)
}
