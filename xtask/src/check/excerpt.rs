//! The part of a test runner's or a compiler's output that is worth a learner's reading.

use crate::results::printed::after_start;

const MOST_LINES: usize = 80;
const MOST_COLUMNS: usize = 400;

/// Words that show a line of a stack trace not to be in the learner's code.
const FRAMEWORKS: [&str; 8] = [
    "node:",
    "node_modules",
    "org.junit.",
    "java.base/",
    "org.apache.maven.",
    "org.gradle.",
    "dojo.RunTests",
    "at System.",
];

/// The output without the lines that tell a learner nothing.
pub fn without_noise(output: &str) -> String {
    const STARTS: [&str; 17] = [
        "running ",
        "=== RUN",
        "=== PAUSE",
        "=== CONT",
        "--- PASS",
        "JUNIT report written",
        "note: run with `RUST_BACKTRACE",
        "test result: ",
        "=====",
        "-----",
        "Ran ",
        "FAILED",
        "✔ ",
        "ℹ ",
        "Node.js v",
        "^^^^^^^^",
        "ImportError: Failed to import test module",
    ];
    // Rust ends with a list of the failures, and Node with the whole of each.
    let output = output.split("\nfailures:\n").next().unwrap_or(output);
    let output = output.rsplit("✖ failing tests:").next().unwrap_or(output);
    let mut kept = String::new();
    let mut lines = output.lines();
    while let Some(line) = lines.next() {
        let text = line.trim_start();
        if text.starts_with("File \"") && text.contains("unittest") {
            lines.next();
            continue;
        }
        let is_noise = STARTS.iter().any(|start| text.starts_with(start))
            || (text.starts_with("at ") && FRAMEWORKS.iter().any(|name| text.contains(name)))
            || line.contains("_FailedTest")
            || after_start(line)
                .is_some_and(|rest| ["", "ok", "FAIL", "ERROR", "ignored"].contains(&rest))
            || (text.is_empty() && (kept.is_empty() || kept.ends_with("\n\n")));
        if !is_noise {
            kept.extend([line, "\n"]);
        }
    }
    kept
}

/// The start of a long text.
pub fn head(text: &str) -> String {
    let more = text.lines().count().saturating_sub(MOST_LINES);
    narrow(text.trim_matches('\n').lines().take(MOST_LINES))
        + &if more > 0 { format!("… and {more} more lines\n") } else { String::new() }
}

/// The end of a long text.
pub fn tail(text: &str) -> String {
    let mut last: Vec<&str> = text.trim_end().lines().rev().take(10).collect();
    last.reverse();
    narrow(last)
}

fn narrow<'a>(lines: impl IntoIterator<Item = &'a str>) -> String {
    lines.into_iter().flat_map(|line| line.chars().take(MOST_COLUMNS).chain(['\n'])).collect()
}
