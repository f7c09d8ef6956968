//! Reading what a test runner prints, for those that write no report.
//!
//! Names are read from Rust's, unittest's, Node's and Go's output, and counts from most others'.

use std::collections::HashSet;

use super::test_results::TestResults;

/// Reads the output of Rust's own test runner. What a test prints is not taken for a verdict.
pub fn libtest(output: &str) -> TestResults {
    let mut results = TestResults::default();
    let mut in_failure_list = false;
    for line in output.lines() {
        if let Some((name, rest)) = libtest_started(line) {
            if !rest.starts_with("ignored") {
                results.passed.push(name.to_owned());
            }
            results.unfinished = Some(name.to_owned());
        } else if let (true, Some(name)) = (in_failure_list, line.strip_prefix("    ")) {
            results.failed.push(name.to_owned());
            continue;
        } else if line.starts_with("test result: ") {
            results.unfinished = None;
        }
        in_failure_list = line == "failures:";
    }
    drop_those_not_passed(&mut results);
    results
}

/// Reads any runner's output. Any sign of failure outweighs every sign of success.
pub fn any(output: &str) -> TestResults {
    let mut results = libtest(output);
    let mut is_in_nodes_list = false;
    let mut counts = Counts::default();
    let mut groups = HashSet::new();
    for line in output.lines() {
        let text = line.trim_start();
        // Node ends by listing each failure again.
        is_in_nodes_list |= text == "✖ failing tests:";
        if let Some((name, rest)) = unittest_started(line) {
            if !rest.starts_with("skipped") && !rest.starts_with("expected failure") {
                results.passed.push(name.clone());
            }
            results.unfinished = Some(name);
        } else if let Some(group) = text.strip_prefix("▶ ") {
            groups.insert(group);
        } else if let Some((name, has_passed)) = finished(text) {
            // unittest lists a test once for each sub-test that fails.
            let is_repeat = is_in_nodes_list
                || line.starts_with(['F', 'E']) && results.failed.last() == Some(&name);
            if !groups.contains(&*name) && !is_repeat {
                if has_passed { &mut results.passed } else { &mut results.failed }.push(name);
            }
        } else if libtest_started(line).is_none() && !is_about_one_test(text) {
            results.unfinished.take_if(|_| line.starts_with("Ran "));
            results.has_other_failure |= is_failure_line(text);
            counts.add_line(line);
        }
    }
    drop_those_not_passed(&mut results);

    // Without -v, all that `go test` says is that a package is ok.
    let go_says_ok = |line: &str| line.starts_with("ok  \t") && !line.contains("[no tests");
    let go_passes = !output.contains("=== RUN") && output.lines().any(go_says_ok);
    let others = counts.skipped + counts.failed;
    results.summary_passed =
        counts.passed.max(counts.total.saturating_sub(others)).max(go_passes.into());
    results.summary_failed = counts.failed;
    if counts.total > 0 && counts.total <= counts.skipped {
        results.passed.clear();
    }
    results
}

fn drop_those_not_passed(results: &mut TestResults) {
    let failed: HashSet<&String> = results.failed.iter().collect();
    results
        .passed
        .retain(|name| !failed.contains(name) && Some(name) != results.unfinished.as_ref());
}

/// What follows the dots in a line that says that a test has started.
pub fn after_start(line: &str) -> Option<&str> {
    let of_libtest = libtest_started(line).map(|(_, rest)| rest);
    of_libtest.or_else(|| Some(unittest_started(line)?.1))
}

/// The name in `test NAME ... `, and what follows.
fn libtest_started(line: &str) -> Option<(&str, &str)> {
    let (head, rest) = line.strip_prefix("test ")?.split_once(" ... ")?;
    let modes = [" - should panic", " - compile fail", " - compile"];
    let name = modes.iter().find_map(|mode| head.strip_suffix(mode)).unwrap_or(head);
    let is_doctest = name.contains("(line ");
    (is_doctest || !name.contains(' ')).then_some((name, rest))
}

/// The full name in `NAME (module.Class.NAME) ... `, and what follows.
fn unittest_started(line: &str) -> Option<(String, &str)> {
    // The dots are on the next line if the test has a docstring.
    let (head, rest) = line.split_once(" ... ").or(line.ends_with(')').then_some((line, "")))?;
    Some((unittest_name(head)?, rest))
}

