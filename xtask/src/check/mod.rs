//! One check of an attempt: build it, run the learner's tests, and run the steps.

mod excerpt;
mod own_tests;
mod verdict;

use anyhow::{Context, Result};
use kata_harness::protocol::Reply;
use kata_harness::{Driver, DriverFailure, Exchange, InProcess, Verdict};

use crate::attempt::Attempt;
use crate::build::{self, Builder, Code};
use crate::driver::ChildDriver;
use crate::history::{Run, Snapshot};
use crate::language::Language;
use crate::process::{Cancel, CommandLine};
use crate::report::ScenarioResult;
use crate::results::printed;
use crate::settings::Settings;
pub use own_tests::OwnTests;

/// An attempt that has been built and whose own tests have run.
pub struct Check {
    pub tests: OwnTests,
    driver: Result<Option<CommandLine>, String>,
    settings: Settings,
}

impl Check {
    /// If there is a way to `show_tests`, their result is shown before the driver is built.
    pub fn start(
        attempt: &Attempt,
        sources: &Snapshot,
        cancel: &Cancel,
        show_tests: Option<&mut dyn FnMut(&OwnTests)>,
    ) -> Result<Self> {
        let settings = attempt.settings()?;
        let language = Language::of(attempt.folder(), &settings.language)?;
        let _lock_file =
            settings.adopted.then(|| build::TemporaryLockFile::put_in(attempt.folder()));
        let builder = Builder::new(attempt.folder(), &settings, &language, sources, cancel)?;
        let commands = builder.tests_alone(Code::Unchanged)?;
        let tests = OwnTests::run(&commands, settings.test_timeout(&language), cancel)
            .context("your tests")?;
        if let Some(show) = show_tests {
            show(&tests);
        }
        let driver = builder.driver()?;
        Ok(Self { tests, driver, settings })
    }

    /// The driver. If it could not be built or started, it crashes with the reason.
    pub fn driver(&self, cancel: &Cancel) -> Box<dyn Driver> {
        let command = match &self.driver {
            Ok(Some(command)) => command.clone(),
            Ok(None) => return Box::new(InProcess::new(|_: &str| Reply::not_yet())),
            Err(errors) => {
                return Box::new(MissingDriver {
                    why: DOES_NOT_COMPILE.to_owned(),
                    output: excerpt::head(errors),
                });
            }
        };
        match ChildDriver::start(command, self.settings.driver_timeout(), cancel.clone()) {
            Ok(driver) => Box::new(driver),
            Err(error) => {
                Box::new(MissingDriver { why: format!("{error:#}"), output: String::new() })
            }
        }
    }

    /// Completes the record of a run. `steps` holds the verdicts of each step that was finished.
    pub fn fill_in(&self, run: &mut Run, steps: &[Vec<ScenarioResult>]) {
        self.tests.fill_in(run);
        run.driver_compiled = self.driver.is_ok()
            && !steps.iter().flatten().any(|result| compile_errors(result).is_some());
        let first_miss = steps.iter().flatten().find(|result| !result.passed());
        run.steps = first_miss.or(steps.iter().flatten().next()).map(|result| result.verdict);
        let passed = steps.iter().filter(|step| step.iter().all(ScenarioResult::passed));
        run.steps_passed = passed.filter_map(|step| Some(step.first()?.step.clone())).collect();
    }
}

const DOES_NOT_COMPILE: &str = "the driver does not compile";

/// The compiler's or the interpreter's words, if a scenario crashed because the driver is no program.
pub fn compile_errors(result: &ScenarioResult) -> Option<&str> {
    let evidence = result.evidence.as_ref().filter(|_| result.verdict == Verdict::Crash)?;
    (evidence.actual == DOES_NOT_COMPILE || printed::failed_to_load(&evidence.output))
        .then_some(&evidence.output)
}

/// Stands in for a driver that is not there.
struct MissingDriver {
    why: String,
    output: String,
}

impl Driver for MissingDriver {
    fn ask(&mut self, _: &[String]) -> Exchange {
        let mut exchange = Exchange::default();
        exchange.failure = Some(DriverFailure::Crash(self.why.clone()));
        exchange
    }

    fn missed(&mut self, _: Verdict) -> String {
        self.output.clone()
    }
}
