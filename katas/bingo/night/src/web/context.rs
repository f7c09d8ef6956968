//! What every request's handler can use.

use std::collections::HashMap;
use std::sync::Arc;

use axum::body::Bytes;
use tokio::sync::{Mutex, watch};

use super::limits::Limits;
use super::snapshot::Snapshot;
use super::streams::Streams;
use super::worker::Queue;

/// The transcripts that have been asked for, by their games' numbers. An ended game never changes.
pub type Transcripts = Mutex<HashMap<usize, Bytes>>;

pub type Shared = Arc<RequestContext>;

pub struct RequestContext {
    pub queue: Queue,
    pub snapshots: watch::Receiver<Arc<Snapshot>>,
    pub limits: Limits,
    pub streams: Streams,
    pub transcripts: Transcripts,
    /// For printing.
    pub font: Option<Vec<u8>>,
}

impl RequestContext {
    /// How the night stands now.
    pub fn now(&self) -> Arc<Snapshot> {
        self.snapshots.borrow().clone()
    }
}
