//! Tells a file that the runs themselves write from one that a person saves.
//!
//! Without this, a test that writes a log would start the next run, for ever.

use std::path::Path;
use std::time::{Duration, Instant};

/// How many runs in a row a file must change in.
const RUNS: usize = 5;

/// A change this soon after a verdict may have been made by its run, and noticed late.
const LAG: Duration = Duration::from_millis(300);

#[derive(Debug, Default)]
pub struct SelfWriteDetector {
    suspects: Vec<String>,
    streak: usize,
    /// When the last run ended, or `None` while one is going.
    quiet_since: Option<Instant>,
}

impl SelfWriteDetector {
    pub fn run_ended(&mut self, now: Instant) {
        self.quiet_since = Some(now);
    }

    /// Takes the files that have changed before a run. If the runs seem to be writing them, returns
    /// one. No change means that the run was asked for, which clears all suspicion.
    pub fn culprit(&mut self, changed: &[&str], now: Instant) -> Option<&str> {
        let is_code = |path: &&str| {
            Path::new(path)
                .extension()
                .is_some_and(|kind| kind == "rs" || kind == "py" || kind == "ts")
        };
        let is_soon = self.quiet_since.take().is_none_or(|since| now - since < LAG);
        let is_same = !changed.is_empty()
            && changed.iter().all(|path| self.suspects.iter().any(|suspect| suspect == path));
        if is_same && (is_soon || self.streak >= RUNS) && !changed.iter().any(is_code) {
            self.streak += 1;
        } else {
            self.suspects = changed.iter().map(ToString::to_string).collect();
            self.streak = 1;
        }
        self.suspects.first().filter(|_| self.streak >= RUNS).map(String::as_str)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether a file that changes this long after each of ten verdicts is blamed.
    fn is_blamed(path: &str, after: Duration) -> bool {
        let mut self_writes = SelfWriteDetector::default();
        let start = Instant::now();
        (0..10).any(|_| {
            self_writes.run_ended(start);
            self_writes.culprit(&[path], start + after).is_some()
        })
    }

    #[test]
    fn only_a_file_that_is_not_code_and_changes_with_every_run_is_blamed() {
        assert!(is_blamed("log.txt", Duration::ZERO));
        assert!(!is_blamed("src/lib.rs", Duration::ZERO));
        assert!(!is_blamed("main.go", Duration::from_secs(1)));
    }
}
