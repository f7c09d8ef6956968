//! How much a hall takes from anyone.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::problem::Problem;

/// Bytes in a request's body.
pub const PLAYER_BODY: usize = 1_000;
pub const HOST_BODY: usize = 64_000;

/// How long a connection may take to send a request's head, and then its body.
pub const REQUEST_TIMEOUT: Duration = Duration::from_secs(15);

/// How many open files the server asks the system for.
const OPEN_FILES: u64 = 20_000;

/// How many of those are kept for the night's file, its journal and transcripts, and the program itself.
const OWN_FILES: usize = 24;

/// How many connections no stream but the host's can take, so that requests always get through.
const KEPT_FOR_REQUESTS: usize = 32;

/// How many streams only the server's own machine can take, so that the board opens in a full hall.
const KEPT_FOR_BOARDS: usize = 4;

const MOST_ONLOOKERS: usize = 3_000;
pub const STREAMS_FOR_A_CARD: usize = 4;

/// How many connections the system lets the server have.
#[derive(Clone, Copy)]
pub struct ConnectionBudget {
    pub connections: usize,
}

impl ConnectionBudget {
    /// Asks for more, because a process may start with room for only 256 files.
    pub fn claim() -> Self {
        let files = rlimit::increase_nofile_limit(OPEN_FILES).unwrap_or(256).min(OPEN_FILES);
        let files = usize::try_from(files).unwrap_or(usize::MAX);
        Self { connections: files.saturating_sub(OWN_FILES).max(KEPT_FOR_REQUESTS) }
    }

    pub fn streams(self) -> usize {
        self.connections - KEPT_FOR_REQUESTS
    }

    pub fn phones(self) -> usize {
        self.streams().saturating_sub(KEPT_FOR_BOARDS)
    }

    pub fn onlookers(self) -> usize {
        MOST_ONLOOKERS.min(self.phones() / 2)
    }
}

pub struct Limits {
    /// A whole room may share one address, and scan the board's code in the same minute.
    pub joins: Rate<IpAddr>,
    /// These two are for each book, so that no phone uses up another's.
    pub claims: Rate<usize>,
    pub marks: Rate<usize>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            joins: Rate::new(2_000, Duration::from_millis(50)),
            claims: Rate::new(5, Duration::from_secs(3)),
            marks: Rate::new(100, Duration::from_millis(100)),
        }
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
        let rate = Rate::new(3, Duration::from_secs(10));
        let start = Instant::now();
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
        let limits = Limits::default();
        let now = Instant::now();
        assert_eq!(
            (0..3_000).filter(|_| limits.joins.allows_at([192, 168, 0, 1].into(), now)).count(),
            2_000
        );
    }

    #[test]
    fn keys_that_have_rested_are_forgotten() {
        let rate = Rate::new(1, Duration::from_secs(1));
        let start = Instant::now();
        assert!((0..10_000).all(|key| rate.allows_at(key, start + Duration::from_secs(key))));
        assert!(rate.rested.lock().unwrap().len() < 10);
    }
}