fn unittest_name(text: &str) -> Option<String> {
    let (name, rest) = text.split_once(" (")?;
    let (place, _) = rest.split_once(')')?;
    // Before Python 3.11, the brackets do not repeat the test's own name.
    let class = place.strip_suffix(name).and_then(|class| class.strip_suffix('.')).unwrap_or(place);
    let is_test = name.starts_with("test") && !name.contains(' ') && class.contains('.');
    is_test.then(|| format!("{class}.{name}"))
}

/// The name in a line that says how a test ended, and whether it passed.
fn finished(line: &str) -> Option<(String, bool)> {
    if let Some(rest) = line.strip_prefix("FAIL: ").or(line.strip_prefix("ERROR: ")) {
        return Some((unittest_name(rest)?, false));
    }
    let forms = [("✔ ", true), ("✖ ", false), ("--- PASS: ", true), ("--- FAIL: ", false)];
    forms.into_iter().find_map(|(mark, has_passed)| {
        let (name, _duration) = line.strip_prefix(mark)?.strip_suffix(')')?.rsplit_once(" (")?;
        Some((name.to_owned(), has_passed))
    })
}

/// Such a line has a test's name in it, which may have any words.
fn is_about_one_test(line: &str) -> bool {
    let starts = [
        "✔",
        "✓",
        "√",
        "ok ",
        "# Subtest",
        "=== RUN",
        "=== PAUSE",
        "=== CONT",
        "=== NAME",
        "--- SKIP",
        "├",
        "│",
        "└",
        "+--",
        "'--",
        "| ",
    ];
    starts.iter().any(|start| line.starts_with(start))
}

fn is_failure_line(line: &str) -> bool {
    let first_word = line.split(|character: char| !character.is_alphabetic()).next();
    matches!(first_word, Some("FAIL" | "FAILED" | "FAILURES"))
        || line.starts_with("BUILD FAIL")
        || line.starts_with("not ok") && !line.to_uppercase().contains("# TODO")
}

