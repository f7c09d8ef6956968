//! The hall: a night on the screens in the room.
//!
//! One thread, the `worker`, owns the night's file. It publishes a `snapshot` after each change,
//! and every stream sends only the newest, so a slow phone delays no other and builds up no queue.

mod access;
mod context;
mod host;
mod limits;
mod pages;
mod player;
mod problem;
mod retries;
mod snapshot;
mod streams;
mod watching;
mod worker;

use std::net::{IpAddr, SocketAddr, TcpListener};
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use axum::Router;
use kata_web::{address, connections};

use self::context::{RequestContext, Transcripts};
use self::limits::{ConnectionBudget, Limits};
use self::streams::Streams;
use self::worker::NightWorker;
use crate::Night;

pub struct Options {
    pub host: IpAddr,
    pub port: u16,
    /// How the room reaches the server, where that is not its own address.
    pub url: Option<String>,
    pub new_host_link: bool,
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
    night: Night,
    budget: ConnectionBudget,
}

impl Server {
    pub fn bind(mut night: Night, options: &Options) -> Result<Self> {
        let wanted = SocketAddr::new(options.host, options.port);
        let listener = TcpListener::bind(wanted).with_context(|| {
            format!("cannot listen on {wanted} (--port and --host choose another place)")
        })?;
        let (own, mut room) = address::urls(listener.local_addr()?);
        let players =
            options.url.as_deref().map_or_else(|| Ok(room.remove(0)), address::read_url)?;
        let host = format!("{own}host#{}", night.host_secret(options.new_host_link)?);
        Ok(Self {
            links: Links { board: format!("{own}board"), host, players, others: room },
            listener,
            night,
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
        let (queue, snapshots) = NightWorker::start(self.night, self.links.players)?;
        let mut worker = snapshots.clone();
        let context = RequestContext {
            queue,
            snapshots,
            limits: Limits::default(),
            streams: Streams::new(self.budget),
            transcripts: Transcripts::default(),
        };
        let routes =
            Router::new().merge(watching::routes()).merge(player::routes()).merge(host::routes());
        let app = pages::around(routes).with_state(Arc::new(context));

        self.listener.set_nonblocking(true)?;
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            tokio::select! {
                never = connections::serve(listener, app, self.budget.connections) => match never {},
                _ = worker.wait_for(|_| false) => bail!("the hall has stopped; start it again, and nothing is lost"),
            }
        })
    }
}
