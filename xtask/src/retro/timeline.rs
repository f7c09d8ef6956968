//! What an attempt's runs add up to.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;
use kata_console::files;
use kata_harness::Step;

use crate::attempt::Attempt;
use crate::history::Run;
use crate::selection::steps_in_play;
use crate::test_state::TestState;

/// A finished run, and the time from it to the next.
#[derive(Debug)]
pub struct TimedRun {
    /// As `history` lists it.
    pub number: usize,
    pub run: Run,
    pub state: TestState,
    /// The earlier run whose files these are, if they were put back and not changed since.
    pub restored_from: Option<usize>,
    /// Whether the code changed from green to green, with no test and no step added.
    pub is_refactoring: bool,
    /// Working time before it, and from it to the next. Idle time is in neither.
    pub start: Duration,
    pub length: Duration,
}

/// Runs in a row on which the tests did not pass.
#[derive(Debug, PartialEq, Eq)]
pub struct RedStretch {
    pub first_run: usize,
    pub runs: usize,
    pub length: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepOutcome {
    NotPassed,
    /// It passed on the first run on record, so how is not known.
    PassedBefore,
    TestFirst,
    NoFailingTest,
}

pub struct Timeline {
    pub attempt: Attempt,
    pub timed_runs: Vec<TimedRun>,
}

impl Timeline {
    pub fn of(attempt: Attempt, idle: Duration) -> Result<Self> {
        let history = attempt.history();
        let language = attempt.language()?;
        let is_code = |path: &&str| {
            !files::has_ending(path.as_ref(), &["md", "txt", "toml"])
                && (attempt.kata.steps().is_empty() || !language.is_part_of_driver(path))
        };
        let changes_code = |before: &Run, after: &Run| {
            let snapshots =
                history.load(&before.snapshot).ok().zip(history.load(&after.snapshot).ok());
            snapshots
                .is_some_and(|(before, after)| after.changes_since(&before).iter().any(is_code))
        };
        let mut timed_runs = timed_runs(&history.runs()?, idle);
        for index in 1..timed_runs.len() {
            let [before, after] = [&timed_runs[index - 1], &timed_runs[index]];
            timed_runs[index].is_refactoring =
                keeps_behaviour(before, after) && changes_code(&before.run, &after.run);
        }
        Ok(Self { attempt, timed_runs })
    }

    /// Without the bonus steps, if they were left out and none has passed.
    pub fn steps(&self) -> Vec<&Step> {
        let runs = || self.timed_runs.iter().map(|timed_run| &timed_run.run);
        let has_passed = |step: &&Step| {
            runs().any(|run| run.steps_passed.iter().any(|name| name == step.name()))
        };
        let kata = &self.attempt.kata;
        let is_core_only = runs().next_back().is_some_and(|run| run.core)
            && !kata.steps().iter().filter(|step| step.is_bonus()).any(|step| has_passed(&step));
        steps_in_play(kata, is_core_only).map(|chosen| chosen.step).collect()
    }

    /// How many predictions were wrong, and how many were made.
    pub fn surprises(&self) -> (usize, usize) {
        let predictions =
            self.timed_runs.iter().filter_map(|timed_run| timed_run.run.was_a_surprise());
        (predictions.clone().filter(|&was_a_surprise| was_a_surprise).count(), predictions.count())
    }

    pub fn total_time(&self) -> Duration {
        self.time(|_| true)
    }

    /// The working time that followed some of the runs.
    pub fn time(&self, counts: impl Fn(&TimedRun) -> bool) -> Duration {
        self.timed_runs
            .iter()
            .filter(|timed_run| counts(timed_run))
            .map(|timed_run| timed_run.length)
            .sum()
    }

    pub fn longest_red(&self) -> Option<RedStretch> {
        longest_red(&self.timed_runs)
    }

