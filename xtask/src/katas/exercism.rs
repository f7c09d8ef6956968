//! An exercise of Exercism's problem specifications: `canonical-data.json` and the text beside it.

use std::collections::HashSet;

use anyhow::{Context, Result, bail, ensure};
use kata_console::terminal::one_line;
use kata_harness::{Data, Example, Kata, Tolerance};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::draft::{Draft, DraftStep, ExampleChecker, check_count, check_name, check_op};

pub const DATA: &str = "canonical-data.json";

/// The files that make up the brief, in order.
pub const TEXTS: [&str; 3] = ["introduction.md", "instructions.md", "description.md"];

const RESULTS_IN_INPUT: &str = "The results that are expected stand inside the input. Have your driver \
    check each of them, and answer an error if one is wrong.";

/// A group of cases, or one case. The whole file is a group too.
#[derive(Deserialize)]
struct Item<'a> {
    exercise: Option<String>,
    #[serde(default)]
    description: String,
    #[serde(default)]
    comments: Vec<String>,
    #[serde(default)]
    scenarios: Vec<String>,
    cases: Option<Vec<Item<'a>>>,
    uuid: Option<String>,
    reimplements: Option<String>,
    property: Option<String>,
    #[serde(borrow)]
    input: Option<&'a RawValue>,
    #[serde(borrow, default, deserialize_with = "even_if_null")]
    expected: Option<&'a RawValue>,
}

fn even_if_null<'de, D: Deserializer<'de>>(json: D) -> Result<Option<&'de RawValue>, D::Error> {
    Deserialize::deserialize(json).map(Some)
}

/// The exercise whose instructions are `brief`. `with_steps` is false if only they are wanted.
pub fn parse(json: &str, mut brief: String, with_steps: bool) -> Result<Draft> {
    check_count(json.matches("\"property\"").count())?;
    let root: Item = serde_json::from_str(json)?;
    let name = root.exercise.clone().context("it has no \"exercise\"")?;
    check_name(&name)?;
    if with_steps && !root.comments.is_empty() {
        let comments: Vec<&str> = root.comments.iter().map(|line| line.trim()).collect();
        brief.extend(["\n## About the examples\n\n", &comments.join("\n"), "\n"]);
    }
    let mut reader = Reader { json, ..Reader::default() };
    if with_steps {
        reader.note_replaced(&root);
        reader.group(&root, "")?;
        ensure!(!reader.steps.is_empty(), "it has no cases");
    }
    Ok(Draft { summary: "From Exercism".to_owned(), name, brief, steps: reader.steps })
}

#[derive(Default)]
struct Reader<'a> {
    json: &'a str,
    /// The cases that later ones replace.
    replaced: HashSet<&'a str>,
    steps: Vec<DraftStep>,
    step_names: HashSet<String>,
    checker: ExampleChecker,
}

impl<'a> Reader<'a> {
    fn note_replaced(&mut self, item: &'a Item) {
        self.replaced.extend(item.reimplements.as_deref());
        item.cases.iter().flatten().for_each(|inner| self.note_replaced(inner));
    }

    /// The cases of a group are one step. A case that is in no group is a step by itself.
    fn group(&mut self, group: &Item, title: &str) -> Result<()> {
        let mut is_step_open = false;
        for item in group.cases.iter().flatten() {
            if item.cases.is_some() {
                let colon = if title.is_empty() { "" } else { ": " };
                self.group(item, &format!("{title}{colon}{}", item.description))?;
                is_step_open = false;
            } else if !item.uuid.as_deref().is_some_and(|uuid| self.replaced.contains(uuid)) {
                let example = self.example(item, group).with_context(|| self.place_of(item))?;
                if title.is_empty() {
                    self.start_step(item, &item.description, &example);
                } else if !is_step_open {
                    self.start_step(group, title, &example);
                    is_step_open = true;
                }
                self.steps.last_mut().context("there is no step")?.examples.push(example);
            }
        }
        Ok(())
    }

