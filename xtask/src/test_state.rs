//! The verdict on a learner's own tests.

use std::fmt;

use anstyle::Style;
use kata_console::terminal::{BAD, GOOD, WAITING};
use serde::{Deserialize, Serialize};

/// How the learner's tests ended, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TestState {
    NoTests,
    #[serde(rename = "pass")]
    Green,
    #[serde(rename = "fail")]
    Red,
    DoesNotCompile,
    #[serde(rename = "crash")]
    Crashed,
    #[serde(rename = "timeout")]
    TimedOut,
}

impl TestState {
    pub const ALL: [Self; 6] = [
        Self::Green,
        Self::Red,
        Self::DoesNotCompile,
        Self::TimedOut,
        Self::Crashed,
        Self::NoTests,
    ];

    /// Red, or any other way in which tests that exist do not pass.
    pub fn is_failing(self) -> bool {
        self > Self::Green
    }

    pub fn style(self) -> Style {
        match self {
            Self::Green => GOOD,
            Self::NoTests => WAITING,
            _ => BAD,
        }
    }
}

impl fmt::Display for TestState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::NoTests => "no tests",
            Self::Green => "green",
            Self::Red => "red",
            Self::DoesNotCompile => "does not compile",
            Self::Crashed => "crashed",
            Self::TimedOut => "timed out",
        })
    }
}
