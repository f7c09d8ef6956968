//! The result of a scenario.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The result of a scenario, in one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Every answer was right.
    Pass,
    /// An answer was wrong.
    Fail,
    /// The driver does not have the operation or the field yet.
    NotYet,
    /// The driver did not answer in time.
    Timeout,
    /// The driver ended without answering.
    Crash,
}

impl Verdict {
    /// Every verdict.
    pub const ALL: [Self; 5] = [Self::Pass, Self::Fail, Self::NotYet, Self::Timeout, Self::Crash];
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Pass => "pass",
            Self::Fail => "fail",
            Self::NotYet => "not yet",
            Self::Timeout => "timeout",
            Self::Crash => "crash",
        })
    }
}

/// A verdict and the reason for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The verdict.
    pub verdict: Verdict,
    /// What went wrong, for every verdict but a pass.
    pub evidence: Option<Evidence>,
}

/// The check that did not pass, as a person would draw it.
///
/// `actual` and `output` hold a driver's own text, which may have control characters in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Evidence {
    /// The situation that was set up.
    pub given: String,
    /// The result that was expected.
    pub expected: String,
    /// The result that the driver gave.
    pub actual: String,
    /// The request as it was sent. Of many, the one that got no answer, or else none.
    pub request: String,
    /// Whatever else the driver printed meanwhile.
    pub output: String,
}

/// How `actual` starts if the driver caught an exception.
pub(crate) const EXCEPTION: &str = "uncaught ";

impl Evidence {
    /// Whether the code under test threw an exception that the driver does not map to an error.
    pub fn is_exception(&self) -> bool {
        self.actual.starts_with(EXCEPTION)
    }
}

/// Writes each part under its label, and leaves out the empty ones.
impl fmt::Display for Evidence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [
            ("given", &self.given),
            ("expected", &self.expected),
            ("actual", &self.actual),
            ("printed", &self.output),
            ("request", &self.request),
        ];
        for (label, text) in parts {
            for (index, line) in text.lines().enumerate() {
                let label = if index == 0 { label } else { "" };
                writeln!(f, "{}", format!("{label:10}{line}").trim_end())?;
            }
        }
        Ok(())
    }
}
