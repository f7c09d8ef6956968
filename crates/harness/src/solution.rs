//! A worked solution, and the part of it that belongs to each step.
//!
//! Comments such as `// Step 3: …` and `# Steps 3 to 6: …` say which step added the code below
//! them. Hints are cut from the solution at those comments, so the two cannot disagree.

/// The three files that a learner writes, as they are when every step is done.
#[derive(Clone, Copy, Debug)]
pub struct Solution {
    /// The rules. A step comment starts a section, which runs to the next one.
    pub library: &'static str,
    /// The tests, with a section for each step.
    pub tests: &'static str,
    /// The driver. A step comment stands above each function, and above each paragraph that a
    /// later step adds to a function.
    pub driver: &'static str,
    /// The text that each test starts with.
    pub test_opening: &'static str,
}

impl Solution {
    /// The library without the sections of later steps. Steps count from 1.
    pub fn library_after(&self, step: usize) -> String {
        let lines = self.library.split_inclusive('\n');
        lines.take_while(|line| !is_later(line, step)).collect()
    }

    /// The first test of a step, with the helpers that stand before it.
    pub fn first_test(&self, step: usize) -> Option<String> {
        let mut lines = self.tests.lines();
        lines.find(|line| step_named(line) == Some(step))?;
        let section: Vec<&str> = lines.take_while(|line| step_named(line).is_none()).collect();
        let mut section = section.join("\n");
        if let Some((second_test, _)) = section.match_indices(self.test_opening).nth(1) {
            section.truncate(second_test);
        }
        Some(section.trim().to_owned())
    }

    /// The driver's functions that a step adds or changes, as they are after that step.
    pub fn driver_functions(&self, step: usize) -> Vec<String> {
        let lines: Vec<&str> = self.driver.lines().collect();
        let mut rest = lines.as_slice();
        let mut functions = Vec::new();
        while let Some(start) = rest.iter().position(|line| step_named(line).is_some()) {
            let (function, after) = split_block(&rest[start..]);
            if function.iter().any(|line| step_named(line) == Some(step)) {
                functions.push(function_after(function, step));
            }
            rest = after;
        }
        functions
    }
}

/// The step that a step comment names, or the first if it names several.
fn step_named(line: &str) -> Option<usize> {
    let mut words = line.split_whitespace();
    let (Some("//" | "#"), Some("Step" | "Steps")) = (words.next(), words.next()) else {
        return None;
    };
    words.next()?.trim_end_matches(':').parse().ok()
}

fn is_later(line: &str, step: usize) -> bool {
    step_named(line).is_some_and(|named| named > step)
}

fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// Splits off a step comment and the function or paragraph below it, with any blank lines after.
fn split_block<'a>(lines: &'a [&'a str]) -> (&'a [&'a str], &'a [&'a str]) {
    let indent = indent_of(lines[0]);
    let is_outside = |index: &usize| {
        let line = lines[*index];
        let follows_a_gap = lines[index - 1].is_empty();
        let starts_a_sibling = follows_a_gap && indent_of(line) == indent;
        !line.is_empty() && (indent_of(line) < indent || starts_a_sibling)
    };
    lines.split_at((1..lines.len()).find(is_outside).unwrap_or(lines.len()))
}

/// A function, moved to the left margin, without step comments and later steps' paragraphs.
fn function_after(function: &[&str], step: usize) -> String {
    let margin = indent_of(function[0]);
    let mut kept = Vec::new();
    let mut rest = function;
    while let [line, after @ ..] = rest {
        if is_later(line, step) {
            rest = split_block(rest).1;
            continue;
        }
        if step_named(line).is_none() {
            kept.push(line.get(margin..).unwrap_or_default());
        }
        rest = after;
    }
    kept.join("\n").trim_end().to_owned()
}
