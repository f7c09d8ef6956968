//! Tries changes, one at a time, against the learner's own tests.
//!
//! The kata's scenarios are not run, because they would hide every gap.

use std::collections::HashSet;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use kata_console::files;

use super::copy::WorkingCopy;
use super::mutant::Mutant;
use super::test_server::TestServer;
use crate::attempt::Attempt;
use crate::build::{Builder, Code};
use crate::check::OwnTests;
use crate::history::Snapshot;
use crate::language::Language;
use crate::process::Cancel;
use crate::settings::Settings;
use crate::test_state::TestState;

/// A test command that finds this variable may stop at its first failure.
const FAIL_FAST: &str = "DOJO_FAIL_FAST";

#[derive(Clone, Copy)]
pub enum Outcome {
    Caught,
    Survived,
    Unviable,
}

pub struct Tester<'a> {
    sources: &'a Snapshot,
    settings: Settings,
    language: Language,
    cancel: &'a Cancel,
    /// After this long, a change is taken to have made the tests hang.
    limit: Duration,
    server: Option<TestServer>,
    /// What the copy holds after a green run.
    usual_contents: HashSet<PathBuf>,
    /// Last, so that it is given up only when the server has ended.
    copy: WorkingCopy,
}

impl<'a> Tester<'a> {
    /// Fails unless the tests are green with no change.
    pub fn new(attempt: &Attempt, sources: &'a Snapshot, cancel: &'a Cancel) -> Result<Self> {
        let language = attempt.language()?;
        let mut settings = attempt.settings()?;
        // The copy's folder is the runner's, whoever owns the attempt's.
        settings.adopted = false;
        let copy = WorkingCopy::of(attempt.folder(), sources, &language)?;
        let limit = settings.test_timeout(&language);
        let mut tester = Self {
            server: None,
            usual_contents: HashSet::new(),
            copy,
            sources,
            settings,
            language,
            cancel,
            limit,
        };

        let commands = tester.builder()?.tests_alone(Code::Unchanged)?;
        let started = Instant::now();
        let tests = OwnTests::run(&commands, limit, cancel)?;
        ensure!(
            tests.verdict == TestState::Green,
            "your tests must be green to be graded, and they are: {}\n{}",
            tests.verdict,
            tests.output.replace(&*tester.copy.folder.to_string_lossy(), &attempt.label)
        );
        // The machine may be busier later.
        tester.limit = Duration::from_secs(1) + started.elapsed() * 4;
        if let Some(command) = tester.builder()?.test_server()? {
            tester.server =
                Some(TestServer::start(command.env(FAIL_FAST, "1"), tester.limit, cancel)?);
        }
        tester.usual_contents = tester.copy.contents();
        Ok(tester)
    }

    pub fn try_change(&mut self, mutant: &Mutant) -> Result<Outcome> {
        let path = self.copy.folder.join(&mutant.file);
        files::write(&path, mutant.applied_to(&self.sources.text(&mutant.file)))?;
        let outcome = self.test()?;
        self.copy.tidy(self.sources, &self.usual_contents)?;
        Ok(outcome)
    }

    /// Fails if the tests are no longer green with no change, since some of the changes that they
    /// seemed to catch were then not the cause.
    pub fn finish(mut self) -> Result<()> {
        ensure!(
            matches!(self.test()?, Outcome::Survived),
            "your tests now fail with no change to the code, so the grade would be wrong. Do they \
             depend on chance, on the time, or on something that a failed test leaves behind?"
        );
        Ok(())
    }

    fn test(&mut self) -> Result<Outcome> {
        match self.server.as_mut().map(TestServer::passes).transpose()? {
            Some(true) => Ok(Outcome::Survived),
            Some(false) => Ok(Outcome::Caught),
            None => self.build_and_test(),
        }
    }

    fn build_and_test(&self) -> Result<Outcome> {
        let mut commands = self.builder()?.tests_alone(Code::Changed)?;
        for test in commands.iter_mut().flatten() {
            test.command = test.command.clone().env(FAIL_FAST, "1");
        }
        let verdict = OwnTests::run(&commands, self.limit, self.cancel)?.verdict;

        let manifest = &self.language.manifest;
        let is_interpreted = !manifest.uses_cargo && manifest.run.build_tests.is_none();
        Ok(match verdict {
            TestState::Green | TestState::NoTests => Outcome::Survived,
            // There, the change has raised an exception while its file was being loaded.
            TestState::DoesNotCompile if is_interpreted && self.language.has_commands() => {
                Outcome::Caught
            }
            TestState::DoesNotCompile => Outcome::Unviable,
            TestState::Red | TestState::Crashed | TestState::TimedOut => Outcome::Caught,
        })
    }

    fn builder(&self) -> Result<Builder<'_>> {
        Builder::new(&self.copy.folder, &self.settings, &self.language, self.sources, self.cancel)
    }
}
