//! What one test command says about its tests.

/// Far more than is ever shown.
const KEPT_EXPLANATION_BYTES: usize = 100_000;

/// A skipped test is in none of the lists and counts.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct TestResults {
    pub passed: Vec<String>,
    pub failed: Vec<String>,
    /// The counts in a summary, from a runner that does not name every test.
    pub summary_passed: usize,
    pub summary_failed: usize,
    /// Whether something failed that is no single test, such as a whole suite.
    pub has_other_failure: bool,
    /// The test that was running when the output stopped. It is empty if that is not known.
    pub unfinished: Option<String>,
    /// Why each test failed, where a report says so.
    pub explanations: String,
}

impl TestResults {
    pub fn passes(&self) -> usize {
        self.summary_passed.max(self.passed.len())
    }

    pub fn failures(&self) -> usize {
        self.summary_failed.max(self.failed.len())
    }

    pub fn has_failure(&self) -> bool {
        self.failures() > 0 || self.has_other_failure
    }

    pub(super) fn fail(&mut self, name: String, why: &str) {
        self.explain(&name, why);
        self.failed.push(name);
    }

    pub(super) fn fail_suite(&mut self, name: &str, why: &str) {
        self.explain(name, why);
        self.has_other_failure = true;
    }

    fn explain(&mut self, name: &str, why: &str) {
        if self.explanations.len() > KEPT_EXPLANATION_BYTES {
            return;
        }
        let why = textwrap::indent(why.trim_matches('\n').trim_end(), "  ");
        self.explanations.extend([name, "\n", &why, "\n\n"]);
    }
}
