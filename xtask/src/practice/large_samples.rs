//! Remembers the scenarios with large samples that the code has passed, until the code changes.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use kata_harness::Scenario;

/// A scenario with this many requests takes long enough to be noticed.
const LARGE: usize = 400;

/// Clones share their memory.
#[derive(Clone, Default)]
pub struct LargeSamples(Arc<Mutex<HashSet<String>>>);

impl LargeSamples {
    pub fn has_passed(&self, scenario: &Scenario) -> bool {
        is_large(scenario) && self.passed().contains(scenario.name())
    }

    pub fn remember_pass(&self, scenario: &Scenario) {
        if is_large(scenario) {
            self.passed().insert(scenario.name().to_owned());
        }
    }

    pub fn forget(&self) {
        self.passed().clear();
    }

    fn passed(&self) -> MutexGuard<'_, HashSet<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn is_large(scenario: &Scenario) -> bool {
    scenario.requests().count() >= LARGE
}