    /// What became of each of the kata's steps.
    pub fn step_outcomes(&self) -> Vec<StepOutcome> {
        let steps: Vec<&str> = self.steps().into_iter().map(Step::name).collect();
        step_outcomes(&self.timed_runs, &steps)
    }
}

fn keeps_behaviour(before: &TimedRun, after: &TimedRun) -> bool {
    [before.state, after.state] == [TestState::Green; 2]
        && after.restored_from.is_none()
        && after.run.snapshot != before.run.snapshot
        && after.run.tests_passed.len() <= before.run.tests_passed.len()
        && after.run.steps_passed == before.run.steps_passed
}

fn timed_runs(runs: &[Run], idle: Duration) -> Vec<TimedRun> {
    let mut timed_runs: Vec<TimedRun> = Vec::new();
    let mut clock = Duration::ZERO;
    let mut restored: Option<&Run> = None;
    for (index, run) in runs.iter().enumerate() {
        let original =
            run.restored_from.and_then(|number| runs.iter().find(|run| run.number == number));
        restored = original.or(restored).filter(|original| original.snapshot == run.snapshot);
        if let Some(state) = run.tests {
            timed_runs.push(TimedRun {
                number: run.number,
                run: run.clone(),
                state,
                restored_from: restored.map(|original| original.number),
                is_refactoring: false,
                start: clock,
                length: Duration::ZERO,
            });
        }
        let next = runs.get(index + 1).filter(|next| !next.opens_session);
        let gap = next
            .map(|next| Duration::from_millis(next.at.saturating_sub(run.at)))
            .filter(|&gap| gap <= idle);
        // A run that was cut short has no verdict, so its time goes to the run before.
        if let (Some(timed_run), Some(gap)) = (timed_runs.last_mut(), gap) {
            timed_run.length += gap;
            clock += gap;
        }
    }
    timed_runs
}

fn longest_red(timed_runs: &[TimedRun]) -> Option<RedStretch> {
    // Going back ends a stretch, even if the files that come back were red.
    let is_stuck =
        |timed_run: &TimedRun| timed_run.state.is_failing() && timed_run.restored_from.is_none();
    let stretches = timed_runs.split(|timed_run| !is_stuck(timed_run)).filter_map(|stretch| {
        let length = stretch.iter().map(|timed_run| timed_run.length).sum();
        Some(RedStretch { first_run: stretch.first()?.number, runs: stretch.len(), length })
    });
    stretches.max_by_key(|stretch| stretch.length)
}

/// A step was done test first if, while it was the current step and before it first passed, a test
/// that had never passed was seen to fail.
fn step_outcomes(timed_runs: &[TimedRun], steps: &[&str]) -> Vec<StepOutcome> {
    let mut step_outcomes = vec![StepOutcome::NotPassed; steps.len()];
    let mut have_passed: HashSet<&str> = HashSet::new();
    let mut test_first: HashSet<&str> = HashSet::new();
    let mut waited_for_code = false;
    for (index, TimedRun { run, state, .. }) in timed_runs.iter().enumerate() {
        let is_new = |name: &String| !have_passed.contains(name.as_str());
        let has_no_names = *state == TestState::Red && run.tests_failed.is_empty();
        if has_no_names || run.tests_failed.iter().any(is_new) {
            test_first.insert(&run.step);
        }
        // A test that does not compile, beside a library that does, fails because its code is not written yet.
        waited_for_code =
            *state == TestState::DoesNotCompile && (run.driver_compiled || waited_for_code);
        if waited_for_code
            && timed_runs
                .get(index + 1)
                .is_some_and(|next| next.run.tests_passed.iter().any(is_new))
        {
            test_first.insert(&run.step);
        }
        have_passed.extend(run.tests_passed.iter().map(String::as_str));

        for (outcome, step) in step_outcomes.iter_mut().zip(steps) {
            if *outcome == StepOutcome::NotPassed
                && run.steps_passed.iter().any(|passed| passed == step)
            {
                *outcome = match index {
                    0 => StepOutcome::PassedBefore,
                    _ if test_first.contains(step) => StepOutcome::TestFirst,
                    _ => StepOutcome::NoFailingTest,
                };
            }
        }
    }
    step_outcomes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_state::TestState::{DoesNotCompile, Green, NoTests, Red};

    fn run(minute: u64, state: TestState) -> Run {
        Run {
            at: minute * 60_000,
            tests: Some(state),
            step: "a".to_owned(),
            driver_compiled: true,
            ..Run::default()
        }
    }

    fn timed(runs: &[Run]) -> Vec<TimedRun> {
        let runs: Vec<Run> =
            (1..).zip(runs).map(|(number, run)| Run { number, ..run.clone() }).collect();
        timed_runs(&runs, Duration::from_mins(10))
    }

    fn minutes(runs: &[Run]) -> Vec<u64> {
        timed(runs).iter().map(|timed_run| timed_run.length.as_secs() / 60).collect()
    }

    #[test]
    fn long_gaps_and_gaps_between_sessions_are_left_out() {
        let resumed = Run { opens_session: true, ..run(24, Red) };
        assert_eq!(
            minutes(&[
                run(0, Red),
                run(10, Red),
                run(21, Green),
                resumed,
                run(26, Green),
                run(1, Red)
            ]),
            [10, 0, 0, 2, 0, 0]
        );
    }

    #[test]
    fn a_run_that_was_cut_short_leaves_the_last_verdict_standing() {
        assert_eq!(
            minutes(&[run(0, Red), Run { tests: None, ..run(2, Red) }, run(3, Green)]),
            [3, 0]
        );
    }

    #[test]
    fn a_stretch_in_red_takes_in_every_way_of_failing() {
        let runs = [
            run(0, NoTests),
            run(9, Red),
            run(12, Green),
            run(13, DoesNotCompile),
            run(15, Red),
            run(17, Green),
        ];
        assert_eq!(
            longest_red(&timed(&runs)),
            Some(RedStretch { first_run: 4, runs: 2, length: Duration::from_mins(4) })
        );
        assert_eq!(longest_red(&timed(&runs[..1])), None);
    }

    #[test]
    fn going_back_to_a_red_run_is_no_time_in_red() {
        let on = |snapshot: &str, run: Run| Run { snapshot: snapshot.to_owned(), ..run };
        let runs = [
            on("a", run(0, Red)),
            on("b", run(1, Green)),
            on("a", Run { restored_from: Some(1), ..run(2, Red) }),
            on("a", run(5, Red)),
            on("c", run(9, Green)),
        ];
        assert_eq!(longest_red(&timed(&runs)).unwrap().first_run, 1);
    }

    /// The outcome of a step that passes with the tests `old` and `new` after this run.
    fn outcome_after(middle: Run) -> StepOutcome {
        let names = |names: &[&str]| names.iter().map(ToString::to_string).collect();
        let first = Run { tests_passed: names(&["old"]), ..run(0, Green) };
        let last = Run {
            tests_passed: names(&["old", "new"]),
            steps_passed: names(&["a"]),
            ..run(2, Green)
        };
        step_outcomes(&timed(&[first, middle, last]), &["a"])[0]
    }

    #[test]
    fn only_a_new_test_that_fails_makes_a_step_test_first() {
        let failing = |name: &str| Run { tests_failed: vec![name.to_owned()], ..run(1, Red) };
        assert_eq!(outcome_after(failing("new")), StepOutcome::TestFirst);
        assert_eq!(outcome_after(failing("old")), StepOutcome::NoFailingTest);
        assert_eq!(
            outcome_after(Run { step: "b".to_owned(), ..failing("new") }),
            StepOutcome::NoFailingTest
        );
        assert_eq!(outcome_after(run(1, Green)), StepOutcome::NoFailingTest);
    }

    #[test]
    fn a_test_that_does_not_compile_counts_but_a_typo_in_the_library_does_not() {
        assert_eq!(outcome_after(run(1, DoesNotCompile)), StepOutcome::TestFirst);
        assert_eq!(
            outcome_after(Run { driver_compiled: false, ..run(1, DoesNotCompile) }),
            StepOutcome::NoFailingTest
        );
    }
}
