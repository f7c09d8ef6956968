//! What a learner's session sends to the room. It holds no code, unless the learner shares some.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use crate::test_state::TestState;

pub const VERSION: u32 = 1;
pub const MAX_RUNS_IN_A_MESSAGE: usize = 500;
pub const MAX_SHARED_BYTES: usize = 256 << 10;
pub const MAX_NAME_CHARS: usize = 80;
pub const MAX_STEP_CHARS: usize = 120;

/// The text of each file, by its path.
pub type Shared = BTreeMap<String, String>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Message {
    pub version: u32,
    pub name: String,
    pub kata: String,
    /// The sender's clock, which need not agree with the room's. Times are milliseconds since 1970.
    pub sent_at: u64,
    pub runs: Vec<RunSummary>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shared: Option<Shared>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RunSummary {
    /// When it began. A run that is sent again is known by this.
    pub at: u64,
    pub tests: TestState,
    /// As in `Step 3 of 8: Win with a row`.
    pub step: String,
    pub step_passed: bool,
}

impl Message {
    pub fn check(&self) -> Result<()> {
        let has_at_most = |text: &str, most: usize| text.chars().count() <= most;
        ensure!(
            self.version == VERSION,
            "this room reads version {VERSION}; update the older dojo"
        );
        ensure!(
            !self.name.trim().is_empty() && has_at_most(&self.name, MAX_NAME_CHARS),
            "a name has 1 to {MAX_NAME_CHARS} characters"
        );
        ensure!(has_at_most(&self.kata, MAX_NAME_CHARS), "the kata's name is too long");
        ensure!(
            self.runs.len() <= MAX_RUNS_IN_A_MESSAGE,
            "a message may have {MAX_RUNS_IN_A_MESSAGE} runs"
        );
        ensure!(
            self.runs.iter().all(|run| has_at_most(&run.step, MAX_STEP_CHARS)),
            "a step's title is too long"
        );
        let shared = self.shared.iter().flatten();
        ensure!(
            shared.map(|(path, text)| path.len() + text.len()).sum::<usize>() <= MAX_SHARED_BYTES,
            "shared code may have {} KiB",
            MAX_SHARED_BYTES >> 10
        );
        Ok(())
    }
}