/// The numbers in summaries such as `3 passed`, `pass 3`, `Ran 3 tests` and `Tests run: 3`.
#[derive(Default)]
struct Counts {
    passed: usize,
    failed: usize,
    skipped: usize,
    total: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Counted {
    Passed,
    Failed,
    Errors,
    Skipped,
    Total,
}

impl Counts {
    fn add_line(&mut self, line: &str) {
        if line.len() > 200 || !line.contains(|character: char| character.is_ascii_digit()) {
            return;
        }
        let line = line.trim_start().to_lowercase().replace("expected failures", "skipped");
        // In `FAILED. 5 passed`, the number does not belong to the first word.
        let line = line.replace(". ", ";");
        let counts_files = line.starts_with("test suites") || line.starts_with("test files");
        let found: Vec<(Counted, usize)> =
            line.split([',', ';', '|', '(', ')']).flat_map(counts_in).collect();
        let mut failed = 0;
        for &(counted, number) in &found {
            match counted {
                Counted::Failed => failed += number,
                // Among other words, these may be anything's errors.
                Counted::Errors if found.len() > 1 || line.split_whitespace().count() == 2 => {
                    failed += number
                }
                _ if counts_files => {}
                Counted::Passed => self.passed += number,
                Counted::Skipped => self.skipped += number,
                Counted::Total => self.total = number,
                Counted::Errors => {}
            }
        }
        // A runner may repeat its counts, for each file and then for all.
        self.failed = self.failed.max(failed);
    }
}

/// Each number of a phrase that stands beside a word which says what it counts.
fn counts_in(phrase: &str) -> Vec<(Counted, usize)> {
    let words = phrase.split(|character: char| !character.is_alphanumeric() && character != '_');
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let number = |word: &str| word.parse::<u32>().ok().map(|number| number as usize);
    let totals = ["test", "tests", "example", "examples", "runs", "specs"];
    // In a longer phrase, as in `running 3 tests`, these do not say that the tests have run.
    if let [count, word] = words[..]
        && let Some(total) = number(count).filter(|_| totals.contains(&word))
    {
        return vec![(Counted::Total, total)];
    }
    if let ["tests", count] = words[..] {
        return number(count).map(|total| (Counted::Total, total)).into_iter().collect();
    }

    let mut found = Vec::new();
    let mut rest = &words[..];
    // In `passed 2 aborted 0 failed 1`, each number belongs to the word before it.
    let mut words_come_first = false;
    while let [first, second, after @ ..] = rest {
        let pair = match (number(first), *second, after) {
            (Some(_), ..) if words_come_first => None,
            (Some(count), "test" | "tests", [word, ..]) => meaning(word).zip(Some(count)),
            (Some(count), "containers", ["failed", ..]) => Some((Counted::Failed, count)),
            (Some(count), word, _) => meaning(word).zip(Some(count)),
            (None, count, _) => meaning(first).zip(number(count)),
        };
        words_come_first |= pair.is_some() && number(first).is_none();
        found.extend(pair);
        rest = if pair.is_some() { after } else { &rest[1..] };
    }
    found
}

fn meaning(word: &str) -> Option<Counted> {
    Some(match word {
        "pass" | "passed" | "passing" | "successful" => Counted::Passed,
        "fail" | "failed" | "failing" | "failure" | "failures" | "cancelled" => Counted::Failed,
        "error" | "errors" | "errored" => Counted::Errors,
        "skipped" | "skips" | "pending" | "todo" | "ignored" | "incomplete" | "excluded"
        | "risky" => Counted::Skipped,
        "ran" | "run" => Counted::Total,
        _ => return None,
    })
}

/// Whether a compiler or an interpreter refused the code.
pub fn failed_to_load(output: &str) -> bool {
    const SIGNS: [&str; 16] = [
        "SyntaxError",
        "IndentationError",
        "TabError",
        "ImportError",
        "ModuleNotFoundError",
        "_FailedTest",
        "ERR_MODULE_NOT_FOUND",
        "Transform failed",
        "[build failed]",
        "[setup failed]",
        "COMPILATION ERROR",
        "Compilation failed",
        "error: could not compile",
        ": error CS",
        "error TS",
        "Couldn't compile the test.",
    ];
    SIGNS.iter().any(|sign| output.contains(sign))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(output: &str) -> (Vec<String>, Vec<String>) {
        let results = any(output);
        assert_eq!((results.passes(), results.failures(), &results.unfinished), (1, 1, &None));
        let bare = |names: Vec<String>| names.iter().map(|name| name.replace("m.C.", "")).collect();
        (bare(results.passed), bare(results.failed))
    }

    #[test]
    fn names_are_read_from_four_runners() {
        let rust = "running 3 tests\ntest test_a ... hello\nok\ntest test_b - should panic ... FAILED\ntest c ... ignored\n\n\
                    failures:\n\nfailures:\n    test_b\n\ntest result: FAILED. 1 passed; 1 failed; 1 ignored;";
        let python = "test_a (m.C.test_a) ... ok\ntest_b (m.C.test_b) ... FAIL\ntest_c (m.C.test_c) ... skipped 'x'\n\
                      ERROR: my own (print)\nFAIL: test_b (m.C.test_b)\nRan 3 tests in 0.001s\n\nFAILED (failures=1, skipped=1)";
        let node = "✔ test_a (0.5ms)\n✖ test_b (1ms)\nℹ tests 2\nℹ pass 1\n✖ failing tests:\n✖ test_b (1ms)";
        let go = "--- PASS: test_a (0.00s)\n--- FAIL: test_b (0.00s)\nFAIL";
        let grouped = format!("▶ card\n✖ card (2ms)\n{node}");
        let documented = python.replace("test_a) ...", "test_a)\nA docstring ...");
        for output in [rust, python, node, go, &grouped, &documented] {
            assert_eq!(
                names(output),
                (vec!["test_a".to_owned()], vec!["test_b".to_owned()]),
                "{output}"
            );
        }
    }

    #[test]
    fn a_test_that_never_ended_is_named_and_has_not_passed() {
        let tally = libtest("running 2 tests\ntest a ... ok\ntest b ... ");
        assert_eq!((tally.passed, tally.unfinished), (vec!["a".to_owned()], Some("b".to_owned())));
    }

    #[test]
    fn counts_are_read_from_common_summaries() {
        for (summary, expected) in [
            ("===== 3 passed in 0.01s =====", Some(3)),
            ("=== 3 passed, 1 skipped in 0.01s ===", Some(3)),
            ("Test Suites: 1 passed, 1 total\nTests:       3 passed, 3 total", Some(3)),
            ("  3 passing (5ms)", Some(3)),
            ("[INFO] Tests run: 4, Failures: 0, Errors: 0, Skipped: 1", Some(3)),
            ("Passed!  - Failed:     0, Passed:     3, Skipped:     0, Total:     3", Some(3)),
            ("3 examples, 0 failures", Some(3)),
            ("4 runs, 9 assertions, 0 failures, 0 errors, 1 skips", Some(3)),
            ("OK (3 tests, 5 assertions)", Some(3)),
            ("ok  \tbingo\t0.002s", Some(1)),
            ("ok  \tbingo\t(cached)", Some(1)),
            ("=== RUN   TestA\n--- SKIP: TestA (0.00s)\nPASS\nok  \tbingo\t0.002s", None),
            (
                "test_a (m.C.test_a)\nA docstring ... skipped 'x'\nRan 1 test in 0.000s\nOK (skipped=1)",
                Some(0),
            ),
            ("ok  \tbingo\t0.002s [no tests to run]", None),
            ("Ran 1 test in 0.000s\n\nOK (skipped=1)", Some(0)),
            ("running 1 test\ntest result: ok. 0 passed; 0 failed; 1 ignored", Some(0)),
            ("Files=1, Tests=3,  0 wallclock secs", Some(3)),
            ("built 3 files", None),
            ("Running 3 tests", None),
            ("Ran 2 tests in 0.1s\nOK (expected failures=1)", Some(1)),
            ("1 test, 0 failures, 1 excluded", Some(0)),
            ("pass 0\nRan 1 test in 0.000s\nOK", Some(1)),
            ("0 failed 3 passed", Some(3)),
            ("passed 3 failed 0", Some(3)),
            ("✓ finds 2 failed cards\n1 passing", Some(1)),
            ("ℹ tests 1\nℹ pass 0\nℹ fail 0\nℹ todo 1", Some(0)),
            ("[ 4 containers successful ]\n[ 2 tests successful ]\n[ 0 tests failed ]", Some(2)),
        ] {
            let results = any(summary);
            assert_eq!(results.passes(), expected.unwrap_or(0), "{summary}");
            assert!(!results.has_failure(), "{summary}");
        }
    }

    #[test]
    fn a_sign_of_failure_outweighs_a_sign_of_success() {
        for summary in [
            "2 passing, 1 failing",
            "2 passing\n1 failing",
            "1 failed 2 passed",
            "Passed: 2 Aborted: 0 Failed: 1",
            "2 passing\n--- 1 failing ---",
            "2 passed\n1 error",
            "2 passed, 1 errored",
            "pass 2 fail 1",
            "Tests run: 3, Failures: 0, Errors: 1",
            "2 passed, 1 error in 0.1s",
            "Failed!  - Failed:     1, Passed:     2",
            "ok 1\nnot ok 2\n# pass 1",
            "2 passed\nFAILED",
            "[  2 tests successful  ]\n[  1 containers failed  ]",
            "Test Suites: 1 failed\nTests: 2 passed",
        ] {
            assert!(any(summary).has_failure(), "{summary}");
        }
    }

    #[test]
    fn tests_with_one_name_are_told_apart_by_their_classes() {
        let output = "test_wins (m.A.test_wins) ... FAIL\ntest_wins (m.B) ... FAIL\ntest_wins (m.C.test_wins) ... ok\n\
FAIL: test_wins (m.A.test_wins)\nFAIL: test_wins (m.B)\nRan 3 tests in 0.1s\nFAILED (failures=2)";
        let results = any(output);
        assert_eq!(results.failed, ["m.A.test_wins", "m.B.test_wins"]);
        assert_eq!((results.passed, results.summary_passed), (vec!["m.C.test_wins".to_owned()], 1));
    }

    #[test]
    fn what_a_rust_test_prints_is_no_verdict() {
        for printed in ["1 failed", "pass 0", "FAILED"] {
            let results = libtest(&format!("test a ... {printed}\nok\ntest result: ok. 1 passed"));
            assert_eq!((results.passes(), results.has_failure()), (1, false));
        }
    }
}
