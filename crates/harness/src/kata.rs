//! A kata and its steps.

use crate::protocol::Reply;
use crate::{Check, Scenario, Starter};

/// An exercise: a brief, and the steps that lead through it. With no steps, only the learner's own tests are run.
#[derive(Debug)]
pub struct Kata {
    name: String,
    summary: String,
    brief: String,
    reference: Option<fn(&str) -> Reply>,
    steps: Vec<Step>,
    contract: &'static str,
    starters: Vec<Starter>,
}

impl Kata {
    /// A kata with no steps yet. `name` is what users type, `summary` is one line, and `brief` is
    /// Markdown.
    pub fn new(
        name: impl Into<String>,
        summary: impl Into<String>,
        brief: impl Into<String>,
    ) -> Self {
        Self {
            name: name.into(),
            summary: summary.into(),
            brief: brief.into(),
            reference: None,
            steps: Vec::new(),
            contract: "",
            starters: Vec::new(),
        }
    }

    /// Gives it a reference solution: a function that answers a request.
    pub fn with_reference(self, reference: fn(&str) -> Reply) -> Self {
        Self { reference: Some(reference), ..self }
    }

    /// Adds the next step.
    pub fn step(mut self, step: Step) -> Self {
        self.steps.push(step);
        self
    }

    /// Makes it a kata that can be practised. `contract` is the source of its `contract.rs`.
    pub fn with_starters(self, contract: &'static str, starters: impl Into<Vec<Starter>>) -> Self {
        Self { contract, starters: starters.into(), ..self }
    }

    /// The Rust source of its requests and answers. It is empty for a kata that is only data.
    pub fn contract(&self) -> &'static str {
        self.contract
    }

    /// What a learner starts from, in each language that it has a start for.
    pub fn starters(&self) -> &[Starter] {
        &self.starters
    }

    /// What users type to name it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it is about, in a line.
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// The introduction for a learner, in Markdown.
    pub fn brief(&self) -> &str {
        &self.brief
    }

    /// The function that answers a request with the reference solution.
    pub fn reference(&self) -> Option<fn(&str) -> Reply> {
        self.reference
    }

    /// The steps, in the order in which a learner takes them.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}

/// One rule to build, with hints and the scenarios that check it.
#[derive(Debug)]
pub struct Step {
    name: String,
    title: String,
    rule: String,
    bonus: bool,
    hints: Vec<String>,
    scenarios: Vec<Scenario>,
}

impl Step {
    /// A core step. `name` is what users type, and `rule` says all that its scenarios check.
    pub fn new(name: impl Into<String>, title: impl Into<String>, rule: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            title: title.into(),
            rule: rule.into(),
            bonus: false,
            hints: Vec::new(),
            scenarios: Vec::new(),
        }
    }

    /// Makes this a bonus step, which follows the core.
    pub fn bonus(self) -> Self {
        Self { bonus: true, ..self }
    }

    /// Adds a hint. Each should give away more than the one before.
    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hints.push(hint.into());
        self
    }

    /// Adds a scenario that passes when all of these checks do.
    pub fn scenario(
        mut self,
        name: impl Into<String>,
        checks: impl IntoIterator<Item = Check>,
    ) -> Self {
        self.scenarios.push(Scenario::new(name, checks));
        self
    }

    /// What users type to name it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its heading.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The rule to build.
    pub fn rule(&self) -> &str {
        &self.rule
    }

    /// Whether it lies beyond the kata's core.
    pub fn is_bonus(&self) -> bool {
        self.bonus
    }

    /// The hints, from the one that gives least away.
    pub fn hints(&self) -> &[String] {
        &self.hints
    }

    /// The scenarios, from the simplest.
    pub fn scenarios(&self) -> &[Scenario] {
        &self.scenarios
    }
}
