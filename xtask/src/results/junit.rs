//! Reports in the XML of `JUnit`. It has no standard, so this follows what the common runners write.

use super::test_results::TestResults;
use super::xml::{Element, LONGEST_NAME};

pub const ROOTS: [&str; 2] = ["testsuites", "testsuite"];

/// Values of `status` and `result` in the reports of runners such as ctest and gtest.
const SKIPPED: [&str; 6] = ["notrun", "disabled", "skipped", "suppressed", "ignored", "pending"];
const FAILED: [&str; 4] = ["fail", "failed", "failure", "error"];

pub fn read(root: &Element, results: &mut TestResults) {
    read_suite(root, "", results);
}

/// `outer` is the names of the suites around this one. Returns how many of its tests are to-dos.
fn read_suite(suite: &Element, outer: &str, results: &mut TestResults) -> usize {
    let own_name = if suite.name == "testsuite" { suite.get("name") } else { "" };
    let name = joined(outer, own_name);
    let mut to_dos = 0;
    for child in &suite.children {
        match &*child.name {
            "testsuite" | "testsuites" => to_dos += read_suite(child, &name, results),
            "testcase" if is_to_do(child) => to_dos += 1,
            "testcase" => read_case(child, &name, results),
            "failure" | "error" => results.fail_suite(&name, &why(child)),
            _ => {}
        }
    }
    // Some runners only count a suite that could not be loaded. Node counts a to-do that fails.
    let count = |key| suite.get(key).parse().unwrap_or(0_usize);
    if count("failures").saturating_add(count("errors")) > to_dos && !results.has_failure() {
        results.fail_suite(&name, "The report counts a failure here, and names no test.");
    }
    to_dos
}

fn read_case(case: &Element, suite: &str, results: &mut TestResults) {
    let name = full_name(case, suite);
    let says = |words: &[&str]| {
        ["status", "result"].iter().any(|key| words.contains(&&*case.get(key).to_lowercase()))
    };
    let failures = case.children_named("failure").chain(case.children_named("error"));
    let reasons: Vec<String> = failures.map(why).collect();
    if !reasons.is_empty() || says(&FAILED) || !case.get("failure").is_empty() {
        results.fail(name, &reasons.join("\n"));
    } else if case.children_named("skipped").next().is_none() && !says(&SKIPPED) {
        results.passed.push(name);
    }
}

/// A test that is marked as not yet done. It does not count, even if it fails.
fn is_to_do(case: &Element) -> bool {
    case.children_named("skipped").any(|skipped| skipped.get("type") == "todo")
}

fn full_name(case: &Element, suite: &str) -> String {
    let name = case.get("name").trim();
    // Node gives every test the class "test".
    let class = match case.get("classname").trim() {
        "" | "test" => suite,
        class => class,
    };
    let has_class = name
        .strip_prefix(class)
        .is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', ' ', ':']));
    if has_class { name.to_owned() } else { joined(class, name) }
}

fn joined(outer: &str, inner: &str) -> String {
    let dot = if outer.is_empty() || inner.is_empty() { "" } else { "." };
    format!("{outer:.LONGEST_NAME$}{dot}{inner}")
}

/// The text of a failure. Some runners repeat its message there, and some do not.
fn why(failure: &Element) -> String {
    let message = failure.get("message").trim();
    let first_line = message.lines().next().unwrap_or_default();
    if failure.text.contains(first_line) {
        failure.text.clone()
    } else {
        format!("{message}\n{}", failure.text)
    }
}
