//! Putting an attempt away to start again.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::staging::{STAGING, Staging};
use super::{Attempt, STATE, Settings, cache, starter};
use crate::disk;

pub const ARCHIVE: &str = "archive";

/// What stays for the next attempt: the builds, and the learner's repository and tools.
const KEPT: [&str; 5] = ["target", "node_modules", ".git", ".venv", STATE];
const KEPT_STATE: [&str; 5] = [ARCHIVE, STAGING, cache::PARTIAL_COPY, ".git", ".gitignore"];

impl Attempt {
    /// Moves the files and their history to an archive, and starts again in the same folder.
    /// Returns the archive, which is an attempt like any other.
    pub fn start_afresh(&self, settings: &Settings) -> Result<PathBuf> {
        let sources = starter::files(self.kata, settings)?;
        let _lock = self.lock()?;
        self.protect_from_git_clean();
        let archive = self.archive(self.archives().len() + 1);
        Staging::of(&self.path_as_given).start(&sources, Some(&archive))?;
        Ok(archive)
    }

    /// The folders of the earlier attempts, oldest first. Some may have been deleted.
    pub fn archives(&self) -> Vec<PathBuf> {
        let entries =
            fs::read_dir(self.folder.join(STATE).join(ARCHIVE)).into_iter().flatten().flatten();
        let last =
            entries.filter_map(|entry| entry.file_name().to_str()?.parse::<u16>().ok()).max();
        (1..=last.map_or(0, usize::from)).map(|number| self.archive(number)).collect()
    }

    fn archive(&self, number: usize) -> PathBuf {
        self.path_as_given.join(STATE).join(ARCHIVE).join(number.to_string())
    }
}

/// What goes into an archive, as paths from the attempt's folder.
pub fn contents(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut names = disk::names_in(folder)?;
    names.retain(|name| !KEPT.iter().any(|kept| name == kept));
    let mut state = disk::names_in(&folder.join(STATE))?;
    state.retain(|name| !KEPT_STATE.iter().any(|kept| name == kept));
    // A lock that has been moved keeps nobody out.
    state.retain(|name| Path::new(name).extension().is_none_or(|ending| ending != "lock"));
    let state = state.into_iter().map(|name| Path::new(STATE).join(name));
    Ok(names.into_iter().map(PathBuf::from).chain(state).collect())
}