    fn start_step(&mut self, item: &Item, title: &str, first: &Example) {
        let lower = item.description.to_lowercase();
        let words =
            lower.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let mut name = format!("{:.40}", words.take(5).collect::<Vec<_>>().join("-"));
        // A number alone would be taken for a step's place.
        if !name.contains(char::is_alphabetic) || !self.step_names.insert(name.clone()) {
            // No other name has an underscore.
            name = format!("step_{}", self.steps.len() + 1);
        }
        let comments: Vec<&str> = item.comments.iter().map(|line| line.trim()).collect();
        let mut rule = comments.join(" ");
        if has_results_in_input(first) {
            rule = format!("{rule}\n{RESULTS_IN_INPUT}");
        }
        self.steps.push(DraftStep { name, title: title.to_owned(), rule, ..DraftStep::default() });
    }

    fn example(&mut self, case: &Item, group: &Item) -> Result<Example> {
        let op = case.property.clone().context("it has no \"property\"")?;
        check_op(&op)?;
        let input = Data::parse(case.input.map_or("{}", RawValue::get))?;
        let mut expected = Data::parse(case.expected.context("it has no \"expected\"")?.get())?;
        if op == "exp" {
            expected = with_value_of_e(expected);
        }
        let is_random =
            case.scenarios.iter().chain(&group.scenarios).any(|scenario| scenario == "random");
        if is_random || is_description(&expected, &input) {
            bail!(
                "it describes its result in words or code, so no answer can be judged against it.\n\
                 To practise this exercise with only your own tests, add --tests-only to `practice`"
            );
        }
        let is_error = matches!(&expected, Data::Object(fields) if fields.len() == 1 && fields[0].0 == "error");
        let example = Example {
            name: case.description.clone(),
            op,
            input,
            expected: (!is_error).then_some(expected),
            tolerance: Tolerance::Rounding,
        };
        self.checker
            .check(&example)
            .context("no driver could pass it, but `practice --tests-only` works")?;
        Ok(example)
    }

    fn place_of(&self, case: &Item) -> String {
        let value = case.expected.or(case.input);
        let offset = value.map(|value| value.get().as_ptr().addr() - self.json.as_ptr().addr());
        let line = offset
            .map(|offset| format!("line {}, ", self.json[..offset].matches('\n').count() + 1));
        format!("{}the case \"{:.100}\"", line.unwrap_or_default(), one_line(&case.description))
    }
}

/// Whether an expected value is a condition, a formula or a pattern, and not a result.
fn is_description(expected: &Data, input: &Data) -> bool {
    let input = input.to_string();
    let is_code = |text: &str| {
        let marks = [" && ", " == ", " >= ", " <= ", ".substring(", ".length"];
        marks.iter().any(|mark| text.contains(mark) && !input.contains(mark.trim()))
    };
    expected.parts().into_iter().any(|part| match part {
        Data::Text(text) => is_code(text),
        Data::Object(fields) => matches!(&fields[..], [(key, Data::Text(text))] if key == "match" && text.starts_with('^')),
        _ => false,
    })
}

/// The exercise on complex numbers writes one result of `exp` as `["e", 0]`.
fn with_value_of_e(result: Data) -> Data {
    match result {
        Data::List(parts) => Data::List(parts.into_iter().map(with_value_of_e).collect()),
        Data::Text(text) if text == "e" => Data::Number(std::f64::consts::E.to_string()),
        other => other,
    }
}

/// Whether a driver that answers `{}` to everything would pass some of the steps.
pub fn leaves_checks_to_driver(kata: &Kata) -> bool {
    kata.steps().iter().any(|step| step.rule().contains(RESULTS_IN_INPUT))
}

/// Some exercises list operations with the result of each, and expect nothing of the whole.
fn has_results_in_input(example: &Example) -> bool {
    example.expected == Some(Data::Object(Vec::new()))
        && example.input.to_string().contains("\"operation")
}
