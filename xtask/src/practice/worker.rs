//! One run, on a thread of its own, so that the keys still answer.

use std::collections::BTreeSet;
use std::sync::mpsc::Sender;
use std::thread::{self, JoinHandle};

use anyhow::{Result, ensure};

use super::event::{Event, Report};
use crate::attempt::Attempt;
use crate::check::Check;
use crate::history::{Run, Snapshot};
use crate::process::Cancel;
use crate::report::{self, ScenarioResult};
use crate::selection::all_steps;

pub struct Job {
    pub attempt: Attempt,
    pub sources: Snapshot,
    pub scope: Scope,
    pub opens_session: bool,
    pub by: Option<String>,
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
            send(
                job.run(&cancelled, send)
                    .map_or_else(|error| Report::Problem(format!("{error:#}")), Report::Steps),
            );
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
    fn run(&self, cancel: &Cancel, send: impl Fn(Report)) -> Result<Vec<Vec<ScenarioResult>>> {
        let history = self.attempt.history();
        let step = match self.scope {
            Scope::UpTo { last, .. } => last,
            Scope::WhilePassing { .. } | Scope::TestsOnly => 0,
        };
        let step = self.attempt.kata.steps().get(step).map_or("", kata_harness::Step::name);
        let run = history.begin(&self.sources, step)?;
        let mut run = Run { opens_session: self.opens_session, by: self.by.clone(), ..run };
        let steps = Check::start(&self.attempt, &self.sources, cancel).and_then(|check| {
            send(Report::Tests(check.tests.clone()));
            // The tests' verdict has been seen, even if the steps are cut short.
            let steps = self.judge(&check, cancel);
            check.fill_in(&mut run, steps.as_deref().unwrap_or_default());
            steps
        });
        if let (Scope::WhilePassing { .. }, Ok(steps)) = (&self.scope, &steps) {
            self.attempt.kata.steps()[steps.len() - 1].name().clone_into(&mut run.step);
        }
        history.record(&run)?;
        steps
    }

    /// One timeout or crash is explanation enough, so a step ends at its first.
    fn judge(&self, check: &Check, cancel: &Cancel) -> Result<Vec<Vec<ScenarioResult>>> {
        let (Scope::UpTo { last, .. } | Scope::WhilePassing { last }) = self.scope else {
            return Ok(Vec::new());
        };
        let mut driver = check.driver(cancel);
        let mut steps = Vec::new();
        for (index, chosen) in all_steps(&self.attempt.kata).enumerate().take(last + 1) {
            let mut verdicts = Vec::new();
            let mut got_no_answer = false;
            for result in report::judge(&chosen, &mut *driver) {
                ensure!(!cancel.is_set(), "cancelled");
                got_no_answer = result.got_no_answer();
                verdicts.push(result);
                if got_no_answer {
                    break;
                }
            }
            let is_the_end = match &self.scope {
                Scope::UpTo { skipped, .. } => got_no_answer && !skipped.contains(&index),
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
}
