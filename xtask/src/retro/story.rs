//! What an attempt's runs add up to.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;

use crate::attempt::Attempt;
use crate::check::State;
use crate::history::Run;

/// A finished run, and the time from it to the next.
#[derive(Debug)]
pub struct Moment {
    /// As `history` lists it.
    pub number: usize,
    pub run: Run,
    pub state: State,
    /// Working time before it, and from it to the next. Idle time is in neither.
    pub start: Duration,
    pub length: Duration,
}

/// Runs in a row on which the tests did not pass.
#[derive(Debug, PartialEq, Eq)]
pub struct Stretch {
    pub first_run: usize,
    pub runs: usize,
    pub length: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    NotPassed,
    /// It passed on the first run on record, so how is not known.
    PassedBefore,
    TestFirst,
    NoFailingTest,
}

pub struct Story {
    pub attempt: Attempt,
    pub moments: Vec<Moment>,
}

impl Story {
    pub fn of(attempt: Attempt, idle: Duration) -> Result<Self> {
        Ok(Self { moments: moments(&attempt.history().runs()?, idle), attempt })
    }

    /// The working time that followed the runs that `counts`.
    pub fn time(&self, counts: impl Fn(&Moment) -> bool) -> Duration {
        self.moments.iter().filter(|moment| counts(moment)).map(|moment| moment.length).sum()
    }

    pub fn longest_red(&self) -> Option<Stretch> {
        longest_red(&self.moments)
    }

    /// What became of each of the kata's steps.
    pub fn fates(&self) -> Vec<Fate> {
        let steps: Vec<&str> =
            self.attempt.kata.steps().iter().map(kata_harness::Step::name).collect();
        fates(&self.moments, &steps)
    }
}

fn moments(runs: &[Run], idle: Duration) -> Vec<Moment> {
    let (mut moments, mut clock): (Vec<Moment>, _) = (Vec::new(), Duration::ZERO);
    for (index, run) in runs.iter().enumerate() {
        if let Some(state) = run.tests {
            moments.push(Moment {
                number: run.number,
                run: run.clone(),
                state,
                start: clock,
                length: Duration::ZERO,
            });
        }
        let next = runs.get(index + 1).filter(|next| !next.opens_session);
        let gap = next
            .map(|next| Duration::from_millis(next.at.saturating_sub(run.at)))
            .filter(|&gap| gap <= idle);
        // A run that was cut short leaves the last verdict standing.
        if let (Some(moment), Some(gap)) = (moments.last_mut(), gap) {
            moment.length += gap;
            clock += gap;
        }
    }
    moments
}

fn longest_red(moments: &[Moment]) -> Option<Stretch> {
    let stretches = moments.split(|moment| !moment.state.is_failing()).filter_map(|stretch| {
        let length = stretch.iter().map(|moment| moment.length).sum();
        Some(Stretch { first_run: stretch.first()?.number, runs: stretch.len(), length })
    });
    stretches.max_by_key(|stretch| stretch.length)
}

/// A step was done test first if, while it was the current step and before it first passed, a test
/// that had never passed was seen to fail.
fn fates(moments: &[Moment], steps: &[&str]) -> Vec<Fate> {
    let mut fates = vec![Fate::NotPassed; steps.len()];
    let (mut have_passed, mut test_first): (HashSet<&str>, HashSet<&str>) = Default::default();
    let mut waited_for_code = false;
    for (index, Moment { run, state, .. }) in moments.iter().enumerate() {
        let is_new = |name: &String| !have_passed.contains(name.as_str());
        let has_no_names = *state == State::Red && run.tests_failed.is_empty();
        if has_no_names || run.tests_failed.iter().any(is_new) {
            test_first.insert(&run.step);
        }
        // A test that does not compile, beside a library that does, fails for want of code.
        waited_for_code =
            *state == State::DoesNotCompile && (run.driver_compiled || waited_for_code);
        if waited_for_code
            && moments.get(index + 1).is_some_and(|next| next.run.tests_passed.iter().any(is_new))
        {
            test_first.insert(&run.step);
        }
        have_passed.extend(run.tests_passed.iter().map(String::as_str));

        for (fate, step) in fates.iter_mut().zip(steps) {
            if *fate == Fate::NotPassed && run.steps_passed.iter().any(|passed| passed == step) {
                *fate = match index {
                    0 => Fate::PassedBefore,
                    _ if test_first.contains(step) => Fate::TestFirst,
                    _ => Fate::NoFailingTest,
                };
            }
        }
    }
    fates
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::State::{DoesNotCompile, Green, NoTests, Red};

    fn run(minute: u64, state: State) -> Run {
        Run {
            at: minute * 60_000,
            tests: Some(state),
            step: "a".to_owned(),
            driver_compiled: true,
            ..Run::default()
        }
    }

    fn timeline(runs: &[Run]) -> Vec<Moment> {
        let runs: Vec<Run> =
            (1..).zip(runs).map(|(number, run)| Run { number, ..run.clone() }).collect();
        moments(&runs, Duration::from_mins(10))
    }

    fn minutes(runs: &[Run]) -> Vec<u64> {
        timeline(runs).iter().map(|moment| moment.length.as_secs() / 60).collect()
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
            longest_red(&timeline(&runs)),
            Some(Stretch { first_run: 4, runs: 2, length: Duration::from_mins(4) })
        );
        assert_eq!(longest_red(&timeline(&runs[..1])), None);
    }

    /// The fate of a step that passes with the tests `old` and `new` after this run.
    fn fate_after(middle: Run) -> Fate {
        let names = |names: &[&str]| names.iter().map(ToString::to_string).collect();
        let first = Run { tests_passed: names(&["old"]), ..run(0, Green) };
        let last = Run {
            tests_passed: names(&["old", "new"]),
            steps_passed: names(&["a"]),
            ..run(2, Green)
        };
        fates(&timeline(&[first, middle, last]), &["a"])[0]
    }

    #[test]
    fn only_a_new_test_that_fails_makes_a_step_test_first() {
        let failing = |name: &str| Run { tests_failed: vec![name.to_owned()], ..run(1, Red) };
        assert_eq!(fate_after(failing("new")), Fate::TestFirst);
        assert_eq!(fate_after(failing("old")), Fate::NoFailingTest);
        assert_eq!(fate_after(Run { step: "b".to_owned(), ..failing("new") }), Fate::NoFailingTest);
        assert_eq!(fate_after(run(1, Green)), Fate::NoFailingTest);
    }

    #[test]
    fn a_test_that_does_not_compile_counts_but_a_typo_in_the_library_does_not() {
        assert_eq!(fate_after(run(1, DoesNotCompile)), Fate::TestFirst);
        assert_eq!(
            fate_after(Run { driver_compiled: false, ..run(1, DoesNotCompile) }),
            Fate::NoFailingTest
        );
    }
}
