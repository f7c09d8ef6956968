//! One run, on a thread of its own, so that the keys still answer.

use std::collections::{BTreeSet, HashSet};
use std::sync::mpsc::Sender;
use std::thread::{self, JoinHandle};

use anyhow::{Result, ensure};
use kata_harness::{Driver, Verdict};

use super::event::{Event, Report};
use super::large_samples::LargeSamples;
use crate::attempt::Attempt;
use crate::check::{self, Check, OwnTests};
use crate::grade::{self, Grade, Mutant};
use crate::history::{Run, Snapshot};
use crate::process::Cancel;
use crate::report::{self, ScenarioResult};
use crate::selection::{ChosenStep, all_steps};
use crate::test_state::TestState;

pub struct Job {
    pub attempt: Attempt,
    pub sources: Snapshot,
    pub scope: Scope,
    pub large_samples: LargeSamples,
    /// If the tests are to be graded, the changes that survived the last time.
    pub last_survivors: Option<HashSet<Mutant>>,
    /// What the session knows of the run.
    pub record: Run,
}

/// Which steps to run, by their indices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scope {
    /// None, because the attempt has none.
    TestsOnly,
    /// From the first to this one. A failure in a skipped step does not end the run.
    UpTo { last: usize, skipped: BTreeSet<usize> },
    /// As far as they pass, and at most to this one.
    WhilePassing { last: usize },
}

/// Dropping it stops the run, and waits until its processes are gone and it is on record.
pub struct Worker {
    cancel: Cancel,
    thread: Option<JoinHandle<()>>,
}

impl Worker {
    pub fn start(job: Job, number: u64, sender: Sender<Event>) -> Self {
        let cancel = Cancel::default();
        let cancelled = cancel.clone();
        let thread = thread::spawn(move || {
            let send = |report: Report| _ = sender.send(Event::Reported(number, report));
            if let Err(error) = job.run(&cancelled, send) {
                send(Report::Problem(format!("{error:#}")));
            }
        });
        Self { cancel, thread: Some(thread) }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.cancel.set();
        _ = self.thread.take().map(JoinHandle::join);
    }
}

impl Job {
    fn run(&self, cancel: &Cancel, send: impl Fn(Report)) -> Result<()> {
        let history = self.attempt.history();
        let step = match self.scope {
            Scope::UpTo { last, .. } => last,
            Scope::WhilePassing { .. } | Scope::TestsOnly => 0,
        };
        let step = self.attempt.kata.steps().get(step).map_or("", kata_harness::Step::name);
        let Run { at, snapshot, step, .. } = history.begin(&self.sources, step)?;
        let mut run = Run { at, snapshot, step, ..self.record.clone() };
        // The tests' verdict is on record once it has been seen, even if the rest is cut short.
        let mut show_tests = |tests: &OwnTests| {
            tests.fill_in(&mut run);
            send(Report::Tests(tests.clone()));
        };
        let check = Check::start(&self.attempt, &self.sources, cancel, Some(&mut show_tests));
        let steps = check.and_then(|check| {
            let steps = self.judge(&check, cancel, &send);
            check.fill_in(&mut run, steps.as_deref().unwrap_or_default());
            steps
        });
        if let (Scope::WhilePassing { .. }, Ok(steps)) = (&self.scope, &steps) {
            self.attempt.kata.steps()[steps.len() - 1].name().clone_into(&mut run.step);
        }
        run.number = history.record(&run)?;
        let tests = run.tests;
        send(Report::Recorded(run));
        send(Report::Steps(steps?));
        match (&self.last_survivors, tests) {
            (Some(last), Some(state)) if !state.is_failing() => {
                self.grade(state, last, cancel, send)
            }
            _ => Ok(()),
        }
    }

    fn grade(
        &self,
        tests: TestState,
        last_survivors: &HashSet<Mutant>,
        cancel: &Cancel,
        send: impl Fn(Report),
    ) -> Result<()> {
        let mut changes = grade::changes(&self.attempt, &self.sources)?;
        if tests == TestState::NoTests || changes.is_empty() {
            send(Report::Graded(Grade { survivors: changes, ..Grade::default() }));
            return Ok(());
        }
        changes.sort_by_key(|change| !last_survivors.contains(change));
        // The last one waits until the grade is known to be sound.
        let show = |grade: &Grade| {
            if grade.waiting > 0 {
                send(Report::Graded(grade.clone()));
            }
        };
        send(Report::Graded(grade::grade(&self.attempt, &self.sources, &changes, cancel, show)?));
        Ok(())
    }

    /// The current step is judged first, because it is what the learner is waiting for.
    fn judge(
        &self,
        check: &Check,
        cancel: &Cancel,
        send: impl Fn(Report),
    ) -> Result<Vec<Vec<ScenarioResult>>> {
        let (Scope::UpTo { last, .. } | Scope::WhilePassing { last }) = self.scope else {
            return Ok(Vec::new());
        };
        let mut driver = check.driver(cancel);
        let mut current = None;
        if let (Scope::UpTo { last: 1.., .. }, Some(chosen)) =
            (&self.scope, all_steps(&self.attempt.kata).nth(last))
        {
            let verdicts = self.judge_step(&chosen, &mut *driver, cancel)?;
            send(Report::CurrentStep(verdicts.clone()));
            if !verdicts.iter().all(ScenarioResult::passed) {
                // A driver that has hung or crashed gets less time, which must not fail other steps.
                drop(driver);
                driver = check.driver(cancel);
            }
            current = Some(verdicts);
        }
        let mut steps = Vec::new();
        for (index, chosen) in all_steps(&self.attempt.kata).enumerate().take(last + 1) {
            let verdicts = match current.take_if(|_| index == last) {
                Some(verdicts) => verdicts,
                None => self.judge_step(&chosen, &mut *driver, cancel)?,
            };
            let is_stuck = verdicts.iter().any(is_stuck);
            let is_the_end = match &self.scope {
                Scope::UpTo { skipped, .. } => is_stuck && !skipped.contains(&index),
                Scope::WhilePassing { .. } | Scope::TestsOnly => {
                    !verdicts.iter().all(ScenarioResult::passed)
                }
            };
            steps.push(verdicts);
            if is_the_end {
                break;
            }
        }
        Ok(steps)
    }

    fn judge_step(
        &self,
        chosen: &ChosenStep<'_>,
        driver: &mut dyn Driver,
        cancel: &Cancel,
    ) -> Result<Vec<ScenarioResult>> {
        driver.begin_step();
        let mut results = Vec::new();
        for scenario in &chosen.scenarios {
            let result = if self.large_samples.has_passed(scenario) {
                ScenarioResult::pass(chosen, scenario)
            } else {
                report::judge_one(chosen, scenario, driver)
            };
            ensure!(!cancel.is_set(), "cancelled");
            if result.passed() {
                self.large_samples.remember_pass(scenario);
            }
            results.push(result);
            if results.last().is_some_and(is_stuck) {
                break;
            }
        }
        Ok(results)
    }
}

/// Whether asking on would only waste time. A driver that has crashed may well answer the next request.
fn is_stuck(result: &ScenarioResult) -> bool {
    result.verdict == Verdict::Timeout || check::compile_errors(result).is_some()
}
