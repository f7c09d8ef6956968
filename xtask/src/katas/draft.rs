//! A kata of data, as its file gives it, and the checks that every such file needs.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use anyhow::{Result, ensure};
use kata_console::terminal::{one_line, plain};
use kata_console::words::{grouped, shortened};
use kata_harness::protocol::MAX_LINE_BYTES;
use kata_harness::{Data, Example, Kata, Step};

use super::exercise::{Exercise, Operation};
use crate::history::Snapshot;

const MAX_EXAMPLES: usize = 100_000;

#[derive(Default)]
pub struct Draft {
    pub name: String,
    pub summary: String,
    pub brief: String,
    pub steps: Vec<DraftStep>,
}

#[derive(Default)]
pub struct DraftStep {
    pub name: String,
    pub title: String,
    pub rule: String,
    pub hints: Vec<String>,
    pub is_bonus: bool,
    pub examples: Vec<Example>,
}

impl Draft {
    /// The text is someone else's, so its control characters are made visible here, once.
    pub fn finish(self, files: Snapshot) -> Exercise {
        let mut kata = Kata::new(self.name, one_line(&self.summary), plain(&self.brief));
        let mut first_examples = Vec::new();
        let mut seen = HashSet::new();
        for draft in self.steps {
            let rule = [draft.rule.trim(), &first_example(&draft.examples)].join("\n");
            let mut step = Step::new(draft.name, one_line(&draft.title), plain(rule.trim()));
            step = draft.hints.iter().fold(step, |step, hint| step.hint(plain(hint)));
            for example in draft.examples {
                if seen.insert(example.op.clone()) {
                    first_examples.push(Operation {
                        name: example.op.clone(),
                        request: example.request(),
                        answer: example.expected_text(),
                    });
                }
                step = step.scenario(one_line(&example.name), [example.into_check()]);
            }
            kata = kata.step(if draft.is_bonus { step.bonus() } else { step });
        }
        Exercise { kata: Arc::new(kata), files, is_built_in: false, first_examples }
    }
}

fn first_example(examples: &[Example]) -> String {
    let describe = |example: &Example| {
        let input = example.input.to_string();
        format!(
            "For example, `{}` of {input:.400} gives {:.400}.",
            example.op,
            example.expected_text()
        )
    };
    examples.first().map(describe).unwrap_or_default()
}

pub fn check_count(examples: usize) -> Result<()> {
    ensure!(examples <= MAX_EXAMPLES, "a kata may have up to {} examples", grouped(MAX_EXAMPLES));
    Ok(())
}

/// The name of a kata becomes the name of a folder, and that of a step is typed after `--step`.
pub fn check_name(name: &str) -> Result<()> {
    let is_allowed = |character: char| character.is_alphanumeric() || "-_ ".contains(character);
    ensure!(
        name.starts_with(char::is_alphanumeric)
            && name.chars().all(is_allowed)
            && !name.ends_with(' ')
            && name.chars().count() <= 80,
        "the name {:?} must have 1 to 80 letters, digits, spaces, dashes and underscores",
        shortened(name)
    );
    Ok(())
}

/// An operation's name is written into drivers, as text in quotes.
pub fn check_op(op: &str) -> Result<()> {
    let is_allowed =
        |character: char| character.is_ascii_alphanumeric() || "-_".contains(character);
    ensure!(
        (1..=80).contains(&op.len()) && op.chars().all(is_allowed),
        "the operation {:?} must be one word, of letters from a to z, digits, dashes and underscores",
        shortened(op)
    );
    Ok(())
}

/// Finds examples that no driver could pass.
#[derive(Default)]
pub struct ExampleChecker {
    /// The result that each request must give, and the example that says so.
    results: HashMap<String, (Option<Data>, String)>,
}

impl ExampleChecker {
    pub fn check(&mut self, example: &Example) -> Result<()> {
        let request = example.request();
        ensure!(
            request.len() <= MAX_LINE_BYTES,
            "its input is larger than {} MiB",
            MAX_LINE_BYTES >> 20
        );
        let (earlier, name) = self
            .results
            .entry(request)
            .or_insert_with(|| (example.expected.clone(), example.name.clone()));
        ensure!(
            example.accepts(earlier.as_ref()),
            "the example {:?} has the same input, and expects another result",
            shortened(name)
        );
        Ok(())
    }
}
