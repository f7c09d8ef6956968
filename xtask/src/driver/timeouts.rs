//! How long to wait for a driver, and when to stop asking it.
//!
//! A full wait for each of a hundred scenarios would take minutes. So the wait shrinks after the
//! first timeout, and a driver that keeps breaking down is not asked again until the next step.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use kata_console::document::Node;
use kata_harness::DriverFailure;

/// How the explanation starts for a scenario that was given up on.
pub const NOT_RUN: &str = "not run";

/// Added to the wait for a new process's first answer.
const START_UP: Duration = Duration::from_secs(3);

/// How many failures in a row end a step, once they have taken half a timeout.
const FAILURES_IN_A_ROW: u32 = 3;

/// How long a whole run may spend, counted in timeouts, on failures and wrong answers.
const TIMEOUTS_TO_LOSE: u32 = 5;

/// How long a driver may take over one answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timeout(Duration);

impl Timeout {
    /// From a number of seconds in a TOML file.
    pub fn read(node: Node) -> Option<Self> {
        Self::try_from(node.number()?).map_err(|error| node.fault(error)).ok()
    }

    pub fn duration(self) -> Duration {
        self.0
    }
}

impl TryFrom<f64> for Timeout {
    type Error = &'static str;

    fn try_from(seconds: f64) -> Result<Self, Self::Error> {
        let is_sensible = (0.01..=86_400.0).contains(&seconds);
        is_sensible
            .then(|| Self(Duration::from_secs_f64(seconds)))
            .ok_or("expected seconds, from 0.01 to 86400")
    }
}

impl Default for Timeout {
    fn default() -> Self {
        Self(Duration::from_secs(2))
    }
}

impl FromStr for Timeout {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().unwrap_or(f64::NAN).try_into()
    }
}

impl fmt::Display for Timeout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.as_secs_f64().fmt(f)
    }
}

/// What a run has learnt about its driver.
#[derive(Debug)]
pub struct TimeoutPolicy {
    timeout: Duration,
    slowest_answer: Duration,
    has_timed_out: bool,
    has_probed: bool,
    last_exchange: Duration,
    lost: Duration,
    streak: Option<Streak>,
    tried_in_this_step: bool,
}

/// Breakdowns with no complete exchange between them.
#[derive(Debug)]
struct Streak {
    length: u32,
    lost: Duration,
    last: DriverFailure,
}

impl TimeoutPolicy {
    pub fn new(Timeout(timeout): Timeout) -> Self {
        Self {
            timeout,
            slowest_answer: Duration::ZERO,
            has_timed_out: false,
            has_probed: false,
            last_exchange: Duration::ZERO,
            lost: Duration::ZERO,
            streak: None,
            tried_in_this_step: false,
        }
    }

    /// How long to wait for the next answer.
    pub fn for_answer(&self, starting_up: bool) -> Duration {
        let full = if starting_up { self.timeout + START_UP } else { self.timeout };
        if self.wants_probe() {
            self.timeout
        } else if self.has_timed_out {
            (self.slowest_answer * 5).clamp(self.timeout / 8, full)
        } else {
            full
        }
    }

    /// Whether waits have been cut short by an earlier timeout.
    pub fn has_timed_out(&self) -> bool {
        self.has_timed_out
    }

    /// Whether the wait is about to shrink with nothing known of how long the driver takes to start.
    pub fn wants_probe(&self) -> bool {
        self.has_timed_out && self.slowest_answer.is_zero() && !self.has_probed
    }

    pub fn end_probe(&mut self) {
        self.has_probed = true;
    }

    /// Counts the last exchange as lost time, so that a driver that is slow and wrong is stopped too.
    pub fn count_wrong_answer(&mut self) {
        self.lost += std::mem::take(&mut self.last_exchange);
    }

    /// How long all the answers of one exchange may take, so that many slow answers are stopped too.
    pub fn for_exchange(&self, requests: usize) -> Duration {
        START_UP + self.timeout * u32::try_from(1 + requests / 100).unwrap_or(u32::MAX)
    }

    pub fn answered_in(&mut self, time: Duration) {
        self.slowest_answer = self.slowest_answer.max(time);
    }

