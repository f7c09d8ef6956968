//! Running the learner's own tests, and naming the result.

use std::time::Duration;

use anyhow::Result;
use kata_console::words::counted;
use serde::Serialize;

use super::excerpt::{head, tail, without_noise};
use super::tally::{self, Tally};
use crate::process::{
    Cancel, Captured, CommandLine, Ending, MAX_MEMORY_GIB, MAX_OUTPUT_BYTES, capture,
};
use crate::test_state::TestState;

/// The result of the learner's tests, in the shape of the JSON report.
#[derive(Clone, Debug, Serialize)]
pub struct OwnTests {
    pub verdict: TestState,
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
        tests_ran: Option<&str>,
        cancel: &Cancel,
    ) -> Result<Self> {
        let mut all = Self {
            verdict: TestState::NoTests,
            ran: 0,
            passed: Vec::new(),
            failed: Vec::new(),
            output: String::new(),
        };
        let commands = match commands {
            Ok(commands) => commands,
            Err(errors) => {
                return Ok(Self {
                    verdict: TestState::DoesNotCompile,
                    output: head(errors),
                    ..all
                });
            }
        };
        for command in commands {
            let captured = capture(command, limit, cancel)?;
            let tally = Tally::of(&captured.output);
            let (verdict, output) = judge(&captured, &tally, limit, tests_ran);
            if verdict > all.verdict {
                all.output.clear();
            }
            if verdict >= all.verdict {
                all.verdict = verdict;
                all.output += &output;
            }
            if verdict != TestState::DoesNotCompile {
                all.ran += tally.ran();
                all.passed.extend(tally.passed);
                all.failed.extend(tally.failed);
            }
            if verdict >= TestState::Crashed {
                break;
            }
        }
        Ok(all)
    }

    /// The verdict and a count, as in `RED  1 of 4 tests failed`.
    pub fn summary(&self) -> String {
        let count = match (self.verdict, self.failed.len()) {
            (TestState::Green, _) if self.ran > 0 => {
                format!("{} passed", counted(self.ran, "test"))
            }
            (TestState::Red, failed @ 1..) => {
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
    tests_ran: Option<&str>,
) -> (TestState, String) {
    let output = &captured.output;
    let culprit = tally
        .unfinished
        .as_ref()
        .map_or_else(|| "The tests".to_owned(), |name| format!("The test {name}"));
    let stopped = |state: TestState, what: String| {
        (state, format!("{culprit} {what}\n{}", tail(&without_noise(output))))
    };
    let status = match captured.ending {
        Ending::Exited(status) => status,
        Ending::TimedOut => {
            return stopped(
                TestState::TimedOut,
                format!(
                    "did not finish in {} s. Is there a loop that never ends?",
                    limit.as_secs_f64()
                ),
            );
        }
        Ending::TooMuchMemory => {
            return stopped(
                TestState::Crashed,
                format!(
                    "took more than {MAX_MEMORY_GIB} GiB of memory. Is there a loop that never ends?"
                ),
            );
        }
        Ending::TooMuchOutput => {
            return stopped(
                TestState::TimedOut,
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
            TestState::Crashed,
            "overflowed the stack. Does a function call itself without end?".to_owned(),
        )
    } else if was_killed || tally.unfinished.is_some() {
        stopped(TestState::Crashed, format!("ended the whole program ({status})."))
    } else if status.success() && tally.failed.is_empty() {
        match (tally.count, tests_ran) {
            (_, Some(tests_ran)) if output.contains(tests_ran) => (TestState::Green, String::new()),
            (Some(1..), None) => (TestState::Green, String::new()),
            (None, None) if !output.trim().is_empty() => {
                (TestState::NoTests, format!("{NO_COUNT}\n{}", tail(output)))
            }
            _ => (TestState::NoTests, String::new()),
        }
    } else if tally::failed_to_load(output)
        && (tally.failed.is_empty() || output.contains("_FailedTest"))
    {
        (TestState::DoesNotCompile, head(&without_noise(output)))
    } else if status.code() == Some(5) && tally.ran() == 0 {
        // Python's test runners say "no tests" this way.
        (TestState::NoTests, String::new())
    } else {
        (TestState::Red, head(&without_noise(output)))
    }
}

const NO_COUNT: &str = "The test command succeeded, but did not say that it ran a test. If it did, set `tests_ran` in dojo.toml.";
