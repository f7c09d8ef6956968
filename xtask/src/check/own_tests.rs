//! Running the learner's own tests, and naming the result.

use std::fmt;
use std::time::Duration;

use anstyle::Style;
use anyhow::Result;
use kata_console::terminal::{BAD, GOOD, WAITING};
use kata_console::words::counted;
use serde::{Deserialize, Serialize};

use super::excerpt::{head, tail, without_noise};
use super::tally::{self, Tally};
use crate::process::{
    Cancel, Captured, CommandLine, Ending, MAX_MEMORY_GIB, MAX_OUTPUT_BYTES, capture,
};

/// How the learner's tests ended, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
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

impl State {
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

impl fmt::Display for State {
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

/// The result of the learner's tests, in the shape of the JSON report.
#[derive(Clone, Debug, Serialize)]
pub struct OwnTests {
    pub verdict: State,
    /// How many passed or failed. Not every test runner gives their names.
    pub ran: usize,
    pub passed: Vec<String>,
    pub failed: Vec<String>,
    /// What went wrong, in the test runner's or the compiler's words.
    pub output: String,
}

impl OwnTests {
    /// Runs each command, up to the first that hangs or crashes.
    pub fn run(
        commands: &Result<Vec<CommandLine>, String>,
        limit: Duration,
        proof: Option<&str>,
        cancel: &Cancel,
    ) -> Result<Self> {
        let mut all = Self {
            verdict: State::NoTests,
            ran: 0,
            passed: Vec::new(),
            failed: Vec::new(),
            output: String::new(),
        };
        let commands = match commands {
            Ok(commands) => commands,
            Err(errors) => {
                return Ok(Self { verdict: State::DoesNotCompile, output: head(errors), ..all });
            }
        };
        for command in commands {
            let captured = capture(command, limit, cancel)?;
            let tally = Tally::of(&captured.output);
            let (verdict, output) = judge(&captured, &tally, limit, proof);
            if verdict > all.verdict {
                all.output.clear();
            }
            if verdict >= all.verdict {
                all.verdict = verdict;
                all.output += &output;
            }
            if verdict != State::DoesNotCompile {
                all.ran += tally.ran();
                all.passed.extend(tally.passed);
                all.failed.extend(tally.failed);
            }
            if verdict >= State::Crashed {
                break;
            }
        }
        Ok(all)
    }

    /// The verdict and a count, as in `RED  1 of 4 tests failed`.
    pub fn summary(&self) -> String {
        let count = match (self.verdict, self.failed.len()) {
            (State::Green, _) if self.ran > 0 => format!("{} passed", counted(self.ran, "test")),
            (State::Red, failed @ 1..) => {
                format!("{failed} of {} failed", counted(self.ran.max(failed), "test"))
            }
            _ => String::new(),
        };
        format!("{}  {count}", self.verdict.to_string().to_uppercase()).trim_end().to_owned()
    }
}

fn judge(
    captured: &Captured,
    tally: &Tally,
    limit: Duration,
    proof: Option<&str>,
) -> (State, String) {
    let output = &captured.output;
    let culprit = tally
        .unfinished
        .as_ref()
        .map_or_else(|| "The tests".to_owned(), |name| format!("The test {name}"));
    let stopped = |state: State, what: String| {
        (state, format!("{culprit} {what}\n{}", tail(&without_noise(output))))
    };
    let status = match captured.ending {
        Ending::Exited(status) => status,
        Ending::TimedOut => {
            return stopped(
                State::TimedOut,
                format!(
                    "did not finish in {} s. Is there a loop that never ends?",
                    limit.as_secs_f64()
                ),
            );
        }
        Ending::Bloated => {
            return stopped(
                State::Crashed,
                format!(
                    "took more than {MAX_MEMORY_GIB} GiB of memory. Is there a loop that never ends?"
                ),
            );
        }
        Ending::Flooded => {
            return stopped(
                State::TimedOut,
                format!(
                    "printed more than {} MiB. Is there a loop that never ends?",
                    MAX_OUTPUT_BYTES >> 20
                ),
            );
        }
    };
    // A signal has no code, and on Windows an exception's is negative.
    let was_killed = status.code().is_none_or(|code| code < 0);
    if output.contains("has overflowed its stack") && !status.success() {
        stopped(
            State::Crashed,
            "overflowed the stack. Does a function call itself without end?".to_owned(),
        )
    } else if was_killed || tally.unfinished.is_some() {
        stopped(State::Crashed, format!("ended the whole program ({status})."))
    } else if status.success() && tally.failed.is_empty() {
        match (tally.count, proof) {
            (_, Some(proof)) if output.contains(proof) => (State::Green, String::new()),
            (Some(1..), None) => (State::Green, String::new()),
            (None, None) if !output.trim().is_empty() => {
                (State::NoTests, format!("{NO_COUNT}\n{}", tail(output)))
            }
            _ => (State::NoTests, String::new()),
        }
    } else if tally::failed_to_load(output)
        && (tally.failed.is_empty() || output.contains("_FailedTest"))
    {
        (State::DoesNotCompile, head(&without_noise(output)))
    } else if status.code() == Some(5) && tally.ran() == 0 {
        // Python's test runners say "no tests" this way.
        (State::NoTests, String::new())
    } else {
        (State::Red, head(&without_noise(output)))
    }
}

const NO_COUNT: &str = "The test command succeeded, but did not say that it ran a test. If it did, set `tests_ran` in dojo.toml.";
