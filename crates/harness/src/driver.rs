//! Sending requests to an implementation of a kata.

use std::panic::{self, AssertUnwindSafe};

use crate::Verdict;
use crate::protocol::Reply;

/// An implementation of a kata, reached through plain data.
pub trait Driver {
    /// Sends these requests, each a line of JSON, and collects the answers.
    fn ask(&mut self, requests: &[String]) -> Exchange;

    /// Says that the last exchange ended in this verdict, which is not a pass. Returns whatever
    /// else the driver printed during it.
    fn missed(&mut self, _verdict: Verdict) -> String {
        String::new()
    }

    /// Says that a new step begins. A driver that kept failing is then tried again.
    fn begin_step(&mut self) {}
}

/// What came back from a driver.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exchange {
    /// The answers as JSON: one for each request, unless there was a failure.
    pub answers: Vec<String>,
    /// Why the answers stop short.
    pub failure: Option<DriverFailure>,
}

/// Why a driver did not answer. The text explains it to the driver's author.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DriverFailure {
    /// It took too long.
    Timeout(String),
    /// It ended, or panicked.
    Crash(String),
    /// Its answers were too long to read, or more than were asked for.
    Garbled(String),
}

/// A driver that is a function in this process. It cannot be timed out.
#[derive(Clone, Copy, Debug)]
pub struct InProcess<F>(F);

impl<F: FnMut(&str) -> Reply> InProcess<F> {
    /// A driver that calls `answer` with each request.
    pub fn new(answer: F) -> Self {
        Self(answer)
    }
}

impl<F: FnMut(&str) -> Reply> Driver for InProcess<F> {
    fn ask(&mut self, requests: &[String]) -> Exchange {
        let mut answers = Vec::with_capacity(requests.len());
        let finished = panic::catch_unwind(AssertUnwindSafe(|| {
            for request in requests {
                answers.push(self.0(request).into_json());
            }
        }));
        let failure = finished
            .is_err()
            .then(|| DriverFailure::Crash("the implementation panicked".to_owned()));
        Exchange { answers, failure }
    }
}
