//! The hall: a night on the screens in the room.
//!
//! One thread, the `worker`, owns the night's file. It publishes a `snapshot` after each change,
//! and every stream sends only the newest, so a slow phone delays no other and builds up no queue.

mod access;
mod context;
mod host;
mod kinds;
mod limits;
mod pages;
mod papers;
mod player;
mod refusals;
mod retries;
mod setting_up;
mod snapshot;
mod streams;
mod watching;
mod worker;

use std::net::{IpAddr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use axum::Router;
use kata_web::{address, connections};

use self::context::{RequestContext, Transcripts};
use self::limits::{ConnectionBudget, Limits};
use self::streams::Streams;
use self::worker::NightWorker;
use crate::{Night, draw};

pub struct Options {
    pub host: IpAddr,
    pub port: u16,
    /// How the room reaches the server, where that is not its own address.
    pub url: Option<String>,
    pub new_host_link: bool,
    /// For printing.
    pub font: Option<Vec<u8>>,
}

pub enum Start {
    Night(Night),
    /// The host will make a night in this file, on a page.
    SetUp(PathBuf),
}

#[derive(Debug, serde::Serialize)]
pub struct Links {
    pub board: String,
    pub host: String,
    pub players: String,
    /// The machine's other addresses, any of which may be the room's.
    pub others: Vec<String>,
}

/// A server that is listening, and not yet answering.
pub struct Server {
    pub links: Links,
    listener: TcpListener,
    start: Start,
    secret: String,
    font: Option<Vec<u8>>,
    budget: ConnectionBudget,
}

impl Server {
    pub fn bind(mut start: Start, options: Options) -> Result<Self> {
        let wanted = SocketAddr::new(options.host, options.port);
        let listener = connections::listen(wanted)?;
        let (own, mut room) = address::urls(listener.local_addr()?);
        let players =
            options.url.as_deref().map_or_else(|| Ok(room.remove(0)), address::read_url)?;
        let mut secret = draw::secret::<16>()?;
        if let Start::Night(night) = &mut start {
            secret = night.host_secret(&secret, options.new_host_link)?;
        }
        let host = format!("{own}host#{secret}");
        Ok(Self {
            links: Links { board: format!("{own}board"), host, players, others: room },
            listener,
            start,
            secret,
            font: options.font,
            budget: ConnectionBudget::claim(),
        })
    }

    /// How many phones the system's limit on open files leaves room for.
    pub fn room_for_phones(&self) -> usize {
        self.budget.phones()
    }

    /// Answers until the process ends. Ending it loses nothing, because each change is saved before
    /// it is answered.
    pub fn run(self) -> Result<()> {
        let runtime = || tokio::runtime::Builder::new_current_thread().enable_all().build();
        let serve = async |app: Router| {
            let listener = tokio::net::TcpListener::from_std(self.listener.try_clone()?)?;
            anyhow::Ok(connections::serve(listener, app, self.budget.connections).await)
        };
        let night = match self.start {
            Start::Night(night) => night,
            Start::SetUp(path) => runtime()?.block_on(async {
                let (sender, mut made) = tokio::sync::mpsc::unbounded_channel();
                let night = async {
                    let night = made.recv().await.context("no night was made");
                    // The answer has time to go out. A page that misses it finds the night anyway.
                    tokio::time::sleep(Duration::from_millis(200)).await;
                    night
                };
                tokio::select! {
                    never = serve(setting_up::app(path, self.secret, self.font.clone(), sender)) => match never? {},
                    night = night => night,
                }
            })?,
        };

        let (queue, snapshots) = NightWorker::start(night, self.links.players)?;
        let mut worker = snapshots.clone();
        let context = RequestContext {
            queue,
            snapshots,
            limits: Limits::default(),
            streams: Streams::new(self.budget),
            transcripts: Transcripts::default(),
            font: self.font,
        };
        let routes = watching::routes()
            .merge(player::routes())
            .merge(host::routes())
            .merge(papers::routes());
        let app = pages::around(routes, pages::DESK).with_state(Arc::new(context));
        runtime()?.block_on(async {
            tokio::select! {
                never = serve(app) => match never? {},
                _ = worker.wait_for(|_| false) => bail!("the hall has stopped; start it again, and nothing is lost"),
            }
        })
    }
}
