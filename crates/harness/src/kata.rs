//! A kata and its steps.

use crate::protocol::Reply;
use crate::{Check, Scenario, Starter};

/// An exercise: a brief, the steps that lead through it, and a reference solution.
#[derive(Debug)]
pub struct Kata {
    name: &'static str,
    summary: &'static str,
    brief: &'static str,
    reference: fn(&str) -> Reply,
    steps: Vec<Step>,
    contract: &'static str,
    starters: Vec<Starter>,
}

impl Kata {
    /// A kata with no steps yet. `name` is what users type, `summary` is one line, `brief` is
    /// Markdown, and `reference` answers a request with the reference solution.
    pub fn new(
        name: &'static str,
        summary: &'static str,
        brief: &'static str,
        reference: fn(&str) -> Reply,
    ) -> Self {
        Self {
            name,
            summary,
            brief,
            reference,
            steps: Vec::new(),
            contract: "",
            starters: Vec::new(),
        }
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

    /// The Rust source of its requests and answers.
    pub fn contract(&self) -> &'static str {
        self.contract
    }

    /// What a learner starts from, in each language that it has a start for.
    pub fn starters(&self) -> &[Starter] {
        &self.starters
    }

    /// What users type to name it.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What it is about, in a line.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// The introduction for a learner, in Markdown.
    pub fn brief(&self) -> &'static str {
        self.brief
    }

    /// The function that answers a request with the reference solution.
    pub fn reference(&self) -> fn(&str) -> Reply {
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
    name: &'static str,
    title: &'static str,
    rule: &'static str,
    bonus: bool,
    hints: Vec<&'static str>,
    scenarios: Vec<Scenario>,
}

impl Step {
    /// A core step. `name` is what users type, and `rule` says all that its scenarios check.
    pub fn new(name: &'static str, title: &'static str, rule: &'static str) -> Self {
        Self { name, title, rule, bonus: false, hints: Vec::new(), scenarios: Vec::new() }
    }

    /// Makes this a bonus step, which follows the core.
    pub fn bonus(self) -> Self {
        Self { bonus: true, ..self }
    }

    /// Adds a hint. Each should give away more than the one before.
    pub fn hint(mut self, hint: &'static str) -> Self {
        self.hints.push(hint);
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
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Its heading.
    pub fn title(&self) -> &'static str {
        self.title
    }

    /// The rule to build.
    pub fn rule(&self) -> &'static str {
        self.rule
    }

    /// Whether it lies beyond the kata's core.
    pub fn is_bonus(&self) -> bool {
        self.bonus
    }

    /// The hints, from the one that gives least away.
    pub fn hints(&self) -> &[&'static str] {
        &self.hints
    }

    /// The scenarios, from the simplest.
    pub fn scenarios(&self) -> &[Scenario] {
        &self.scenarios
    }
}
