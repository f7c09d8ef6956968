//! How long to wait for a driver, and when to stop asking it.
//!
//! A full wait for each of a hundred scenarios would take minutes. So the wait shrinks after the
//! first timeout, and a driver that keeps breaking down is left alone until the next step.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use kata_harness::Breakdown;
use serde::Deserialize;

/// How the explanation starts for a scenario that was given up on.
pub const NOT_RUN: &str = "not run";

/// Added to the wait for a new process's first answer.
const START_UP: Duration = Duration::from_secs(3);

/// How many breakdowns in a row end a step, once they have taken half a timeout.
const STRIKES: u32 = 3;

/// How many timeouts' worth of time a whole run may lose to breakdowns and wrong answers.
const TIMEOUTS_TO_LOSE: u32 = 5;

/// How long a driver may take over one answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "f64")]
pub struct Timeout(Duration);

impl Timeout {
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
pub struct Patience {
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
    last: Breakdown,
}

impl Patience {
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

    /// Counts the last exchange as lost time, so that a slow drip of nonsense ends too.
    pub fn charge_wrong_answer(&mut self) {
        self.lost += std::mem::take(&mut self.last_exchange);
    }

    /// How long all the answers of one exchange may take, so that a slow drip ends too.
    pub fn for_exchange(&self, requests: usize) -> Duration {
        START_UP + self.timeout * u32::try_from(1 + requests / 100).unwrap_or(u32::MAX)
    }

    pub fn answered_in(&mut self, time: Duration) {
        self.slowest_answer = self.slowest_answer.max(time);
    }

    pub fn record(&mut self, breakdown: Option<&Breakdown>, time: Duration) {
        self.tried_in_this_step = true;
        self.last_exchange = time;
        let (length, lost) =
            self.streak.as_ref().map_or((0, Duration::ZERO), |streak| (streak.length, streak.lost));
        self.streak = breakdown.map(|last| Streak {
            length: length + 1,
            lost: lost + time,
            last: last.clone(),
        });
        if let Some(breakdown) = breakdown {
            self.lost += time;
            self.has_timed_out |= matches!(breakdown, Breakdown::Timeout(_));
        }
    }

    pub fn begin_step(&mut self) {
        self.tried_in_this_step = false;
    }

    /// The verdict for a scenario that is not worth running: that of the last miss.
    pub fn given_up(&self) -> Option<Breakdown> {
        let struck_out = |streak: &&Streak| {
            self.tried_in_this_step && streak.length >= STRIKES && streak.lost >= self.timeout / 2
        };
        let why = if self.lost >= START_UP + self.timeout * TIMEOUTS_TO_LOSE {
            format!(
                "{NOT_RUN}: the driver's failures have taken {:.0} s already",
                self.lost.as_secs_f64()
            )
        } else {
            format!(
                "{NOT_RUN}: the driver broke down {} times in a row",
                self.streak.as_ref().filter(struck_out)?.length
            )
        };
        Some(match self.streak.as_ref().map(|streak| &streak.last) {
            Some(Breakdown::Timeout(_)) => Breakdown::Timeout(why),
            Some(Breakdown::Crash(_)) => Breakdown::Crash(why),
            _ => Breakdown::Garbled(why),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ms(milliseconds: u64) -> Duration {
        Duration::from_millis(milliseconds)
    }

    fn time_out(patience: &mut Patience) -> Duration {
        let wait = patience.for_answer(true);
        patience.record(Some(&Breakdown::Timeout(String::new())), wait);
        patience.end_probe();
        wait
    }

    #[test]
    fn the_wait_shrinks_after_a_timeout_but_allows_for_a_slow_start() {
        let mut patience = Patience::new(Timeout::default());
        assert_eq!([true, false].map(|first| patience.for_answer(first)), [ms(5000), ms(2000)]);
        time_out(&mut patience);
        assert_eq!(patience.for_answer(true), ms(250));
        patience.answered_in(ms(800));
        assert_eq!([true, false].map(|first| patience.for_answer(first)), [ms(4000), ms(2000)]);
    }

    #[test]
    fn a_driver_that_always_hangs_costs_seconds_and_is_tried_in_every_step() {
        let mut patience = Patience::new(Timeout::default());
        let mut waits = Vec::new();
        for _step in 0..4 {
            patience.begin_step();
            while patience.given_up().is_none() {
                waits.push(time_out(&mut patience).as_millis());
            }
        }
        assert_eq!(waits, [5000, 250, 250, 250, 250, 250]);
    }

    #[test]
    fn a_slow_drip_of_wrong_answers_runs_out_of_time() {
        let mut patience = Patience::new(Timeout::default());
        for _ in 0..13 {
            assert_eq!(patience.given_up(), None);
            patience.record(None, ms(1000));
            patience.charge_wrong_answer();
        }
        assert!(matches!(patience.given_up(), Some(Breakdown::Garbled(_))));
    }

    #[test]
    fn quick_crashes_are_each_tried() {
        let mut patience = Patience::new(Timeout::default());
        for _ in 0..40 {
            patience.record(Some(&Breakdown::Crash(String::new())), ms(20));
        }
        assert_eq!(patience.given_up(), None);
    }

    #[test]
    fn a_driver_that_hangs_every_other_time_runs_out_of_time() {
        let mut patience = Patience::new(Timeout::default());
        let mut lost = Duration::ZERO;
        while patience.given_up().is_none() {
            patience.record(None, ms(1));
            lost += time_out(&mut patience);
            patience.begin_step();
        }
        assert_eq!(lost, ms(13_000));
    }
}
