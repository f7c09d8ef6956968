//! How much a hall takes from anyone.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::{Semaphore, oneshot};

use super::problem::Problem;

/// Bytes in a request's body.
pub const PLAYER_BODY: usize = 1_000;
pub const HOST_BODY: usize = 64_000;

/// How many open files the server asks the system for.
pub const CONNECTIONS: u64 = 20_000;

const STREAMS_FOR_A_CARD: usize = 4;

pub struct Limits {
    /// A whole room may share one address, and scan the board's code in the same minute.
    pub joins: Rate<IpAddr>,
    /// These two are for each book, so that no phone uses up another's.
    pub claims: Rate<usize>,
    pub marks: Rate<usize>,
    /// The streams of those who have no card.
    pub onlookers: Arc<Semaphore>,
    /// Each book's streams, newest first. Dropping a sender ends its stream.
    streams: Mutex<HashMap<usize, VecDeque<oneshot::Sender<()>>>>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            joins: Rate::new(2_000, Duration::from_millis(50)),
            claims: Rate::new(5, Duration::from_secs(3)),
            marks: Rate::new(100, Duration::from_millis(100)),
            onlookers: Arc::new(Semaphore::new(3_000)),
            streams: Mutex::default(),
        }
    }
}

impl Limits {
    /// Makes room for a book's new stream by ending its oldest, which is often dead already.
    pub fn stream_for(&self, book: usize) -> oneshot::Receiver<()> {
        let mut streams = self.streams.lock().unwrap_or_else(PoisonError::into_inner);
        let ((keep, ended), own) = (oneshot::channel(), streams.entry(book).or_default());
        own.retain(|stream| !stream.is_closed());
        own.push_front(keep);
        own.truncate(STREAMS_FOR_A_CARD);
        ended
    }
}

/// Allows each key a burst, and then one request in each interval.
pub struct Rate<Key> {
    burst: u32,
    interval: Duration,
    /// When each key will have its whole burst again.
    rested: Mutex<HashMap<Key, Instant>>,
}

impl<Key: Eq + Hash> Rate<Key> {
    fn new(burst: u32, interval: Duration) -> Self {
        Self { burst, interval, rested: Mutex::default() }
    }

    pub fn allow(&self, key: Key) -> Result<(), Problem> {
        self.allows_at(key, Instant::now()).then_some(()).ok_or_else(Problem::too_fast)
    }

    fn allows_at(&self, key: Key, now: Instant) -> bool {
        let mut rested = self.rested.lock().unwrap_or_else(PoisonError::into_inner);
        if rested.len() == rested.capacity() {
            rested.retain(|_, &mut when| when > now);
        }
        let when = rested.entry(key).or_insert(now);
        let next = now.max(*when) + self.interval;
        let is_allowed = next <= now + self.interval * self.burst;
        if is_allowed {
            *when = next;
        }
        is_allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_gets_its_burst_and_then_one_request_in_each_interval() {
        let (rate, start) = (Rate::new(3, Duration::from_secs(10)), Instant::now());
        let allowed = |key, seconds| {
            (0..9).filter(|_| rate.allows_at(key, start + Duration::from_secs(seconds))).count()
        };
        assert_eq!(
            [allowed('a', 0), allowed('b', 0), allowed('a', 9), allowed('a', 10), allowed('a', 99)],
            [3, 3, 0, 1, 3]
        );
    }

    #[test]
    fn a_room_of_two_thousand_can_join_from_one_address_at_once() {
        let (limits, now) = (Limits::default(), Instant::now());
        assert_eq!(
            (0..3_000).filter(|_| limits.joins.allows_at([192, 168, 0, 1].into(), now)).count(),
            2_000
        );
    }

    #[test]
    fn keys_that_have_rested_are_forgotten() {
        let (rate, start) = (Rate::new(1, Duration::from_secs(1)), Instant::now());
        assert!((0..10_000).all(|key| rate.allows_at(key, start + Duration::from_secs(key))));
        assert!(rate.rested.lock().unwrap().len() < 10);
    }
}
