//! Every run of an attempt, with a snapshot of its files.

mod going_back;
mod position;
mod restore;
mod snapshot;
mod store;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use kata_console::files;
use kata_console::terminal;
use kata_harness::Verdict;
use serde::{Deserialize, Serialize};

use crate::disk;
use crate::test_state::TestState;
pub use position::Position;
pub use snapshot::{Snapshot, Source, is_note};
pub use store::digest;

/// The runner's own folder inside an attempt.
pub const STATE_FOLDER: &str = ".dojo";

/// The file in it that proves to a room that two messages are from the same learner.
pub const ROOM_SECRET: &str = "room.secret";

const VERSION: u32 = 1;
const RUNS: &str = "runs.jsonl";

/// One line of the history.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    /// Its line in the history, from 1, once it has been read from there.
    #[serde(skip)]
    pub number: usize,
    /// When it began, in milliseconds since 1970.
    pub at: u64,
    pub snapshot: String,
    /// The step that the learner was on.
    pub step: String,
    /// `None` if the run was cut short.
    pub tests: Option<TestState>,
    #[serde(default)]
    pub tests_passed: Vec<String>,
    #[serde(default)]
    pub tests_failed: Vec<String>,
    /// Whether the driver, and so the library, compiled.
    #[serde(default)]
    pub driver_compiled: bool,
    #[serde(default)]
    pub steps_passed: Vec<String>,
    /// The first run of a session: the time before it was not spent on the kata.
    #[serde(default)]
    pub opens_session: bool,
    /// Who was at the keyboard, in a pair or a mob.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<String>,
    /// That of the first scenario that did not pass, or else a pass. `None` if none was run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub steps: Option<Verdict>,
    /// Whether the bonus steps were left out.
    #[serde(default)]
    pub core: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub predicted: Option<Prediction>,
    /// The run whose files were put back before this one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub restored_from: Option<usize>,
}

/// What a learner expected of their tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Prediction {
    Red,
    Green,
}

impl Run {
    /// Whether the tests ended otherwise than predicted. Anything but green counts as red.
    pub fn was_a_surprise(&self) -> Option<bool> {
        Some((self.predicted? == Prediction::Green) != (self.tests? == TestState::Green))
    }
}

#[derive(Serialize, Deserialize)]
struct Line<R> {
    version: u32,
    #[serde(flatten)]
    run: R,
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .map_or(0, |time| u64::try_from(time.as_millis()).unwrap_or(u64::MAX))
}

/// The runs and snapshots in an attempt's state folder.
#[derive(Clone, Debug)]
pub struct History {
    folder: PathBuf,
}

impl History {
    pub fn of(attempt: &Path) -> Self {
        Self { folder: attempt.join(STATE_FOLDER) }
    }

    pub fn exists(&self) -> bool {
        self.folder.join(RUNS).is_file()
    }

    /// Makes the folder, hidden from any repository that the learner keeps around it.
    pub fn prepare(&self) -> Result<&Path> {
        let ignore = self.folder.join(".gitignore");
        if !ignore.exists() {
            let attempt = self.folder.parent().unwrap_or(&self.folder);
            ensure!(attempt.exists(), "{} has been moved or deleted", attempt.display());
            files::write(&ignore, "*\n")?;
        }
        Ok(&self.folder)
    }

    /// Stores the files, and begins the record of a run on them.
    pub fn begin(&self, snapshot: &Snapshot, step: &str) -> Result<Run> {
        Ok(Run {
            at: now(),
            snapshot: self.store(snapshot)?,
            step: step.to_owned(),
            ..Run::default()
        })
    }

    /// Returns the run's number.
    pub fn record(&self, run: &Run) -> Result<usize> {
        let path = self.prepare()?.join(RUNS);
        let append = || -> io::Result<usize> {
            let mut file = File::options().read(true).append(true).create(true).open(&path)?;
            let mut earlier = Vec::new();
            file.read_to_end(&mut earlier)?;
            // A line that was cut short must not spoil this one.
            let gap = if earlier.last().is_none_or(|&last| last == b'\n') { "" } else { "\n" };
            let line = serde_json::to_string(&Line { version: VERSION, run })?;
            file.write_all(format!("{gap}{line}\n").as_bytes())?;
            Ok(memchr::memchr_iter(b'\n', &earlier).count() + gap.len() + 1)
        };
        append().with_context(|| format!("cannot write {}", path.display()))
    }

    /// Every run, oldest first. A damaged line is reported and passed over.
    pub fn runs(&self) -> Result<Vec<Run>> {
        let path = self.folder.join(RUNS);
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            read => read.with_context(|| format!("cannot read {}", path.display()))?,
        };
        let mut runs = Vec::new();
        for (number, line) in (1..)
            .zip(String::from_utf8_lossy(&bytes).lines())
            .filter(|(_, line)| !line.trim().is_empty())
        {
            let place = || format!("{}, line {number}", path.display());
            disk::check_version(line.as_bytes(), VERSION).with_context(place)?;
            match serde_json::from_str(line) {
                Ok(Line { run, .. }) => runs.push(Run { number, ..run }),
                Err(_) => terminal::warn(&format!("{} is damaged, and is left out", place())),
            }
        }
        Ok(runs)
    }
}
