//! A kata's `kata.toml`.

use std::collections::HashSet;

use anyhow::{Context, Result, anyhow};
use kata_console::document::{Document, Node, Table};
use kata_console::words::shortened;
use kata_harness::{Data, Example, Tolerance};

use super::draft::{Draft, DraftStep, ExampleChecker, check_count, check_name, check_op};

const VERSION: i64 = 1;

/// What a kata or a step says for all of its examples.
#[derive(Clone, Default)]
struct Defaults {
    op: Option<String>,
    tolerance: f64,
}

#[derive(Default)]
struct Reader {
    step_names: HashSet<String>,
    has_bonus_step: bool,
    checker: ExampleChecker,
}

/// Reads the text of the file called `file`. `brief` is that of `brief.md`, if there is one.
pub fn parse(file: &str, source: &str, brief: Option<String>) -> Result<Draft> {
    // Counted first by their marks, because parsing so many would take a while.
    let marks = ["[[step.example]]", "expected ="].map(|mark| source.matches(mark).count());
    check_count(marks[0].max(marks[1])).with_context(|| file.to_owned())?;

    let document = Document::parse(file, source, VERSION).map_err(with_advice_on_null)?;
    let root = document.root(&["name", "title", "summary", "op", "tolerance", "step"]);
    let step_nodes = root.each("step");
    anyhow::ensure!(
        !step_nodes.is_empty() || root.get("step").is_some_and(|node| node.items().is_none()),
        "{file} has no step; start one with [[step]]"
    );
    let examples = step_nodes.iter().filter_map(|step| step.get("example")?.items());
    check_count(examples.map(|list| list.len()).sum()).with_context(|| file.to_owned())?;

    let name = root.need("name").and_then(name).unwrap_or_default();
    let title = text(root, "title").unwrap_or_else(|| name.clone());
    let defaults = Defaults::default().with_keys_of(root);
    let mut reader = Reader::default();
    let steps = step_nodes.into_iter().filter_map(|node| reader.step(node, &defaults)).collect();
    let brief = brief.unwrap_or_else(|| format!("# {title}\n"));
    let summary = text(root, "summary").unwrap_or(title);
    document.finish(Some(Draft { name, summary, brief, steps }))
}

fn with_advice_on_null(error: anyhow::Error) -> anyhow::Error {
    let message = format!("{error:#}");
    if ![" null", "=null", "[null", ",null"].iter().any(|word| message.contains(word)) {
        return error;
    }
    anyhow!(
        "{message}\nTOML has no null. Write the value as JSON, under input_json or expected_json."
    )
}

impl Defaults {
    fn with_keys_of(&self, table: Table) -> Self {
        let op = table.get("op").map(|node| checked(node, check_op).unwrap_or_default());
        let tolerance = table.get("tolerance").and_then(|node| {
            let number = node.number()?;
            if !(number.is_finite() && number >= 0.0) {
                node.fault("tolerance must be 0 or more");
            }
            Some(number)
        });
        Self { op: op.or_else(|| self.op.clone()), tolerance: tolerance.unwrap_or(self.tolerance) }
    }
}

impl Reader {
    fn step(&mut self, node: Node, defaults: &Defaults) -> Option<DraftStep> {
        let table =
            node.table(&["name", "title", "rule", "hints", "bonus", "op", "tolerance", "example"])?;
        let name = table.need("name").and_then(name);
        if name.as_ref().is_some_and(|name| !self.step_names.insert(name.to_lowercase())) {
            table.get("name")?.fault("an earlier step has this name");
        }
        if name.as_ref().is_some_and(|name| !name.contains(char::is_alphabetic)) {
            table
                .get("name")?
                .fault("a step's name needs a letter, or `--step` would take it for a number");
        }
        let is_bonus = table.get("bonus").and_then(Node::boolean).unwrap_or(false);
        if is_bonus && self.step_names.len() == 1 {
            node.fault("the first step cannot be a bonus step");
        } else if self.has_bonus_step && !is_bonus {
            node.fault("the bonus steps must come last");
        } else {
            self.has_bonus_step = is_bonus;
        }

        let nodes = table.get("example").map_or(Some(Vec::new()), Node::list)?;
        if nodes.is_empty() {
            node.fault("this step has no example; start one with [[step.example]]");
        }
        let defaults = defaults.with_keys_of(table);
        let examples = nodes.into_iter().filter_map(|node| self.example(node, &defaults)).collect();
        let hints =
            table.each("hints").into_iter().filter_map(Node::text).map(str::to_owned).collect();
        let rule = text(table, "rule").unwrap_or_default();
        let title = text(table, "title").or_else(|| name.clone());
        Some(DraftStep { name: name?, title: title?, rule, hints, is_bonus, examples })
    }

    fn example(&mut self, node: Node, defaults: &Defaults) -> Option<Example> {
        let table = node.table(&[
            "name",
            "op",
            "input",
            "input_json",
            "expected",
            "expected_json",
            "error",
            "tolerance",
        ])?;
        let Defaults { op, tolerance } = defaults.with_keys_of(table);
        if op.is_none() {
            node.fault("op is missing; give it here, or once for the step or the kata");
        }
        let is_error =
            table.get("error").is_some_and(|node| node.is_text() || node.boolean() != Some(false));
        let expected = data(table, "expected", "expected_json");
        if is_error == expected.is_some() {
            node.fault("an example needs either `expected` or `error = true`");
        }
        let input = data(table, "input", "input_json").unwrap_or(Some(Data::Object(Vec::new())));
        let expected = if is_error { None } else { Some(expected??) };

        let op = op?;
        let input = input?;
        let name = text(table, "name")
            .unwrap_or_else(|| format!("{op} {}", shortened(&input.to_string())));
        let example =
            Example { name, op, input, expected, tolerance: Tolerance::Within(tolerance) };
        self.checker.check(&example).map_err(|error| node.fault(error)).ok()?;
        Some(example)
    }
}

/// A value that is given as TOML under `key`, or as JSON text under `json_key`. The outer `None`
/// means that neither is there, and the inner one that it has a fault.
#[expect(clippy::option_option, reason = "a value may be left out, or be wrong")]
fn data(table: Table, key: &'static str, json_key: &'static str) -> Option<Option<Data>> {
    let (node, json) = match (table.get(key), table.get(json_key)) {
        (None, None) => return None,
        (Some(node), None) => (node, node.json()),
        (None, Some(node)) => (node, node.text().map(str::to_owned)),
        (Some(_), Some(node)) => {
            node.fault(format!("give {key} or {json_key}, not both"));
            return Some(None);
        }
    };
    let fault = |error| node.fault(format!("it is not JSON: {error}"));
    Some(json.and_then(|json| Data::parse(&json).map_err(fault).ok()))
}

fn text(table: Table, key: &'static str) -> Option<String> {
    table.get(key)?.text().map(str::to_owned)
}

fn name(node: Node) -> Option<String> {
    checked(node, check_name)
}

fn checked(node: Node, check: fn(&str) -> Result<()>) -> Option<String> {
    let text = node.text()?;
    check(text).map_err(|error| node.fault(error)).ok()?;
    Some(text.to_owned())
}
