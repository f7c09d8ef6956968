//! The result of all the learner's own tests.

use std::time::Duration;

use anyhow::Result;
use kata_console::words::counted;
use serde::Serialize;

use super::excerpt::head;
use super::verdict;
use crate::build::TestCommand;
use crate::history::Run;
use crate::process::Cancel;
use crate::test_state::TestState;

/// The result of the learner's tests, in the shape of the JSON report.
#[derive(Clone, Debug, Serialize)]
pub struct OwnTests {
    pub verdict: TestState,
    /// How many passed or failed. Not every test runner gives their names.
    pub ran: usize,
    #[serde(skip)]
    failures: usize,
    pub passed: Vec<String>,
    pub failed: Vec<String>,
    /// What went wrong, in the test runner's or the compiler's words.
    pub output: String,
}

impl OwnTests {
    /// Runs each command, up to the first that hangs or crashes.
    pub fn run(
        commands: &Result<Vec<TestCommand>, String>,
        limit: Duration,
        cancel: &Cancel,
    ) -> Result<Self> {
        let mut all = Self {
            verdict: TestState::NoTests,
            ran: 0,
            failures: 0,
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
            let verdict::Outcome { state, results, explanation } =
                verdict::run(command, limit, cancel)?;
            if state > all.verdict {
                all.output.clear();
            }
            if state >= all.verdict {
                all.verdict = state;
                all.output += &explanation;
            }
            if state != TestState::DoesNotCompile {
                all.ran += results.passes() + results.failures();
                all.failures += results.failures();
                all.passed.extend(results.passed);
                all.failed.extend(results.failed);
            }
            if state >= TestState::Crashed {
                break;
            }
        }
        Ok(all)
    }

    pub fn fill_in(&self, run: &mut Run) {
        run.tests = Some(self.verdict);
        run.tests_passed.clone_from(&self.passed);
        run.tests_failed.clone_from(&self.failed);
    }

    /// The verdict and a count, as in `RED  1 of 4 tests failed`.
    pub fn summary(&self) -> String {
        let tests = counted(self.ran, "test");
        let count = match self.verdict {
            TestState::Green if self.ran > 0 => format!("{tests} passed"),
            TestState::Red if self.failures > 0 => format!("{} of {tests} failed", self.failures),
            _ => String::new(),
        };
        format!("{}  {count}", self.verdict.to_string().to_uppercase()).trim_end().to_owned()
    }
}
