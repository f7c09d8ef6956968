//! The server's limits on request sizes, connections and request rates.

use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use kata_web::problem::Problem;

/// Bytes in a request's body.
pub const PLAYER_BODY: usize = 1_000;
pub const HOST_BODY: usize = 64_000;
pub const NEW_NIGHT_BODY: usize = 1_000_000;

/// How many open files the server asks the system for.
const OPEN_FILES: u64 = 20_000;

/// How many of those are kept for the night's file, its journal and transcripts, and the program itself.
const OWN_FILES: usize = 24;

/// How many connections are kept for ordinary requests. Of the streams, only the host's may use
/// them.
const KEPT_FOR_REQUESTS: usize = 32;

/// How many streams are kept for the server's own machine, so that the board opens in a full hall.
const KEPT_FOR_BOARDS: usize = 4;

/// Each time that it has gained this many keys, a rate forgets those that have their whole burst again.
const KEYS_TO_KEEP: usize = 10_000;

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
pub struct Rate<Key: Clone + Eq + Hash>(DefaultKeyedRateLimiter<Key>);

impl<Key: Clone + Eq + Hash> Rate<Key> {
    fn new(burst: u32, interval: Duration) -> Self {
        Self(RateLimiter::keyed(quota(burst, interval)))
    }

    pub fn allow(&self, key: &Key) -> Result<(), Problem> {
        if self.0.len() % KEYS_TO_KEEP == KEYS_TO_KEEP - 1 {
            self.0.retain_recent();
        }
        self.0.check_key(key).map_err(|_| Problem::too_fast())
    }
}

fn quota(burst: u32, interval: Duration) -> Quota {
    let parts = Quota::with_period(interval).zip(NonZeroU32::new(burst));
    let (quota, burst) = parts.expect("no limit is zero");
    quota.allow_burst(burst)
}

#[cfg(test)]
mod tests {
    use governor::clock::FakeRelativeClock;

    use super::*;

    #[test]
    fn after_its_burst_a_key_gets_one_request_in_each_interval() {
        let clock = FakeRelativeClock::default();
        let rate = RateLimiter::direct_with_clock(quota(3, Duration::from_secs(10)), clock.clone());
        let allowed_after = |seconds| {
            clock.advance(Duration::from_secs(seconds));
            (0..9).filter(|_| rate.check().is_ok()).count()
        };
        assert_eq!([0, 9, 1, 89].map(allowed_after), [3, 0, 1, 3]);
    }

    #[test]
    fn each_key_gets_a_burst_of_its_own() {
        let rate = Rate::new(3, Duration::from_hours(1));
        let allowed = |key| (0..9).filter(|_| rate.allow(&key).is_ok()).count();
        assert_eq!([allowed('a'), allowed('b'), allowed('a')], [3, 3, 0]);
    }

    #[test]
    fn a_room_of_two_thousand_can_join_from_one_address_at_once() {
        let limits = Limits::default();
        assert!((0..2_000).all(|_| limits.joins.allow(&[192, 168, 0, 1].into()).is_ok()));
    }

    #[test]
    fn keys_that_have_rested_are_forgotten() {
        let rate = Rate::new(1, Duration::from_nanos(1));
        assert!((0..2 * KEYS_TO_KEEP).all(|key| rate.allow(&key).is_ok()));
        assert!(rate.0.len() <= KEYS_TO_KEEP + 1);
    }
}
