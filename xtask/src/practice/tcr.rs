//! Test, then commit or revert: green is kept, and red goes back to the last green run.
//!
//! An editor may save a half-typed line. So code that does not compile is never reverted, and red
//! is reverted only once the files have stayed as they are for a while.

use std::time::{Duration, Instant};

use crate::history::Run;
use crate::test_state::TestState;

pub const WAIT: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Tcr {
    /// The latest in this session. Work that was red when it began is never reverted.
    pub last_green: Option<Run>,
    /// When the revert is due.
    due: Option<Instant>,
    /// Whether the files as they are now were asked for, and so stay even if they are red.
    is_kept: bool,
    /// What has been reverted since a save was last green.
    pub reverted: Vec<Reverted>,
}

pub struct Reverted {
    /// The number of the run that has the files.
    pub run: usize,
    pub files: Vec<String>,
}

impl Tcr {
    pub fn saved(&mut self) {
        self.due = None;
        self.is_kept = false;
    }

    pub fn keep(&mut self) {
        self.due = None;
        self.is_kept = true;
    }

    /// Takes the record of a run on the files as they are now.
    pub fn judged(&mut self, run: &Run, now: Instant) {
        match run.tests {
            Some(TestState::Green) => {
                self.last_green = Some(run.clone());
                if !self.is_kept {
                    self.reverted.clear();
                }
                self.due = None;
            }
            Some(TestState::Red | TestState::Crashed | TestState::TimedOut) if !self.is_kept => {
                self.due = self.last_green.as_ref().map(|_| now + WAIT);
            }
            _ => self.due = None,
        }
    }

    /// The run that the files will go back to, unless they are saved again first.
    pub fn going_back_to(&self) -> Option<&Run> {
        self.due.and(self.last_green.as_ref())
    }

    /// The same, once its time has come.
    pub fn take_due(&mut self, now: Instant) -> Option<Run> {
        if self.due? > now {
            return None;
        }
        self.due = None;
        self.last_green.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_state::TestState::{DoesNotCompile, Green, NoTests, Red, TimedOut};

    /// The run that these saves are reverted to, so long after the last.
    fn reverted_to(states: &[TestState], after: Duration) -> Option<usize> {
        let mut tcr = Tcr::default();
        let now = Instant::now();
        for (number, &state) in (1..).zip(states) {
            tcr.saved();
            tcr.judged(&Run { number, tests: Some(state), ..Run::default() }, now);
        }
        tcr.take_due(now + after).map(|run| run.number)
    }

    #[test]
    fn red_goes_back_to_the_last_green_after_a_wait() {
        assert_eq!(reverted_to(&[Green, Green, Red, TimedOut], WAIT), Some(2));
        assert_eq!(reverted_to(&[Green, Red], WAIT / 2), None);
    }

    #[test]
    fn a_half_typed_or_empty_file_and_red_from_the_start_are_never_reverted() {
        for states in [&[Green, Red, DoesNotCompile][..], &[Green, NoTests], &[Red, Red]] {
            assert_eq!(reverted_to(states, WAIT * 100), None);
        }
    }
}
