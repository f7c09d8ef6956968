//! Accepting connections, and closing those that take room and do nothing.
//!
//! A process may open only so many files, and each connection is one. When they run out, a new
//! connection takes the place of the one that matters least, so the host can always get through.

use std::collections::HashMap;
use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use axum::Router;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{AbortHandle, Id, JoinSet};

/// How long a connection may take to send a request's head, and then its body.
pub const REQUEST_TIMEOUT: Duration = Duration::from_secs(15);

/// What a connection is used for. Those that come first are closed first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    Requests,
    Stream,
    Host,
}

/// One open connection. Each request has it as an extension.
pub struct Connection {
    pub from: SocketAddr,
    /// Its latest purpose, and when that was set.
    last_use: Mutex<(Purpose, Instant)>,
}

impl Connection {
    pub fn use_for(&self, purpose: Purpose) {
        *self.last_use.lock().unwrap_or_else(PoisonError::into_inner) = (purpose, Instant::now());
    }

    fn last_use(&self) -> (Purpose, Instant) {
        *self.last_use.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Starts to listen, so that connections wait until they are served.
pub fn listen(address: SocketAddr) -> Result<std::net::TcpListener> {
    let listener = std::net::TcpListener::bind(address).with_context(|| {
        format!("cannot listen on {address} (--port and --host choose another place)")
    })?;
    listener.set_nonblocking(true)?;
    Ok(listener)
}

/// Like `serve`, on this thread, for a program that has nothing else to do.
pub fn run(listener: std::net::TcpListener, app: Router, room: usize) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async { match serve(TcpListener::from_std(listener)?, app, room).await {} })
}

/// Serves `app` for ever, on at most `room` connections at once.
pub async fn serve(listener: TcpListener, app: Router, room: usize) -> Infallible {
    let mut tasks = JoinSet::new();
    let mut open: HashMap<Id, (AbortHandle, Arc<Connection>)> = HashMap::new();
    loop {
        let is_overfull = open.len() > room;
        tokio::select! {
            Some(ended) = tasks.join_next_with_id() => {
                open.remove(&ended.map_or_else(|error| error.id(), |(id, ())| id));
            }
            accepted = listener.accept(), if !is_overfull => {
                let Ok((stream, from)) = accepted else {
                    // The system is short of something, or the other end has gone already.
                    tokio::time::sleep(Duration::from_millis(10)).await;
                    continue;
                };
                if open.len() == room
                    && let Some((task, _)) = open.values().min_by_key(|(_, open)| open.last_use())
                {
                    task.abort();
                }
                let last_use = Mutex::new((Purpose::Requests, Instant::now()));
                let connection = Arc::new(Connection { from, last_use });
                let task = tasks.spawn(answer(stream, connection.clone(), app.clone()));
                open.insert(task.id(), (task, connection));
            }
        }
    }
}

/// Answers one connection's requests until it closes or falls silent.
async fn answer(stream: TcpStream, connection: Arc<Connection>, app: Router) {
    _ = stream.set_nodelay(true);
    let app = TowerToHyperService::new(app);
    let service = service_fn(move |mut request: Request<Incoming>| {
        connection.use_for(Purpose::Requests);
        request.extensions_mut().insert(connection.clone());
        app.call(request)
    });
    // The wait for a request's head starts as the last answer ends, so it closes idle connections too.
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(REQUEST_TIMEOUT);
    // An error here means that the other end has gone, which nobody need be told.
    _ = http.serve_connection(TokioIo::new(stream), service).await;
}
