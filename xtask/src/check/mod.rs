//! One check of an attempt: build it, run the learner's tests, and run the steps.

mod excerpt;
mod own_tests;
mod tally;

use anyhow::{Context, Result};
use kata_harness::{Breakdown, Driver, Exchange, Verdict};

use crate::attempt::{Attempt, Settings};
use crate::driver::ChildDriver;
use crate::history::{Run, Snapshot};
use crate::language;
use crate::process::{Cancel, CommandLine};
use crate::report::Judged;
pub use own_tests::{OwnTests, State};
pub use tally::Tally;

/// An attempt that has been built and whose own tests have run.
pub struct Check {
    pub tests: OwnTests,
    driver: Result<CommandLine, String>,
    settings: Settings,
}

impl Check {
    pub fn start(attempt: &Attempt, sources: &Snapshot, cancel: &Cancel) -> Result<Self> {
        let settings = attempt.settings()?;
        let built = language::build(attempt.folder(), &settings, sources, cancel)?;
        let tests = OwnTests::run(
            &built.tests,
            settings.test_timeout(),
            settings.tests_ran.as_deref(),
            cancel,
        )
        .context("your tests")?;
        Ok(Self { tests, driver: built.driver, settings })
    }

    /// The driver. If it could not be built or started, it crashes with the reason.
    pub fn driver(&self, cancel: &Cancel) -> Box<dyn Driver> {
        let command = match &self.driver {
            Ok(command) => command.clone(),
            Err(errors) => {
                return Box::new(Absent {
                    why: DOES_NOT_COMPILE.to_owned(),
                    output: excerpt::head(errors),
                });
            }
        };
        match ChildDriver::start(command, self.settings.driver_timeout(), cancel.clone()) {
            Ok(driver) => Box::new(driver),
            Err(error) => Box::new(Absent { why: format!("{error:#}"), output: String::new() }),
        }
    }

    /// Completes the record of a run. `steps` holds the verdicts of each step that was finished.
    pub fn fill_in(&self, run: &mut Run, steps: &[Vec<Judged>]) {
        run.tests = Some(self.tests.verdict);
        run.tests_passed.clone_from(&self.tests.passed);
        run.tests_failed.clone_from(&self.tests.failed);
        run.driver_compiled = self.driver.is_ok()
            && !steps.iter().flatten().any(|judged| compile_errors(judged).is_some());
        let passed = steps.iter().filter(|step| step.iter().all(Judged::passed));
        run.steps_passed = passed.filter_map(|step| Some(step.first()?.step.to_owned())).collect();
    }
}

const DOES_NOT_COMPILE: &str = "the driver does not compile";

/// The compiler's or the interpreter's words, if a scenario crashed because the driver is no program.
pub fn compile_errors(judged: &Judged) -> Option<&str> {
    let evidence = judged.evidence.as_ref().filter(|_| judged.verdict == Verdict::Crash)?;
    (evidence.actual == DOES_NOT_COMPILE || tally::failed_to_load(&evidence.output))
        .then_some(&evidence.output)
}

/// Stands in for a driver that is not there.
struct Absent {
    why: String,
    output: String,
}

impl Driver for Absent {
    fn ask(&mut self, _: &[String]) -> Exchange {
        let mut exchange = Exchange::default();
        exchange.breakdown = Some(Breakdown::Crash(self.why.clone()));
        exchange
    }

    fn missed(&mut self, _: Verdict) -> String {
        self.output.clone()
    }
}
