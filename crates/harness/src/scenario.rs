//! Scenarios, and the checks that they are made of.

use std::fmt;

use serde::Serialize;

use crate::answer::code_text;
use crate::{Answer, Driver, DriverFailure, Evidence, Miss, Outcome, Verdict};

/// One sentence about the game, and the checks that show whether it holds.
#[derive(Debug)]
pub struct Scenario {
    name: String,
    checks: Vec<Check>,
}

impl Scenario {
    /// A scenario that passes when all of these checks do.
    ///
    /// # Panics
    ///
    /// If there are none: it could never fail.
    pub fn new(name: impl Into<String>, checks: impl IntoIterator<Item = Check>) -> Self {
        let (name, checks): (String, Vec<Check>) = (name.into(), checks.into_iter().collect());
        assert!(!checks.is_empty(), "the scenario {name:?} checks nothing");
        Self { name, checks }
    }

    /// The sentence.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The requests that it sends, as JSON.
    pub fn requests(&self) -> impl Iterator<Item = &str> {
        self.checks.iter().flat_map(|check| &check.requests).map(String::as_str)
    }

    /// Runs the checks in turn, up to the first that does not pass.
    pub fn run(&self, driver: &mut (impl Driver + ?Sized)) -> Outcome {
        match self.checks.iter().find_map(|check| check.run(driver)) {
            Some((verdict, evidence)) => Outcome { verdict, evidence: Some(evidence) },
            None => Outcome { verdict: Verdict::Pass, evidence: None },
        }
    }
}

type Judge = dyn Fn(&[Answer<'_>]) -> Result<(), Miss> + Send + Sync;

/// A situation, the requests that set it up, and a judge of their answers.
///
/// `given` and `expected` are shown to a person when the check does not pass.
pub struct Check {
    given: String,
    expected: String,
    requests: Vec<String>,
    judge: Box<Judge>,
}

impl Check {
    /// A check of the answer to one request.
    pub fn new(
        given: impl Into<String>,
        expected: impl Into<String>,
        request: &impl Serialize,
        judge: impl Fn(&Answer<'_>) -> Result<(), Miss> + Send + Sync + 'static,
    ) -> Self {
        Self::of_many(given, expected, [request], move |answers| judge(&answers[0]))
    }

    /// A check that a request is refused with this error code.
    ///
    /// # Panics
    ///
    /// If the code is not written as a JSON string.
    pub fn refusal(
        given: impl Into<String>,
        request: &impl Serialize,
        code: &impl Serialize,
    ) -> Self {
        let code = code_text(code);
        Self::new(given, format!("the error \"{code}\""), request, move |answer| {
            answer.is_error(&code)
        })
    }

    /// A check of the answers to many requests, taken together. They are sent without waiting for
    /// each answer.
    ///
    /// # Panics
    ///
    /// If there are no requests, or one cannot be written as JSON.
    pub fn of_many(
        given: impl Into<String>,
        expected: impl Into<String>,
        requests: impl IntoIterator<Item = impl Serialize>,
        judge: impl Fn(&[Answer<'_>]) -> Result<(), Miss> + Send + Sync + 'static,
    ) -> Self {
        let to_json = |request| serde_json::to_string(&request).expect("requests are plain data");
        let requests: Vec<String> = requests.into_iter().map(to_json).collect();
        assert!(!requests.is_empty(), "a check needs a request");
        Self { given: given.into(), expected: expected.into(), requests, judge: Box::new(judge) }
    }

    /// `None` is a pass.
    fn run(&self, driver: &mut (impl Driver + ?Sized)) -> Option<(Verdict, Evidence)> {
        let exchange = driver.ask(&self.requests);
        let unanswered = self.requests.get(exchange.answers.len());
        let (verdict, actual) = match exchange.failure {
            Some(DriverFailure::Timeout(why)) => (Verdict::Timeout, why),
            Some(DriverFailure::Crash(why)) => (Verdict::Crash, why),
            Some(DriverFailure::Garbled(why)) => (Verdict::Fail, why),
            None if unanswered.is_some() => (Verdict::Crash, "no answer".to_owned()),
            None => {
                let answers: Vec<Answer<'_>> =
                    exchange.answers.iter().map(|text| Answer::parse(text)).collect();
                match (self.judge)(&answers).err()? {
                    Miss::NotYet(actual) => (Verdict::NotYet, actual),
                    Miss::Wrong(actual) => (Verdict::Fail, actual),
                }
            }
        };
        let only = self.requests.first().filter(|_| self.requests.len() == 1);
        let evidence = Evidence {
            given: self.given.clone(),
            expected: self.expected.clone(),
            actual,
            request: unanswered.or(only).cloned().unwrap_or_default(),
            output: driver.missed(verdict),
        };
        Some((verdict, evidence))
    }
}

impl fmt::Debug for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Check")
            .field("given", &self.given)
            .field("expected", &self.expected)
            .finish_non_exhaustive()
    }
}
