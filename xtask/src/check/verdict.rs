//! Running one test command, and naming its result.
//!
//! Green needs all three: the exit status 0, a test that passed, and nothing that failed.

use std::process::ExitStatus;
use std::time::Duration;

use anyhow::{Result, bail};

use super::excerpt::{head, tail, without_noise};
use crate::build::{ResultSource, TestCommand};
use crate::process::{Cancel, Ending, MAX_MEMORY_GIB, MAX_OUTPUT_BYTES, capture};
use crate::results::{Messages, ReportFiles, TestResults, go_json, printed};
use crate::test_state::TestState;

const NO_COUNT: &str = "The test command succeeded, but did not say that it ran a test, and wrote no \
    report. If it ran one, set `report` or `tests_ran` in dojo.toml.";

/// What a command said, and how that is to be taken.
pub struct Outcome {
    pub state: TestState,
    pub results: TestResults,
    pub explanation: String,
}

struct Evidence<'a> {
    test: &'a TestCommand,
    messages: Messages,
    /// What it printed, as plain text.
    output: String,
    results: TestResults,
    /// Whether the results come from a report, and not from words.
    is_reported: bool,
}

pub fn run(test: &TestCommand, limit: Duration, cancel: &Cancel) -> Result<Outcome> {
    let reports = match &test.results {
        ResultSource::Libtest { .. } => None,
        ResultSource::Report(place) => Some(ReportFiles::before_run(&test.folder, Some(place))?),
        ResultSource::Discover { .. } => Some(ReportFiles::before_run(&test.folder, None)?),
    };
    let limit = limit + test.extra_time;
    let captured = capture(&test.command, limit, cancel)?;
    let (messages, output) = Messages::split(&captured.output);
    if let Some(problem) = messages.problem {
        bail!(problem);
    }

    let report = reports.map_or(Ok(None), |reports| reports.read_new());
    let report_error = report.as_ref().err().map(|error| format!("{error:#}\n"));
    let evidence = Evidence::new(test, messages, output, report.unwrap_or_default());
    let (state, explanation) = match captured.ending {
        Ending::Exited(status) => evidence.judge(status, report_error),
        Ending::TimedOut => {
            let seconds = limit.as_secs_f64();
            evidence.stopped(TestState::TimedOut, &format!("did not finish in {seconds} s"))
        }
        Ending::TooMuchMemory => evidence
            .stopped(TestState::Crashed, &format!("took more than {MAX_MEMORY_GIB} GiB of memory")),
        Ending::TooMuchOutput => {
            let mebibytes = MAX_OUTPUT_BYTES >> 20;
            evidence.stopped(TestState::TimedOut, &format!("printed more than {mebibytes} MiB"))
        }
    };
    Ok(Outcome { state, results: evidence.named_results(), explanation })
}

impl<'a> Evidence<'a> {
    fn new(
        test: &'a TestCommand,
        messages: Messages,
        mut output: String,
        report: Option<TestResults>,
    ) -> Self {
        let mut is_reported = report.is_some();
        let results = match (&test.results, report) {
            (ResultSource::Report(_), report) => report.unwrap_or_default(),
            // A target with `harness = false` prints what it likes.
            (ResultSource::Libtest { .. }, _) if output.contains("\nrunning ") => {
                printed::libtest(&output)
            }
            (_, report) => match go_json::read(&output) {
                Some((results, plain)) => {
                    output = plain;
                    is_reported = true;
                    results
                }
                None => report.unwrap_or_else(|| printed::any(&output)),
            },
        };
        Self { test, messages, output, results, is_reported }
    }

    fn judge(&self, status: ExitStatus, report_error: Option<String>) -> (TestState, String) {
        // A signal has no code, and on Windows an exception's is negative.
        let was_killed = status.code().is_none_or(|code| code < 0);
        let ended_early = self.unfinished().is_some()
            || !status.success() && self.output.contains("The forked VM terminated");
        if self.output.contains("has overflowed its stack") && !status.success() {
            self.crashed("overflowed the stack. Does a function call itself without end?")
        } else if was_killed || ended_early {
            self.crashed(&format!("ended the whole program ({status})."))
        } else if let Some(error) = report_error {
            (TestState::Crashed, error + &tail(&self.output))
        } else if status.success() && !self.results.has_failure() {
            self.judge_success()
        } else if self.does_not_compile() {
            (TestState::DoesNotCompile, self.failures())
        } else if status.code() == Some(5) && self.results.passes() + self.results.failures() == 0 {
            // Python's test runners say "no tests" this way.
            (TestState::NoTests, String::new())
        } else {
            (TestState::Red, self.failures())
        }
    }

    fn judge_success(&self) -> (TestState, String) {
        let has_passed = match &self.test.results {
            ResultSource::Discover { tests_ran: Some(words) } if !self.is_reported => {
                self.output.contains(words)
            }
            _ => self.results.passes() > 0,
        };
        if has_passed {
            return (TestState::Green, String::new());
        }
        let advice = match &self.test.results {
            _ if self.is_reported || !self.test.is_custom => String::new(),
            ResultSource::Report(place) => {
                format!("The test command wrote no new report at {place}.\n")
            }
            _ => format!("{NO_COUNT}\n{}", tail(&self.output)),
        };
        (TestState::NoTests, advice)
    }

    fn does_not_compile(&self) -> bool {
        // These runners report a file that they cannot load as a test that failed.
        let reports_it_as_a_test =
            ["_FailedTest", "during collection", "Couldn't compile the test."]
                .iter()
                .any(|words| self.output.contains(words));
        self.messages.does_not_compile
            || printed::failed_to_load(&self.output)
                && (self.results.failed.is_empty() || reports_it_as_a_test)
    }

    fn failures(&self) -> String {
        let printed = without_noise(&self.output);
        if self.results.explanations.is_empty() {
            return head(&printed);
        }
        let explanations = head(&without_noise(&self.results.explanations));
        // A user's own command prints the same failures again.
        if self.test.is_custom || printed.trim().is_empty() {
            explanations
        } else {
            format!("{explanations}\nPrinted:\n{}", tail(&printed))
        }
    }

    fn unfinished(&self) -> Option<&str> {
        self.messages.unfinished.as_deref().or(self.results.unfinished.as_deref())
    }

    fn stopped(&self, state: TestState, what: &str) -> (TestState, String) {
        (state, self.blame(&format!("{what}. Is there a loop that never ends?")))
    }

    fn crashed(&self, what: &str) -> (TestState, String) {
        (TestState::Crashed, self.blame(what))
    }

    /// Says `what` of the test that was running.
    fn blame(&self, what: &str) -> String {
        let culprit = match self.unfinished() {
            None | Some("") => "The tests".to_owned(),
            Some(name) => format!("The test {name}"),
        };
        format!("{culprit} {what}\n{}", tail(&without_noise(&self.output)))
    }

    fn named_results(mut self) -> TestResults {
        if let ResultSource::Libtest { module } = &self.test.results {
            for name in self.results.passed.iter_mut().chain(&mut self.results.failed) {
                // A doctest would otherwise be a new test whenever a line is added above it.
                let (bare, _line) = name.split_once("(line ").unwrap_or((name, ""));
                *name = format!("{module}::{}", bare.trim_end());
            }
        }
        self.results
    }
}
