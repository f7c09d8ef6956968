//! Reading what test runners print.
//!
//! Names are read from Rust's, unittest's, Node's and Go's output, and counts from most others'.

/// What one test command's output says.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub passed: Vec<String>,
    pub failed: Vec<String>,
    /// How many tests the summary says were run, leaving out the skipped.
    pub count: Option<usize>,
    /// The test that was running when the output stopped.
    pub unfinished: Option<String>,
}

impl Tally {
    pub fn of(output: &str) -> Self {
        let mut tally = Self::default();
        let mut in_failure_list = false;
        let mut groups = Vec::new();
        for line in output.lines() {
            if let Some((name, rest)) = started(line) {
                if !rest.starts_with("ignored") && !rest.starts_with("skipped") {
                    tally.passed.push(name.to_owned());
                }
                tally.unfinished = Some(name.to_owned());
            } else if let Some(group) = line.trim_start().strip_prefix("▶ ") {
                groups.push(group);
            } else if let Some((name, passed)) =
                finished(line).filter(|(name, _)| !groups.contains(name))
            {
                if passed { &mut tally.passed } else { &mut tally.failed }.push(name.to_owned());
            } else if let (true, Some(name)) = (in_failure_list, line.strip_prefix("    ")) {
                tally.failed.push(name.to_owned());
                continue;
            } else if line.starts_with("test result: ") || line.starts_with("Ran ") {
                tally.unfinished = None;
            }
            in_failure_list = line == "failures:";
        }
        tally.failed.sort();
        tally.failed.dedup();
        tally.passed.retain(|name| {
            tally.failed.binary_search(name).is_err() && Some(name) != tally.unfinished.as_ref()
        });
        tally.count = count(output).or((!tally.passed.is_empty()).then_some(tally.passed.len()));
        tally
    }

    pub fn ran(&self) -> usize {
        self.count.unwrap_or(0).max(self.passed.len() + self.failed.len())
    }
}

/// The name in `test NAME ... ` or `NAME (module.Class.NAME) ... `, and what follows.
pub fn started(line: &str) -> Option<(&str, &str)> {
    // unittest puts the dots on the next line if the test has a docstring.
    let (head, rest) = line.split_once(" ... ").or(line.ends_with(')').then_some((line, "")))?;
    match head.trim_end_matches(" - should panic").split_once(' ')? {
        ("test", name) if !name.contains(' ') => Some((name, rest)),
        (name, place) if name.starts_with("test") && place.starts_with('(') => Some((name, rest)),
        _ => None,
    }
}

/// The name in a line that says how a test ended, and whether it passed.
fn finished(line: &str) -> Option<(&str, bool)> {
    let forms = [
        ("✔ ", true),
        ("✖ ", false),
        ("--- PASS: ", true),
        ("--- FAIL: ", false),
        ("FAIL: ", false),
        ("ERROR: ", false),
    ];
    forms.into_iter().find_map(|(mark, passed)| {
        let rest = line.trim_start().strip_prefix(mark)?;
        // What a learner prints may start with FAIL or ERROR too; unittest's lines name a test.
        if mark.starts_with(['F', 'E']) {
            return rest
                .split_once(" (")
                .filter(|(name, _)| name.starts_with("test") && !name.contains(' '))
                .map(|(name, _)| (name, passed));
        }
        Some((rest.strip_suffix(')')?.rsplit_once(" (")?.0, passed))
    })
}

/// Reads summaries such as `3 passed`, `pass 3`, `Ran 3 tests` and `Tests run: 3, Skipped: 1`.
fn count(output: &str) -> Option<usize> {
    let mut passed = None;
    let mut total = None;
    let mut skipped = 0;
    let counts_files = |line: &&str| {
        line.trim_start().starts_with("Test Suites") || line.trim_start().starts_with("Test Files")
    };
    for line in output.lines().filter(|line| {
        line.len() < 200 && line.contains(|c: char| c.is_ascii_digit()) && !counts_files(line)
    }) {
        let line = line.to_lowercase();
        for phrase in line.split([',', ';', '|', '(', ')']) {
            let words: Vec<&str> = phrase
                .split(|c: char| !c.is_alphanumeric())
                .filter(|word| !word.is_empty())
                .collect();
            let (number, kind) = match words[..] {
                [.., word @ ("pass" | "passed" | "run" | "skipped"), number]
                    if is_number(number) =>
                {
                    (number, word)
                }
                [.., number, "passed" | "passing" | "pass"]
                | [.., number, "passed", "in", _, _] => (number, "pass"),
                ["ran", number, "test" | "tests", ..]
                | [number, "test" | "tests" | "example" | "examples" | "runs" | "specs"] => {
                    (number, "run")
                }
                ["tests", number] => (number, "run"),
                [number, "skips" | "pending"] => (number, "skipped"),
                _ => continue,
            };
            let Ok(number) = number.parse::<u16>().map(usize::from) else { continue };
            match kind {
                "run" => total = Some(number),
                "skipped" => skipped = number,
                _ => passed = Some(passed.unwrap_or(0) + number),
            }
        }
    }
    // Without -v, all that `go test` says is that a package is ok.
    let go_says_ok = |line: &str| line.starts_with("ok  \t") && !line.contains("[no tests");
    let go = (!output.contains("=== RUN") && output.lines().any(go_says_ok)).then_some(1);
    passed.or(total.map(|total| total.saturating_sub(skipped))).or(go)
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether an interpreter gave up before it ran anything, which is its way of not compiling.
pub fn failed_to_load(output: &str) -> bool {
    const SIGNS: [&str; 9] = [
        "SyntaxError",
        "IndentationError",
        "TabError",
        "ImportError",
        "ModuleNotFoundError",
        "_FailedTest",
        "ERR_MODULE_NOT_FOUND",
        "Transform failed",
        "[build failed]",
    ];
    SIGNS.iter().any(|sign| output.contains(sign))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(output: &str) -> (Vec<String>, Vec<String>) {
        let tally = Tally::of(output);
        assert_eq!((tally.ran(), &tally.unfinished), (2, &None));
        (tally.passed, tally.failed)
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
        let tally = Tally::of("running 2 tests\ntest a ... ok\ntest b ... ");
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
        ] {
            assert_eq!(Tally::of(summary).count, expected, "{summary}");
        }
    }
}
