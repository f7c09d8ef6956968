//! The events that `go test -json` prints.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::test_results::TestResults;

const ENDINGS: [&str; 3] = ["--- PASS: ", "--- FAIL: ", "--- SKIP: "];

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Event {
    action: String,
    #[serde(alias = "ImportPath")]
    package: String,
    test: Option<String>,
    #[serde(default)]
    output: String,
}

/// The results, and the output as plain text. `None` if the output has no event.
pub fn read(output: &str) -> Option<(TestResults, String)> {
    let mut results = TestResults::default();
    let mut text = String::new();
    let mut has_event = false;
    let mut running: Vec<String> = Vec::new();
    let mut parents = BTreeSet::new();
    let mut parents_of_failures = BTreeSet::new();
    let mut tests_that_ended = BTreeSet::new();
    let mut packages_that_ended = BTreeSet::new();
    for line in output.lines() {
        let Ok(event) = serde_json::from_str::<Event>(line) else {
            text.extend([line, "\n"]);
            continue;
        };
        has_event = true;
        text += &event.output;
        let name = event.test.map(|test| format!("{}.{test}", event.package));
        match (&*event.action, name) {
            ("run", Some(name)) => {
                parents.extend(parents_of(&name));
                running.push(name);
            }
            ("output", Some(name)) if ENDINGS.iter().any(|end| event.output.contains(end)) => {
                tests_that_ended.insert(name);
            }
            // If the program exits during a test, Go gives that test the exit status as its result.
            (action @ ("pass" | "fail" | "skip"), Some(name))
                if tests_that_ended.contains(&name) =>
            {
                running.retain(|other| *other != name);
                if action == "pass" && !parents.contains(&name) {
                    results.passed.push(name);
                } else if action == "fail" && !parents_of_failures.contains(&name) {
                    parents_of_failures.extend(parents_of(&name));
                    results.failed.push(name);
                }
            }
            ("output", None) if event.output == "PASS\n" => {
                _ = packages_that_ended.insert(event.package)
            }
            // Go calls a package that exits with 0 while it is loaded a pass.
            ("pass", None)
                if !packages_that_ended.contains(&event.package) && results.failed.is_empty() =>
            {
                results.unfinished = Some(String::new());
            }
            ("fail", None) => results.has_other_failure = true,
            _ => {}
        }
    }
    results.unfinished = running.pop().or(results.unfinished);
    has_event.then_some((results, text))
}

/// A sub-test's name is its parent's, a slash and its own.
fn parents_of(name: &str) -> impl Iterator<Item = String> {
    name.match_indices('/').map(|(slash, _)| name[..slash].to_owned())
}
