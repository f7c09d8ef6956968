//! Notices when a learner has left out the failing test.

use std::collections::HashSet;

use crate::history::Run;
use crate::test_state::TestState;

#[derive(Default)]
pub struct Habits {
    /// Every test that has passed or failed.
    known_tests: HashSet<String>,
    /// How many tests there were when they last all ran. `None` before the first run.
    test_count: Option<usize>,
    /// Whether the last run failed without naming a test, as when a new one does not compile.
    failed_without_names: bool,
    /// The steps that had a test added, or that passed before the first run.
    steps_with_a_test: HashSet<String>,
    /// The tests that passed in the last run, which was their first.
    pub never_seen_to_fail: Vec<String>,
}

impl Habits {
    pub fn observe(&mut self, run: &Run) {
        let Some(state) = run.tests else { return };
        let count = run.tests_passed.len() + run.tests_failed.len();
        let is_new = |name: &&String| !self.known_tests.contains(*name);
        let newly_passed: Vec<String> = run.tests_passed.iter().filter(is_new).cloned().collect();
        let has_new_failure = run.tests_failed.iter().any(|name| is_new(&name));
        // A new name with no more tests than before is a test that was renamed.
        let has_grown = self.test_count.is_some_and(|before| count > before);

        if self.test_count.is_none() {
            self.steps_with_a_test.extend(run.steps_passed.iter().cloned());
        }
        if has_new_failure || has_grown || self.test_count.is_none() && count > 0 {
            self.steps_with_a_test.insert(run.step.clone());
        }
        self.never_seen_to_fail =
            if has_grown && !self.failed_without_names { newly_passed } else { Vec::new() };

        self.known_tests.extend(run.tests_passed.iter().chain(&run.tests_failed).cloned());
        self.failed_without_names = state.is_failing() && run.tests_failed.is_empty();
        if state <= TestState::Red && !self.failed_without_names {
            self.test_count = Some(count);
        }
    }

    /// Nothing is known of a test runner that gives no names.
    pub fn has_no_new_test(&self, step: &str) -> bool {
        !self.known_tests.is_empty() && !self.steps_with_a_test.contains(step)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_state::TestState::{DoesNotCompile, Green, Red};

    /// Each run is on the step `two`, after a first step with the test `a`.
    fn after(runs: &[(TestState, &str, &str)]) -> (Vec<String>, bool) {
        let names = |text: &str| text.split_whitespace().map(str::to_owned).collect();
        let run = |step: &str, &(state, passed, failed): &(TestState, &str, &str)| Run {
            step: step.to_owned(),
            tests: Some(state),
            tests_passed: names(passed),
            tests_failed: names(failed),
            ..Run::default()
        };
        let mut habits = Habits::default();
        habits.observe(&run("one", &(Green, "a", "")));
        for each in runs {
            habits.observe(&run("two", each));
        }
        (habits.never_seen_to_fail.clone(), habits.has_no_new_test("two"))
    }

    #[test]
    fn a_test_that_passes_at_once_was_never_seen_to_fail() {
        assert_eq!(after(&[(Green, "a b", "")]), (vec!["b".to_owned()], false));
    }

    #[test]
    fn a_test_that_failed_or_did_not_compile_first_gets_no_remark() {
        assert_eq!(after(&[(Red, "a", "b"), (Green, "a b", "")]), (vec![], false));
        assert_eq!(after(&[(DoesNotCompile, "", ""), (Green, "a b", "")]), (vec![], false));
    }

    #[test]
    fn a_renamed_test_and_an_old_one_that_breaks_are_not_new() {
        assert_eq!(after(&[(Green, "renamed", "")]), (vec![], true));
        assert_eq!(after(&[(Red, "", "a"), (Green, "a", "")]), (vec![], true));
    }
}
