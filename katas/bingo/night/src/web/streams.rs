//! Who may keep a stream open. Each one holds a connection for as long as its page is open.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use kata_web::connections::{Connection, Purpose};
use kata_web::problem::Problem;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use super::limits::{ConnectionBudget, STREAMS_FOR_A_CARD};

/// Who is opening a stream.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Viewer {
    Host,
    /// The phone that holds this book.
    Player(usize),
    /// Someone with no card on the server's machine, which is usually the board.
    OwnMachine,
    /// Anyone else with no card.
    Onlooker,
}

pub struct Streams {
    /// Every stream but the host's takes one of these.
    any: Arc<Semaphore>,
    /// A player's or an onlooker's takes one of these too.
    phones: Arc<Semaphore>,
    onlookers: Arc<Semaphore>,
    /// Each book's streams, newest first. Dropping a sender ends its stream.
    by_book: Mutex<HashMap<usize, VecDeque<oneshot::Sender<()>>>>,
}

/// The right to keep one stream open, which is given back when this is dropped.
pub struct StreamPermit {
    connection: Arc<Connection>,
    _permits: Vec<OwnedSemaphorePermit>,
}

impl Streams {
    pub fn new(budget: ConnectionBudget) -> Self {
        Self {
            any: Arc::new(Semaphore::new(budget.streams())),
            phones: Arc::new(Semaphore::new(budget.phones())),
            onlookers: Arc::new(Semaphore::new(budget.onlookers())),
            by_book: Mutex::default(),
        }
    }

    pub fn permit(
        &self,
        viewer: Viewer,
        connection: Arc<Connection>,
    ) -> Result<StreamPermit, Problem> {
        let needed = match viewer {
            Viewer::Host => vec![],
            Viewer::OwnMachine => vec![&self.any],
            Viewer::Player(_) => vec![&self.any, &self.phones],
            Viewer::Onlooker => vec![&self.any, &self.phones, &self.onlookers],
        };
        let permits = needed.into_iter().map(|kind| kind.clone().try_acquire_owned());
        let Ok(permits) = permits.collect() else {
            if let Viewer::Player(book) = viewer {
                self.end_old_streams(book);
            }
            return Err(Problem::unavailable("the hall is full"));
        };
        connection.use_for(if viewer == Viewer::Host { Purpose::Host } else { Purpose::Stream });
        Ok(StreamPermit { connection, _permits: permits })
    }

    /// Notes a book's new stream, and ends its oldest if it has too many. The result says when to end this one.
    pub fn add(&self, book: usize) -> oneshot::Receiver<()> {
        let (keep, ended) = oneshot::channel();
        let mut by_book = self.by_book();
        let own = by_book.entry(book).or_default();
        own.retain(|stream| !stream.is_closed());
        own.push_front(keep);
        own.truncate(STREAMS_FOR_A_CARD);
        ended
    }

    /// Makes room for this book's next try. A phone that lost the Wi-Fi leaves a dead stream behind,
    /// so this book's streams end, and so do all but the newest of every other's.
    fn end_old_streams(&self, book: usize) {
        let mut by_book = self.by_book();
        by_book.remove(&book);
        by_book.values_mut().for_each(|streams| streams.truncate(1));
    }

    fn by_book(&self) -> MutexGuard<'_, HashMap<usize, VecDeque<oneshot::Sender<()>>>> {
        self.by_book.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for StreamPermit {
    fn drop(&mut self) {
        self.connection.use_for(Purpose::Requests);
    }
}
