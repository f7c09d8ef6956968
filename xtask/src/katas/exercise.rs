//! A kata, with all that an attempt at it starts from.

use std::collections::HashSet;
use std::sync::Arc;

use kata_harness::{Kata, Step};
use serde::Deserialize;

use crate::history::Snapshot;

#[derive(Clone, Debug)]
pub struct Exercise {
    pub kata: Arc<Kata>,
    /// Its folder. It is empty for a kata that is written in Rust.
    pub files: Snapshot,
    /// Whether the program has it, so that an attempt needs no copy.
    pub is_built_in: bool,
    /// For a kata of data, the first example of each operation.
    pub first_examples: Vec<Operation>,
}

/// One of a kata's operations, with an example. The request and the answer are for a person to read.
#[derive(Clone, Debug)]
pub struct Operation {
    pub name: String,
    pub request: String,
    pub answer: String,
}

impl Exercise {
    /// One with no steps, for which only the learner's own tests are run.
    pub fn without_steps(name: &str, brief: &str) -> Self {
        let kata = Arc::new(Kata::new(name, "", brief));
        Self { kata, files: Snapshot::default(), is_built_in: true, first_examples: Vec::new() }
    }

    /// Each operation, in the order in which the steps first use it.
    pub fn operations(&self) -> Vec<Operation> {
        #[derive(Deserialize)]
        struct Request {
            op: String,
        }
        let Some(reference) = self.kata.reference() else { return self.first_examples.clone() };
        let scenarios = self.kata.steps().iter().flat_map(Step::scenarios);
        let mut seen = HashSet::new();
        let mut operations = Vec::new();
        for request in scenarios.filter_map(|scenario| scenario.requests().next()) {
            if let Ok(Request { op }) = serde_json::from_str(request)
                && seen.insert(op.clone())
            {
                let reply = reference(request).into_json();
                let result =
                    reply.strip_prefix(r#"{"ok":"#).and_then(|rest| rest.strip_suffix('}'));
                let answer = result.unwrap_or(&reply).to_owned();
                operations.push(Operation { name: op, request: request.to_owned(), answer });
            }
        }
        operations
    }
}