    pub fn record(&mut self, failure: Option<&DriverFailure>, time: Duration) {
        self.tried_in_this_step = true;
        self.last_exchange = time;
        let (length, lost) =
            self.streak.as_ref().map_or((0, Duration::ZERO), |streak| (streak.length, streak.lost));
        self.streak = failure.map(|last| Streak {
            length: length + 1,
            lost: lost + time,
            last: last.clone(),
        });
        if let Some(failure) = failure {
            self.lost += time;
            self.has_timed_out |= matches!(failure, DriverFailure::Timeout(_));
        }
    }

    pub fn begin_step(&mut self) {
        self.tried_in_this_step = false;
    }

    /// The verdict for a scenario that is not worth running: the same as the last failure.
    pub fn given_up(&self) -> Option<DriverFailure> {
        let is_too_long = |streak: &&Streak| {
            self.tried_in_this_step
                && streak.length >= FAILURES_IN_A_ROW
                && streak.lost >= self.timeout / 2
        };
        let why = if self.lost >= START_UP + self.timeout * TIMEOUTS_TO_LOSE {
            format!(
                "{NOT_RUN}: the driver's failures have taken {:.0} s already",
                self.lost.as_secs_f64()
            )
        } else {
            format!(
                "{NOT_RUN}: the driver broke down {} times in a row",
                self.streak.as_ref().filter(is_too_long)?.length
            )
        };
        Some(match self.streak.as_ref().map(|streak| &streak.last) {
            Some(DriverFailure::Timeout(_)) => DriverFailure::Timeout(why),
            Some(DriverFailure::Crash(_)) => DriverFailure::Crash(why),
            _ => DriverFailure::Garbled(why),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ms(milliseconds: u64) -> Duration {
        Duration::from_millis(milliseconds)
    }

    fn time_out(timeouts: &mut TimeoutPolicy) -> Duration {
        let wait = timeouts.for_answer(true);
        timeouts.record(Some(&DriverFailure::Timeout(String::new())), wait);
        timeouts.end_probe();
        wait
    }

    #[test]
    fn the_wait_shrinks_after_a_timeout_but_allows_for_a_slow_start() {
        let mut timeouts = TimeoutPolicy::new(Timeout::default());
        assert_eq!([true, false].map(|first| timeouts.for_answer(first)), [ms(5000), ms(2000)]);
        time_out(&mut timeouts);
        assert_eq!(timeouts.for_answer(true), ms(250));
        timeouts.answered_in(ms(800));
        assert_eq!([true, false].map(|first| timeouts.for_answer(first)), [ms(4000), ms(2000)]);
    }

    #[test]
    fn a_driver_that_always_hangs_costs_seconds_and_is_tried_in_every_step() {
        let mut timeouts = TimeoutPolicy::new(Timeout::default());
        let mut waits = Vec::new();
        for _step in 0..4 {
            timeouts.begin_step();
            while timeouts.given_up().is_none() {
                waits.push(time_out(&mut timeouts).as_millis());
            }
        }
        assert_eq!(waits, [5000, 250, 250, 250, 250, 250]);
    }

    #[test]
    fn slow_wrong_answers_run_out_of_time() {
        let mut timeouts = TimeoutPolicy::new(Timeout::default());
        for _ in 0..13 {
            assert_eq!(timeouts.given_up(), None);
            timeouts.record(None, ms(1000));
            timeouts.count_wrong_answer();
        }
        assert!(matches!(timeouts.given_up(), Some(DriverFailure::Garbled(_))));
    }

    #[test]
    fn quick_crashes_are_each_tried() {
        let mut timeouts = TimeoutPolicy::new(Timeout::default());
        for _ in 0..40 {
            timeouts.record(Some(&DriverFailure::Crash(String::new())), ms(20));
        }
        assert_eq!(timeouts.given_up(), None);
    }

    #[test]
    fn a_driver_that_hangs_every_other_time_runs_out_of_time() {
        let mut timeouts = TimeoutPolicy::new(Timeout::default());
        let mut lost = Duration::ZERO;
        while timeouts.given_up().is_none() {
            timeouts.record(None, ms(1));
            lost += time_out(&mut timeouts);
            timeouts.begin_step();
        }
        assert_eq!(lost, ms(13_000));
    }
}
