//! Helpers for a suite's own tests.

use std::collections::HashSet;
use std::process::ExitCode;
use std::sync::Arc;

use libtest_mimic::{Arguments, Trial};

use crate::protocol::Reply;
use crate::{InProcess, Kata, Scenario, Step, Verdict};

/// The `main` of a test target with `harness = false`: runs each scenario on the reference, as a
/// test of its own.
pub fn scenarios_as_tests(kata: Kata) -> ExitCode {
    let kata = Arc::new(kata);
    let mut trials = Vec::new();
    for (step_index, step) in kata.steps().iter().enumerate() {
        for (index, scenario) in step.scenarios().iter().enumerate() {
            let name = format!("{}::{}", identifier(step.name()), identifier(scenario.name()));
            let kata = Arc::clone(&kata);
            trials.push(Trial::test(name, move || {
                let outcome = kata.steps()[step_index].scenarios()[index]
                    .run(&mut InProcess::new(kata.reference().unwrap()));
                outcome.evidence.map_or(Ok(()), |evidence| {
                    Err(format!("{}\n{evidence}", outcome.verdict).into())
                })
            }));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn identifier(sentence: &str) -> String {
    let words = sentence.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("_").to_lowercase()
}

/// The name of the first step that an implementation does not pass, or `None` if it passes all.
pub fn first_step_missed(kata: &Kata, answer: impl FnMut(&str) -> Reply) -> Option<&str> {
    let mut driver = InProcess::new(answer);
    let mut passes = |scenario: &Scenario| scenario.run(&mut driver).verdict == Verdict::Pass;
    kata.steps().iter().find(|step| !step.scenarios().iter().all(&mut passes)).map(Step::name)
}

/// Checks that a suite is complete.
///
/// # Panics
///
/// If a step lacks hints, scenarios or a worked test, a name is used twice, a core step follows a bonus step, or
/// a scenario is anything but "not yet" for a driver that has no operations.
pub fn assert_well_formed(kata: &Kata) {
    let mut steps = HashSet::new();
    let mut scenarios = HashSet::new();
    assert!(kata.steps().is_sorted_by_key(Step::is_bonus), "bonus steps follow the core");
    for (number, step) in (1..).zip(kata.steps()) {
        let name = step.name();
        assert!(steps.insert(name), "two steps are called {name}");
        assert!(!step.hints().is_empty(), "{name} has no hints");
        for starter in kata.starters() {
            assert!(
                starter.solution.first_test(number).is_some(),
                "{name} has no {} test",
                starter.language
            );
        }
        assert!(!step.scenarios().is_empty(), "{name} has no scenarios");
        for scenario in step.scenarios() {
            let name = scenario.name();
            assert!(scenarios.insert(identifier(name)), "two scenarios are called {name:?}");
            let verdict = scenario.run(&mut InProcess::new(|_| Reply::not_yet())).verdict;
            assert_eq!(verdict, Verdict::NotYet, "{name:?}, for an empty driver");
        }
    }
}
